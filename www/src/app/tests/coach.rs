use super::tab::Tab;
use crate::app::effect::{Effect, Kept};
use crate::app::event::{Dialog, Event};
use crate::app::scene::Mark;
use crate::app::thinker::Request;

/// Black ignores the three g9-i9 with move 7, and White misses a five with move 10.
const CARELESS: &str = "moves=h8h9h7g9i7i9a1f9a2o15a3e9&white=level3";

fn marks(tab: &Tab) -> Vec<Mark> {
    tab.app.scene(tab.now).unwrap().marks
}

fn ask(tab: &mut Tab, command: &str) {
    tab.press(command);
    tab.answer();
}

fn attempt(tab: &mut Tab, at: &str) {
    tab.click(at);
    tab.answer();
}

#[test]
fn a_hint_gives_the_idea_then_the_point_and_counts_as_help() {
    let mut tab = Tab::at_link("h8g8i8a1j8o1k8");
    ask(&mut tab, "hint");
    assert_eq!(tab.text("#mode"), "Black is one stone away from five. Block it.");
    assert_eq!(marks(&tab), []);
    tab.press("hint");
    assert_eq!(tab.text("#mode"), "Block at l8.");
    assert!(matches!(
        marks(&tab)[..],
        [Mark::Row { solid: true, danger: true, .. }, Mark::Target(_)]
    ));
    tab.click("l8");
    assert_eq!(
        (tab.text("#mode").as_str(), tab.twin().table().help.hints),
        ("Two players · Freestyle", 1)
    );
}

#[test]
fn a_hint_that_arrives_after_the_move_is_dropped() {
    let mut tab = Tab::at_link("h8g8i8a1j8o1k8");
    tab.press("hint");
    attempt(&mut tab, "l8");
    assert_eq!(tab.text("#mode"), "Two players · Freestyle");
}

#[test]
fn threat_marks_show_on_one_players_turns_only() {
    let mut tab = Tab::at_link("h8a1i8a3j8");
    tab.submit(Dialog::Players, &[("white-marks", "on")]);
    assert!(matches!(marks(&tab)[..], [Mark::Row { solid: false, danger: true, .. }]));
    tab.click("o15");
    assert_eq!(marks(&tab), []);
    tab.click("k8");
    assert_eq!(
        marks(&tab.twin()).iter().filter(|it| matches!(it, Mark::WinningPoint { .. })).count(),
        2
    );
}

#[test]
fn why_opens_on_the_losing_move_and_try_again_returns_to_it() {
    let mut tab = Tab::at_link(CARELESS);
    ask(&mut tab, "why");
    assert_eq!(
        tab.text("#mode"),
        "Move 7 lost the game for Black: after it, White had a forced win."
    );
    let sentence = tab.text("#moment");
    assert!(
        sentence.starts_with("Your move 7 (a1) left White's open three g9–i9 unanswered."),
        "{sentence}"
    );
    assert_eq!(marks(&tab).iter().filter(|it| matches!(it, Mark::Step(..))).count(), 3);

    tab.press("retry");
    attempt(&mut tab, "o1");
    assert!(tab.text("#practice-words").starts_with("White now has a forced win"));
    tab.press("undo");
    attempt(&mut tab, "j9");
    assert_eq!(tab.text("#status"), "Solved!");
    tab.send(Event::Address(format!("replay/{}", tab.app.play.slot.id)));
    assert_eq!((tab.text("#moment"), tab.requests.len()), (sentence, 0));
}

#[test]
fn a_long_win_is_called_hard_to_see_and_a_short_one_is_spelled_out() {
    let mut tab = Tab::at_link("moves=f6f7j8h6i8k8j7h9j6j5h8i7g7j10e5d4i9&black=level3");
    ask(&mut tab, "why");
    let sentence = tab.text("#moment");
    assert!(
        sentence.contains("gave Black a forced win, but one that is hard to see"),
        "{sentence}"
    );

    let mut tab = Tab::at_link("moves=h8c3i8c4j8c5o15c6a15c7&white=level3");
    ask(&mut tab, "why");
    let sentence = tab.text("#moment");
    assert!(sentence.starts_with("Your move 7 (o15) missed a win: "), "{sentence}");
    assert!(sentence.ends_with("would have made a four that cannot be blocked."), "{sentence}");
}

#[test]
fn a_review_can_be_stopped_and_a_dead_worker_is_reported() {
    let mut tab = Tab::at_link(CARELESS);
    tab.press("why");
    tab.press("review");
    assert!(matches!(tab.effects.last(), Some(Effect::Ask(Request::Stop))));
    tab.press("review");
    tab.wait(60_000);
    assert!(tab.text("#notice-text").starts_with("The coach stopped"));
    assert_eq!((tab.text("#mode").as_str(), tab.app.next_tick()), ("You v Computer", None));
}

#[test]
fn analysis_follows_the_board_and_the_solver_says_what_it_proved() {
    let mut tab = Tab::at_link("f8a1g8o1h9a15h10o15");
    tab.press("replay");
    tab.press("analyse");
    tab.input("lines", "1");
    tab.requests.remove(0);
    tab.answer();
    assert!(tab.rows("#best-lines")[0].starts_with("forced win in 3|h8 "));
    ask(&mut tab, "solve:fours");
    assert_eq!(tab.text("#analysis-status"), "Black has no win by fours alone.");
    ask(&mut tab, "solve:threats");
    assert_eq!(marks(&tab).len(), 5);
    tab.press("step:-1");
    assert_eq!((tab.text("#analysis-status").as_str(), marks(&tab).len()), ("Looking…", 0));
}

#[test]
fn the_solver_calls_a_win_in_one_move_a_five() {
    let mut tab = Tab::at_link("h8g8i8a1j8o1k8o15");
    tab.press("replay");
    tab.press("analyse");
    tab.requests.clear();
    ask(&mut tab, "solve:fours");
    assert_eq!(tab.text("#analysis-status"), "Black makes five at l8.");
}

#[test]
fn a_missed_win_becomes_a_puzzle_that_is_played_out_and_remembered() {
    let mut tab = Tab::at_link("moves=h8c3i8c4j8c5o15c6&white=level3");
    tab.press("resign");
    ask(&mut tab, "why");
    tab.press("go:learn");
    assert!(tab.rows("#courses")[2].ends_with("0/1"), "{:?}", tab.rows("#courses"));
    tab.press("go:missed/moves=h8c3i8c4j8c5&rule=freestyle&size=15");
    attempt(&mut tab, "k8");
    let end = if tab.text("#announcer").ends_with("g8") { "l8" } else { "g8" };
    attempt(&mut tab, end);
    let Some(Effect::Save(Kept::Progress, json)) = tab.effects.pop() else { panic!("not saved") };
    let mut later = Tab::new(2);
    later.send(Event::Loaded(Kept::Progress, json));
    later.press("go:learn");
    assert!(later.rows("#courses")[2].ends_with("1/1"));
}

#[test]
fn version_1_progress_opens_whole() {
    let mut tab = Tab::new(1);
    tab.now = 1_798_190_000_000;
    tab.send(Event::Loaded(
        Kept::Progress,
        include_str!("../../../fixtures/progress-v1.json").to_owned(),
    ));
    tab.press("go:learn");
    let counts: Vec<_> =
        tab.rows("#courses").iter().map(|row| row.rsplit('|').next().unwrap().to_owned()).collect();
    assert_eq!(counts[..3], ["1/8", "1/1", "0/1"]);
}

#[test]
fn an_address_that_names_no_exercise_says_so() {
    for address in ["puzzle/nope", "lesson/99", "retry/hold/moves=h8h8"] {
        let tab = Tab::at_link(address);
        assert_eq!(tab.text("#notice-text"), "There is no such exercise.");
    }
}
