//! The browser's shell around the game. The scripts in `web/` bring it the canvas, the player's
//! hands and the clock, and take its requests for sound to `web-sound`.

mod hands;
mod link;
mod offer;
mod page;
mod saves;
mod storage;

use wasm_bindgen::prelude::*;

/// A panic reaches the page as an error with its message, and not as a bare trap.
#[wasm_bindgen(start)]
fn throw_panics() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}

fn thrown(error: impl Into<anyhow::Error>) -> JsError {
    JsError::new(&format!("{:#}", error.into()))
}
