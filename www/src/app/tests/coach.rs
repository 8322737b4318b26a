use super::tab::Tab;
use crate::io::dialog::Dialog;
use crate::io::effect::Effect;
use crate::io::event::Event;
use crate::io::scene::Mark;
use gomoku::rules::Point;

#[test]
fn a_hint_gives_the_idea_then_the_point_and_counts_as_help() {
    let mut tab = Tab::at_link("h8g8i8a1j8o1k8");
    tab.ask("hint");
    assert_eq!(tab.text("#mode"), "Black is one stone away from five. Block it.");
    assert_eq!(tab.marks(), []);
    tab.press("hint");
    assert_eq!(tab.text("#mode"), "Block at l8. Even so, Black has a forced win.");
    assert!(matches!(
        tab.marks()[..],
        [Mark::Row { solid: true, danger: true, .. }, Mark::Target(_)]
    ));
    tab.click("l8");
    assert_eq!((tab.text("#mode").as_str(), tab.twin().matchup().help.hints), ("", 1));
}

#[test]
fn a_hint_that_arrives_after_the_move_is_dropped() {
    let mut tab = Tab::at_link("h8g8i8a1j8o1k8");
    tab.press("hint");
    tab.attempt("l8");
    assert_eq!(tab.text("#mode"), "");
}

#[test]
fn threat_marks_show_on_one_players_turns_only() {
    let mut tab = Tab::at_link("h8a1i8a3j8");
    tab.submit(Dialog::Players, &[("white-marks", "on")]);
    assert!(matches!(tab.marks()[..], [Mark::Row { solid: false, danger: true, .. }]));
    tab.click("o15");
    assert_eq!(tab.marks(), []);
    tab.click("k8");
    assert_eq!(
        tab.twin().marks().iter().filter(|it| matches!(it, Mark::WinningPoint { .. })).count(),
        2
    );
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
    tab.ask("solve:fours");
    assert_eq!(tab.text("#analysis-status"), "Black has no win by fours alone.");
    tab.ask("solve:threats");
    assert_eq!(tab.marks().len(), 5);
    tab.press("step:-1");
    assert_eq!((tab.text("#analysis-status").as_str(), tab.marks().len()), ("Looking…", 0));
}

#[test]
fn the_solver_calls_a_win_in_one_move_a_five() {
    let mut tab = Tab::at_link("h8g8i8a1j8o1k8o15");
    tab.press("replay");
    tab.press("analyse");
    tab.requests.clear();
    tab.ask("solve:fours");
    assert_eq!(tab.text("#analysis-status"), "Black makes five at l8.");
}

/// The point in a sentence such as "Block at l8."
fn named_point(words: &str) -> String {
    words.split([' ', '.', ',']).find(|it| it.parse::<Point>().is_ok()).unwrap().to_owned()
}

fn hinted(tab: &mut Tab, selector: &str) -> String {
    tab.ask("hint");
    tab.press("hint");
    tab.text(selector)
}

#[test]
fn try_again_in_a_game_lost_earlier_takes_either_block() {
    let mut tab = Tab::at_link("retry/outlast-3/moves=h8g8h9h7i6f9j7e10d11g9k8");
    let words = hinted(&mut tab, "#practice-words");
    assert!(words.starts_with("Block at") && words.ends_with("Black has a forced win."), "{words}");
    tab.attempt("l9");
    assert_eq!(tab.text("#practice-words"), "That stops Black's immediate threat.");
}

#[test]
fn an_exercise_that_cannot_be_won_takes_its_hint_and_says_so() {
    let mut tab = Tab::at_link("retry/hold/moves=h8a1i8o15j8");
    let at = named_point(&hinted(&mut tab, "#practice-words"));
    tab.attempt(&at);
    assert!(tab.text("#practice-words").starts_with("I find no better move here"));
}

#[test]
fn a_hint_does_not_say_block_when_nothing_does() {
    let mut tab = Tab::at_link("moves=j7g9k6i6i5l5j5h5j6j4k7h4l7&black=level4&white=human");
    tab.ask("hint");
    assert!(tab.text("#mode").ends_with("no single move blocks that."));
    tab.press("hint");
    assert!(tab.text("#mode").ends_with("looks best. Even so, Black has a forced win."));
}

#[test]
fn a_refusal_names_the_five_that_was_missed_or_the_row_that_stands() {
    let mut tab = Tab::at_link("retry/win/moves=h8a1i8o15j8e1k8a15");
    tab.attempt("o1");
    assert_eq!(tab.text("#practice-words"), "g8 would have made five.");
    assert!(tab.marks().contains(&Mark::Target("g8".parse().unwrap())));

    let mut tab = Tab::at_link("retry/outlast-3/moves=c3h8d3b3e3i8a15i10o15j8");
    tab.attempt("f3");
    assert_eq!(tab.text("#practice-words"), "White's row h8–j8 still stands. Block it.");
}

#[test]
fn a_defence_puzzle_takes_its_hint() {
    let mut tab = Tab::at_link("puzzle/543520f353");
    let at = named_point(&hinted(&mut tab, "#practice-words"));
    tab.attempt(&at);
    assert!(tab.text("#practice-words").starts_with("I find no forced win"));
}

#[test]
fn the_solver_finds_the_win_that_analysis_has_shown() {
    let mut tab = Tab::at_link("h8g8h9h7i6f9j7e10d11g9k8l9");
    tab.press("replay");
    tab.press("analyse");
    tab.requests.clear();
    tab.ask("solve:threats");
    assert!(tab.text("#analysis-status").starts_with("Black has a forced win"));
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

fn analysing(moves: &str) -> Tab {
    let mut tab = Tab::at_link("study");
    tab.click(moves);
    tab.press("analyse");
    tab
}

#[test]
fn a_line_is_previewed_while_it_is_pointed_at_and_a_click_adds_it_to_the_tree() {
    let mut tab = analysing("f8 a1 g8 o1 h9 a15 h10 o15");
    tab.input("lines", "1");
    tab.requests.remove(0);
    tab.answer();
    let steps = |tab: &Tab| tab.marks().iter().filter(|it| matches!(it, Mark::Step(..))).count();
    let counts = ["h8", ""].map(|pointed| {
        tab.input("preview", pointed);
        steps(&tab)
    });
    assert_eq!(counts, [5, 0]);
    tab.press("line:h8");
    tab.press("line:h8");
    assert_eq!((&*tab.shown(), &*tab.text("#status")), ("f8a1g8o1h9a15h10o15h8", "Move 9 of 13"));
    assert_eq!(tab.twin_at(&tab.address()).attribute("#board", "data-result").unwrap(), "black");
}

#[test]
fn all_defences_and_balance_follow_the_board() {
    let mut tab = analysing("h8 g8 i8 a1 j8 o1 k8");
    tab.input("question", "defences");
    tab.requests.remove(0);
    tab.answer();
    assert!(tab.marks().iter().filter(|it| matches!(it, Mark::Losing(_))).count() >= 217);
    tab.ask("seek:1");
    assert_eq!(tab.text("#analysis-status"), "I find no move for White that loses by force.");
    tab.input("question", "balance");
    tab.answer();
    assert_eq!(tab.rows("#best-lines").len(), 3);
}

#[test]
fn the_study_board_is_stored_with_its_first_move_and_not_before() {
    let mut tab = Tab::at_link("study");
    tab.press("threats");
    tab.press("go:games");
    assert!(tab.disk.borrow().is_empty());
    tab.press("go:study");
    tab.input("comment", "typed and left at once");
    tab.press("go:games");
    let is_address = |it: &&Effect| matches!(it, Effect::Address { .. });
    assert!(
        matches!(tab.effects.iter().rfind(is_address), Some(Effect::Address { hash, .. }) if hash == "games")
    );
    tab.press("go:study");
    tab.click("h8 a1 i8 a3 j8");
    tab.press("threats");
    assert!(matches!(tab.marks()[..], [Mark::Row { solid: false, .. }]));
    assert_eq!(tab.twin_at(&tab.address()).shown(), "h8a1i8a3j8");
    assert_eq!(tab.disk.borrow().len(), 2);
}
