//! The play screen's board at a given moment.

use super::Play;
use crate::app::event::Time;
use crate::app::scene::{Mark, Scene};
use crate::app::shell::Shell;
use gomoku::game::Outcome;
use std::f64::consts::PI;

const DROP_MS: Time = 120;
const PULSE_MS: Time = 600;
const PULSES: Time = 3;

impl Play {
    pub fn scene(&self, shell: &Shell, now: Time) -> Scene {
        let game = &self.table.game;
        let mut scene = Scene::of(game, shell.settings.move_numbers);
        let age = self.animation_age(shell, now);
        if let Some(age) = age.filter(|&age| age < DROP_MS) {
            let left = 1.0 - age as f64 / DROP_MS as f64;
            scene
                .stones
                .iter_mut()
                .filter(|piece| piece.last)
                .for_each(|piece| piece.height = left * left);
        }
        let pulse = age.map_or(0.0, |age| (PI * age as f64 / PULSE_MS as f64).sin().powi(2));
        let mut scene = scene.with_result(game, pulse);
        let rows = self.refused.iter().flat_map(|foul| &foul.lines);
        scene.marks.extend(rows.cloned().map(Mark::FoulRow));
        scene.marks.extend(self.fouls.iter().copied().map(Mark::Forbidden));
        scene.marks.extend(self.threats.iter().cloned().chain(self.hinting.marks(game.turn())));
        self.aim.mark(&mut scene, |at| self.is_playable(at).then_some(game.turn()));
        scene
    }

    /// Whether the scene will change with time alone.
    pub fn is_animating(&self, shell: &Shell, now: Time) -> bool {
        self.animation_age(shell, now).is_some()
    }

    fn animation_age(&self, shell: &Shell, now: Time) -> Option<Time> {
        let won = matches!(self.table.game.outcome(), Some(Outcome::Five { .. }));
        let length = if won { PULSES * PULSE_MS } else { DROP_MS };
        now.checked_sub(self.placed?).filter(|&age| age < length && !shell.device.reduced_motion)
    }
}
