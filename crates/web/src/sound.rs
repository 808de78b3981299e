//! The mixer and the voice, as the sound worker runs them.

use presentation::audio::{Desk, SAMPLE_RATE};
use wasm_bindgen::prelude::*;

use crate::{pack, thrown};

#[wasm_bindgen]
pub struct Sound(Desk);

#[wasm_bindgen]
impl Sound {
    #[wasm_bindgen(constructor)]
    pub fn new(pack: &[u8]) -> Result<Self, JsError> {
        let mut desk = Desk::open(&pack::unpack(pack)?).map_err(thrown)?;
        desk.prepare_speech()?;
        Ok(Self(desk))
    }

    #[wasm_bindgen(js_name = sampleRate)]
    pub fn sample_rate() -> u32 {
        SAMPLE_RATE
    }

    /// Takes what `Page.takeSound` gave.
    pub fn obey(&mut self, request: &str) -> Result<(), JsError> {
        Ok(self.0.obey(&serde_json::from_str(request)?)?)
    }

    #[wasm_bindgen(js_name = nextTick)]
    pub fn next_tick(&mut self) -> Vec<f32> {
        self.0.next_tick().into()
    }
}
