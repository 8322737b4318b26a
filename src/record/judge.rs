//! Which of a file's moves can be played.

use super::draft::Step;
use crate::game::{Game, IllegalMove};

/// What one rule makes of a draft.
#[derive(Default)]
pub(super) struct Verdict {
    /// For each step, whether it and the moves before it are legal.
    pub kept: Vec<bool>,
    pub cut: Option<(usize, IllegalMove)>,
    pub variations_cut: usize,
}

impl Verdict {
    /// Plays through every line on one board, taking moves back at each fork.
    pub fn of(steps: &[Step], mut game: Game) -> Self {
        let mut verdict = Self::default();
        let (mut played, mut on_main_line) = (0, true);
        for (index, step) in steps.iter().enumerate() {
            let number = step.number as usize;
            on_main_line &= number == index + 1;
            while played >= number {
                game.undo();
                played -= 1;
            }
            if played + 1 == number {
                match game.apply(step.action) {
                    Ok(()) => played += 1,
                    Err(cause) if on_main_line => verdict.cut = Some((number, cause)),
                    Err(_) => verdict.variations_cut += 1,
                }
            }
            verdict.kept.push(played == number);
        }
        verdict
    }

    pub fn lost(&self) -> usize {
        self.kept.iter().filter(|&&kept| !kept).count()
    }
}
