//! The game's command line.

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::Context;
use chrono::Local;
use clap::{ArgAction, Parser};
use commands::script::{Header, Script};
use commands::{Setup, What};
use sim::Options;
use sim::rng::Seed;
use sim::text::Lang;
use store::Exports;

#[derive(Clone, Debug, Parser)]
#[command(about, version)]
pub struct Flags {
    #[command(flatten)]
    pub what: What,
    #[command(flatten)]
    setup: Setup,
    /// The language for this start, such as en or sv; it also skips the question
    #[arg(long, value_name = "CODE")]
    lang: Option<Lang>,
    /// Keep save.json and exports here; without it, a script starts afresh and saves nothing
    #[arg(long, value_name = "DIR")]
    save_dir: Option<PathBuf>,
    /// Open a window of the usual size, whatever the settings say
    #[arg(long)]
    pub windowed: bool,
    /// Play no sound
    #[arg(long)]
    pub mute: bool,
    /// Take input from a script (- is standard input), then exit
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,
    /// Run the script with no window and no sound, as fast as it goes
    #[arg(long, requires = "script")]
    pub headless: bool,
    /// Read every resource, pictures and sounds too, say what is damaged, and exit
    #[arg(long, exclusive = true)]
    pub check: bool,
    /// Write a word, or a sentence of the dictionary's words, as the voice says it, and exit
    #[arg(long, num_args = 2, action = ArgAction::Set, value_names = ["TEXT", "FILE.wav"])]
    pub say: Vec<OsString>,
}

impl Flags {
    /// A script plays the same game every time; a person gets a new one, and the real date.
    pub fn options(&self) -> Options {
        let mut options = Options { lang: self.lang, ..Options::default() };
        if self.script.is_none() {
            let now = Local::now();
            options.seed = Seed(now.timestamp_millis().unsigned_abs());
            options.today = now.date_naive();
        }
        self.setup.over(options)
    }

    pub fn follows_the_calendar(&self) -> bool {
        self.script.is_none() && !self.setup.fixes_the_date()
    }

    /// What a recording's first line says, but for the flags that were given.
    pub fn over(&self, header: &Header) -> (What, Options) {
        let folder = self.script.as_deref().and_then(Path::parent).unwrap_or(Path::new(""));
        let recorded = header.options();
        let options = Options { lang: self.lang.or(recorded.lang), ..self.setup.over(recorded) };
        (self.what.or(header.what(folder)), options)
    }

    /// Scripts and level files keep away from the player's own save.
    pub fn save_dir(&self) -> Option<PathBuf> {
        let ordinary = self.script.is_none() && self.what.level_file().is_none();
        self.save_dir.clone().or_else(|| ordinary.then(store::default_save_dir))
    }

    /// Nothing for a start that is plainly made from a terminal.
    pub fn crash_log_dir(&self) -> Option<PathBuf> {
        self.save_dir().filter(|_| self.script.is_none() && !self.check && self.say.is_empty())
    }

    pub fn exports(&self) -> Exports {
        match (&self.save_dir, &self.script) {
            (Some(dir), _) => Exports::to(dir),
            (None, Some(_)) => Exports::to(Path::new(".")),
            (None, None) => Exports::among_documents(),
        }
    }

    pub fn script(&self) -> anyhow::Result<Option<Script>> {
        let Some(path) = &self.script else { return Ok(None) };
        if path == "-" {
            return Ok(Some(Script::new("standard input", io::stdin())));
        }
        let name = path.display().to_string();
        let file = File::open(path).context(name.clone())?;
        Ok(Some(Script::new(name, file)))
    }
}
