//! What the tree has for the position on the board, by whatever way it comes to it.

use crate::io::scene::Mark;
use gomoku::game::Action;
use gomoku::record::{self, NodeId, Record, Sought};
use gomoku::rules::Position;

#[derive(Default)]
pub struct Branches {
    /// The moves that follow, where there is a choice, each with its letter.
    pub moves: Vec<(String, Action)>,
    /// The record's labels and signs.
    pub notes: Vec<Mark>,
    /// Another node with this position, and the most to say of it.
    pub twin: Option<NodeId>,
}

impl Branches {
    pub fn of(Record { tree, start, .. }: &Record, node: NodeId, position: &Position) -> Self {
        let mut actions: Vec<_> = tree.children(node).filter_map(|it| tree.action(it)).collect();
        let (mut marks, own): (Vec<_>, _) = (tree.marks(node).collect(), actions.len());
        let (sought, mut twins) = (Sought::new(position), Vec::new());
        for (twin, likeness) in tree.find(start, &sought).into_iter().filter(|it| it.0 != node) {
            let known = (actions.len(), marks.len());
            for at in tree
                .children(twin)
                .filter_map(|it| sought.turn(likeness, tree.action(it)?.point()?))
            {
                if !actions.contains(&Action::Place(at)) {
                    actions.push(Action::Place(at));
                }
            }
            for mark in tree.marks(twin) {
                let at =
                    sought.turn(likeness, mark.at).filter(|&at| marks.iter().all(|it| it.at != at));
                marks.extend(at.map(|at| record::Mark { at, ..mark }));
            }
            twins.push((
                !tree.comment(twin).is_empty(),
                known != (actions.len(), marks.len()),
                twin,
            ));
        }
        if actions.len() == own && !tree.children(node).any(|it| tree.is_variation(it)) {
            actions.clear();
        }
        // Letters of ours would be confused with those that the comments speak of.
        let labels = marks.iter().filter(|it| !it.label.is_empty());
        let letter = |(index, action): (usize, Action)| {
            let label = match labels.clone().find(|it| Some(it.at) == action.point()) {
                Some(mark) => mark.label.to_owned(),
                None if labels.clone().next().is_some() => "•".to_owned(),
                None => ('A'..='Z').nth(index).map_or((index + 1).to_string(), String::from),
            };
            (label, action)
        };
        let drawn = |mark: &record::Mark| match mark.shape.filter(|_| mark.label.is_empty()) {
            Some(shape) => Mark::Sign(mark.at, shape),
            None => Mark::Note(mark.at, mark.label.to_owned()),
        };
        Self {
            moves: actions.into_iter().enumerate().map(letter).collect(),
            notes: marks.iter().map(drawn).collect(),
            twin: twins.into_iter().filter(|it| it.0 || it.1).min_by_key(|it| !it.0).map(|it| it.2),
        }
    }

    /// The branches, and the notes on the other points.
    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        let letters = self
            .moves
            .iter()
            .filter_map(|(label, it)| Some(Mark::Label(it.point()?, label.clone())));
        let is_apart = |mark: &&Mark| !matches!(mark, Mark::Note(at, _) if self.moves.iter().any(|it| it.1.point() == Some(*at)));
        letters.chain(self.notes.iter().filter(is_apart).cloned())
    }
}
