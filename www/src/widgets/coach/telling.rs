//! A line of play, shown a stone at a time, with a few words for each.

use super::marks;
use crate::io::scene::Scene;
use crate::text::{Language, Text};
use gomoku::coach::{Figure, RowKind, Shape, figures, natural_moves, rows};
use gomoku::game::Game;
use gomoku::rules::{Point, Stone};

pub struct Telling {
    /// With the stones shown so far.
    game: Game,
    /// Each stone, and what it makes.
    line: Vec<(Point, Option<Figure>)>,
    shown: usize,
}

impl Telling {
    /// Before the first stone of the line.
    pub fn new(game: Game, line: &[Point]) -> Self {
        let mut next = game.clone();
        let step = |(&at, made): (&Point, Option<Figure>)| {
            next.play(at).ok();
            // A shape is not worth naming while the other side has a quicker one.
            let quicker = rows(next.position(), next.turn()).first().map(|it| it.kind);
            let counts = |it: &Figure| {
                it.shape == Shape::Five || quicker.is_none_or(|theirs| it.rows[0].kind < theirs)
            };
            (at, made.filter(counts))
        };
        let line = line.iter().zip(figures(game.position(), line)).map(step).collect();
        Self { game, line, shown: 0 }
    }

    /// With the first stone on the board.
    pub fn begun(game: Game, line: &[Point]) -> Self {
        let mut telling = Self::new(game, line);
        telling.go_on();
        telling
    }

    /// These moves, and then the most natural ones until there are so many or the game is over.
    pub fn natural(game: &Game, first: &[Point], length: usize) -> Self {
        let (mut next, mut line) = (game.clone(), Vec::new());
        while line.len() < length {
            let at = first
                .get(line.len())
                .copied()
                .or_else(|| natural_moves(next.position()).first().copied());
            let Some(at) = at.filter(|&at| next.play(at).is_ok()) else { break };
            line.push(at);
        }
        Self::begun(game.clone(), &line)
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn has_begun(&self) -> bool {
        self.shown > 0
    }

    /// Whether it is of more than one stone.
    pub fn is_long(&self) -> bool {
        self.line.len() > 1
    }

    pub fn has_more(&self) -> bool {
        self.shown < self.line.len()
    }

    /// Returns whether there was another stone.
    pub fn go_on(&mut self) -> bool {
        let is_played = self.line.get(self.shown).is_some_and(|it| self.game.play(it.0).is_ok());
        self.shown += usize::from(is_played);
        is_played
    }

    /// Every point that it will talk about.
    pub fn points(&self) -> Vec<Point> {
        let rows = self.line.iter().filter_map(|it| it.1.as_ref()).flat_map(|it| &it.rows);
        let lit = rows.flat_map(|row| row.stones.iter().chain(&row.points));
        lit.chain(self.line.iter().map(|it| &it.0)).copied().collect()
    }

    pub fn scene(&self, viewer: Stone, language: Language) -> Scene {
        let mut scene = marks::scene(&self.game);
        let made = self.line[..self.shown].last().and_then(|it| it.1.as_ref());
        scene.marks.extend(made.into_iter().flat_map(|it| marks::lit(it, viewer, language)));
        scene
    }

    /// About the last stone shown. `names` are Black's and White's.
    pub fn words(&self, names: &[String; 2], language: Language) -> Option<String> {
        let ((at, made), mover) = (self.line[..self.shown].last()?, self.game.turn().other());
        let words = match made {
            Some(figure) => language.shape_made(figure.shape),
            None => language.say(self.purpose(mover)),
        };
        Some(language.fill(Text::StoneSays, &[&names[mover.index()], at, &words]))
    }

    /// That of a last stone which makes no shape.
    fn purpose(&self, mover: Stone) -> Text {
        let mut before = self.game.clone();
        before.undo();
        let [faced, left] = [&before, &self.game].map(|it| rows(it.position(), mover.other()));
        let last = self.line.last().and_then(|it| it.1.as_ref());
        let winner = last.filter(|it| it.shape == Shape::Five).map(Figure::stone);
        match (faced.first().map(|it| it.kind), left.first().map(|it| it.kind)) {
            _ if faced == left && winner == Some(mover) => Text::StoneQuiet,
            _ if faced == left && !left.is_empty() => Text::StoneTooSlow,
            _ if faced == left && winner.is_some() => Text::StoneInTheWay,
            _ if faced == left => Text::StonePlain,
            (Some(RowKind::Four), Some(RowKind::OpenThree)) => Text::StoneLeavesThree,
            (_, Some(_)) => Text::StoneNotEnough,
            (Some(RowKind::Four), None) => Text::StoneForced,
            (_, None) => Text::StoneBlocks,
        }
    }
}
