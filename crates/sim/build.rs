//! Makes a variant of `Text` for each English text, so that a missing one does not compile.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

const ENGLISH: &str = "../../resources/text/en";

#[expect(clippy::disallowed_methods, reason = "this runs at build time, and not in the game")]
fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={ENGLISH}");

    let mut texts = BTreeMap::<String, String>::new();
    for entry in fs::read_dir(ENGLISH)? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "json") {
            let file = fs::read_to_string(&path)?;
            let parsed = serde_json::from_str(file.trim_start_matches('\u{feff}'));
            texts.append(&mut parsed.map_err(|cause| format!("{}: {cause}", path.display()))?);
        }
    }

    let mut rows = String::new();
    for key in texts.keys() {
        writeln!(rows, "    {} {key:?},", variant(key))?;
    }
    let source = Path::new(&env::var("OUT_DIR")?).join("texts.rs");
    Ok(fs::write(source, format!("texts! {{\n{rows}}}\n"))?)
}

/// `toast.no_return` becomes `ToastNoReturn`.
fn variant(key: &str) -> String {
    let capitalised = |part: &str| {
        let mut letters = part.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>()
    };
    key.split(['.', '_']).map(capitalised).collect()
}
