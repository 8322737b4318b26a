use super::browser::Health;
use super::tab::Tab;
use crate::io::dialog::Dialog;
use crate::io::event::{Device, Event, Upload};

const BACKUP_V1: &str = include_str!("../../../fixtures/backup-v1.json");

fn games(tab: &mut Tab) -> Vec<String> {
    tab.press("go:games");
    tab.rows("#game-list")
}

#[test]
fn a_version_1_backup_opens_whole_and_only_once() {
    let mut tab = Tab::new(1);
    tab.import(BACKUP_V1);
    tab.import(BACKUP_V1);
    assert_eq!(tab.text("#notice-text"), "Games added: 0. Already here: 2.");
    let expected = [
        "|You v Rabbit|You won|2026-12-25|Freestyle · 9 moves| · five in a row",
        "|Ann v Bo|Bo won|2019-03-02|Renju · 2 moves| · Club night",
    ];
    assert_eq!(games(&mut tab), expected);
}

#[test]
fn a_win_with_help_counts_and_is_listed_as_one() {
    let mut tab = Tab::at_link("moves=h8a1i8a2j8a3k8a4&white=level2");
    tab.click("l8");
    tab.import(BACKUP_V1);
    tab.press("go:opponents");
    assert_eq!(tab.text("#chosen-record"), "Won 2 · drawn 0 · lost 0");
    assert!(games(&mut tab).iter().any(|row| row.contains("You won, not from the start")));
}

#[test]
fn a_game_that_went_on_elsewhere_is_updated_and_one_that_went_two_ways_is_kept_twice() {
    let (mut here, mut there) = (Tab::at_link("h8"), Tab::new(2));
    let carry = |from: &mut Tab, to: &mut Tab| {
        from.press("go:games");
        let file = from.file_from("export");
        from.press("go:");
        to.import(&file);
        to.import(&file);
        games(to).len()
    };
    assert_eq!(carry(&mut here, &mut there), 1);
    there.press(&format!("resume:{}", here.app.nav.play.slot.id));
    there.click("a1");
    assert_eq!(carry(&mut there, &mut here), 1);
    here.press("go:");
    assert_eq!(here.moves(), "h8a1");
    here.click("b2");
    there.click("c3");
    assert_eq!(carry(&mut there, &mut here), 2);
    assert_eq!(here.twin().moves(), "h8a1b2");
}

#[test]
fn bad_input_names_the_cause_and_touches_nothing() {
    let mut tab = Tab::at_link("h8");
    let before = tab.disk.borrow().clone();
    for (text, words) in [
        (&BACKUP_V1[..300], "damaged or cut short"),
        ("(;SZ[15]\n;B[hh", "Line 2: "),
        ("hello", "no moves"),
    ] {
        tab.import(text);
        assert!(tab.text("#notice-text").contains(words), "{}", tab.text("#notice-text"));
    }
    assert_eq!(*tab.disk.borrow(), before);
}

#[test]
fn deleted_games_come_back_with_undo() {
    let mut tab = Tab::at_link("h8");
    tab.import(BACKUP_V1);
    let (before, ids) = (games(&mut tab), tab.disk.borrow().keys().cloned().collect::<Vec<_>>());
    for id in ids {
        tab.press(&format!("delete:{id}"));
    }
    assert!(tab.disk.borrow().is_empty() && tab.moves().is_empty());
    tab.press("notice-action");
    tab.press("go:");
    assert_eq!(tab.moves(), "h8");
    assert_eq!(games(&mut tab), before);
}

#[test]
fn a_file_of_several_games_offers_a_choice() {
    let (mut tab, file) = (Tab::new(1), "(;PB[Ann];B[hh])(;PW[Bo]RE[0];B[aa];W[bb])");
    tab.import(file);
    assert_eq!(
        tab.rows("#choices"),
        ["1. Ann v White|Result unknown · 1 move", "2. Black v Bo|Draw · 2 moves"]
    );
    tab.press("choose:1");
    assert_eq!(tab.shown(), "a15b14");
    tab.import(file);
    tab.press("choose:all");
    assert_eq!(
        tab.text("#notice-text"),
        "Games added: 1. Already here: 1. Games whose rule is assumed: 2. Tools, on the study board, can change it."
    );
}

#[test]
fn an_assumed_rule_is_named_and_can_be_changed_without_loss() {
    let mut tab = Tab::new(1);
    tab.import("f8 a1 g8 a3 h9 a5 h10 a7 h8 a9");
    assert!(tab.text("#notice-text").contains("Freestyle is assumed"));
    tab.input("read-as", "renju");
    assert!(tab.text("#notice-text").contains("just before move 9: h8 is forbidden"));
    tab.input("read-as", "standard");
    assert_eq!((tab.shown_game().moves().count(), tab.disk.borrow().len()), (10, 1));
}

#[test]
fn without_storage_games_last_as_long_as_the_tab() {
    let mut tab = Tab::new(1);
    tab.set_health(Health::Blocked);
    tab.open("h8");
    tab.press("challenge:level1");
    assert_eq!(games(&mut tab).len(), 1);
}

pub fn pick(tab: &mut Tab, files: &[(&str, &str)]) {
    let upload =
        |&(name, text): &(&str, &str)| (name.to_owned(), Upload::Bytes(text.as_bytes().into()));
    tab.send(Event::Import(files.iter().map(upload).collect()));
}

pub fn export(tab: &mut Tab) -> String {
    tab.press("go:games");
    tab.file_from("export")
}

fn comment(tab: &mut Tab, id: &str, text: &str) {
    tab.press(&format!("go:replay/{id}"));
    tab.input("comment", text);
    tab.press("go:games");
}

#[test]
fn games_are_said_to_be_added_only_once_they_are() {
    let mut tab = Tab::new(1);
    tab.set_health(Health::Full);
    for _ in 0..3 {
        tab.import(BACKUP_V1);
        assert_eq!(tab.text("#notice-text"), "No game was added: this browser's storage is full.");
    }
    tab.set_health(Health::Late);
    tab.import(BACKUP_V1);
    assert_eq!(tab.text("#notice-text"), "");
    tab.set_health(Health::Good);
    assert_eq!(tab.text("#notice-text"), "Games added: 2. Already here: 0.");
}

#[test]
fn a_backup_brings_later_comments_and_names_and_never_a_second_copy() {
    let (mut here, mut there) = (Tab::at_link("h8"), Tab::new(2));
    let id = here.app.nav.play.slot.id.clone();
    let study = |tab: &Tab| {
        tab.disk.borrow()[&id].split("C[").nth(1).unwrap().split(']').next().unwrap().to_owned()
    };
    comment(&mut here, &id, "good");
    let older = export(&mut here);
    there.import(&older);
    comment(&mut here, &id, "bad");
    here.import(&older);
    assert_eq!(here.text("#notice-text"), "Games added: 0. Already here: 1.");
    here.press("go:");
    here.submit(Dialog::Players, &[("black-name", "Ann")]);
    there.import(&export(&mut here));
    assert_eq!(
        there.text("#notice-text"),
        "The file's settings are now in use. Games added: 0. Already here: 0. Brought up to date: 1."
    );
    assert!(study(&there) == "bad" && games(&mut there)[0].contains("Ann v White"));

    comment(&mut here, &id, "mine");
    comment(&mut there, &id, "yours");
    let theirs = export(&mut there);
    here.import(&theirs);
    here.import(&theirs);
    assert_eq!(here.text("#notice-text"), "Games added: 0. Already here: 1.");
    assert!(study(&here).contains("mine") && study(&here).contains("yours"));
    assert_eq!(here.disk.borrow().len(), 1);
}

#[test]
fn a_file_is_known_again_under_another_name_and_after_an_edit() {
    let mut tab = Tab::new(1);
    pick(&mut tab, &[("a.txt", "h8 i9")]);
    pick(&mut tab, &[("b.txt", "h8 i9")]);
    assert_eq!(tab.text("#notice-text"), "This game is already in Games.");
    tab.click("a1");
    pick(&mut tab, &[("a.txt", "h8 i9")]);
    assert!(tab.text("#notice-text").contains("with your changes"));
    assert_eq!(tab.disk.borrow().len(), 1);
}

#[test]
fn games_with_the_same_moves_but_other_players_are_all_kept() {
    let mut tab = Tab::at_link("h8");
    tab.import("(;PB[Ann];B[hh])");
    tab.import("(;PB[Bo];B[hh])");
    assert_eq!(tab.disk.borrow().len(), 3);
}

#[test]
fn several_backups_are_counted_together_and_long_names_stay_whole() {
    let mut tab = Tab::new(1);
    let other = export(&mut Tab::at_link("h8"));
    pick(&mut tab, &[("a.json", BACKUP_V1), ("b.json", &other), ("c.json", BACKUP_V1)]);
    assert_eq!(tab.text("#notice-text"), "Games added: 3. Already here: 2.");
    tab.import("(;PB[The Northern District Renju Club]PW[\u{202e}Bo];B[aa])");
    assert_eq!(tab.text("#mode"), "The Northern District Renju Club v Bo");
}

#[test]
fn undo_is_still_offered_after_an_export() {
    let mut tab = Tab::new(1);
    tab.import(BACKUP_V1);
    tab.press("delete:0-00000000000000aa");
    tab.send(Event::Sent(crate::io::event::Delivery::Downloaded));
    assert_eq!(tab.text("#notice-text"), "Game deleted. Saved to your downloads.");
    tab.press("notice-action");
    assert_eq!(tab.disk.borrow().len(), 2);
}

#[test]
fn an_annotated_game_moves_up_and_keeps_the_date_of_its_own_time_zone() {
    let mut tab = Tab::new(1);
    let offset = |time| if time < 1_798_195_000_000 { -600 } else { 0 };
    tab.send(Event::Device(Device { minutes_ahead_of_utc: Some(offset), ..Device::default() }));
    tab.now = 1_799_000_000_000;
    tab.import(BACKUP_V1);
    comment(&mut tab, "0-00000000000000aa", "sharp");
    let rows = games(&mut tab);
    assert!(rows[0].contains("Ann v Bo") && rows[1].contains("2026-12-24"), "{rows:?}");
}

#[test]
fn a_dismissed_chooser_leaves_the_view() {
    let mut tab = Tab::new(1);
    tab.import("(;B[aa])(;B[bb])");
    tab.send(Event::DialogClosed(Dialog::More));
    assert_eq!(tab.rows("#choices").len(), 2);
    tab.send(Event::DialogClosed(Dialog::Choose));
    assert_eq!(tab.rows("#choices").len(), 0);
}

#[test]
fn what_a_file_loses_on_its_way_in_or_out_is_told() {
    let mut tab = Tab::new(1);
    tab.import("(;RU[4];B[aa]AR[aa:bb])(;RU[4];B[bb]LN[aa:bb]BL[5])");
    tab.press("choose:all");
    assert!(tab.text("#notice-text").ends_with("0. Some marks are left out. Times are left out."));
    tab.import("(;RU[4];B[hh]C[Good])");
    tab.press("share");
    tab.file_from("send:psq");
    assert!(tab.text("#share-status").contains("Variations and comments are left out."));
}

#[test]
fn a_bad_game_is_named_and_the_others_come_in() {
    let mut tab = Tab::new(1);
    tab.import("(;RU[4];B[aa])\n(;B[x])(;B[y])(;B[z])(;RU[4];B[bb])");
    tab.press("choose:all");
    let notice = tab.text("#notice-text");
    assert!(notice.starts_with("Games added: 2. Already here: 0. Game 2 is skipped. Line 2: "));
    assert!(notice.ends_with("Other games skipped: 1."), "{notice}");
}

#[test]
fn a_caro_game_is_replayed_past_its_blocked_five() {
    let mut tab = Tab::new(1);
    tab.import("Caro\nh8e8g8k8f8e9i8e10j8e11a1e12");
    assert!(tab.text("#progress").starts_with("Caro"));
    assert_eq!(tab.shown_game().board().stones().count(), 12);
    tab.press("share");
    assert!(tab.file_from("send:sgf").contains("RE[W+]"));
}
