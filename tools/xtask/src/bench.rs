//! Builds the game and the benchmark as they are released, and runs the benchmark.

use anyhow::ensure;

use crate::shell::cargo;

pub fn run(measures: &[String]) -> anyhow::Result<()> {
    let packages = ["--release", "--package", "metro-puzzle-jp", "--package", "bench"];
    ensure!(cargo().arg("build").args(packages).status()?.success(), "the build failed");
    let bench = cargo()
        .args(["run", "--quiet", "--release", "--bin", "bench", "--"])
        .args(measures)
        .status()?;
    ensure!(bench.success(), "the benchmark failed");
    Ok(())
}
