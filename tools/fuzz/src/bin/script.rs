//! Any bytes as a script.

#![no_main]

use std::io::Cursor;

use commands::script::Script;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = Script::new("fuzzed", Cursor::new(bytes.to_vec())).try_for_each(|step| step.map(drop));
});
