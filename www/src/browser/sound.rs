//! Synthesised sounds, all from one `AudioContext`.

use crate::app::effect::Sound;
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
        Sound::End => &[(0.15, 0.5, 392.0, 0.12), (0.35, 0.8, 293.7, 0.12)],
    }
}

#[derive(Default)]
pub struct Speaker(Option<AudioContext>);

impl Speaker {
    pub fn unlock(&mut self, wanted: bool) {
        if wanted && self.0.is_none() {
            self.0 = AudioContext::new().ok();
        }
        if let Some(context) = self.0.as_ref().filter(|it| it.state() != AudioContextState::Running)
        {
            context.resume().ok();
        }
    }

    /// Silent until the player has touched the page, and where there is no audio.
    pub fn play(&self, sound: Sound) {
        if let Some(context) = &self.0 {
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
