//! The page's address as the game's command line: `?level=001` is `--level 001`.

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::slice;
use std::sync::Arc;

use chrono::Local;
use clap::Parser;
use commands::{Setup, What};
use sim::rng::Seed;
use sim::text::{Lang, Text};
use sim::{Content, Game, Options, Save};

const SETTINGS: [&str; 4] = ["lang", "mode", "seed", "date"];
const STARTS: [&str; 3] = ["level", "day", "arcade"];
const BARE_STARTS: [&str; 3] = ["today", "week", "endless"];
/// How much of a bad value is read back to the player, in characters.
const LONGEST_QUOTE: usize = 40;

#[derive(Default, Parser)]
#[command(no_binary_name = true)]
struct Flags {
    #[command(flatten)]
    what: What,
    #[command(flatten)]
    setup: Setup,
    #[arg(long)]
    lang: Option<Lang>,
}

/// One thing that the link asks for.
#[derive(Clone, Debug)]
struct Wish {
    flags: Vec<String>,
    /// As the link says it.
    quote: String,
}

impl Wish {
    fn new(name: &str, value: &str) -> Self {
        Self { flags: vec![format!("--{name}={value}")], quote: quote(name, value) }
    }

    fn bare(name: &str) -> Self {
        Self { flags: vec![format!("--{name}")], quote: name.into() }
    }

    fn trip(from: &str, to: &str) -> Self {
        let quote = format!("{} {}", quote("from", from), quote("to", to));
        Self { flags: ["--trip", from, to].map(String::from).into(), quote }
    }

    /// The save has one place for all trips. A day of the week has its own.
    fn is_a_trip(&self) -> bool {
        matches!(self.flags.first().map(String::as_str), Some("--trip" | "--today"))
    }
}

fn quote(name: &str, value: &str) -> String {
    let mut letters = value.chars().map(|it| if it.is_control() { ' ' } else { it });
    let shown: String = letters.by_ref().take(LONGEST_QUOTE).collect();
    format!("{name}={shown}{}", letters.next().map_or("", |_| "…"))
}

#[derive(Clone, Debug)]
pub struct Link {
    settings: Vec<Wish>,
    starts: Vec<Wish>,
    /// The game waits for a script, and plays alike every time.
    pub is_scripted: bool,
    pub keeps_a_save: bool,
    pub follows_the_calendar: bool,
}

impl Link {
    /// Names that are not the game's are passed over: chat programs add their own.
    pub fn parse(query: &str) -> Self {
        let query = query.trim_start_matches('?').as_bytes();
        let given: BTreeMap<_, _> = form_urlencoded::parse(query).collect();
        let value = |name: &str| given.get(name).map(|value| value.trim());
        let has = |name: &str| given.contains_key(name);
        let wish = |name| Some(Wish::new(name, value(name)?));
        let [from, to] = ["from", "to"].map(|end| value(end).unwrap_or_default());
        let trip = (has("from") || has("to")).then(|| Wish::trip(from, to));
        let bare = BARE_STARTS.into_iter().filter(|name| has(name)).map(Wish::bare);
        Self {
            settings: SETTINGS.into_iter().filter_map(wish).collect(),
            starts: STARTS.into_iter().filter_map(wish).chain(bare).chain(trip).collect(),
            is_scripted: has("script"),
            keeps_a_save: !has("script") || has("save"),
            follows_the_calendar: !has("script") && !has("date"),
        }
    }

    /// From now on it opens the title screen.
    pub fn forget_start(&mut self) {
        self.starts.clear();
    }

    /// After a reload, setting out afresh would throw away the trip that is under way.
    pub fn spare_the_trip_in(&mut self, save: &Save) {
        if save.travels.bookmark.is_some() {
            self.starts.retain(|start| !start.is_a_trip());
        }
    }

    /// The game that the link asks for, or else the title screen with word of what is wrong.
    pub fn follow(&self, content: &Arc<Content>, save: &Save) -> anyhow::Result<Game> {
        let start = |wishes: &[Wish]| self.start(wishes, content, save);
        if let Ok(game) = start(&[&self.settings[..], &self.starts].concat()) {
            return Ok(game);
        }
        let settings = self.settings.iter().cloned();
        let (good, bad): (Vec<_>, _) = settings.partition(|it| start(slice::from_ref(it)).is_ok());
        let culprits = if bad.is_empty() { &self.starts } else { &bad };
        let quotes: Vec<_> = culprits.iter().map(|wish| wish.quote.as_str()).collect();
        let mut game = start(&good)?;
        game.show_banner(Text::PageBadLink, &[("part", &quotes.join(" "))]);
        Ok(game)
    }

    fn start(&self, wishes: &[Wish], content: &Arc<Content>, save: &Save) -> anyhow::Result<Game> {
        // Most visits ask for nothing, and the browser then need not compile the parser.
        let flags = match wishes {
            [] => Flags::default(),
            _ => Flags::try_parse_from(wishes.iter().flat_map(|wish| &wish.flags))?,
        };
        let mut options = Options { lang: flags.lang, ..Options::default() };
        if !self.is_scripted {
            let now = Local::now();
            options.seed = Seed(now.timestamp_millis().unsigned_abs());
            options.today = now.date_naive();
        }
        flags.what.game_sharing(content, save.clone(), flags.setup.over(options))
    }
}
