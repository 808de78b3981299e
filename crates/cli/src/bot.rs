//! `metro-cli bot`: a bot plays, and each run gets one line.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fmt, fs};

use anyhow::Context;
use bots::{Player, Playthrough};
use commands::script::{Header, Recorder};
use commands::{Fingerprint, Setup, Summary, What, WrongValue, one_of, warn};
use indicatif::ProgressBar;
use serde::Serialize;
use sim::journey::ErrandReport;
use sim::rng::Seed;
use sim::text::Lang;
use sim::units::Ticks;
use sim::{Content, Event, Options, Outcome};
use store::{SaveFile, Trouble};

use crate::output::Output;

const PLAYERS: &[(&str, Player)] = &[
    ("oracle", Player::Oracle),
    ("tourist", Player::Tourist),
    ("guesser", Player::Guesser),
    ("monkey", Player::Monkey),
    ("stray", Player::Stray),
    ("matcher", Player::Matcher),
    ("skimmer", Player::Skimmer),
];

#[derive(clap::Args)]
#[command(mut_group("what", |what| what.required(true)))]
pub struct Args {
    #[command(flatten)]
    what: What,
    /// Play from the first start to the credits
    #[arg(long, group = "what")]
    story: bool,
    /// Who plays
    #[arg(long, value_name = "NAME", value_parser = one_of(PLAYERS))]
    player: Player,
    #[command(flatten)]
    setup: Setup,
    /// How many runs, each on the seed after the last
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    runs: u64,
    /// Start from the save in this folder, and write to it
    #[arg(long, value_name = "DIR")]
    save_dir: Option<PathBuf>,
    /// Write the input of one run from an empty save, as a script for the game
    #[arg(long, value_name = "FILE", conflicts_with = "save_dir")]
    record: Option<PathBuf>,
}

#[derive(Serialize)]
struct Row {
    seed: u64,
    #[serde(flatten)]
    summary: Summary,
    ticks: u32,
    hash: Fingerprint,
    #[serde(flatten)]
    journey: Option<Journey>,
}

#[derive(Serialize)]
struct Journey {
    errands: Vec<ErrandReport>,
    /// The words besides names that are known at the end.
    known: usize,
    /// The characters that are filled in on the two charts.
    kana: usize,
}

impl Journey {
    fn of(played: &Playthrough) -> Option<Self> {
        (!played.errands.is_empty()).then(|| Self {
            errands: played.errands.clone(),
            known: played.known,
            kana: played.kana,
        })
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Summary { outcome, reason, stars, reached } = &self.summary;
        let outcome = match outcome {
            Outcome::Won => "won",
            Outcome::Lost => "lost",
            Outcome::Unfinished => "unfinished",
        };
        let Self { seed, ticks, hash, .. } = self;
        let seconds = Ticks(*ticks).whole_seconds();
        write!(f, "seed {seed}: {outcome} after {seconds} s ({ticks} ticks), stars {stars}")?;
        reached.iter().try_for_each(|reached| write!(f, ", reached {reached}"))?;
        if let Some(Journey { errands, .. }) = &self.journey {
            write!(
                f,
                ", wrong turns {}",
                errands.iter().map(|it| u32::from(it.mistakes)).sum::<u32>()
            )?;
        }
        write!(f, ", hash {hash}")?;
        reason.iter().try_for_each(|reason| write!(f, ": {reason}"))
    }
}

pub fn run(args: &Args, mut content: Content, out: Output) -> anyhow::Result<()> {
    if args.record.is_some() && args.runs > 1 {
        return Err(WrongValue("--record takes one run, so --runs must be 1").into());
    }
    let start = args.what.start_apart(&mut content)?;
    let first = args.setup.over(Options { start, lang: Some(Lang::En), ..Options::default() });
    let content = Arc::new(content);
    let mut file = args.save_dir.as_deref().map(open_save).transpose()?;

    let progress = ProgressBar::new(args.runs);
    for run in 0..args.runs {
        let options = Options { seed: Seed(first.seed.0.wrapping_add(run)), ..first.clone() };
        let row = play(args, &content, &options, file.as_mut())?;
        progress.suspend(|| out.one(&row))?;
        progress.inc(1);
    }
    Ok(())
}

/// A person can play on with no save; a bot that was asked to write one has failed.
fn open_save(dir: &Path) -> Result<SaveFile, Trouble> {
    let (file, trouble) = SaveFile::open(dir);
    match trouble {
        Some(trouble @ (Trouble::InUse | Trouble::Untouchable(_))) => return Err(trouble),
        Some(trouble) => warn(trouble),
        None => {}
    }
    Ok(file)
}

fn play(
    args: &Args,
    content: &Arc<Content>,
    options: &Options,
    mut file: Option<&mut SaveFile>,
) -> anyhow::Result<Row> {
    let save = file.as_deref().map(SaveFile::save).cloned().unwrap_or_default();
    let mut recording = args.record.as_ref().map(|path| (path, Recorder::default()));
    let mut saved = Ok(());
    let played = bots::play(content, save, options, args.player, |input, game, events| {
        if let Some((_, recorder)) = &mut recording {
            recorder.record(input);
        }
        if let Some(file) = &mut file
            && events.contains(&Event::Save)
        {
            saved = file.write(game.save());
        }
    })?;
    saved?;
    if let Some((path, recorder)) = recording {
        let header = Header::new(&args.what, options, path);
        let written = header.and_then(|header| fs::write(path, format!("{header}\n{recorder}")));
        written.with_context(|| path.display().to_string())?;
    }
    Ok(Row {
        seed: options.seed.0,
        journey: Journey::of(&played),
        summary: played.tally.into(),
        ticks: played.ticks.0,
        hash: Fingerprint(played.hash),
    })
}
