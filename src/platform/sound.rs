use leptos::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::AudioContext;

use super::reflection::has_property;

const NOTE_INTERVAL_SECONDS: f64 = 0.11;
const NOTE_DURATION_SECONDS: f64 = 0.3;

#[derive(Clone, Copy)]
pub enum Sound {
    Move,
    Win,
    Loss,
    TimeUp,
}

/// Creates its `AudioContext` at the first sound.
#[derive(Clone, Copy, Default)]
pub struct SoundPlayer(StoredValue<Option<AudioContext>, LocalStorage>);

pub fn is_sound_supported() -> bool {
    has_property(&window(), "AudioContext")
}

impl SoundPlayer {
    pub fn play_sound(self, sound: Sound) {
        let frequencies: &[f32] = match sound {
            Sound::Move => &[440.0],
            Sound::Win => &[523.0, 659.0, 784.0, 1047.0],
            Sound::Loss => &[392.0, 330.0],
            Sound::TimeUp => &[659.0, 659.0, 523.0],
        };
        let Some(context) = self.0.get_value().or_else(|| AudioContext::new().ok()) else { return };
        _ = context.resume();
        for (index, &frequency) in frequencies.iter().enumerate() {
            let start_time = context.current_time() + NOTE_INTERVAL_SECONDS * index as f64;
            _ = schedule_note(&context, frequency, start_time);
        }
        self.0.set_value(Some(context));
    }
}

fn schedule_note(context: &AudioContext, frequency: f32, start_time: f64) -> Result<(), JsValue> {
    let (oscillator, volume) = (context.create_oscillator()?, context.create_gain()?);
    let end_time = start_time + NOTE_DURATION_SECONDS;
    oscillator.frequency().set_value(frequency);
    volume.gain().set_value_at_time(0.12, start_time)?;
    volume.gain().exponential_ramp_to_value_at_time(0.001, end_time)?;
    oscillator.connect_with_audio_node(&volume)?.connect_with_audio_node(&context.destination())?;
    oscillator.start_with_when(start_time)?;
    oscillator.stop_with_when(end_time)
}
