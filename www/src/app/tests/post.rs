//! Games by link, between two browsers.

use super::tab::Tab;
use crate::io::dialog::Dialog;
use crate::io::effect::{Effect, Parcel};
use crate::io::event::{Device, Event};
use crate::model::stored::{StoredGame, to_json};

pub fn on_a_site(tab: &mut Tab) {
    let (address, secret) = (Some("https://site/".to_owned()), || Some("secret".to_owned()));
    tab.send(Event::Device(Device { address, secret: Some(secret), ..Device::default() }));
}

fn visitor(seed: u64) -> Tab {
    let mut tab = Tab::new(seed);
    on_a_site(&mut tab);
    tab
}

fn host(opening: &str) -> Tab {
    let mut ann = visitor(1);
    ann.submit(
        Dialog::Invite,
        &[("name", "Ann"), ("colour", "black"), ("opening", opening), ("way", "link")],
    );
    ann
}

/// The part after `#`.
fn send(tab: &mut Tab) -> String {
    tab.press("send-move");
    let Some(Effect::Send(Parcel::Link(link))) = tab.effects.pop() else { panic!("no link") };
    link.strip_prefix("https://site/#").unwrap().to_owned()
}

fn turn(from: &mut Tab, points: &str, to: &mut Tab) -> String {
    from.click(points);
    let link = send(from);
    to.open(&link);
    link
}

fn moves(tab: &Tab) -> String {
    tab.attribute("#board", "data-moves").unwrap()
}

/// After h8 and i9, with those two links.
fn under_way() -> (Tab, Tab, [String; 2]) {
    let (mut ann, mut bo) = (host("free"), visitor(2));
    let first = turn(&mut ann, "h8", &mut bo);
    bo.submit(Dialog::Name, &[("name", "Bo")]);
    let second = turn(&mut bo, "i9", &mut ann);
    (ann, bo, [first, second])
}

#[test]
fn a_guest_hears_of_an_opening_in_place_of_a_colour_that_is_yet_to_be_picked() {
    for (opening, points, notice) in [
        ("free", "h8", "You have joined as White."),
        ("soosyrv8", "h8 h9 j10", "Renju · Soosyrv-8"),
    ] {
        let mut bo = visitor(2);
        turn(&mut host(opening), points, &mut bo);
        assert_eq!(bo.text("#notice-text"), notice);
    }
}

#[test]
fn a_whole_game_and_its_rematch_are_one_stored_game_each() {
    let (mut ann, mut bo, _) = under_way();
    assert!(ann.text("#mode").ends_with("on trust.") && bo.text("#far-seat .name") == "Ann");
    for (own, reply) in [("i8", "a1"), ("j8", "a2"), ("k8", "a3")] {
        turn(&mut ann, own, &mut bo);
        turn(&mut bo, reply, &mut ann);
    }
    turn(&mut ann, "l8", &mut bo);
    assert_eq!([ann.text("#status"), bo.text("#status")], ["You win!", "Ann wins"]);
    bo.press("propose:rematch");
    turn(&mut bo, "c3", &mut ann);
    assert_eq!((&*moves(&ann), &*ann.text("#status")), ("c3", "Your move"));
    assert_eq!([ann.disk.borrow().len(), bo.disk.borrow().len()], [2, 2]);
}

#[test]
fn a_rematch_that_is_opened_before_the_last_games_end_loses_neither() {
    let (mut ann, mut bo, _) = under_way();
    bo.press("resign");
    let end = send(&mut bo);
    bo.press("propose:rematch");
    turn(&mut bo, "c3", &mut ann);
    assert!(ann.text("#status").starts_with("This is a rematch."));
    ann.press(&ann.row_commands().into_iter().find(|it| it.starts_with("take-seat")).unwrap());
    ann.open(&end);
    assert_eq!((&*moves(&ann), &*ann.text("#status")), ("c3", "Your move"));
    ann.press("go:games");
    assert!(ann.rows("#game-list").iter().any(|it| it.contains("You won")));
}

#[test]
fn a_stone_can_be_changed_until_it_is_sent_and_through_a_reload() {
    let mut ann = host("free");
    ann.click("a1 b2");
    let address = ann.app.nav.route().to_string();
    ann.reload();
    on_a_site(&mut ann);
    assert_eq!(ann.text("#tab-play .badge"), "1");
    ann.open(&address);
    ann.click("c3");
    let link = send(&mut ann);
    ann.click("d4");
    ann.press("undo");
    assert_eq!((moves(&ann), send(&mut ann)), ("c3".to_owned(), link));
}

#[test]
fn a_link_that_is_not_the_next_one_gets_its_sentence_and_changes_nothing() {
    let (mut ann, mut bo, [first, second]) = under_way();
    let mut elsewhere = visitor(3);
    elsewhere.open(&first);
    elsewhere.click("a1");
    let other_way = send(&mut elsewhere);
    turn(&mut ann, "j10", &mut bo);
    let fourth = turn(&mut bo, "g7", &mut ann);
    let stored = ann.disk.borrow().clone();
    for (link, words) in [
        (&*first, "your own link"),
        (&second, "an old one"),
        (&other_way, "earlier moves differ"),
        (&fourth[..fourth.len() - 1], "cut short"),
        (&format!("{fourth})."), "on trust"),
    ] {
        ann.press("dismiss");
        ann.open(link);
        assert!((ann.text("#notice-text") + &ann.text("#mode")).contains(words), "{words}");
        assert_eq!(*ann.disk.borrow(), stored);
    }
}

#[test]
fn a_player_can_go_on_from_another_device_and_come_back() {
    let (mut ann, mut bo, [_, second]) = under_way();
    let mut laptop = visitor(3);
    laptop.open(&second);
    assert_eq!(laptop.rows("#answers"), ["I am Ann", "I am Bo"]);
    assert!(laptop.disk.borrow().is_empty());
    laptop.press("take-seat:0");
    turn(&mut laptop, "j10", &mut bo);
    let fourth = turn(&mut bo, "g7", &mut ann);
    ann.press("ignore-link");
    assert_eq!(moves(&ann), "h8i9");
    ann.open(&fourth);
    ann.press("take-seat:0");
    assert_eq!((&*moves(&ann), ann.disk.borrow().len()), ("h8i9j10g7", 1));
}

#[test]
fn a_second_tab_follows_the_game_and_never_forks_it() {
    let (mut ann, _, [_, second]) = under_way();
    let mut other = ann.beside(5);
    other.open(&second);
    ann.click("a1");
    other.click("b2");
    assert!(other.text("#notice-text").contains("another tab"));
    assert_eq!((&*moves(&other), ann.disk.borrow().len()), ("h8i9a1", 1));
    other.click("c3");
    ann.catch_up();
    assert_eq!(moves(&ann), "h8i9c3");
}

#[test]
fn draws_resigning_and_swap2_work_and_the_coach_waits_for_the_end() {
    let (mut ann, mut bo) = (host("swap2"), visitor(2));
    turn(&mut ann, "h8 h9 j10", &mut bo);
    bo.press("act:swap");
    bo.press("propose:draw");
    ann.open(&send(&mut bo));
    assert!(ann.text("#status").ends_with("offers a draw"));
    let id = ann.disk.borrow().keys().next().unwrap().clone();
    for screen in ["replay", "review"] {
        ann.open(&format!("{screen}/{id}"));
        assert_eq!(ann.attribute("", "data-screen").unwrap(), "post");
    }
    ann.press("accept:draw");
    ann.press("undo");
    ann.press("resign");
    bo.open(&send(&mut ann));
    assert_eq!(bo.text("#status"), "You win: Ann resigned");
    ann.press("why");
    assert_eq!(ann.attribute("", "data-screen").unwrap(), "review");
}

#[test]
fn soosyrv_goes_by_link_a_turn_at_a_time() {
    let (mut ann, mut bo) = (host("soosyrv8"), visitor(2));
    turn(&mut ann, "h8 h9 j10", &mut bo);
    bo.press("act:stay");
    bo.click("g7");
    bo.press("act:declare-2");
    ann.open(&send(&mut bo));
    ann.press("act:stay");
    turn(&mut ann, "a1 b1", &mut bo);
    turn(&mut bo, "b1 c3", &mut ann);
    assert_eq!((&*moves(&ann), &*ann.text("#status")), ("h8h9j10g7b1c3", "Your move"));
}

#[test]
fn from_disk_a_move_is_a_text_that_is_pasted() {
    let (mut ann, mut bo) = (host("free"), Tab::new(2));
    ann.send(Event::Device(Device::default()));
    ann.click("h8");
    ann.press("send-move");
    let Some(Effect::Send(Parcel::Text(text))) = ann.effects.pop() else { panic!("no text") };
    bo.import(&text[..text.len() - 3]);
    assert!(bo.text("#mode").contains("cut short"));
    bo.import(&format!("[12:01] Ann: {}\n{}!", &text[..20], &text[20..]));
    assert_eq!(moves(&bo), "h8");
}

#[test]
fn play_lists_and_counts_the_games_that_wait() {
    let (mut ann, ..) = under_way();
    ann.submit(Dialog::Invite, &[("colour", "white"), ("way", "link")]);
    send(&mut ann);
    ann.press("go:");
    assert_eq!([ann.text("#tab-play .badge"), ann.text("#parked-room")], ["1", "Your move · 1"]);
    assert_eq!(
        ann.rows("#friend-games"),
        ["Bo|Game by link|Your move", "Opponent|Game by link|Their move"]
    );
}

#[test]
fn a_version_2_game_by_link_opens_whole() {
    let json = include_str!("../../../fixtures/game-v2-by-link.json").trim();
    let stored = StoredGame::read(json).unwrap();
    assert_eq!(to_json(&StoredGame::new(&stored.matchup().unwrap(), stored.stamp)), json);
    let mut tab = visitor(1);
    tab.disk.borrow_mut().insert("0-a".to_owned(), json.to_owned());
    tab.reload();
    tab.open("replay/0-a");
    assert_eq!((&*moves(&tab), &*tab.text("#status")), ("h8i9j10", "Ready to send"));
}
