//! The forced wins that a review tells the player about.

use gomoku::coach::{Fault, Review, RowKind};
use gomoku::game::Game;
use gomoku::rules::Stone;

#[derive(Debug, PartialEq, Eq)]
pub struct Claim {
    /// The win is forced once so many moves have been played.
    pub moves: usize,
    pub winner: Stone,
    /// The five comes within so many plies, where the review says how many.
    pub plies: Option<u32>,
}

/// Each claim once, in the game's order.
pub fn claims(game: &Game, review: &Review) -> Vec<Claim> {
    let sides: Vec<_> = game.moves().map(|(stone, _)| stone).collect();
    let of_moments = review.moments().iter().filter_map(|moment| {
        let (number, side) = (moment.number, sides[moment.number - 1]);
        let (moves, winner, plies) = match &moment.fault {
            Fault::MissedWin(plies) => (number - 1, side, *plies),
            Fault::AllowedWin(plies) => (number, side.other(), *plies),
            Fault::MissedBlock(row) if row.kind == RowKind::Four => (number, side.other(), 1),
            Fault::MissedBlock(_) => (number, side.other(), 3),
            Fault::Slip(..) => return None,
        };
        Some(Claim { moves, winner, plies: Some(plies) })
    });
    let mut claims: Vec<_> = of_moments.collect();
    if let Some((moves, winner)) = review.proven_from().zip(review.winner()) {
        claims.push(Claim { moves, winner, plies: None });
    }
    // Of two claims about one position, the stricter stays.
    claims.sort_by_key(|it| (it.moves, it.winner.index(), it.plies.unwrap_or(u32::MAX)));
    claims.dedup_by_key(|it| (it.moves, it.winner));
    claims
}

#[cfg(test)]
mod tests {
    use super::*;
    use gomoku::engine::Engine;
    use gomoku::record::link;

    #[test]
    fn a_missed_five_is_claimed_from_before_the_move() {
        let game = link::read("h8g8i8a1j8a3k8a5o15").unwrap();
        let (mut review, mut engine) = (Review::new(&game, Stone::Black), Engine::new(1 << 20));
        while review.step(&mut engine) {}
        let five = Claim { moves: 8, winner: Stone::Black, plies: Some(1) };
        assert!(claims(&game, &review).contains(&five));
    }
}
