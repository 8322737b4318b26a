//! Puzzles, the day's two, the player's mistakes, and how that progress is kept.

use super::tab::Tab;
use crate::io::effect::{Effect, Parcel};
use crate::io::event::Event;
use crate::model::stored::Kept;
use crate::model::time::{DAY_MS, Time};

fn rating(tab: &Tab) -> u16 {
    tab.app.cx.progress.rating(Time::MAX)
}

fn slip(tab: &mut Tab) {
    let corner = tab.shown_game().legal_moves().last().unwrap();
    tab.attempt(&corner.to_string());
    assert_eq!(tab.text("#status"), "Not quite");
}

#[test]
fn a_solved_puzzle_raises_the_rating_and_the_next_is_another() {
    let mut tab = Tab::at_link("rated");
    let (first, before) = (tab.address(), rating(&tab));
    assert!(first.starts_with("puzzle/"));
    tab.solve();
    assert!(rating(&tab) > before && tab.text("#mode").starts_with("Estimated difficulty"));
    let after = rating(&tab);
    tab.press("restart");
    tab.solve();
    tab.press_button("#practice-main");
    assert!(tab.address() != first && rating(&tab.twin()) == after);
}

#[test]
fn a_slip_a_hint_or_a_look_in_the_replay_counts_though_the_page_is_reloaded() {
    let doors: [fn(&mut Tab); 3] = [slip, |tab| tab.press("hint"), |tab| tab.press("study")];
    for door in doors {
        let mut tab = Tab::at_link("theme/four-three");
        let (address, before) = (tab.address(), rating(&tab));
        assert!(tab.text("#status").ends_with(" wins in 3 moves"));
        door(&mut tab);
        let mut tab = tab.reloaded(2);
        tab.open(&address);
        tab.solve();
        assert!(rating(&tab) < before && tab.app.cx.progress.mistakes().len() == 1);
    }
}

#[test]
fn a_hint_shows_the_move_where_the_title_has_told_the_idea() {
    let mut tab = Tab::at_link("theme/four-three");
    assert_eq!(tab.marks(), []);
    tab.ask("hint");
    assert_ne!(tab.marks(), []);
}

#[test]
fn the_goal_counts_down_and_a_defence_names_its_shape() {
    let mut tab = Tab::at_link("lesson/19");
    assert_eq!(tab.text("#status"), "Black wins in 4 moves");
    tab.attempt("d5");
    assert_eq!(tab.text("#status"), "Black wins in 3 moves");
    assert!(tab.offers("#practice-restart"));
    tab.press("restart");
    assert_eq!(tab.text("#status"), "Black wins in 4 moves");
    let is_meant = |it: &&gomoku::coach::Puzzle| {
        it.theme.defends() && it.plies == 5 && it.shape == gomoku::coach::Shape::FourThree
    };
    tab.open(&format!("puzzle/{}", gomoku::coach::puzzles().iter().find(is_meant).unwrap().id));
    assert!(tab.text("#status").ends_with(" must stop a four-three"));
}

#[test]
fn the_rule_is_freestyle_until_another_is_asked_for() {
    let mut tab = Tab::at_link("rated");
    assert_eq!(tab.text("#mode"), "Freestyle");
    tab.open("puzzles");
    tab.input("puzzle-rule", "renju");
    assert_eq!(tab.twin_at("rated").text("#mode"), "Renju");
}

#[test]
fn a_failed_puzzle_comes_back_the_next_day() {
    let mut tab = Tab::at_link("rated");
    let puzzle = tab.address();
    slip(&mut tab);
    assert!(tab.text("#mode").starts_with("Freestyle · Rating after a slip or a hint: "));
    tab.open("puzzles");
    assert!(
        !tab.offers("#mistakes") && tab.text("#mistakes .about") == "The next comes back in 1 day."
    );
    tab.wait(DAY_MS);
    assert!(tab.offers("#mistakes"));
    tab.press("go:mistakes");
    assert_eq!(tab.address(), format!("mistakes/{puzzle}"));
    tab.solve();
    assert_eq!(tab.text("#practice-main"), "Done");
    tab.press("go:mistakes");
    assert_eq!(tab.text("#mistakes .about"), "The next comes back in 7 days.");
}

#[test]
fn the_days_easy_puzzle_leads_to_its_hard_one_and_the_result_is_shared_as_text() {
    let mut tab = Tab::at_link("puzzles");
    assert!(!tab.shows("#share-today") && !tab.shows("#streak"));
    tab.press(&tab.row_commands()[0]);
    assert_eq!(tab.shown_game(), Tab::new(2).twin_at("daily/2026-12-23").shown_game());
    tab.solve();
    tab.press_button("#practice-main");
    assert_eq!(tab.address(), "daily/2026-12-23/hard");
    slip(&mut tab);
    tab.press("undo");
    tab.solve();
    tab.open("puzzles");
    tab.press("share-today");
    let Some(Effect::Send(Parcel::Text(text))) = tab.effects.pop() else { panic!("not sent") };
    assert_eq!(text, "Gomoku 2026-12-23 · Easy: first try · Hard: solved · 1-day streak");
}

#[test]
fn a_shared_link_leads_to_the_puzzle() {
    let mut tab = Tab::at_link("mistakes/puzzle/83d973f495");
    tab.app.cx.device.address = Some("https://example.org/".into());
    tab.press("share");
    tab.press("send:link");
    assert!(
        matches!(tab.effects.pop(), Some(Effect::Send(Parcel::Link(it))) if it == "https://example.org/#puzzle/83d973f495")
    );
}

#[test]
fn two_tabs_that_save_at_once_keep_both_results() {
    let mut one = Tab::at_link("puzzle/83d973f495");
    let mut other = one.twin_at("daily/2026-12-23");
    for tab in [&mut one, &mut other] {
        tab.solve();
    }
    for _ in 0..2 {
        one.catch_up();
        other.catch_up();
    }
    assert_eq!(one.beside(3).app.cx.progress.solved_puzzles().len(), 2);
}

#[test]
fn an_export_carries_progress_and_settings_and_the_settings_can_be_put_back() {
    let mut tab = Tab::at_link("puzzle/83d973f495");
    tab.solve();
    tab.change_settings(&[("theme", "dark")]);
    tab.open("games");
    assert!(tab.offers("#export"));
    let mut other = Tab::at_link("daily/2026-12-23");
    other.solve();
    other.import(&tab.file_from("export"));
    let theme = |tab: &Tab| tab.twin().attribute("", "data-theme").unwrap();
    assert_eq!((other.twin().app.cx.progress.solved_puzzles().len(), &*theme(&other)), (2, "dark"));
    other.press("notice-action");
    assert_eq!(theme(&other), "light");
}

#[test]
fn a_version_2_export_opens_whole_and_a_damaged_part_is_named() {
    let (mut tab, file) = (Tab::new(1), include_str!("../../../fixtures/backup-v2.json"));
    tab.import(&file.replace(r#""solved":["#, r#""solved":[1,"#));
    assert!(tab.text("#notice-text").contains("progress in lessons and puzzles cannot be read"));
    tab.import(file);
    assert!(!tab.disk.borrow().is_empty() && tab.app.cx.settings.move_numbers);
    assert!(tab.twin().app.cx.progress.has_solved(&"lesson/1".parse().unwrap()));
}

#[test]
fn version_1_progress_opens_whole() {
    let mut tab = Tab::new(1);
    tab.now = 1_798_190_000_000;
    tab.send(Event::Loaded(
        Kept::Progress,
        include_str!("../../../fixtures/progress-v1.json").to_owned(),
    ));
    tab.open("learn");
    assert_eq!(tab.text("#lesson-count"), "1 of 45 lessons");
    tab.open("puzzles");
    assert_eq!(
        [tab.rows("#daily").remove(0), tab.text("#streak span")],
        ["Easy: solved", "1-day streak"]
    );
    tab.press("go:mistakes");
    assert_eq!(tab.shown(), "h8a1i8a2j8a3k8a4");
}

#[test]
fn an_address_that_names_no_exercise_says_so() {
    let addresses =
        "puzzle/nope lesson/99 lesson/1/9 retry/hold/moves=h8h8 daily/banana daily/2027-02-29/hard";
    for address in addresses.split(' ') {
        assert_eq!(
            Tab::at_link(address).text("#notice-text"),
            "There is no such exercise.",
            "{address}"
        );
    }
}

#[test]
fn puzzles_wakes_at_local_midnight_for_the_next_daily_puzzle() {
    let mut tab = Tab::new(1);
    tab.app.cx.device.minutes_ahead_of_utc = Some(|_| 480);
    tab.press("go:puzzles");
    let midnight = tab.app.next_tick().unwrap();
    let dates = [midnight - 1, midnight].map(|time| tab.app.cx.date(time));
    assert_eq!(dates, ["2026-12-23", "2026-12-24"]);
    for day in ["2027-01-01", "2028-02-29", "2100-12-31"] {
        assert_eq!(Tab::at_link(&format!("daily/{day}")).text("#title"), "Daily puzzle");
    }
}
