//! Two small diagrams for each rule and each opening.

use crate::io::view::View;
use crate::text::{Language, Text};
use crate::widgets::thumbnail;
use gomoku::game::{Game, Protocol};
use gomoku::record::link;
use gomoku::rules::Rule;

/// A game as in a link, and its caption. It lies within d to j and 5 to 9, which is what shows.
type Example = (&'static str, Text);

fn of_rule(rule: Rule) -> [Example; 2] {
    let five = ("setup=e7f7g7h7/f8g6h8&moves=i7", Text::FiveWins);
    let six = "setup=d7e7f7h7i7/e8f6h8&moves=g7";
    match rule {
        Rule::Freestyle => [five, (six, Text::SixWinsToo)],
        Rule::Standard => [five, (six, Text::SixDoesNotWin)],
        Rule::Renju => {
            [("setup=f7g7h8h6/e9j5", Text::NoDoubleThree), ("setup=d7e7f7h7i7/e8f6h8", Text::NoSix)]
        }
        Rule::Caro | Rule::CaroWithSix => [
            ("setup=e7f7g7h7/d7f8g6&moves=i7", Text::HalfShutWins),
            ("setup=e7f7g7h7/d7j7g6&moves=i7", Text::ShutDoesNotWin),
        ],
    }
}

/// On a board whose centre is g7.
fn of_opening(opening: Protocol) -> Option<[Example; 2]> {
    Some(match opening {
        Protocol::Free => return None,
        Protocol::Swap2 => [
            ("moves=g7g8i9&opening=swap2", Text::ThreeThenPick),
            ("moves=g7g8i9f6e8&opening=swap2,two", Text::OrTwoMore),
        ],
        Protocol::Taraguchi10 => [
            ("moves=g7g8&opening=taraguchi10,stay,stay", Text::GrowingSquares),
            (
                "moves=g7g8h8f6&opening=taraguchi10,stay,stay,stay,ten,offer-f8,offer-h6,offer-h7,offer-i7,offer-f7,offer-h9,offer-f9,offer-e7,offer-g5,offer-i8",
                Text::OrTenOffers,
            ),
        ],
        Protocol::Soosyrv8 => [
            ("moves=g7g8h8&opening=soosyrv8", Text::ThreeThenPick),
            (
                "moves=g7g8h8f6&opening=soosyrv8,stay,declare-3,stay,offer-f8,offer-h6,offer-i7",
                Text::NamedOffers,
            ),
        ],
    })
}

fn game(link: &str, rule: Rule) -> Option<Game> {
    link::read(&format!("{link}&rule={rule}&size=13")).ok()
}

/// Of the opening, unless that is free.
pub fn view(
    list: &'static str,
    rule: Rule,
    opening: Protocol,
    language: Language,
    view: &mut View,
) {
    let examples = of_opening(opening).unwrap_or(of_rule(rule));
    let examples =
        examples.into_iter().filter_map(|(link, caption)| Some((game(link, rule)?, caption)));
    view.rows(list, "example-row", examples, |row, (game, caption)| {
        thumbnail::example(&game, row).text("figcaption", language.say(caption))
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_diagram_is_as_its_caption_says() {
        for &rule in Rule::ALL {
            for (link, caption) in of_rule(rule) {
                let game = game(link, rule).unwrap();
                let wins =
                    [Text::FiveWins, Text::SixWinsToo, Text::HalfShutWins].contains(&caption);
                assert_eq!(game.outcome().is_some(), wins, "{link}");
                assert_eq!(
                    game.position().fouls().count(),
                    usize::from(rule == Rule::Renju),
                    "{link}"
                );
            }
        }
        let openings = [Protocol::Swap2, Protocol::Taraguchi10, Protocol::Soosyrv8];
        let offers = openings.map(|it| {
            of_opening(it).unwrap().map(|it| game(it.0, Rule::Renju).unwrap().offers().len())
        });
        assert_eq!(offers, [[0, 0], [0, 10], [0, 3]]);
    }
}
