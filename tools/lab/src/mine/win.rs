//! Which positions make a good "find the win", plain or by a foul trap.

use gomoku::coach::{Goal, Outlook, PuzzleKind, RowKind, judge, rows};
use gomoku::engine::{Engine, Method, Solution};
use gomoku::game::Game;
use gomoku::rules::{Point, Position, Rule, Stone};

use super::{Collection, Find, GLANCE_NODES, NODES};
use crate::sparring::assess;

/// Seeing that a block is forbidden is about as hard as seeing one move further.
const TRAP_DEPTH: u32 = 2;

pub fn plain(engine: &mut Engine, game: &Game, wanted: &Collection) -> Option<Find> {
    let line = glance(engine, game)?;
    // The first proof is seldom the shortest, so it only rules out what is too short.
    if (line.len() as u32) < wanted.shallowest_wanted(PuzzleKind::Win)? {
        return None;
    }
    let (plies, line) = shortest(engine, game.position())?;
    let fits = wanted.takes(PuzzleKind::Win, plies) && !ends_on_foul(game, &line);
    (fits && plays_out(engine, game, line[0])).then(|| Find {
        game: game.clone(),
        kind: PuzzleKind::Win,
        plies,
        depth: plies,
        solution: line[0],
    })
}

pub fn foul_trap(engine: &mut Engine, game: &Game, wanted: &Collection) -> Option<Find> {
    if (game.rule(), game.turn()) != (Rule::Renju, Stone::White) {
        return None;
    }
    glance(engine, game)?;
    let without_fouls = Position { rule: Rule::Freestyle, ..game.position().clone() };
    if engine.solve(&without_fouls, Method::Threats, GLANCE_NODES * 5) != Solution::NoWin {
        return None;
    }
    let (plies, line) = shortest(engine, game.position())?;
    let depth = plies + TRAP_DEPTH;
    let fits = wanted.takes(PuzzleKind::FoulTrap, depth) && ends_on_foul(game, &line);
    (fits && plays_out(engine, game, line[0])).then(|| Find {
        game: game.clone(),
        kind: PuzzleKind::FoulTrap,
        plies,
        depth,
        solution: line[0],
    })
}

/// The length and line of the shortest win that a search from nothing proves.
pub fn shortest(engine: &mut Engine, position: &Position) -> Option<(u32, Vec<Point>)> {
    engine.clear();
    let found = assess(engine, position, NODES);
    match found.outlook {
        Outlook::Wins(plies) if !found.line.is_empty() => Some((plies, found.line)),
        _ => None,
    }
}

pub fn has_four(position: &Position, stone: Stone) -> bool {
    rows(position, stone).iter().any(|row| row.kind == RowKind::Four)
}

/// A quickly proven win, unless its first move is a block that leaves nothing to find.
fn glance(engine: &mut Engine, game: &Game) -> Option<Vec<Point>> {
    let Solution::Win(line) = engine.solve(game.position(), Method::Threats, GLANCE_NODES) else {
        return None;
    };
    (line.len() == 1 || !has_four(game.position(), game.turn().other())).then_some(line)
}

/// Whether the line's five is made on a point that the defender was forbidden to block.
fn ends_on_foul(game: &Game, line: &[Point]) -> bool {
    let [before @ .., _, five] = line else { return false };
    let mut game = game.clone();
    before.iter().all(|&at| game.play(at).is_ok())
        && game.position().fouls().any(|foul| foul.at == *five)
}

/// Whether the judge, as the page uses it, proves every move on the way to the five.
fn plays_out(engine: &mut Engine, game: &Game, first: Point) -> bool {
    let (mut game, mut at) = (game.clone(), first);
    loop {
        let reply = judge(engine, game.position(), at, Goal::Win).reply;
        if !matches!(reply.outlook, Outlook::Loses(_)) || game.play(at).is_err() {
            return false;
        }
        let Some(&defence) = reply.line.first() else { return game.outcome().is_some() };
        if game.play(defence).is_err() {
            return false;
        }
        let Some(&next) = assess(engine, game.position(), NODES).line.first() else { return false };
        at = next;
    }
}
