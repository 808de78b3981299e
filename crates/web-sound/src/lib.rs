//! The mixer and the voice, as the page's worker runs them. They are a module of their own, so that
//! the first frame need not wait for them.

use presentation::audio::Desk;
use store::Resources;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Sound(Desk);

#[wasm_bindgen]
impl Sound {
    #[wasm_bindgen(constructor)]
    pub fn new(pack: &[u8]) -> Result<Self, JsError> {
        let opened = Desk::open(&Resources::in_archive(pack)?);
        let mut desk = opened.map_err(|fault| JsError::new(&fault.to_string()))?;
        desk.prepare_speech()?;
        Ok(Self(desk))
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
