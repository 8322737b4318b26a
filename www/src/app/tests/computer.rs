use super::tab::Tab;
use crate::io::dialog::Dialog;
use crate::io::effect::Effect;
use crate::io::event::Event;
use crate::worker::thinker::{Question, Reply, Request};

fn count(tab: &Tab) -> usize {
    tab.matchup().game.moves().count()
}

#[test]
fn an_instant_reply_waits_400_ms_and_clicks_meanwhile_place_nothing() {
    let mut tab = Tab::new(1);
    tab.click("h8");
    tab.answer();
    tab.wait(399);
    tab.click("a1");
    assert_eq!(tab.moves(), "h8");
    tab.wait(1);
    assert_eq!((count(&tab), tab.text("#status").as_str()), (2, "Your move"));
}

#[test]
fn tapping_a_stone_gives_the_computer_no_free_move() {
    let mut tab = Tab::new(1);
    tab.click("h8");
    tab.let_computer_move();
    tab.click("h8");
    assert_eq!(tab.text("#notice-text"), "h8 is already taken.");
    tab.let_computer_move();
    tab.wait(5000);
    assert_eq!((count(&tab), tab.text("#notice-text").as_str()), (2, ""));
}

#[test]
fn there_is_no_reply_to_a_five() {
    let mut tab = Tab::at_link("moves=h8a1i8a2j8a3k8a4&white=level3");
    tab.click("l8");
    assert!(!tab.requests.iter().any(|it| matches!(it, crate::worker::thinker::Request::Think(_))));
    assert_eq!(tab.text("#status"), "You beat Cat");
}

#[test]
fn undo_and_redo_return_to_your_turn() {
    let mut tab = Tab::at_link("moves=h8i9j10&black=level3");
    tab.press("undo");
    assert_eq!(tab.moves(), "h8");
    tab.press("undo");
    assert_eq!(tab.moves(), "h8");
    tab.press("redo");
    assert_eq!(tab.moves(), "h8i9j10");
    assert!(tab.requests.is_empty());
}

#[test]
fn a_late_reply_is_dropped() {
    type Interruption = fn(&mut Tab);
    let interruptions: [(Interruption, &str); 3] = [
        (|tab| tab.press("undo"), ""),
        (|tab| tab.press("challenge:level1"), ""),
        (|tab| tab.submit(Dialog::Players, &[("white", "human")]), "h8"),
    ];
    for (interrupt, moves) in interruptions {
        let mut tab = Tab::new(1);
        tab.click("h8");
        interrupt(&mut tab);
        tab.let_computer_move();
        assert_eq!(tab.moves(), moves);
    }
}

#[test]
fn a_colour_can_be_handed_to_the_computer() {
    let mut tab = Tab::at_link("h8a1i9a3c12a5");
    tab.submit(Dialog::Players, &[("black", "level3")]);
    tab.let_computer_move();
    assert!(tab.moves().starts_with("h8a1i9a3c12a5") && count(&tab) == 7);
}

#[test]
fn two_computers_pause_on_undo_and_play_to_the_end() {
    let mut tab = Tab::at_link("moves=h8i9&black=level3&white=level3");
    tab.press("undo");
    tab.let_computer_move();
    assert_eq!((count(&tab), tab.text("#status").as_str()), (1, "Paused"));
    tab.press("continue");
    (0..225).for_each(|_| tab.let_computer_move());
    assert!(tab.matchup().is_over());
}

#[test]
fn a_dead_worker_is_restarted_twice_and_then_reported() {
    let mut tab = Tab::new(1);
    tab.click("h8");
    tab.send(Event::WorkerFailed);
    tab.wait(60_000);
    assert_eq!(tab.requests.len(), 3);
    assert!(tab.text("#notice-text").starts_with("The computer player stopped"));
    tab.press("continue");
    tab.let_computer_move();
    assert_eq!(count(&tab), 2);
}

/// A game against the top level in which the worker keeps saying a1, and never finishes.
fn endless_think(seconds: &str, waited: u64) -> Tab {
    let mut tab = Tab::new(1);
    tab.challenge(8, &[("think", seconds)]);
    tab.click("h8");
    let Request::Think(Question { id, .. }) = tab.requests[0] else { panic!("no question") };
    for _ in 0..waited / 20 {
        tab.wait(20);
        tab.send(Event::Reply(Reply { id, action: "a1".parse().unwrap(), done: false }));
    }
    tab
}

#[test]
fn the_time_limit_holds_even_if_the_worker_overruns() {
    assert_eq!(endless_think("3", 3000).moves(), "h8");
    assert_eq!(endless_think("3", 3060).moves(), "h8a1");
}

#[test]
fn move_now_plays_the_best_move_so_far_and_stops_the_worker() {
    let mut tab = endless_think("30", 8000);
    assert_eq!(tab.text("#main-label"), "Move now");
    tab.press("move-now");
    assert_eq!(tab.moves(), "h8a1");
    assert!(tab.effects.iter().any(|effect| matches!(effect, Effect::Ask(Request::Stop(_)))));
}
