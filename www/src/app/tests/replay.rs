use super::tab::Tab;
use crate::io::dialog::Dialog;
use crate::io::event::Event;
use crate::io::scene::Mark;

pub fn replaying(link: &str) -> Tab {
    let mut tab = Tab::at_link(link);
    tab.press("replay");
    tab
}

pub fn sgf(tab: &mut Tab) -> String {
    tab.press("share");
    let text = tab.file_from("send:sgf").replace('\n', "");
    text[text.find(";B[").or(text.find(";W[")).unwrap()..].to_owned()
}

#[test]
fn buttons_slider_keys_and_autoplay_walk_the_game() {
    let mut tab = replaying("moves=h8h9i9a1&rule=renju");
    assert_eq!(tab.text("#progress"), "Renju · Kagetsu (D4) · Unfinished");
    tab.press("seek:0");
    tab.press("step:-1");
    tab.send(Event::Arrow { columns: 1, rows: 0, shifted: false });
    assert_eq!((tab.shown().as_str(), tab.text("#status").as_str()), ("h8", "Move 1 of 4"));
    tab.input("seek", "2");
    tab.press("autoplay");
    tab.wait(500);
    assert_eq!(tab.shown(), "h8h9i9");
    tab.wait(5000);
    assert_eq!((tab.shown().as_str(), tab.app.next_tick()), ("h8h9i9a1", None));
}

#[test]
fn variations_are_made_walked_promoted_deleted_and_restored() {
    let mut tab = Tab::new(1);
    tab.import("a15b15");
    tab.press("step:-1");
    tab.click("c15 d15");
    tab.input("comment", "<b>]");
    tab.press("seek:1");
    assert_eq!(tab.rows("#branches"), ["A b15", "B c15"]);
    tab.press("seek:end");
    tab.press("promote");
    let promoted = ";B[aa](;W[ca];B[da]C[<b>\\]])(;W[ba]))";
    assert_eq!(sgf(&mut tab), promoted);
    tab.press("seek:1");
    tab.press("branch:b15");
    tab.press("prune");
    assert_eq!(sgf(&mut tab), ";B[aa];W[ca];B[da]C[<b>\\]])");
    tab.press("undo");
    assert_eq!(sgf(&mut tab), promoted);
}

#[test]
fn a_slip_in_a_variation_is_removed_alone_and_a_played_move_never() {
    let mut tab = replaying("a15b15");
    tab.press("step:-1");
    tab.click("c15 d15");
    for left in ["a15c15", "a15", "a15"] {
        tab.press("undo");
        assert_eq!(tab.shown(), left);
    }
}

#[test]
fn a_reload_keeps_the_place_in_the_tree_and_a_later_visit_opens_at_the_end() {
    let mut tab = replaying("a15b15c15");
    tab.press("seek:1");
    tab.click("d15 e15");
    tab.press("step:-1");
    let address = tab.app.nav.route().to_string();
    let mut tab = tab.reloaded(7);
    tab.open(&address);
    assert_eq!(tab.shown(), "a15d15");
    tab.send(Event::Visible(false));
    let mut elsewhere = tab.reloaded(8);
    elsewhere.open("games");
    tab.press("go:games");
    for tab in [&mut tab.reloaded(9), &mut elsewhere] {
        tab.open(&address);
        assert_eq!(tab.shown(), "a15b15c15");
    }
}

#[test]
fn a_position_that_is_set_up_is_analysed_without_being_stored() {
    let mut tab = Tab::at_link("edit/setup=h8i8j8k8/a1");
    tab.press("analyse");
    let address = "study/moves=&rule=freestyle&size=15&setup=h8i8j8k8/a1";
    assert_eq!(tab.app.nav.route().to_string(), address);
    assert_eq!(tab.attribute("#start-analysis", "aria-pressed").unwrap(), "true");
    assert!(!tab.requests.is_empty() && tab.disk.borrow().is_empty());
}

#[test]
fn the_editor_loses_no_stone_to_clear_or_to_a_smaller_board() {
    let mut tab = Tab::at_link("edit/setup=a1o15/b2");
    tab.press("clear");
    tab.click("h8");
    tab.press("notice-action");
    assert_eq!(tab.text("#progress"), "3 black · 1 white");
    tab.input("size", "9");
    assert!(tab.text("#notice-text").starts_with("Some stones lie beyond"));
    tab.input("size", "15");
    assert_eq!(tab.text("#progress"), "3 black · 1 white");
}

#[test]
fn playing_on_keeps_the_comments_in_one_record() {
    let mut tab = replaying("a15");
    tab.input("comment", "corner");
    tab.press("go:");
    tab.click("b15");
    assert_eq!(sgf(&mut tab.twin()), ";B[aa]C[corner];W[ba])");
    assert_eq!(tab.disk.borrow().len(), 1);
}

#[test]
fn the_computer_waits_while_another_screen_shows() {
    let mut tab = replaying("moves=h8&white=level3");
    tab.let_computer_move();
    assert_eq!(tab.moves(), "h8");
    tab.press("go:");
    tab.let_computer_move();
    assert_eq!(tab.matchup().game.moves().count(), 2);
}

#[test]
fn play_from_here_starts_a_new_game_and_keeps_the_old() {
    let mut tab = replaying("h8i9j10");
    tab.press("step:-1");
    tab.press("play-from-here");
    tab.submit(Dialog::Players, &[("black", "human"), ("white", "level1")]);
    assert_eq!((tab.moves().as_str(), tab.text("#status").as_str()), ("h8i9", "Your move"));
    assert_eq!(tab.disk.borrow().len(), 2);
}

#[test]
fn an_edited_position_with_passes_survives_saving_and_sgf() {
    let mut tab = Tab::new(1);
    tab.press("go:edit");
    tab.click("h8 i9 j10 j10");
    tab.input("brush", "white");
    tab.click("g7");
    tab.input("turn", "white");
    tab.press("clear");
    tab.press("notice-action");
    tab.press("play-from-here");
    tab.submit(Dialog::Players, &[]);
    tab.press("act:pass");
    tab.click("a1");
    let mut reloaded = tab.twin();
    reloaded.press("share");
    let file = reloaded.file_from("send:sgf");
    tab.import(&file);
    let link = gomoku::record::link::write(&tab.shown_game());
    assert_eq!(link, "moves=passa1&rule=freestyle&size=15&setup=h8i9/g7&turn=white");
    reloaded.press("send:psq");
    assert!(reloaded.text("#share-status").starts_with("A psq file cannot"));
}

#[test]
fn a_files_labels_and_shapes_are_shown_and_sent_on() {
    let mut tab = Tab::new(1);
    let moves = ";B[hh]LB[hg:a][jf:b]TR[hh](;)(;W[ig])(;W[hg]))";
    tab.import(&format!("(;RU[4]{moves}"));
    let at = |name: &str| name.parse().unwrap();
    let labels = [
        Mark::Label(at("i9"), "•".into()),
        Mark::Label(at("h9"), "a".into()),
        Mark::Sign(at("h8"), gomoku::record::Shape::Triangle),
        Mark::Note(at("j10"), "b".into()),
    ];
    assert_eq!(tab.app.scene(tab.now).unwrap().marks, labels);
    assert_eq!(sgf(&mut tab), moves);
}
