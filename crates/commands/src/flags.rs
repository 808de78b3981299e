//! The flags that say which game to play.

use std::path::Path;
use std::sync::Arc;

use chrono::NaiveDate;
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use sim::arcade::Cabinet;
use sim::rng::Seed;
use sim::settings::Mode;
use sim::{Content, Faults, Game, Options, Save, Start};

use crate::script::Beginning;

const CABINETS: &[(&str, Cabinet)] =
    &[("zombies", Cabinet::Zombies), ("boxwars", Cabinet::BoxWars)];
const MODES: &[(&str, Mode)] = &[("list", Mode::List), ("sign", Mode::Sign)];

/// Reads a flag's value from a table of names, which `--help` and errors then list.
pub fn one_of<T>(table: &'static [(&'static str, T)]) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync + 'static,
{
    PossibleValuesParser::new(table.iter().map(|&(name, _)| name)).try_map(|given| {
        let row = table.iter().find(|(name, _)| *name == given);
        row.map(|&(_, value)| value).ok_or("unknown name")
    })
}

/// chrono alone would take `26-12-25` as a day in the year 26.
fn full_date(text: &str) -> anyhow::Result<NaiveDate> {
    let date: NaiveDate = text.parse()?;
    let year = text.chars().skip_while(|it| !it.is_ascii_digit()).take_while(char::is_ascii_digit);
    anyhow::ensure!(year.count() >= 4, "the year needs four digits, as in 2026-12-25");
    Ok(date)
}

#[derive(Args, Clone, Debug, Default, PartialEq, Eq)]
#[group(id = "what", multiple = false)]
pub struct What {
    /// Start this level: an id such as 001, or a level file ending in .json
    #[arg(long, value_name = "ID|FILE")]
    level: Option<String>,
    /// Start this cabinet
    #[arg(long, value_name = "NAME", value_parser = one_of(CABINETS))]
    arcade: Option<Cabinet>,
    /// Rehearse the trip between two stations or places
    #[arg(long, num_args = 2, value_names = ["FROM", "TO"], action = clap::ArgAction::Set)]
    trip: Vec<String>,
    /// Start today's errand, or that of --date
    #[arg(long)]
    today: bool,
    /// Open the week
    #[arg(long)]
    week: bool,
    /// Start this day of the week, 1 to 7
    #[arg(long, value_name = "N")]
    day: Option<u8>,
    /// Start endless mode
    #[arg(long)]
    endless: bool,
}

impl What {
    /// As [`Self::start_apart`], but a level file is also listed among the content's levels, in place of
    /// any of its id.
    pub fn start(&self, content: &mut Content) -> Result<Start, Faults> {
        let start = self.start_apart(content)?;
        if let (Some(_), Some(own)) = (self.level_file(), &content.own_level) {
            content.levels.retain(|other| other.id != own.id);
            let place = content.levels.partition_point(|other| other.id < own.id);
            content.levels.insert(place, Arc::clone(own));
        }
        Ok(start)
    }

    /// Where the game begins. A level file is added to the content, apart from the story.
    pub fn start_apart(&self, content: &mut Content) -> Result<Start, Faults> {
        if let Some(file) = self.level_file() {
            let level = store::read_level(file, content)?;
            let start = Start::Level(level.id.clone());
            content.adopt(level);
            return Ok(start);
        }
        Ok(self.beginning().into())
    }

    /// A game that begins here, whatever start the options name.
    pub fn game(&self, mut content: Content, save: Save, options: Options) -> anyhow::Result<Game> {
        let start = self.start_apart(&mut content)?;
        Ok(Game::new(Arc::new(content), save, &Options { start, ..options })?)
    }

    /// As [`Self::game`]. The content is copied only if a level file has to be added to it.
    pub fn game_sharing(
        &self,
        content: &Arc<Content>,
        save: Save,
        options: Options,
    ) -> anyhow::Result<Game> {
        if self.level_file().is_some() {
            return self.game(Content::clone(content), save, options);
        }
        let start = self.beginning().into();
        Ok(Game::new(Arc::clone(content), save, &Options { start, ..options })?)
    }

    pub fn level_file(&self) -> Option<&Path> {
        level_file(self.level.as_ref()?)
    }

    /// These flags, or `default` if none of them was given.
    pub fn or(&self, default: Self) -> Self {
        if *self == Self::default() { default } else { self.clone() }
    }

    pub(crate) fn beginning(&self) -> Beginning {
        match (&self.level, self.arcade, self.trip.as_slice()) {
            (Some(level), ..) => Beginning::Level(level.clone()),
            (_, Some(cabinet), _) => Beginning::Arcade(cabinet),
            (.., [from, to]) => Beginning::Trip(from.clone(), to.clone()),
            _ if self.today => Beginning::Today,
            _ if self.week => Beginning::Week,
            _ if let Some(number) = self.day => Beginning::Day(number),
            _ if self.endless => Beginning::Endless,
            _ => Beginning::Story,
        }
    }
}

impl From<Beginning> for Start {
    fn from(beginning: Beginning) -> Self {
        match beginning {
            Beginning::Story => Self::Title,
            Beginning::Level(id) => Self::Level(id),
            Beginning::Arcade(cabinet) => Self::Arcade(cabinet),
            Beginning::Trip(from, to) => Self::Trip { from, to },
            Beginning::Today => Self::Today,
            Beginning::Week => Self::Week,
            Beginning::Day(number) => Self::Day(number),
            Beginning::Endless => Self::Endless,
        }
    }
}

impl From<Beginning> for What {
    fn from(beginning: Beginning) -> Self {
        let mut what = Self::default();
        match beginning {
            Beginning::Story => {}
            Beginning::Level(level) => what.level = Some(level),
            Beginning::Arcade(cabinet) => what.arcade = Some(cabinet),
            Beginning::Trip(from, to) => what.trip = vec![from, to],
            Beginning::Today => what.today = true,
            Beginning::Week => what.week = true,
            Beginning::Day(number) => what.day = Some(number),
            Beginning::Endless => what.endless = true,
        }
        what
    }
}

/// Nothing if `--level` was given an id.
pub(crate) fn level_file(level: &str) -> Option<&Path> {
    let path = Path::new(level);
    path.extension()?.eq_ignore_ascii_case("json").then_some(path)
}

#[derive(Args, Clone, Debug, Default)]
pub struct Setup {
    /// The number that all chance comes from
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Whether you are told the track and the line, or only the destination
    #[arg(long, value_parser = one_of(MODES))]
    mode: Option<Mode>,
    /// Today's date, for reviews and the day's errand
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = full_date)]
    date: Option<NaiveDate>,
}

impl Setup {
    pub fn fixes_the_date(&self) -> bool {
        self.date.is_some()
    }

    /// These flags, and `defaults` for those that were not given.
    pub fn over(&self, defaults: Options) -> Options {
        Options {
            seed: self.seed.map_or(defaults.seed, Seed),
            mode: self.mode.or(defaults.mode),
            today: self.date.unwrap_or(defaults.today),
            ..defaults
        }
    }
}
