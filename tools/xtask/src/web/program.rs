//! Compiling the game to WebAssembly, with the script that joins it to the page.

use std::fs;

use anyhow::Context;

use crate::shell::{built_files, cargo, has_standard_library, output};

pub const TARGET: &str = "wasm32-unknown-unknown";

pub struct Program {
    pub module: Vec<u8>,
    pub glue: Vec<u8>,
}

/// The cargo arguments that select what the page runs.
pub fn selection() -> Vec<String> {
    vec!["--package=web".into(), format!("--target={TARGET}"), "--locked".into()]
}

pub fn compile(is_draft: bool) -> anyhow::Result<Program> {
    let mut build = cargo();
    build
        .args(["build", "--profile", if is_draft { "web-draft" } else { "web" }])
        .args(selection());
    if !has_standard_library(TARGET)? {
        eprintln!("{TARGET} is not installed, so its standard library is built too");
        build.env("RUSTC_BOOTSTRAP", "1").arg("-Zbuild-std=std,panic_abort");
    }
    let built = built_files(&mut build)?;
    let module = built.iter().find(|path| path.ends_with("web.wasm"));

    // The page's type checker reads the declarations that this leaves there.
    let folder = crate::root().join("build/glue");
    let mut glue = cargo();
    glue.args(["run", "--quiet", "--locked", "--package=glue", "--features=run", "--"]);
    output(glue.arg(module.context("cargo built no module")?).arg(&folder))?;
    let [module, glue] = ["game_bg.wasm", "game.js"].map(|name| fs::read(folder.join(name)));
    Ok(Program { module: module?, glue: glue? })
}
