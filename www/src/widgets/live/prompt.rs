//! An opening protocol, one step at a time.

use crate::io::view::View;
use crate::model::matchup::Matchup;
use crate::model::participant::Player;
use crate::text::{Language, Text};
use gomoku::game::{Action, Choice, Protocol, Step};
use gomoku::rules::Stone;

/// Fills the card, if the game is in its opening, and returns whether it is.
pub fn view(matchup: &Matchup, status: &str, language: Language, view: &mut View) -> bool {
    let (game, step) = (&matchup.game, matchup.game.step());
    let (name, number) = (matchup.name(game.actor(), language), game.moves().count() + 1);
    let (offers, swaps_each_move) =
        (game.offers_due().unwrap_or_default(), game.protocol() == Protocol::Taraguchi10);
    let words = match (matchup.to_move(), step) {
        (None, _) | (_, Step::Play) => return false,
        (Some(Player::Human), Step::Choose(choices)) => {
            let text = if matchup.you().is_some() { Text::PickColour } else { Text::PickColourAs };
            let question = match game.offers_due() {
                Some(count) => language.fill(Text::PickColourToOffer, &[&count]),
                None => language.fill(text, &[&language.colour(game.turn()), &name]),
            };
            view.card_asks(question, answers(choices, game.actor(), language));
            return true;
        }
        (Some(Player::Human), Step::Declare) => {
            let answer = |count| {
                (format!("act:{}", Action::Choose(Choice::Declare(count))), count.to_string())
            };
            view.card_asks(
                language.say(Text::DeclareOffers),
                (1..=Choice::MOST_DECLARED).map(answer).collect(),
            );
            return true;
        }
        (Some(Player::Human), Step::Place { reach: None })
            if game.protocol() == Protocol::Soosyrv8 =>
        {
            language.say(Text::PlaceFourth)
        }
        (Some(Player::Human), Step::Place { reach: Some(_) }) if !swaps_each_move => {
            let stone = [Text::BlackStone, Text::WhiteStone][game.turn().index()];
            language.fill(Text::PlaceOneOfThree, &[&number, &language.say(stone)])
        }
        (Some(Player::Human), Step::Place { reach: None }) => {
            let (last, stone) = (
                if number > 3 { 5 } else { 3 },
                [Text::BlackStone, Text::WhiteStone][game.turn().index()],
            );
            language.fill(Text::PlaceOpeningStone, &[&number, &last, &language.say(stone)])
        }
        (Some(Player::Human), Step::Place { reach: Some(0) }) => language.say(Text::PlaceCentre),
        (Some(Player::Human), Step::Place { .. }) => language.fill(Text::PlaceInSquare, &[&number]),
        (Some(Player::Human), Step::Offer) => {
            language.fill(Text::OfferFifth, &[&(game.offers().len() + 1), &offers])
        }
        (Some(Player::Human), _) => language.say(Text::PickFifth),
        (_, Step::Choose(_)) => language.fill(Text::IsChoosing, &[&name]),
        (_, Step::Declare) => language.fill(Text::IsDeclaring, &[&name]),
        (_, Step::Offer) => language.fill(Text::IsOffering, &[&name]),
        (_, Step::Pick) => language.fill(Text::IsPicking, &[&name]),
        _ => language.fill(Text::IsPlacing, &[&name, &number]),
    };
    view.card_says(status.to_owned(), words);
    true
}

/// Players think in colours, not swaps, and Black comes first whichever they hold.
fn answers(choices: &[Choice], held: Stone, language: Language) -> Vec<(String, String)> {
    let colours = Stone::BOTH.map(|stone| {
        let choice = if stone == held { Choice::Stay } else { Choice::Swap };
        (choice, [Text::TakeBlack, Text::TakeWhite][stone.index()])
    });
    (colours
        .into_iter()
        .chain([(Choice::AddTwo, Text::AddTwo), (Choice::OfferTen, Text::OfferTen)]))
    .filter(|(choice, _)| choices.contains(choice))
    .map(|(choice, label)| (format!("act:{}", Action::Choose(choice)), language.say(label)))
    .collect()
}
