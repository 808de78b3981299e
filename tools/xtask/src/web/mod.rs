//! `cargo xtask web`: the game as a static site.

mod packs;
mod program;
mod serve;
mod site;

use std::path::PathBuf;

use crate::bundle::{Files, unpack};

pub use program::{TARGET, selection};

#[derive(clap::Args)]
pub struct Args {
    /// Then serve it on localhost, until Ctrl+C
    #[arg(long)]
    serve: bool,
    #[arg(long, default_value_t = 8080, requires = "serve")]
    port: u16,
    /// Do not optimise: quick to build, but large and slow
    #[arg(long)]
    draft: bool,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let files = build(args.draft)?;
    println!("wrote {}", folder().canonicalize()?.display());
    if args.serve { serve::run(&files, args.port) } else { Ok(()) }
}

pub fn build(is_draft: bool) -> anyhow::Result<Files> {
    let gzip = if is_draft { site::quickly } else { site::tightly };
    let files = site::assemble(&program::compile(is_draft)?, gzip)?;
    unpack(&files, &folder())?;
    Ok(files)
}

fn folder() -> PathBuf {
    crate::root().join("build/web")
}
