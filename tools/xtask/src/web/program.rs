//! Compiling the game to WebAssembly, with the script that joins it to the page.

use std::fs;

use anyhow::Context;

use crate::bundle::Files;
use crate::shell::{built_files, cargo, has_standard_library, output};

pub const TARGET: &str = "wasm32-unknown-unknown";
const MODULES: [&str; 2] = ["web", "web_sound"];

/// The cargo arguments that select what the page runs.
pub fn selection() -> Vec<String> {
    ["--package=web", "--package=web-sound", "--target", TARGET, "--locked"]
        .map(String::from)
        .into()
}

/// Each module as `NAME.wasm`, and its script as `NAME.js`.
pub fn compile(is_draft: bool) -> anyhow::Result<Files> {
    let mut build = cargo();
    build
        .args(["build", "--profile", if is_draft { "web-draft" } else { "web" }])
        .args(selection());
    if !has_standard_library(TARGET)? {
        eprintln!("{TARGET} is not installed, so its standard library is built too");
        build.env("RUSTC_BOOTSTRAP", "1").arg("-Zbuild-std=std,panic_abort");
    }
    let built = built_files(&mut build)?;

    // The page's type checker reads the declarations that are left there.
    let folder = crate::root().join("build/glue");
    let mut files = Files::new();
    for name in MODULES {
        let [wasm, js] = ["wasm", "js"].map(|kind| format!("{name}.{kind}"));
        let module = built.iter().find(|path| path.ends_with(&wasm));
        let mut glue = cargo();
        glue.args(["run", "--quiet", "--locked", "--package=glue", "--features=run", "--"]);
        output(glue.arg(module.with_context(|| format!("cargo built no {wasm}"))?).arg(&folder))?;
        files.insert(wasm, fs::read(folder.join(format!("{name}_bg.wasm")))?);
        files.insert(js.clone(), fs::read(folder.join(js))?);
    }
    Ok(files)
}
