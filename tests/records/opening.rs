use gomoku::game::Game;
use gomoku::record::{link, opening};
use gomoku::rules::{Point, Rule, Size};
use std::collections::BTreeMap;

fn code(text: &str) -> Option<&'static str> {
    opening::name(&link::read(text).unwrap()).map(|opening| opening.code)
}

#[test]
fn an_opening_keeps_its_name_when_turned_or_mirrored() {
    let kagetsu = opening::name(&link::read("h8h9i9a1").unwrap()).unwrap();
    assert_eq!((kagetsu.code, kagetsu.chinese, kagetsu.romanised), ("D4", "花月", "Kagetsu"));
    for moves in ["h8i9i7", "h8i9g9", "h8g9g7", "h8g9i9", "h8g7g9", "h8g7i7", "h8i7i9", "h8i7g7"] {
        assert_eq!(code(moves), Some("I7"), "{moves}");
    }
    assert_eq!(code("j10k11h8&size=19"), Some("I13"));
}

#[test]
fn every_start_within_the_central_squares_is_one_of_26() {
    let centre = Size::default().centre();
    let within = |steps| {
        Size::default()
            .points()
            .filter(move |at: &Point| (1..=steps).contains(&at.distance(centre)))
    };
    let mut counts = BTreeMap::new();
    for second in within(1) {
        for third in within(2).filter(|&third| third != second) {
            let mut game = Game::new(Size::default(), Rule::Renju);
            for at in [centre, second, third] {
                game.play(at).unwrap();
            }
            *counts.entry(opening::name(&game).unwrap().code).or_insert(0) += 1;
        }
    }
    assert_eq!(counts.len(), 26);
    // Three stones on one line are their own mirror image.
    counts.retain(|_, count| *count != 8);
    assert_eq!(
        Vec::from_iter(counts),
        ["D1", "D11", "D8", "I1", "I11", "I13"].map(|code| (code, 4))
    );
}

#[test]
fn other_starts_have_no_name() {
    for text in [
        "h8i9",
        "g7h8i9",
        "h8j10i9",
        "h8i9k8",
        "h8passi9h9",
        "h8i9i7&setup=a1",
        "k11k12k13&size=20",
    ] {
        assert_eq!(code(text), None, "{text}");
    }
}
