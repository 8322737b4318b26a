//! Whether a level solves a puzzle.

use std::collections::HashMap;

use fastrand::Rng;
use gomoku::coach::{Puzzle, Shape, figure};
use gomoku::engine::training::wins_within;
use gomoku::engine::{Engine, Limits};
use gomoku::player::{Computer, Level};
use gomoku::rules::{Point, Position};

use super::describe::played_out;
use crate::sparring::after;

const PROOF_NODES: u64 = 5_000;
/// What the top level gets for a move.
const MOST_NODES: u64 = 100_000;
/// So many more plies than the best are still the same idea.
const SLACK: u32 = 2;

/// A puzzle with the positions of its main line in which the player moves.
pub struct Trial<'a> {
    puzzle: &'a Puzzle,
    steps: Vec<(Position, Point)>,
    /// Whether a move does its job, by step.
    known: HashMap<(usize, Point), bool>,
}

impl<'a> Trial<'a> {
    pub fn new(engine: &mut Engine, puzzle: &'a Puzzle) -> Self {
        let mut position = puzzle.position();
        let line =
            (!puzzle.theme.defends()).then(|| played_out(engine, &position, puzzle.solution));
        let mut steps = Vec::new();
        for pair in line.flatten().unwrap_or_else(|| vec![puzzle.solution]).chunks(2) {
            steps.push((position.clone(), pair[0]));
            position = pair.iter().fold(position, |position, &at| after(&position, Some(at)));
        }
        Self { puzzle, steps, known: HashMap::new() }
    }

    pub fn steps(&self) -> &[(Position, Point)] {
        &self.steps
    }

    /// It has to find a right move in every one of the positions.
    pub fn is_solved(&mut self, engine: &mut Engine, level: Level, rng: &mut Rng) -> bool {
        let mut computer = Computer::new(1 << 16 << level.number().saturating_sub(4));
        (0..self.steps.len()).all(|step| {
            let limits = Limits::default().with_nodes(MOST_NODES).thrifty();
            computer.start(&self.steps[step].0, level, limits, rng.u64(..));
            while computer.step(u64::MAX, &|| 0) {}
            computer.best().point().is_some_and(|at| self.is_right(engine, step, at))
        })
    }

    fn is_right(&mut self, engine: &mut Engine, step: usize, at: Point) -> bool {
        let ((position, main), puzzle) = (&self.steps[step], self.puzzle);
        *self.known.entry((step, at)).or_insert_with(|| {
            let (me, next) = (position.turn, after(position, Some(at)));
            if at == *main || figure(position, at).is_some_and(|it| it.shape == Shape::Five) {
                true
            } else if puzzle.theme.defends() {
                !wins_within(engine, &next, me.other(), u32::MAX, PROOF_NODES)
            } else {
                let left = puzzle.plies.saturating_sub(2 * step as u32 + 1);
                wins_within(engine, &next, me, left + SLACK, PROOF_NODES)
            }
        })
    }
}
