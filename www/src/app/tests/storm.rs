//! Random storms of taps, undos, restarts and late replies.

use super::tab::Tab;
use crate::io::dialog::Dialog;
use crate::io::event::Event;
use crate::model::participant::Player;
use crate::worker::thinker::Request;

use gomoku::rules::Point;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

#[derive(Clone, Debug)]
enum Step {
    Tap(Point, bool),
    Press(&'static str),
    NewGame(&'static str, &'static str, &'static str, &'static str),
    Players(&'static str, &'static str),
    Answer,
    Wait(u64),
    Crash,
}

fn step() -> impl Strategy<Value = Step> {
    let commands = vec![
        "undo",
        "redo",
        "place",
        "act:pass",
        "act:swap",
        "act:stay",
        "act:two",
        "resign",
        "pause",
        "continue",
        "play-again",
        "draw",
        "notice-action",
    ];
    let player = || select(vec!["human", "level3"]);
    prop_oneof![
        30 => (0..6u8, 0..6u8, any::<bool>()).prop_map(|(x, y, touch)| Step::Tap(Point::new(x, y), touch)),
        8 => select(commands).prop_map(Step::Press),
        1 => (select(vec!["challenge:level3", "head-start:level1", "two-players"]), select(vec!["freestyle", "renju"]), select(vec!["9", "20"]), select(vec!["free", "swap2"]))
            .prop_map(|(opponent, rule, size, opening)| Step::NewGame(opponent, rule, size, opening)),
        1 => (player(), player()).prop_map(|(black, white)| Step::Players(black, white)),
        12 => Just(Step::Answer),
        12 => (0..900u64).prop_map(Step::Wait),
        1 => Just(Step::Crash),
    ]
}

fn take(tab: &mut Tab, step: &Step) {
    match *step {
        Step::Tap(at, touch) => tab.tap(at, touch),
        Step::Press(command) => tab.press(command),
        Step::NewGame(opponent, rule, size, opening) => {
            tab.fill(Dialog::Terms, &[("rule", rule), ("size", size), ("opening", opening)]);
            tab.press(opponent);
        }
        Step::Players(black, white) => {
            tab.submit(Dialog::Players, &[("black", black), ("white", white)]);
        }
        Step::Answer => {
            // Going over a lost game is slow, and moves no stone.
            tab.requests.retain(|it| matches!(it, Request::Think(_)));
            tab.answer();
        }
        Step::Wait(ms) => tab.wait(ms),
        Step::Crash => tab.send(Event::WorkerFailed),
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_storm_corrupts_the_state(steps in prop::collection::vec(step(), 200)) {
        let mut tab = Tab::at_link("white=level3");
        for step in &steps {
            let before = tab.matchup().clone();
            take(&mut tab, step);
            let game = &tab.matchup().game;

            // Only the side to move moves: a person by tapping, the computer by waiting.
            let mover = match step {
                Step::Tap(..) => Some(true),
                Step::Answer | Step::Wait(_) | Step::Crash => Some(false),
                _ => None,
            };
            if let Some(human) = mover.filter(|_| *game != before.game) {
                prop_assert_eq!(before.to_move().map(|it| it == Player::Human), Some(human));
                prop_assert_eq!(&game.actions()[..game.actions().len() - 1], before.game.actions());
            }

            let mut replayed = game.restarted();
            prop_assert!(game.actions().iter().all(|&action| replayed.apply(action).is_ok()));
            prop_assert_eq!(replayed.position(), game.position());
            prop_assert_eq!(tab.app.scene(tab.now).unwrap().stones.len(), game.board().stones().count());
            let reloaded = tab.twin();
            prop_assert_eq!(&reloaded.matchup().game, &tab.app.nav.play.kept().game);

            let waiting = tab.matchup().to_move().is_some_and(|it| it != Player::Human);
            let status = tab.text("#status");
            prop_assert_eq!(waiting, status == "Paused" || status.contains("thinking"), "{}", status);
        }
    }
}
