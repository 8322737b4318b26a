use crate::support::seeded;
use gomoku::game::{Action, Game, IllegalMove, Outcome};
use gomoku::record::link;
use gomoku::rules::{Point, Rule, Size, Stone, Symmetry};
use proptest::prelude::*;

/// An empty game and actions to try on it, crowded enough for fives and fouls.
fn attempts() -> impl Strategy<Value = (Game, Vec<Action>)> {
    let action = prop_oneof![
        200 => (0..9u8, 0..9u8).prop_map(|(column, row)| Action::Place(Point::new(column, row))),
        10 => Just(Action::Pass),
        1 => Just(Action::Resign(Stone::White)),
    ];
    let game = (9..=20u8, prop::sample::select(Rule::ALL))
        .prop_map(|(lines, rule)| Game::new(Size::new(lines).unwrap(), rule));
    (game, prop::collection::vec(action, 0..120))
}

fn turned(action: Action, size: Size, symmetry: Symmetry) -> Action {
    action.point().map_or(action, |at| Action::Place(symmetry.point(at, size).unwrap()))
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn undo_restores_everything_and_redo_brings_it_back((mut game, actions) in attempts()) {
        let mut history = Vec::new();
        for action in actions {
            let before = game.clone();
            if let Ok(()) = game.apply(action) { history.push(before) } else { prop_assert_eq!(&game, &before) }
        }
        let end = game.clone();
        for before in history.iter().rev() {
            game.undo();
            prop_assert_eq!(game.position(), before.position());
            prop_assert_eq!(game.outcome(), before.outcome());
            prop_assert_eq!(game.actions(), before.actions());
        }
        prop_assert_eq!(game.undo(), None);
        while game.redo().is_some() {}
        prop_assert_eq!(game, end);
    }

    #[test]
    fn the_eight_symmetries_agree((game, actions) in attempts()) {
        let story = |symmetry| {
            let mut game = game.clone();
            let step = |&action| {
                let refusal = game.apply(turned(action, game.size(), symmetry)).err();
                let foul = refusal.map(|it| if let IllegalMove::Foul(foul) = it { Some(foul.kind) } else { None });
                (foul, game.outcome().map(Outcome::winner))
            };
            actions.iter().map(step).collect::<Vec<_>>()
        };
        let stories: Vec<_> = Symmetry::all().map(story).collect();
        for story in &stories[1..] {
            prop_assert_eq!(story, &stories[0]);
        }
    }

    #[test]
    fn a_link_reads_back_as_written((mut game, actions) in attempts()) {
        for action in actions.into_iter().filter(|action| action.is_move()) {
            game.apply(action).ok();
        }
        prop_assert_eq!(link::read(&link::write(&game)), Ok(game));
    }
}
