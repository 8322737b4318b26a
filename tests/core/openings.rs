//! Swap2, Taraguchi-10 and Soosyrv-8, by people and by the computer.

use crate::support::{actions, nodes, point, seeded};
use gomoku::game::Protocol::{Soosyrv8, Swap2, Taraguchi10};
use gomoku::game::Seat::{First, Second};
use gomoku::game::{Action, Choice, Game, IllegalMove, Protocol, Seat, Step};
use gomoku::player::{Computer, Level};
use gomoku::record::{self, ReadOptions, Record, link, sgf};
use gomoku::rules::{Rule, Size, Stone};
use proptest::prelude::*;

const FOUR: &str = "h8 stay h9 stay j9 stay g7";
const TEN: &str =
    "ten offer-a1 offer-b1 offer-c1 offer-d1 offer-e1 offer-f1 offer-g1 offer-h1 offer-i1 offer-j1";

fn opened(protocol: Protocol, played: &str) -> Game {
    let mut game = Game::with_protocol(Size::default(), Rule::Renju, protocol).unwrap();
    for action in actions(played) {
        game.apply(action).unwrap();
    }
    game
}

/// The seat, 1 or 2, that takes each action and then the next one.
fn seats(protocol: Protocol, played: &str) -> String {
    let words: Vec<_> = played.split(' ').collect();
    let seat = |count| opened(protocol, &words[..count].join(" ")).seat_to_act().index() + 1;
    (0..=words.len()).map(|count| seat(count).to_string()).collect()
}

fn refusal(protocol: Protocol, played: &str, action: &str) -> IllegalMove {
    let mut game = opened(protocol, played);
    let refusal = game.apply(action.parse().unwrap()).unwrap_err();
    assert_eq!(game, opened(protocol, played));
    refusal
}

#[test]
fn swap2_has_four_ways_and_white_always_moves_next() {
    for (played, order, black) in [
        ("h8 a1 o15 stay", "11122", First),
        ("h8 a1 o15 swap", "11121", Second),
        ("h8 a1 o15 two b2 c3 stay", "11122212", First),
        ("h8 a1 o15 two b2 c3 swap", "11122211", Second),
    ] {
        let game = opened(Swap2, played);
        assert_eq!((&*seats(Swap2, played), game.seat_of(Stone::Black)), (order, black));
        assert_eq!(
            (game.step(), game.turn(), game.actor()),
            (Step::Play, Stone::White, Stone::White)
        );
    }
}

#[test]
fn taraguchi_lets_the_other_player_swap_after_each_of_five_moves() {
    assert_eq!(seats(Taraguchi10, &format!("{FOUR} stay l12 stay a1")), "122112211221");
    let swapping = "h8 swap h9 swap j9 swap g7 swap l12 swap";
    assert_eq!(seats(Taraguchi10, swapping), "12121212121");
    assert_eq!(opened(Taraguchi10, swapping).seat_of(Stone::Black), Second);
}

#[test]
fn taraguchi_keeps_each_move_in_its_square() {
    for (played, outside, inside, side) in [
        ("", "h9", "h8", 1),
        ("h8 stay", "h10", "i9", 3),
        ("h8 stay h9 stay", "k8", "j10", 5),
        ("h8 stay h9 stay j9 stay", "d8", "e5", 7),
        (&format!("{FOUR} swap"), "h13", "l12", 9),
    ] {
        let at = point(outside);
        assert_eq!(refusal(Taraguchi10, played, outside), IllegalMove::OutsideSquare { at, side });
        assert_eq!(opened(Taraguchi10, played).check(point(inside)), Ok(()));
    }
}

#[test]
fn white_keeps_one_of_ten_offers_and_moves_with_no_further_swap() {
    let offered = format!("{FOUR} {TEN}");
    assert!(seats(Taraguchi10, &format!("{offered} c1")).ends_with("1111111111122"));
    assert_eq!(refusal(Taraguchi10, &offered, "k1"), IllegalMove::NotOffered(point("k1")));
    assert_eq!(refusal(Taraguchi10, &offered, "offer-k1"), IllegalMove::OutOfStep);
    let game = opened(Taraguchi10, &format!("{offered} c1"));
    assert_eq!((game.step(), game.offers()), (Step::Play, &[][..]));
    assert_eq!(game.board().get(point("c1")), Some(Stone::Black));
}

#[test]
fn soosyrv_has_two_swaps_and_white_keeps_one_of_the_offers_declared() {
    for (first, second, order, black) in [
        ("stay", "stay", "11122211122", First),
        ("stay", "swap", "11122212211", Second),
        ("swap", "stay", "11121122211", Second),
        ("swap", "swap", "11121121122", First),
    ] {
        let played = format!("h8 h9 j9 {first} a15 declare-2 {second} offer-a1 offer-i8 i8");
        let game = opened(Soosyrv8, &played);
        assert_eq!((&*seats(Soosyrv8, &played), game.seat_of(Stone::Black)), (order, black));
        assert_eq!((game.step(), game.turn()), (Step::Play, Stone::White));
        assert_eq!(game.board().stones().count(), 5);
    }
}

#[test]
fn soosyrv_begins_with_a_named_opening_and_takes_one_to_eight_different_offers() {
    for (played, outside, side) in [("", "h9", 1), ("h8", "h10", 3), ("h8 h9", "k8", 5)] {
        let at = point(outside);
        assert_eq!(refusal(Soosyrv8, played, outside), IllegalMove::OutsideSquare { at, side });
    }
    let four = opened(Soosyrv8, "h8 h9 h10 stay h7");
    let allowed = (0..=10).filter(|&it| four.allows(Action::Choose(Choice::Declare(it))).is_ok());
    assert!(allowed.eq(1..=8));
    let offered = "h8 h9 h10 stay h7 declare-8 stay offer-g8";
    assert_eq!((four.offers_due(), opened(Soosyrv8, offered).offers_due()), (None, Some(8)));
    let same = IllegalMove::SameOffer { at: point("i8"), twin: point("g8") };
    assert_eq!(refusal(Soosyrv8, offered, "offer-i8"), same);
}

#[test]
fn a_game_can_be_built_only_if_its_link_opens() {
    for &rule in Rule::ALL {
        for protocol in [Protocol::Free, Swap2, Taraguchi10, Soosyrv8] {
            let built = Game::with_protocol(Size::default(), rule, protocol);
            assert_eq!(
                built.is_some(),
                ![Taraguchi10, Soosyrv8].contains(&protocol) || rule == Rule::Renju
            );
            assert_eq!(built, link::read(&format!("rule={rule}&opening={protocol}")).ok());
        }
    }
}

#[test]
fn offers_may_not_mirror_each_other() {
    let same = |at, twin| IllegalMove::SameOffer { at: point(at), twin: point(twin) };
    let column = "h8 stay h9 stay h10 stay h7 ten offer-g8";
    assert_eq!(refusal(Taraguchi10, column, "offer-i8"), same("i8", "g8"));
    assert_eq!(refusal(Taraguchi10, column, "offer-g8"), same("g8", "g8"));
    // Upside down, the stones would fit but not their colours.
    opened(Taraguchi10, &format!("{column} offer-g9"));
    // The axis of this square lies between two columns, off the board's centre.
    let square = "h8 stay h9 stay i8 stay i9 ten offer-g8";
    assert_eq!(refusal(Taraguchi10, square, "offer-j8"), same("j8", "g8"));
    opened(Taraguchi10, &format!("{FOUR} ten offer-g8 offer-i8"));
}

#[test]
fn only_what_is_due_is_allowed_but_anyone_may_resign() {
    for (protocol, played, action) in [
        (Protocol::Free, "h8 a1 o15", "swap"),
        (Swap2, "h8", "pass"),
        (Swap2, "h8 a1", "swap"),
        (Swap2, "h8 a1 o15", "b2"),
        (Swap2, "h8 a1 o15", "ten"),
        (Swap2, "h8 a1 o15 two b2 c3", "two"),
        (Swap2, "h8 a1 o15 stay", "swap"),
        (Taraguchi10, "h8", "ten"),
        (Taraguchi10, FOUR, "declare-2"),
        (Soosyrv8, "h8", "swap"),
        (Soosyrv8, "h8 h9", "pass"),
        (Soosyrv8, "h8 h9 j9", "g7"),
        (Soosyrv8, "h8 h9 j9 stay", "declare-2"),
        (Soosyrv8, "h8 h9 j9 stay g7", "swap"),
        (Soosyrv8, "h8 h9 j9 stay g7 declare-2", "declare-3"),
        (Soosyrv8, "h8 h9 j9 stay g7 declare-2", "offer-a1"),
        (Soosyrv8, "h8 h9 j9 stay g7 declare-2 stay offer-a1", "a1"),
        (Soosyrv8, "h8 h9 j9 stay g7 declare-1 stay offer-a1", "offer-a2"),
        (Taraguchi10, &format!("{FOUR} ten"), "a1"),
    ] {
        assert_eq!(refusal(protocol, played, action), IllegalMove::OutOfStep, "{played} {action}");
        assert!(opened(protocol, &format!("{played} resign-black")).outcome().is_some());
    }
}

#[test]
fn a_link_with_choices_that_do_not_fit_is_refused() {
    for bad in [
        "moves=h8a1o15b2&opening=swap2",
        "moves=h8&opening=swap2,swap",
        "moves=h8a1o15&opening=swap2,h9",
        "opening=taraguchi10",
        "opening=soosyrv8",
        "moves=h8h9j9g7&rule=renju&opening=soosyrv8,stay,declare-9",
        "moves=h8h9j9g7&rule=renju&opening=soosyrv8,declare-2,stay",
        "opening=swap2&setup=h8",
        "opening=free,swap",
        "opening=swap3",
        "moves=h8 swap",
    ] {
        assert!(link::read(bad).is_err(), "{bad}");
    }
}

fn decide(game: &Game, level: u8, seed: u64) -> Action {
    let mut computer = Computer::new(1 << 18);
    computer.start_in(game, Level::new(level).unwrap(), nodes(1500), seed);
    assert_eq!(game.allows(computer.best()), Ok(()), "there is an answer from the start");
    while computer.step(u64::MAX, &|| 0) {}
    computer.best()
}

#[test]
fn the_computer_takes_the_better_colour_and_the_weakest_offer() {
    let choice = |protocol, played| decide(&opened(protocol, played), 6, 1);
    let [stay, swap] = [Choice::Stay, Choice::Swap].map(Action::Choose);
    assert_eq!([choice(Swap2, "h8 a1 i8"), choice(Swap2, "a1 h8 o15")], [swap, stay]);
    assert_eq!(
        [choice(Swap2, "h8 a1 i8 two a15 i9"), choice(Swap2, "a1 h8 o15 two i8 a15")],
        [stay, swap]
    );
    let good =
        ["i8", "i9", "g8", "j8", "i7", "i10", "g9", "h7", "j10"].map(|it| format!("offer-{it}"));
    let offered = format!("{FOUR} ten {} offer-a15", good.join(" "));
    assert_eq!(choice(Taraguchi10, &offered), Action::Place(point("a15")));
}

#[test]
fn the_computer_weighs_the_worst_of_the_fifth_moves_declared() {
    let choice = |played: &str| decide(&opened(Soosyrv8, played), 7, 1).to_string();
    // With White's stone out of play every fifth move is strong, so it asks for many.
    let idle = choice("h8 h9 i9 stay a1");
    assert!(["declare-7", "declare-8"].contains(&&*idle), "{idle}");
    // Here only the best few will do for Black.
    let close = |count: u8| choice(&format!("h8 i9 g7 stay h9 declare-{count}"));
    assert_eq!([close(1), close(8)], ["stay", "swap"]);
}

proptest! {
    #![proptest_config(seeded(36))]

    #[test]
    fn the_computer_plays_both_roles_and_records_keep_the_choices(
        protocol in prop::sample::select(vec![Swap2, Taraguchi10, Soosyrv8]),
        (level, lines, seed, extend) in (1..=8u8, 9..=20u8, any::<u64>(), any::<bool>()),
    ) {
        let mut game = Game::with_protocol(Size::new(lines).unwrap(), Rule::Renju, protocol).unwrap();
        let mut earlier = Vec::new();
        while game.step() != Step::Play {
            earlier.push(game.clone());
            let longer = [Choice::AddTwo, Choice::OfferTen].map(Action::Choose);
            let forced = longer.into_iter().find(|&it| extend && game.allows(it).is_ok());
            game.apply(forced.unwrap_or_else(|| decide(&game, level, seed))).unwrap();
            prop_assert_eq!(&link::read(&link::write(&game)).unwrap(), &game);
        }
        for text in [sgf::write(&Record::from_game(&game)), link::write(&game)] {
            let read = record::read(text.as_bytes(), &ReadOptions::default()).unwrap();
            prop_assert_eq!(&read[0].opening, &game.choices());
            prop_assert_eq!(read[0].main_game().position().clone(), game.position().clone());
        }
        let due = |it: &Game| (it.step(), it.offers().to_vec(), Seat::BOTH.map(|seat| it.colour_of(seat)));
        while let Some(before) = earlier.pop() {
            game.undo();
            prop_assert_eq!(due(&game), due(&before));
        }
    }
}
