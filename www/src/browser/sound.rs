//! Synthesised sounds, all from one `AudioContext`.

use crate::io::effect::Sound;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState};

/// A sine that dies away: (start in seconds, length in seconds, hertz, loudness).
type Tone = (f64, f64, f32, f32);

fn tones(sound: Sound) -> &'static [Tone] {
    match sound {
        // Short, unrelated partials sound like stone on wood rather than like a note.
        Sound::Stone => &[
            (0.0, 0.09, 210.0, 0.25),
            (0.0, 0.05, 830.0, 0.2),
            (0.0, 0.03, 1970.0, 0.2),
            (0.0, 0.015, 3610.0, 0.12),
        ],
        Sound::Refusal => &[(0.0, 0.14, 165.0, 0.2)],
        Sound::Win => {
            &[(0.15, 0.5, 523.3, 0.13), (0.27, 0.5, 659.3, 0.13), (0.39, 0.9, 784.0, 0.13)]
        }
        Sound::Star(0) => &[(0.75, 0.45, 1046.5, 0.09), (0.75, 0.2, 2093.0, 0.03)],
        Sound::Star(1) => &[(0.9, 0.45, 1318.5, 0.09), (0.9, 0.2, 2637.0, 0.03)],
        Sound::Star(_) => &[(1.05, 0.8, 1568.0, 0.09), (1.05, 0.3, 3136.0, 0.03)],
        Sound::End => &[(0.15, 0.5, 392.0, 0.12), (0.35, 0.8, 293.7, 0.12)],
    }
}

#[derive(Default)]
pub struct Speaker {
    context: Option<AudioContext>,
    /// A gesture is waking the context, so that gesture's sound may wait for it.
    is_waking: bool,
    /// One is waiting. Any more would all ring together.
    has_queued: bool,
}

impl Speaker {
    pub fn unlock(&mut self, wanted: bool) {
        if wanted && self.context.is_none() {
            self.context = AudioContext::new().ok();
        }
        let asleep = self.context.as_ref().filter(|it| it.state() != AudioContextState::Running);
        self.is_waking = asleep.is_some_and(|context| context.resume().is_ok());
    }

    /// Silent until the player has touched the page, and where there is no audio.
    pub fn play(&mut self, sound: Sound) {
        let Some(context) = &self.context else { return };
        let is_running = context.state() == AudioContextState::Running;
        let may_wait = std::mem::take(&mut self.is_waking) && !self.has_queued;
        if is_running || may_wait {
            self.has_queued = !is_running;
            tones(sound).iter().try_for_each(|&tone| ring(context, tone)).ok();
        }
    }
}

fn ring(context: &AudioContext, (delay, length, hertz, loudness): Tone) -> Result<(), JsValue> {
    let start = context.current_time() + delay;
    let (oscillator, envelope) = (context.create_oscillator()?, context.create_gain()?);
    oscillator.frequency().set_value(hertz);
    envelope
        .gain()
        .set_value_at_time(loudness, start)?
        .exponential_ramp_to_value_at_time(0.0005, start + length)?;
    oscillator
        .connect_with_audio_node(&envelope)?
        .connect_with_audio_node(&context.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(start + length)
}

/// Safari and desktop Firefox have no such thing.
pub fn buzz() {
    let navigator = super::dom::window().navigator();
    if js_sys::Reflect::has(&navigator, &"vibrate".into()) == Ok(true) {
        navigator.vibrate_with_duration(8);
    }
}
