//! Every legal move of a position, sorted into those that lose by proof and the rest.

use super::assess::after;
use super::obvious::natural_moves;
use super::shape::{Shape, figure};
use crate::engine::Engine;
use crate::rules::{Point, Position};

/// Against one move, and for one step.
const MOVE_NODES: u64 = 60_000;

/// The sorting so far. The moves that catch the eye are tried first.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Defences {
    /// After each of these the opponent has a proven win.
    pub losing: Vec<Point>,
    /// Against these the solver has found none, which does not prove that they hold.
    pub standing: Vec<Point>,
    /// Still to be tried, the next one last.
    pub untried: Vec<Point>,
}

impl Defences {
    /// Before any is tried, in a game that is not over.
    pub fn new(position: &Position) -> Self {
        let untried = natural_moves(position).into_iter().rev().collect();
        Self { losing: Vec::new(), standing: Vec::new(), untried }
    }

    /// Does a fraction of a second's work on that position. Returns whether there is more to do.
    pub fn step(&mut self, engine: &mut Engine, position: &Position) -> bool {
        let mut spent = 0;
        while spent < MOVE_NODES
            && let Some(at) = self.untried.pop()
        {
            let (next, mut nodes) = (after(position, Some(at)), MOVE_NODES);
            let is_five = figure(position, at).is_some_and(|it| it.shape == Shape::Five);
            let loses = !is_five && engine.wins_within(&next, next.turn, u32::MAX, &mut nodes);
            if loses { &mut self.losing } else { &mut self.standing }.push(at);
            spent += MOVE_NODES - nodes;
        }
        !self.untried.is_empty()
    }
}
