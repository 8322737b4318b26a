//! Games: collections, search, filters, selection and the explorer.

use super::library::pick;
use super::tab::Tab;
use crate::io::dialog::Dialog;

const CLUB: &str =
    "(;RU[Renju]PB[Ülo]PW[Bo]GN[Spring Cup]RE[B+R];B[hh];W[hg];B[ig]C[A 妙手 here];W[gi])
                    (;RU[Renju]PB[Cy]PW[Bo]RE[W+T];B[hh];W[ih];B[ii];W[gg])
                    (;RU[Standard]PB[Di]PW[Cy]RE[0];B[ig];W[hg];B[hh];W[jf])
                    (;RU[Renju]PB[Ed]PW[Di];B[hh];W[ig];B[jf])";

fn with_club() -> Tab {
    let mut tab = Tab::at_link("moves=h8a1i8a2j8a3k8a4l8&white=level2");
    pick(&mut tab, &[("Club.sgf", CLUB)]);
    tab.press("choose:all");
    tab
}

fn listed(tab: &Tab) -> Vec<String> {
    tab.rows("#game-list").iter().map(|it| it.split('|').nth(1).unwrap().to_owned()).collect()
}

#[test]
fn imports_sit_in_a_collection_and_each_row_says_how_it_ended() {
    let mut tab = with_club();
    assert_eq!(tab.rows("#shelves"), ["My games|1", "Club|4"]);
    let rows = tab.rows("#game-list");
    assert!(rows[0].ends_with("by resignation · Spring Cup") && rows[1].ends_with("on time"));
    tab.reload();
    tab.press("go:games");
    assert_eq!(listed(&tab), ["You v Rabbit"]);
}

#[test]
fn games_that_came_in_one_by_one_move_aside_once_they_are_many() {
    let mut tab = Tab::at_link("h8");
    for count in 1..=51 {
        tab.import(&format!("(;PB[P{count}];B[aa])"));
        tab.press("go:games");
        assert_eq!(tab.rows("#shelves").len(), if count > 50 { 2 } else { 1 });
    }
    assert_eq!(tab.rows("#shelves"), ["My games|1", "Imported|51"]);
}

#[test]
fn a_search_and_each_filter_find_just_their_games() {
    let mut tab = with_club();
    for (control, value, own, found) in [
        ("search", "üLO", 0, "Ülo"),
        ("search", "bo spring", 0, "Ülo"),
        ("search", "妙手", 0, "Ülo"),
        ("search", "rabbit", 1, ""),
        ("result", "won", 1, ""),
        ("result", "lost", 0, ""),
        ("result", "white", 0, "Cy"),
        ("result", "open", 0, "Ed"),
        ("opponent", "level2", 1, ""),
        ("rule", "standard", 0, "Di"),
        ("opening", "D4", 0, "Ülo Cy Di"),
        ("opening", "I1", 0, "Ed"),
        ("source", "computer", 1, ""),
        ("source", "imported", 0, "Ülo Cy Di Ed"),
    ] {
        tab.input(control, value);
        let blacks: Vec<_> =
            listed(&tab).iter().map(|it| it.split(' ').next().unwrap().to_owned()).collect();
        assert_eq!(
            (blacks.join(" "), &tab.rows("#shelves")[0]),
            (found.into(), &format!("My games|{own}")),
            "{value}"
        );
        tab.press("clear-filters");
    }
}

#[test]
fn only_ticked_games_that_are_listed_are_exported_and_deleted() {
    let mut tab = with_club();
    tab.press("select");
    tab.press("tick-all");
    tab.input("search", "bo");
    tab.input("search", "");
    let file = tab.file_from("export-ticked");
    assert!(file.matches("(;GM").count() == 2 && file.find("Ülo") < file.find("RE[W+T]"));
    tab.press("delete-ticked");
    assert_eq!(listed(&tab), ["Di v Cy", "Ed v Di"]);
    tab.press("notice-action");
    assert_eq!(listed(&tab).len(), 4);
}

#[test]
fn a_renamed_game_keeps_its_name_when_it_is_played_on() {
    let mut tab = Tab::at_link("h8");
    tab.press("go:games");
    tab.press("select");
    tab.press("tick-all");
    tab.submit(Dialog::Rename, &[("name", "With Gran")]);
    tab.press("go:");
    tab.click("a1");
    tab.reload();
    tab.press("go:games");
    tab.input("search", "gran");
    assert!(
        tab.rows("#game-list")[0].contains("With Gran|Unfinished") && tab.disk.borrow().len() == 1
    );
}

#[test]
fn a_look_at_another_game_keeps_a_studys_place_and_its_undo() {
    let mut tab = with_club();
    for command in ["go:study/h8h9i9a1", "prune", "seek:2", "explore"] {
        tab.press(command);
    }
    let study = tab.app.nav.route().to_string();
    tab.press(&tab.row_commands().into_iter().find(|it| it.starts_with("visit:")).unwrap());
    tab.open(&study);
    assert_eq!(tab.shown(), "h8h9");
    tab.press("undo");
    assert_eq!(tab.shown(), "h8h9i9a1");
}

#[test]
fn the_explorer_counts_every_orientation_and_order_and_opens_a_game_there() {
    let mut tab = with_club();
    tab.press("go:study/h8h9i9");
    tab.press("explore");
    assert_eq!(tab.rows("#continuations"), ["g7|2|1 : 0 : 1", "j10|1|0 : 1 : 0"]);
    tab.press("seek:1");
    assert_eq!(tab.text("#explorer-status"), "4 games have this position.");
    assert_eq!(tab.rows("#continuations")[0], "i8|2|1 : 0 : 1");
    tab.input("explored", "");
    assert_eq!(tab.rows("#passages").len(), 1);
    let visit = tab.row_commands().into_iter().find(|it| it.starts_with("visit:")).unwrap();
    tab.press(&visit);
    assert_eq!((&*tab.text("#mode"), &*tab.shown()), ("You v Rabbit", "h8"));
}
