//! Proven wins as a teacher plays them out: the shortest attack against the longest defence.

use super::assess::{Assessment, Outlook, after};
use super::obvious::natural_moves;
use crate::engine::{Engine, Forced};
use crate::rules::{Point, Position};

/// For one answer of the defender's, and for a whole line.
const DEFENCE_NODES: u64 = 200_000;
const LINE_NODES: u64 = 40_000;
/// No one move may take all of them.
const QUESTION_NODES: u64 = 20_000;

/// A position that is lost by proof, with the defence that lasts longest. Among equals it is the
/// one that a person would think of first. Any other assessment is left as it is.
pub(super) fn defend(engine: &mut Engine, position: &Position, found: Assessment) -> Assessment {
    let Outlook::Loses(plies @ 2..) = found.outlook else { return found };
    engine.clear();
    match longest_defence(engine, position, plies - 1, &mut { DEFENCE_NODES }) {
        Some((at, rest)) => Assessment {
            outlook: Outlook::Loses(rest.plies + 1),
            line: [vec![at], rest.line].concat(),
        },
        None => found,
    }
}

/// The line of a position that is won by proof, against such defences. It follows `played` for as
/// long as that is best play. If that takes too long, it is the solver's own.
pub(super) fn attack(
    engine: &mut Engine,
    position: &Position,
    found: &Assessment,
    played: &[Point],
) -> Vec<Point> {
    let Outlook::Wins(plies) = found.outlook else { return found.line.clone() };
    engine.clear();
    let (attacker, nodes) = (position.turn, &mut { LINE_NODES });
    let (mut position, mut line) = (position.clone(), Vec::new());
    let mut win = Forced { plies, line: found.line.clone(), is_shortest: false };
    while let Some(&own) = win.line.first() {
        if win.plies == 1 {
            return [line, vec![own]].concat();
        }
        let real = played.strip_prefix(&line[..]).and_then(<[_]>::first).copied().filter(|&at| {
            engine.wins_within(&after(&position, Some(at)), attacker, win.plies - 1, nodes)
        });
        let at = real.unwrap_or(own);
        position = after(&position, Some(at));
        let Some((defence, rest)) = longest_defence(engine, &position, win.plies - 2, nodes) else {
            break;
        };
        line.extend([at, defence]);
        (position, win) = (after(&position, Some(defence)), rest);
    }
    found.line.clone()
}

/// With the attacker's win after it, which is known to take `most` plies at most.
fn longest_defence(
    engine: &mut Engine,
    position: &Position,
    most: u32,
    nodes: &mut u64,
) -> Option<(Point, Forced)> {
    let (attacker, mut longest) = (position.turn.other(), None::<(Point, Forced)>);
    for at in natural_moves(position) {
        let (next, to_beat) = (after(position, Some(at)), longest.as_ref().map(|it| it.1.plies));
        if to_beat == Some(most) || *nodes == 0 {
            break;
        }
        let mut share = QUESTION_NODES.min(*nodes);
        *nodes -= share;
        if !to_beat.is_some_and(|plies| engine.wins_within(&next, attacker, plies, &mut share)) {
            let win = engine.shortest_win(&next, attacker, most, &mut share);
            longest = win.filter(|it| Some(it.plies) > to_beat).map(|it| (at, it)).or(longest);
        }
        *nodes += share;
    }
    longest
}
