//! Which positions make a good "find the defence".

use gomoku::coach::training::obvious_moves;
use gomoku::coach::{Goal, Outlook, PuzzleKind, judge};
use gomoku::engine::{Engine, Method, Solution};
use gomoku::game::{Action, Game};
use gomoku::rules::Position;

use super::win::{has_four, shortest};
use super::{Collection, Find, GLANCE_NODES};
use crate::sparring::assess;

/// Every other move must lose by proof.
const MOST_DEFENCES: usize = 4;
/// A defence that leaves less than this chance, in percent, may only put the loss off.
const FAIR_CHANCE: u8 = 10;

pub fn defence(engine: &mut Engine, game: &Game, wanted: &Collection) -> Option<Find> {
    let passed = after(game, Action::Pass)?;
    if has_four(&passed, passed.turn) || !is_won(engine, &passed) || is_won(engine, game.position())
    {
        return None;
    }
    let obvious = obvious_moves(game.position()).into_iter().map(Action::Place);
    let obvious: Vec<_> = obvious.map(|action| after(game, action)).collect::<Option<_>>()?;
    if !obvious.iter().all(|next| is_won(engine, next))
        || !matches!(assess(engine, game.position(), GLANCE_NODES * 3).outlook, Outlook::Open(_))
    {
        return None;
    }
    let moves = game.board().vacant_points();
    let moves: Vec<_> =
        moves.filter_map(|at| Some((at, after(game, Action::Place(at))?))).collect();
    // A four would pass for a defence, by putting the question off for a move.
    if moves.iter().any(|(_, next)| has_four(next, game.turn())) {
        return None;
    }
    let holding = moves.iter().filter(|(_, next)| !is_won(engine, next));
    let holding: Vec<_> = holding.map(|&(at, _)| at).take(MOST_DEFENCES + 1).collect();
    if holding.is_empty() || holding.len() > MOST_DEFENCES {
        return None;
    }
    let (depth, _) = shortest(engine, obvious.first()?)?;
    if !wanted.takes(PuzzleKind::Defend, depth) {
        return None;
    }
    let solution = holding.into_iter().find(|&at| {
        let left = judge(engine, game.position(), at, Goal::Hold).reply.outlook;
        matches!(left, Outlook::Open(theirs) if theirs <= 100 - FAIR_CHANCE)
    })?;
    let (plies, _) = shortest(engine, &passed)?;
    Some(Find { game: game.clone(), kind: PuzzleKind::Defend, plies, depth, solution })
}

fn is_won(engine: &mut Engine, position: &Position) -> bool {
    matches!(engine.solve(position, Method::Threats, GLANCE_NODES), Solution::Win(_))
}

/// The position after a legal move that does not end the game.
fn after(game: &Game, action: Action) -> Option<Position> {
    let mut game = game.clone();
    game.apply(action).ok()?;
    game.outcome().is_none().then(|| game.position().clone())
}
