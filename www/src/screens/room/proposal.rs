//! The words for a proposal.

use crate::model::matchup::Matchup;
use crate::text::{Language, Text};
use gomoku::room::Proposal;
use gomoku::rules::Stone;

/// How it is put to the opponent, or what its maker reads meanwhile.
pub fn words((proposal, by): (Proposal, Stone), matchup: &Matchup, language: Language) -> String {
    let game = &matchup.game;
    let kept = game.taken_back(game.seat_of(by)).map_or(0, |it| it.moves().count());
    let going = game.moves().count() - kept;
    let texts = match proposal {
        Proposal::Draw => [Text::OffersDraw, Text::DrawOffered],
        Proposal::TakeBack if going > 1 => [Text::AsksMovesBack, Text::MovesBackAsked],
        Proposal::TakeBack => [Text::AsksTakeBack, Text::TakeBackAsked],
        Proposal::Rematch => [Text::AsksRematch, Text::RematchAsked],
    };
    language
        .fill(texts[usize::from(matchup.you() == Some(by))], &[&matchup.name(by, language), &going])
}
