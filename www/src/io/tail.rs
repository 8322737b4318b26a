//! One gesture does one thing: a press near the last one, and soon after it, counts only if it
//! lands on what that one did. Otherwise it is the tail of a double tap, and was not meant for
//! what has appeared there since.

use crate::model::time::Time;

/// The longest gap in a double tap. It is also as long as anyone needs to see a new control.
pub const SETTLING_MS: Time = 450;
/// How far a finger strays between two taps on the same place.
const STRAY_PIXELS: f64 = 24.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Press {
    pub x: f64,
    pub y: f64,
    pub time: Time,
    /// Names the control there, what it does and where it stands.
    pub meaning: String,
}

#[derive(Default)]
pub struct Gestures {
    last: Option<Press>,
}

impl Gestures {
    /// Whether a press counts.
    pub fn begin(&mut self, press: Press) -> bool {
        let is_tail = self.recent(press.time).is_some_and(|last| {
            last.meaning != press.meaning
                && (last.x - press.x).hypot(last.y - press.y) <= STRAY_PIXELS
        });
        if !is_tail {
            self.last = Some(press);
        }
        !is_tail
    }

    /// Whether the press that counted ends on what it began on.
    pub fn end(&mut self, meaning: &str, time: Time) -> bool {
        self.last.as_mut().is_some_and(|last| {
            last.time = time;
            last.meaning == meaning
        })
    }

    /// The last press, while its tail may still come.
    pub fn recent(&self, now: Time) -> Option<&Press> {
        self.last.as_ref().filter(|last| now < last.time + SETTLING_MS)
    }
}
