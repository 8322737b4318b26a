use super::tab::Tab;
use crate::io::event::Event;
use crate::worker::thinker::Request;

#[test]
fn the_clocks_count_down_gain_the_increment_and_end_the_game() {
    let mut tab = Tab::at_link("clock=60+5");
    tab.wait(9000);
    tab.click("h8");
    tab.wait(10_000);
    tab.click("i9");
    tab.wait(59_999);
    assert_eq!(tab.clocks(), ["0:01", "0:55"]);
    tab.wait(1);
    assert_eq!((tab.text("#status"), &*tab.clocks()[0]), ("White wins on time".into(), "0:00"));
    assert_eq!((tab.twin().matchup().result(), tab.app.next_tick()), ("white".into(), None));
    tab.press("play-again");
    assert_eq!(tab.clocks(), ["1:00", "1:00"]);
}

#[test]
fn a_sleeping_tab_is_charged_to_the_person_and_a_late_tap_does_not_count() {
    let mut tab = Tab::at_link("moves=h8&clock=60+0");
    tab.send(Event::Visible(false));
    tab.now += 40_000;
    tab.send(Event::Visible(true));
    assert_eq!(tab.clocks(), ["1:00", "0:20"]);
    tab.now += 20_000;
    tab.click("i9");
    assert_eq!((&*tab.moves(), &*tab.text("#status")), ("h8", "Black wins on time"));
}

#[test]
fn the_computer_does_not_lose_on_time_while_the_device_sleeps() {
    let mut tab = Tab::at_link("white=level3&clock=60+0");
    tab.click("h8");
    tab.now += 3_600_000;
    tab.answer();
    assert_eq!((tab.matchup().game.moves().count(), &*tab.clocks()[1]), (2, "0:57"));
}

#[test]
fn the_computer_fits_its_thinking_and_its_pause_to_its_clock() {
    let mut tab = Tab::at_link("white=level8&clock=3+0");
    tab.click("h8");
    assert!(matches!(&tab.requests[..], [Request::Think(it)] if (100..200).contains(&it.ms)));
    let mut tab = Tab::at_link("black=level1&white=level1&clock=2+0");
    while !tab.matchup().is_over() {
        tab.answer();
        tab.wait(5);
    }
    assert!(!tab.text("#status").contains("time"), "{}", tab.text("#status"));
}

#[test]
fn the_clock_waits_on_other_screens_and_in_storage() {
    let mut tab = Tab::at_link("moves=h8&clock=60+0");
    tab.wait(10_000);
    tab.press("go:games");
    tab.wait(100_000);
    assert_eq!(tab.twin().clocks(), ["1:00", "0:50"]);
    tab.press("switch:");
    tab.wait(1000);
    assert_eq!(tab.clocks(), ["1:00", "0:49"]);
}

#[test]
fn undoing_a_loss_on_time_plays_on_without_the_clock() {
    let mut tab = Tab::at_link("moves=h8&clock=1+0");
    tab.wait(1000);
    tab.press("undo");
    tab.wait(100_000);
    tab.click("i9");
    assert_eq!((&*tab.moves(), tab.matchup().clock), ("h8i9", None));
    tab.press("resign");
    tab.reload();
    tab.press("play-again");
    assert_eq!(tab.clocks(), ["0:01", "0:01"], "the next game has its clock again");
}

#[test]
fn undo_takes_the_increment_back_even_once_it_is_used() {
    let mut tab = Tab::at_link("moves=h8i9g7&clock=10+5");
    tab.press("undo");
    tab.press("redo");
    assert_eq!(tab.clocks(), ["0:10", "0:10"], "a link's moves gained nothing");
    tab.wait(8000);
    tab.click("a1 a2");
    tab.wait(5000);
    assert_eq!(tab.clocks(), ["0:15", "0:02"]);
    tab.press("undo");
    tab.press("undo");
    assert_eq!(tab.clocks(), ["0:10", "0:01"]);
    tab.press("redo");
    assert_eq!(tab.clocks(), ["0:10", "0:02"]);
}

#[test]
fn a_clock_runs_in_the_tab_that_was_last_used() {
    let mut first = Tab::at_link("moves=h8&clock=10+0");
    first.wait(3000);
    let mut second = first.twin();
    first.catch_up();
    assert_eq!(
        (first.text("#status"), second.clocks()[1].clone()),
        ("Paused".into(), "0:07".into())
    );
    second.click("i9");
    first.catch_up();
    first.click("j10");
    second.catch_up();
    second.wait(60_000);
    assert_eq!((&*second.moves(), &*second.matchup().result()), ("h8i9j10", ""));
    assert_eq!(first.disk.borrow().len(), 1);
}

#[test]
fn a_loss_on_time_is_listed_as_one() {
    let mut tab = Tab::at_link("moves=h8&clock=1+0");
    tab.wait(1000);
    tab.press("go:games");
    assert!(tab.rows("#game-list")[0].contains("Black won (on time)"));
}

#[test]
fn a_limit_for_each_move_is_whole_again_at_every_turn_and_ends_the_game() {
    let mut tab = Tab::friends(&[("clock", "10/move")]);
    tab.click("h8");
    tab.wait(9000);
    assert_eq!(tab.clocks(), ["0:10", "0:01"]);
    tab.click("i9");
    tab.wait(2000);
    tab.reload();
    assert_eq!(tab.clocks(), ["0:08", "0:10"]);
    tab.click("j10");
    tab.wait(9999);
    assert_eq!(tab.clocks(), ["0:10", "0:01"]);
    tab.wait(1);
    assert_eq!(tab.text("#status"), "Ann wins on time");
}
