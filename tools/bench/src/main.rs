//! The measurements in `docs/developers/performance.md`.

mod finding;
mod frames;
mod network;
mod page;
mod programs;
mod scaling;
mod simulation;
mod speech;

use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::ensure;
use bots::Player;
use clap::{Parser, ValueEnum};
use frontend::gfx::Art;
use sim::settings::Mode;
use sim::{Content, Input, Options, Save, Start};
use store::Resources;

use finding::Finding;

#[derive(Parser)]
#[command(about)]
struct Flags {
    /// Only these; otherwise all
    measures: Vec<Measure>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Measure {
    Simulation,
    Shinjuku,
    Tourist,
    Week,
    Routes,
    Trips,
    Stations,
    Drawing,
    Cabinets,
    Scaling,
    Network,
    Speech,
    Start,
    Memory,
    Zips,
    WebDownload,
    WebSite,
    WebStart,
    WebFrame,
    Tests,
}

fn main() -> anyhow::Result<()> {
    let (flags, resources) = (Flags::parse(), Resources::locate()?);
    let (content, art) = (Arc::new(resources.content()?), Art::load(&resources)?);
    let mut missed = Vec::new();
    for measure in
        if flags.measures.is_empty() { Measure::value_variants() } else { &flags.measures }
    {
        let finding = match measure {
            Measure::Simulation => simulation::alone(&content),
            Measure::Shinjuku => simulation::shinjuku(&content),
            Measure::Tourist => simulation::with_tourist(&content),
            Measure::Week => simulation::week(&content),
            Measure::Routes => simulation::routes(&content),
            Measure::Trips => simulation::trips(&content),
            Measure::Stations => simulation::stations(&content),
            Measure::Drawing => frames::busiest(&content, &art),
            Measure::Cabinets => frames::cabinets(&content, &art),
            Measure::Scaling => scaling::tenfold(&content, &art),
            Measure::Network => network::tenfold(&resources),
            Measure::Speech => speech::start_and_cost(&content, &resources),
            Measure::Start => programs::start(),
            Measure::Memory => programs::memory(),
            Measure::Zips => programs::zips(),
            Measure::WebDownload => page::download(),
            Measure::WebSite => page::site(),
            Measure::WebStart => page::first_frame(),
            Measure::WebFrame => page::frame(),
            Measure::Tests => programs::tests(),
        };
        let finding = finding.unwrap_or_else(|error| Finding::not_measured(&error));
        let name = measure.to_possible_value().unwrap_or_default().get_name().to_owned();
        println!("{name}: {finding}");
        if finding.is_missed() {
            missed.push(name);
        }
    }
    ensure!(missed.is_empty(), "missed: {}", missed.join(", "));
    Ok(())
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn options(start: Start) -> Options {
    bots::options(start, 1, Mode::Sign)
}

/// What the tourist presses.
fn recording(content: &Arc<Content>, options: &Options) -> anyhow::Result<Vec<Input>> {
    let mut inputs = Vec::new();
    bots::play(content, Save::default(), options, Player::Tourist, |input, _, _| {
        inputs.push(input)
    })?;
    Ok(inputs)
}

/// The quickest of several tries: whatever else the machine does can only add time.
fn best_of<T>(tries: u32, mut work: impl FnMut() -> T) -> Duration {
    let mut once = || {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    };
    (0..tries).map(|_| once()).min().unwrap_or_default()
}
