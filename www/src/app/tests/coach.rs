use super::tab::Tab;
use crate::io::dialog::Dialog;
use crate::io::effect::Effect;
use crate::io::event::Event;
use crate::io::scene::Mark;
use crate::model::stored::Kept;
use crate::worker::thinker::Request;
use gomoku::rules::Point;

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
    assert_eq!(tab.text("#mode"), "Block at l8. Even so, Black has a forced win.");
    assert!(matches!(
        marks(&tab)[..],
        [Mark::Row { solid: true, danger: true, .. }, Mark::Target(_)]
    ));
    tab.click("l8");
    assert_eq!((tab.text("#mode").as_str(), tab.twin().matchup().help.hints), ("", 1));
}

#[test]
fn a_hint_that_arrives_after_the_move_is_dropped() {
    let mut tab = Tab::at_link("h8g8i8a1j8o1k8");
    tab.press("hint");
    attempt(&mut tab, "l8");
    assert_eq!(tab.text("#mode"), "");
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
    tab.send(Event::Address(format!("replay/{}", tab.app.nav.play.slot.id)));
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
    assert!(matches!(tab.effects.last(), Some(Effect::Ask(Request::Stop(_)))));
    tab.press("review");
    tab.wait(60_000);
    assert!(tab.text("#notice-text").starts_with("The coach stopped"));
    assert_eq!((tab.text("#mode").as_str(), tab.app.next_tick()), ("You v Cat", None));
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
    tab.press("go:puzzles");
    assert!(tab.rows("#grades")[0].ends_with("0/1"), "{:?}", tab.rows("#grades"));
    tab.press("go:missed/moves=h8c3i8c4j8c5&rule=freestyle&size=15");
    attempt(&mut tab, "k8");
    let end = if tab.text("#announcer").ends_with("g8") { "l8" } else { "g8" };
    attempt(&mut tab, end);
    let Some(Effect::Save(Kept::Progress, json)) = tab.effects.pop() else { panic!("not saved") };
    let mut later = Tab::new(2);
    later.send(Event::Loaded(Kept::Progress, json));
    later.press("go:puzzles");
    assert!(later.rows("#grades")[0].ends_with("1/1"));
}

#[test]
fn version_1_progress_opens_whole() {
    let mut tab = Tab::new(1);
    tab.now = 1_798_190_000_000;
    tab.send(Event::Loaded(
        Kept::Progress,
        include_str!("../../../fixtures/progress-v1.json").to_owned(),
    ));
    let counts = [("go:learn", "#lesson"), ("go:puzzles", "#daily"), ("go:puzzles", "#grades")]
        .map(|(go, list)| {
            tab.press(go);
            tab.rows(list)[0].rsplit('|').next().unwrap().to_owned()
        });
    assert_eq!(counts, ["1/8", "1/1", "0/1"]);
}

#[test]
fn an_address_that_names_no_exercise_says_so() {
    for address in
        ["puzzle/nope", "lesson/99", "retry/hold/moves=h8h8", "daily/banana", "daily/2027-02-29"]
    {
        let tab = Tab::at_link(address);
        assert_eq!(tab.text("#notice-text"), "There is no such exercise.");
    }
}

/// The point in a sentence such as "Block at l8."
fn named_point(words: &str) -> String {
    words.split([' ', '.', ',']).find(|it| it.parse::<Point>().is_ok()).unwrap().to_owned()
}

fn hinted(tab: &mut Tab, selector: &str) -> String {
    ask(tab, "hint");
    tab.press("hint");
    tab.text(selector)
}

fn retry(link: &str) -> Tab {
    let mut tab = Tab::at_link(link);
    ask(&mut tab, "why");
    tab.press("retry");
    tab
}

#[test]
fn try_again_in_a_game_lost_earlier_takes_either_block() {
    let mut tab = retry("moves=h8g8h9h7i6f9j7e10d11g9k8g7h5l9g4&black=level4&white=human");
    let words = hinted(&mut tab, "#practice-words");
    assert!(words.starts_with("Block at") && words.ends_with("Black has a forced win."), "{words}");
    attempt(&mut tab, "l9");
    assert_eq!(tab.text("#practice-words"), "That stops Black's immediate threat.");
}

#[test]
fn an_exercise_that_cannot_be_won_takes_its_hint_and_says_so() {
    let mut tab = Tab::at_link("retry/hold/moves=h8a1i8o15j8");
    let at = named_point(&hinted(&mut tab, "#practice-words"));
    attempt(&mut tab, &at);
    assert!(tab.text("#practice-words").starts_with("I find no better move here"));
}

#[test]
fn a_hint_does_not_say_block_when_nothing_does() {
    let mut tab = Tab::at_link("moves=j7g9k6i6i5l5j5h5j6j4k7h4l7&black=level4&white=human");
    ask(&mut tab, "hint");
    assert!(tab.text("#mode").ends_with("no single move blocks that."));
    tab.press("hint");
    assert!(tab.text("#mode").ends_with("looks best. Even so, Black has a forced win."));
}

#[test]
fn a_refusal_names_the_five_that_was_missed_or_the_row_that_stands() {
    let mut tab = retry("moves=h8a1i8o15j8e1k8a15o1g8l8&black=human&white=level1");
    attempt(&mut tab, "o1");
    assert_eq!(tab.text("#practice-words"), "g8 would have made five.");
    assert!(marks(&tab).contains(&Mark::Target("g8".parse().unwrap())));

    let mut tab = retry("moves=c3h8d3b3e3i8a15i10o15j8o1k8l8g8&black=human&white=level3");
    attempt(&mut tab, "f3");
    assert_eq!(tab.text("#practice-words"), "White's row h8–j8 still stands. Block it.");
}

#[test]
fn a_defence_puzzle_takes_its_hint() {
    let mut tab = Tab::at_link("puzzle/543520f353");
    let at = named_point(&hinted(&mut tab, "#practice-words"));
    attempt(&mut tab, &at);
    assert!(tab.text("#practice-words").starts_with("I find no forced win"));
}

#[test]
fn the_solver_finds_the_win_that_analysis_has_shown() {
    let mut tab = Tab::at_link("h8g8h9h7i6f9j7e10d11g9k8l9");
    tab.press("replay");
    tab.press("analyse");
    tab.requests.clear();
    ask(&mut tab, "solve:threats");
    assert!(tab.text("#analysis-status").starts_with("Black has a forced win"));
}

#[test]
fn a_weak_moves_dot_opens_its_moment_and_the_graph_moves_on_from_there() {
    let mut tab = Tab::at_link("h8f6g9i7f10");
    tab.press("replay");
    ask(&mut tab, "review");
    for (moves, shown, is_ringed) in
        [("2", "h8", true), ("3", "h8f6g9", false), ("5", "h8f6g9i7", true)]
    {
        tab.input("graph", moves);
        let has_ring = marks(&tab).iter().any(|it| matches!(it, Mark::Target(_)));
        assert_eq!((tab.shown().as_str(), has_ring), (shown, is_ringed));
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

#[test]
fn the_lessons_hint_is_announced() {
    let mut tab = Tab::at_link("lesson/3");
    tab.press("hint");
    assert_eq!(tab.text("#announcer"), "Look at c3, g7.");
}

#[test]
fn move_numbers_make_way_for_a_hints_numbers() {
    let mut tab = Tab::at_link("h8a1i8o1j8a15");
    tab.app.cx.settings.move_numbers = true;
    let numbered = |tab: &Tab| {
        tab.app.scene(tab.now).unwrap().stones.iter().filter(|it| it.number.is_some()).count()
    };
    let at = named_point(&hinted(&mut tab, "#mode"));
    assert_eq!(numbered(&tab), 0);
    tab.click(&at);
    assert_eq!(numbered(&tab), 7);
}

#[test]
fn the_notice_of_a_failure_goes_when_the_coach_is_asked_again_or_the_game_moves_on() {
    let go_on: [fn(&mut Tab); 2] = [|tab| tab.press("hint"), |tab| tab.click("i9")];
    for go_on in go_on {
        let mut tab = Tab::at_link("h8");
        tab.press("hint");
        tab.send(Event::WorkerFailed);
        assert!(tab.text("#notice-text").starts_with("The coach stopped"));
        go_on(&mut tab);
        assert_eq!(tab.text("#notice-text"), "");
    }
}
