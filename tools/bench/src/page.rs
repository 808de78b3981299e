//! The site in `build/web/`, measured in Chromium by `web/rig/bench.js`.

use std::process::{Command, Stdio};

use anyhow::{Context, ensure};

use crate::{Finding, root};

pub fn download() -> anyhow::Result<Finding> {
    measure("download", 2.5, "MB gzipped before the first frame")
}

pub fn site() -> anyhow::Result<Finding> {
    measure("site", 5.0, "MB gzipped in all")
}

pub fn first_frame() -> anyhow::Result<Finding> {
    measure("first-frame", 2.0, "s to the first frame, slowed four times")
}

pub fn frame() -> anyhow::Result<Finding> {
    measure("frame", 4.0, "ms for a tick and a frame in the busiest scene, slowed four times")
}

fn measure(name: &str, most: f64, what: &str) -> anyhow::Result<Finding> {
    let folder = root().join("web");
    ensure!(folder.join("node_modules").is_dir(), "run `npm ci` in web/ first");
    let mut node = Command::new("node");
    node.current_dir(folder).args(["rig/bench.js", name]).stderr(Stdio::inherit());
    let done = node.output().context("`node` could not be started")?;
    ensure!(done.status.success(), "the browser failed");
    let printed = String::from_utf8(done.stdout)?;
    let (figure, note) = printed.trim().split_once('\n').context("no figure was printed")?;
    let figure: f64 = figure.parse()?;
    Ok(Finding::new(figure <= most, format!("{figure:.2} {what} ({note}); at most {most}")))
}
