use crate::support::actions;
use gomoku::game::Seat::{First, Second};
use gomoku::game::{Clock, Game, Protocol, Seat, TimeControl};
use gomoku::record::link;
use gomoku::rules::{Rule, Size};

/// Plays each action a second after the one before, and returns the time after the last.
fn timed(protocol: Protocol, control: &str, played: &str) -> (Clock, u64) {
    let mut game = Game::with_protocol(Size::default(), Rule::Freestyle, protocol).unwrap();
    let (mut clock, mut now) = (Clock::new(control.parse().unwrap()), 0);
    for action in actions(played) {
        now += 1000;
        game.apply(action).unwrap();
        clock.press(&game, now);
    }
    (clock, now)
}

fn left((clock, now): (Clock, u64)) -> [u64; 2] {
    Seat::BOTH.map(|seat| clock.left_ms(seat, now))
}

#[test]
fn the_clock_starts_with_the_first_move_and_a_turn_gains_the_increment() {
    assert_eq!(timed(Protocol::Free, "60+5", "").0.deadline(), None);
    assert_eq!(left(timed(Protocol::Free, "60+5", "h8")), [60_000, 60_000]);
    assert_eq!(left(timed(Protocol::Free, "60+5", "h8 i9 j10 pass")), [64_000, 68_000]);
}

#[test]
fn time_stays_with_the_seat_through_a_swap_and_a_turn_gains_once() {
    let (clock, now) = timed(Protocol::Swap2, "60+5", "h8 i9 j10 swap");
    assert_eq!((left((clock, now)), clock.running()), ([63_000, 64_000], Some(First)));
    assert_eq!(left(timed(Protocol::Swap2, "60+5", "h8 i9 j10 two a1 a2")), [63_000, 62_000]);
}

#[test]
fn time_runs_out_at_the_deadline_however_late_anyone_looks() {
    let (clock, now) = timed(Protocol::Free, "60+5", "h8");
    assert_eq!(clock.deadline(), Some(now + 60_000));
    let flags = [0, now + 59_999, now + 60_000, u64::MAX].map(|it| clock.out_of_time(it));
    assert_eq!(flags, [None, None, Some(Second), Some(Second)]);
    assert_eq!(clock.left_ms(Second, 0), 60_000, "a system clock set back gives no time");
}

#[test]
fn a_take_back_leaves_each_seat_the_main_time_less_all_that_it_used() {
    let played = "h8 i9 j10 two a1 a2 swap b1 b2 resign-white";
    let mut game = Game::with_protocol(Size::default(), Rule::Freestyle, Protocol::Swap2).unwrap();
    for action in actions(played) {
        game.apply(action).unwrap();
    }
    let used_only = left(timed(Protocol::Swap2, "60+0", played));
    for kept in 0..=game.actions().len() {
        let start = played.split(' ').take(kept).collect::<Vec<_>>().join(" ");
        let [with, without] = ["60+5", "60+0"].map(|it| left(timed(Protocol::Swap2, it, &start)));
        let (mut clock, now) = timed(Protocol::Swap2, "60+5", played);
        clock.take_back(&game, kept, now);
        let expected = [0, 1].map(|seat| used_only[seat] + with[seat] - without[seat]);
        assert_eq!(left((clock, now + 9000)), expected, "{start}");
    }
}

#[test]
fn the_end_stops_the_clock() {
    let (clock, _) = timed(Protocol::Free, "60+5", "h8 resign-white");
    assert_eq!((clock.running(), left((clock, u64::MAX))), (None, [60_000, 59_000]));
}

#[test]
fn a_time_control_is_read_within_its_limits() {
    let read = |text: &str| text.parse::<TimeControl>().ok().map(|it| it.to_string());
    assert_eq!([read("300+3"), read("90")], [Some("300+3".into()), Some("90+0".into())]);
    for bad in ["", "0+3", "5+", "-1+0", "21601+0", "60+601", "1.5+0", "99999999999"] {
        assert_eq!(read(bad), None, "{bad}");
    }
}

#[test]
fn a_limit_for_each_move_is_written_30_per_move() {
    for text in ["30/move", "30/Move"] {
        let control: TimeControl = text.parse().unwrap();
        assert_eq!(Some(control), TimeControl::per_move(30));
        assert_eq!((&*control.to_string(), control.increment_ms()), ("30/move", 0));
    }
    assert_eq!(link::value("h8&clock=30%2Fmove", "clock").unwrap(), TimeControl::per_move(30));
    for bad in ["/move", "0/move", "21601/move", "30+3/move", "30/", "30/moves"] {
        assert!(bad.parse::<TimeControl>().is_err(), "{bad}");
    }
}

#[test]
fn a_limit_for_each_move_comes_back_with_the_turn_and_is_not_saved_up() {
    let (clock, now) = timed(Protocol::Free, "30/move", "h8 i9 j10 a1");
    assert_eq!(left((clock, now + 4000)), [26_000, 30_000]);
    assert_eq!(clock.out_of_time(now + 29_999), None);
    assert_eq!(clock.out_of_time(now + 30_000), Some(First));
    assert_eq!(left(timed(Protocol::Swap2, "30/move", "h8 i9 j10 two a1")), [30_000, 28_000]);
}
