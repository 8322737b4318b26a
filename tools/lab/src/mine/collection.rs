//! The puzzles found so far, their grades, and how many more of each are wanted.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use gomoku::coach::PuzzleKind;
use gomoku::coach::training::puzzle_id;
use gomoku::game::Game;
use gomoku::record::pos;
use gomoku::rules::Point;

/// The depths that make a grade, and the most wins, defences and foul traps taken there.
const SHELVES: [(RangeInclusive<u32>, u8, [usize; 3]); 6] = [
    (1..=1, 1, [24, 0, 0]),
    (3..=3, 1, [36, 0, 0]),
    (5..=5, 2, [52, 26, 10]),
    (7..=7, 3, [34, 26, 10]),
    (9..=11, 4, [40, 26, 10]),
    (13..=21, 5, [44, 26, 10]),
];
/// Each kind's name and number. The rare kinds fall on the shelves as they come.
const KINDS: [(PuzzleKind, &str, usize); 3] = [
    (PuzzleKind::Win, "win", 230),
    (PuzzleKind::Defend, "defend", 50),
    (PuzzleKind::FoulTrap, "trap", 20),
];

pub struct Find {
    pub game: Game,
    pub kind: PuzzleKind,
    pub plies: u32,
    /// How many plies ahead the player has to see.
    pub depth: u32,
    pub solution: Point,
}

/// By id, which is the same for a position and its mirror images.
#[derive(Default)]
pub struct Collection(BTreeMap<String, Find>);

impl Collection {
    /// Whether there is room for a puzzle of this kind and depth.
    pub fn takes(&self, kind: PuzzleKind, depth: u32) -> bool {
        SHELVES.iter().any(|(depths, _, quotas)| {
            depths.contains(&depth)
                && KINDS.iter().zip(quotas).any(|(&(it, _, total), &quota)| {
                    it == kind
                        && self.count(kind, depths) < quota
                        && self.count(kind, &(0..=u32::MAX)) < total
                })
        })
    }

    pub fn wants(&self, kind: PuzzleKind) -> bool {
        self.shallowest_wanted(kind).is_some()
    }

    pub fn shallowest_wanted(&self, kind: PuzzleKind) -> Option<u32> {
        SHELVES.iter().map(|(depths, ..)| *depths.start()).find(|&depth| self.takes(kind, depth))
    }

    pub fn missing(&self) -> usize {
        KINDS.iter().map(|(.., total)| total).sum::<usize>() - self.0.len()
    }

    /// Returns whether the puzzle was new and wanted.
    pub fn add(&mut self, find: Find) -> bool {
        let id = puzzle_id(find.game.position());
        let taken = self.takes(find.kind, find.depth) && !self.0.contains_key(&id);
        if taken {
            self.0.insert(id, find);
        }
        taken
    }

    fn count(&self, kind: PuzzleKind, depths: &RangeInclusive<u32>) -> usize {
        self.0.values().filter(|it| it.kind == kind && depths.contains(&it.depth)).count()
    }

    pub fn summary(&self) -> String {
        let rows = SHELVES.iter().map(|(depths, grade, _)| {
            let counts =
                KINDS.map(|(kind, name, _)| format!("{:2} {name}", self.count(kind, depths)));
            format!("grade {grade}: {}, at depth {depths:?}", counts.join(", "))
        });
        rows.collect::<Vec<_>>().join("\n")
    }

    /// The text that the core embeds, easiest first. The order of ids mixes the kinds.
    pub fn text(&self) -> String {
        let mut finds: Vec<_> = self.0.values().collect();
        finds.sort_by_key(|find| find.depth);
        let line = |Find { game, kind, plies, depth, solution }: &Find| {
            let (_, name, _) = KINDS.iter().find(|it| it.0 == *kind)?;
            let (_, grade, _) = SHELVES.iter().find(|it| it.0.contains(depth))?;
            let (rule, moves) = (game.rule(), pos::write(game));
            Some(format!("{name} {grade} {plies} {rule} {moves} {solution}\n"))
        };
        finds.into_iter().filter_map(line).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use gomoku::record::link;

    fn win(moves: &str, plies: u32) -> Find {
        let (game, solution) = (link::read(moves).unwrap(), Point::new(0, 0));
        Find { game, kind: PuzzleKind::Win, plies, depth: plies, solution }
    }

    #[test]
    fn mirror_images_and_overlong_wins_are_turned_away_and_the_rest_sorted() {
        let mut collection = Collection::default();
        let finds = [win("h8i9j9", 9), win("h8g9f9", 9), win("h8h9", 23), win("h8", 3)];
        assert_eq!(finds.map(|find| collection.add(find)), [true, false, false, true]);
        assert_eq!(collection.text(), "win 1 3 freestyle h8 a1\nwin 4 9 freestyle h8i9j9 a1\n");
    }
}
