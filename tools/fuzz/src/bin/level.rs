//! Any text as a level file.

#![no_main]

use sim::level::Level;
use sim::{Content, Save, Start};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(level) = Level::parse("fuzzed.json", text, &fuzz::CONTENT) {
        let start = Start::Level(level.id.clone());
        let mut content = Content::clone(&fuzz::CONTENT);
        content.levels = vec![level.into()];
        fuzz::poke(content.into(), Save::default(), start, text.len());
    }
});
