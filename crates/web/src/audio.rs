//! Playing the game's sounds and buzzes.

use draughts_app::sound::{Note, Sound};
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, Window};

const ATTACK_S: f64 = 0.004;
const SILENT: f32 = 0.0001;

/// Silent until it has been woken by a touch or a key.
#[derive(Default)]
pub struct Audio {
    context: Option<AudioContext>,
}

impl Audio {
    /// Call it within a gesture: browsers start audio only then, and phones stop it on an app switch.
    pub fn wake(&mut self) {
        if self.context.is_none() {
            self.context = AudioContext::new().ok();
        }
        if let Some(context) =
            self.context.as_ref().filter(|context| context.state() != AudioContextState::Running)
        {
            let _ = context.resume();
        }
    }

    pub fn play(&self, window: &Window, sound: Sound) {
        let Some(context) = &self.context else { return };
        // Notes queued on a sleeping context would all burst out when it wakes.
        if context.state() == AudioContextState::Running {
            sound.notes().iter().for_each(|note| _ = play_note(context, note));
        }
        let navigator = window.navigator();
        if js_sys::Reflect::has(&navigator, &"vibrate".into()) == Ok(true) {
            navigator.vibrate_with_duration(sound.buzz_ms());
        }
    }
}

fn play_note(context: &AudioContext, note: &Note) -> Result<(), JsValue> {
    let start = context.current_time() + note.delay_s;
    let (oscillator, envelope) = (context.create_oscillator()?, context.create_gain()?);
    oscillator.frequency().set_value(note.hertz);
    let gain = envelope.gain();
    gain.set_value_at_time(SILENT, start)?;
    gain.exponential_ramp_to_value_at_time(note.loudness, start + ATTACK_S)?;
    gain.exponential_ramp_to_value_at_time(SILENT, start + note.length_s)?;
    oscillator
        .connect_with_audio_node(&envelope)?
        .connect_with_audio_node(&context.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(start + note.length_s)
}
