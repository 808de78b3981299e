//! `metro-cli`: the game's rules and data at the command line, with no graphics and no sound.

mod bot;
mod check;
mod network;
mod output;
mod places;
mod route;
mod words;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use sim::Content;
use store::Resources;

use output::Output;

#[derive(Parser)]
#[command(about, version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Print JSON in place of text for people
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Validate the data and texts, or the given level files
    Check(check::Args),
    /// Let a bot play, and print how each run ended
    Bot(bot::Args),
    /// List the lines and their stations
    Network,
    /// List the places, with the station and the exit for each
    Places,
    /// Show the trains from one station or place to another
    Route(route::Args),
    /// List the dictionary
    Words(words::Args),
}

fn main() -> ExitCode {
    let Cli { command, json } = Cli::parse();
    commands::exit_status(run(command, Output::new(json)))
}

fn run(command: Command, out: Output) -> anyhow::Result<()> {
    match command {
        Command::Check(args) => check::run(&args, out),
        Command::Bot(args) => bot::run(&args, content()?, out),
        Command::Route(args) => route::run(&args, &content()?, out),
        Command::Network => network::run(&content()?, out),
        Command::Places => places::run(&content()?, out),
        Command::Words(args) => words::run(&args, &content()?, out),
    }
}

fn content() -> anyhow::Result<Content> {
    Ok(Resources::locate_content()?.content()?)
}
