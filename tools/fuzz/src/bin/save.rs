//! Any text as a save.

#![no_main]

use sim::{Save, Start};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(save) = store::parse_save(text) {
        let written = serde_json::to_string(&save).expect("a save can be written");
        serde_json::from_str::<Save>(&written).expect("what was written can be read");
        fuzz::poke(fuzz::CONTENT.clone(), save, Start::Title, text.len());
    }
});
