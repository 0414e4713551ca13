//! Sounds, made on the spot so that there is nothing to download.

use std::{cell::OnceCell, time::Duration};

use js_sys::Reflect;
use leptos::{ev, prelude::*};
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, OscillatorType};

use super::scope::{self, Timer};
use crate::settings;

/// Opening the audio device takes a while, so it waits until the tap's own frame is drawn.
const UNLOCK_AFTER: Duration = Duration::from_millis(50);

thread_local!(static AUDIO: OnceCell<Option<AudioContext>> = const { OnceCell::new() });

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// A disc is put down.
    Move,
    /// The opponent's disc is put down, and it is your turn.
    YourTurn,
    /// A game starts, or somebody asks something.
    Notice,
    LowTime,
    Win,
    /// Any other end.
    End,
}

/// Pitch in hertz, start and length in seconds, and loudness.
type Note = (f32, f64, f64, f32);

impl Sound {
    const fn notes(self) -> &'static [Note] {
        match self {
            Self::Move => &[(210.0, 0.0, 0.07, 0.5), (1250.0, 0.0, 0.025, 0.15)],
            Self::YourTurn => {
                &[(260.0, 0.0, 0.07, 0.5), (1500.0, 0.0, 0.025, 0.15), (784.0, 0.07, 0.16, 0.07)]
            }
            Self::Notice => &[(587.0, 0.0, 0.2, 0.2), (880.0, 0.11, 0.35, 0.2)],
            Self::LowTime => &[(988.0, 0.0, 0.1, 0.2), (988.0, 0.15, 0.1, 0.2)],
            Self::Win => {
                &[(523.0, 0.2, 0.3, 0.2), (659.0, 0.32, 0.3, 0.2), (784.0, 0.44, 0.6, 0.2)]
            }
            Self::End => &[(440.0, 0.2, 0.3, 0.2), (330.0, 0.38, 0.6, 0.2)],
        }
    }

    /// Plays it, unless the settings or the browser forbid.
    pub fn play(self) {
        // A context that waits for a tap would save its notes up, and play them all then.
        let running = |audio: &AudioContext| audio.state() == AudioContextState::Running;
        let audio = AUDIO.with(|audio| audio.get().cloned()).flatten().filter(running);
        if let Some(audio) = audio.filter(|_| untrack(settings::current).sound) {
            _ = self.notes().iter().try_for_each(|&note| strike(&audio, note));
        }
    }
}

/// Browsers allow sound only after a tap or a key; some count one on the page before.
pub fn unlock_when_allowed() {
    let timer = Timer::new();
    let soon = move || timer.start(UNLOCK_AFTER, unlock);
    soon();
    scope::listen(ev::click, move |_| soon());
    scope::listen(ev::keydown, move |_| soon());
}

fn unlock() {
    let tapped = Reflect::get(&window().navigator(), &"userActivation".into())
        .and_then(|activation| Reflect::get(&activation, &"hasBeenActive".into()));
    if untrack(settings::current).sound && !tapped.is_ok_and(|tapped| tapped.is_falsy()) {
        AUDIO.with(|audio| {
            _ = audio.get_or_init(|| AudioContext::new().ok()).as_ref().map(AudioContext::resume);
        });
    }
}

fn strike(audio: &AudioContext, (pitch, delay, length, loudness): Note) -> Result<(), JsValue> {
    let start = audio.current_time() + delay;
    let tone = audio.create_oscillator()?;
    let volume = audio.create_gain()?;
    tone.set_type(OscillatorType::Triangle);
    tone.frequency().set_value(pitch);
    volume.gain().set_value_at_time(loudness, start)?;
    volume.gain().exponential_ramp_to_value_at_time(0.001, start + length)?;
    tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(start + length)
}
