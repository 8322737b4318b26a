//! Turns mouse and finger movements into aiming and choosing.

use super::geometry::Geometry;
use crate::model::time::Time;
use gomoku::rules::{Point, Size};

/// In one-tap play, a longer press or a longer slide is not a tap.
const TAP_MS: Time = 300;
const TAP_PIXELS: f64 = 10.0;

/// About 8 mm on a phone or a tablet.
const FINGERTIP_PIXELS: f64 = 40.0;

/// A pointer event, in CSS pixels from the top left of a board `side` wide.
#[derive(Clone, Copy, Debug)]
pub struct Pointer {
    pub phase: Phase,
    pub touch: bool,
    /// False for a second finger.
    pub primary: bool,
    pub x: f64,
    pub y: f64,
    pub side: f64,
}

impl Pointer {
    /// Whether a finger can be trusted to hit the point that it means.
    pub fn has_room(self, size: Size) -> bool {
        Geometry { size, side: self.side }.cell() >= FINGERTIP_PIXELS
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    Move,
    Up,
    Cancel,
    Leave,
}

#[derive(Clone, Copy, Debug)]
struct Press {
    start: Pointer,
    since: Time,
    on: Option<Point>,
    /// Whether lifting now would choose the point.
    chooses: bool,
}

#[derive(Debug, Default)]
pub struct Gesture {
    /// Under the mouse.
    pub hover: Option<Point>,
    /// Where a finger last pointed.
    pub aim: Option<Point>,
    press: Option<Press>,
}

impl Gesture {
    /// Forgets the aim and the press: they were meant for a position that is gone.
    pub fn reset(&mut self) {
        (self.aim, self.press) = (None, None);
    }

    /// Follows the pointer, and returns a point once it is chosen.
    pub fn track(
        &mut self,
        pointer: Pointer,
        size: Size,
        one_tap: bool,
        now: Time,
    ) -> Option<Point> {
        let at = Geometry { size, side: pointer.side }.point_at(pointer.x, pointer.y);
        let aiming = pointer.touch && !one_tap;
        self.hover = at.filter(|_| !pointer.touch && pointer.phase != Phase::Leave);
        if !pointer.primary || pointer.phase == Phase::Cancel {
            self.reset();
            return None;
        }
        if pointer.phase == Phase::Down {
            let chooses = !aiming || self.aim == at;
            self.press = Some(Press { start: pointer, since: now, on: at, chooses });
        }
        let press = self.press.as_mut().filter(|_| pointer.phase != Phase::Leave)?;
        let slid =
            (pointer.x - press.start.x).abs().max((pointer.y - press.start.y).abs()) > TAP_PIXELS;
        press.chooses &= match (pointer.touch, one_tap) {
            (true, true) => !slid && now.saturating_sub(press.since) <= TAP_MS,
            (true, false) => at == press.on,
            // A hand on its way elsewhere slips a little; a real drag is a change of mind.
            (false, _) => pointer.phase != Phase::Up || at == press.on || !slid,
        };
        self.aim = at.filter(|_| aiming);
        let press = self.press.take_if(|_| pointer.phase == Phase::Up)?;
        press.on.filter(|_| press.chooses)
    }
}

#[cfg(test)]
mod tests {
    use super::{Phase::*, *};

    /// What a finger chooses, given (phase, x, time) along row 8 of a board with 24 px cells.
    fn chosen(one_tap: bool, steps: &[(Phase, f64, Time)]) -> Vec<String> {
        let mut gesture = Gesture::default();
        let track = |&(phase, x, now): &(Phase, f64, Time)| {
            let pointer =
                Pointer { phase, touch: true, primary: x > 0.0, x, y: 192.0, side: 384.0 };
            gesture.track(pointer, Size::default(), one_tap, now)
        };
        steps.iter().filter_map(track).map(|at| at.to_string()).collect()
    }

    fn tap(x: f64) -> [(Phase, f64, Time); 3] {
        [(Down, x, 0), (Up, x, 50), (Leave, x, 50)]
    }

    #[test]
    fn a_tap_aims_and_a_tap_on_the_aim_chooses() {
        assert!(chosen(false, &[tap(192.0), tap(216.0)].concat()).is_empty());
        assert_eq!(chosen(false, &[tap(192.0), tap(216.0), tap(220.0)].concat()), ["i8"]);
    }

    #[test]
    fn dragging_the_aim_away_and_back_does_not_choose() {
        let drag = [(Down, 192.0, 0), (Move, 240.0, 0), (Up, 192.0, 0)];
        assert!(chosen(false, &[tap(192.0), drag].concat()).is_empty());
    }

    #[test]
    fn a_second_finger_cancels() {
        let pinch = [(Down, 192.0, 0), (Down, -1.0, 0), (Up, 192.0, 0)];
        assert!(chosen(false, &[tap(192.0), pinch, tap(192.0)].concat()).is_empty());
    }

    #[test]
    fn one_tap_play_ignores_drags_and_long_presses() {
        assert_eq!(chosen(true, &tap(192.0)), ["h8"]);
        assert!(chosen(true, &[(Down, 192.0, 0), (Up, 192.0, 301)]).is_empty());
        assert!(chosen(true, &[(Down, 192.0, 0), (Move, 203.0, 9), (Up, 192.0, 20)]).is_empty());
    }
}
