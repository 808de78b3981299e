//! The patterns that the reading test's signs and questions are made from.
//!
//! Japanese here may have the blanks `{line}`, `{station}`, `{terminus}` and `{track}`. A `|` parts
//! the columns of a board, and `[` `]` go round the word that decides an item, unless it is all of it.

use serde::Deserialize;

use crate::base::files::{Fault, Files};
use crate::base::text::{Localised, fill};
use crate::language::{Dictionary, UnknownWord, WordId};
use crate::transit::network::{LineId, Network};

const FILE: &str = "data/reading-test.json";
/// Every question has this many answers.
pub const ANSWERS: usize = 4;

/// Something that a traveller needs to be able to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ability {
    Way,
    Tickets,
    Trains,
    Announcements,
    Everyday,
}

impl Ability {
    /// In the order of a journey.
    pub const ALL: [Self; 5] =
        [Self::Way, Self::Tickets, Self::Trains, Self::Announcements, Self::Everyday];
}

/// What the Japanese is written on, or who says it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Surface {
    Exit,
    Gate,
    Trains,
    Facility,
    Notice,
    Warning,
    Shop,
    Machine,
    Departures,
    Display,
    PlatformVoice,
    TrainVoice,
}

/// What there is to choose between.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Answers {
    /// Four items are shown, each with an arrow.
    Arrows,
    /// Four items are shown, each with a track, a price or the like.
    Figures(Figures),
    /// One item is shown, and the answers are what four of them mean.
    Meanings,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Figures {
    /// As the sign has it, with `{n}` for the number.
    pub ja: String,
    /// As the answers have it.
    pub label: Localised,
    pub from: u8,
    pub to: u8,
}

/// One kind of question. No two of its items may both answer it.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Task<Entry = Item> {
    pub ability: Ability,
    pub surface: Surface,
    pub answers: Answers,
    /// `{it}` stands for the wording of the item that is asked for.
    pub ask: Localised,
    pub heading: Option<String>,
    pub items: Vec<Entry>,
}

#[derive(Clone, Debug)]
pub(crate) struct Item {
    pub ja: String,
    /// The word that it turns on.
    pub key: WordId,
    pub wording: Localised,
}

/// Japanese, English and Swedish.
#[derive(Deserialize)]
struct ItemRow(String, String, String);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    lines: Vec<String>,
    tasks: Vec<Task<ItemRow>>,
}

#[derive(Clone, Debug)]
pub(crate) struct Tasks {
    /// The lines whose names fill the blanks.
    pub lines: Vec<LineId>,
    pub all: Vec<Task>,
}

impl Tasks {
    pub fn load(files: &Files, dictionary: &Dictionary, network: &Network) -> Result<Self, Fault> {
        let file: File = files.json(FILE)?;
        let line = |id: &String| {
            network.find(id).ok_or_else(|| Fault::new(FILE, id, "the network has no such line"))
        };
        let lines: Vec<_> = file.lines.iter().map(line).collect::<Result<_, _>>()?;
        if lines.is_empty() {
            return Err(Fault::new(FILE, "lines", "there must be at least one"));
        }
        let tasks = file.tasks.into_iter().zip(1..).map(|(task, number)| {
            let fault = |cause| Fault::new(FILE, format_args!("task {number}"), cause);
            task.resolve(dictionary).map_err(fault)
        });
        Ok(Self { lines, all: tasks.collect::<Result<_, _>>()? })
    }
}

impl Task<ItemRow> {
    fn resolve(self, dictionary: &Dictionary) -> Result<Task, String> {
        let Self { ability, surface, answers, ask, heading, items } = self;
        if items.len() < ANSWERS {
            return Err(format!("it needs at least {ANSWERS} items"));
        }
        if let Answers::Figures(figures) = &answers {
            if (figures.from..=figures.to).len() < ANSWERS {
                return Err(format!("it needs at least {ANSWERS} figures"));
            }
            spell_check(&fill(&figures.ja, &[("n", &1)]), dictionary).map_err(|e| e.to_string())?;
        }
        if let Some(heading) = &heading {
            spell_check(heading, dictionary).map_err(|cause| cause.to_string())?;
        }
        let items = items.into_iter().map(|row| Item::new(row, dictionary));
        let items = items.collect::<Result<_, _>>().map_err(|cause| cause.to_string())?;
        Ok(Task { ability, surface, answers, ask, heading, items })
    }
}

impl Item {
    fn new(ItemRow(ja, en, sv): ItemRow, dictionary: &Dictionary) -> Result<Self, UnknownWord> {
        let key = dictionary.find(ja.split(['[', ']']).nth(1).unwrap_or(&ja))?;
        let ja = ja.replace(['[', ']'], "");
        spell_check(&ja, dictionary)?;
        Ok(Self { ja, key, wording: Localised { en, sv } })
    }
}

/// Blanks are in Latin letters, which the dictionary lets through.
fn spell_check(ja: &str, dictionary: &Dictionary) -> Result<(), UnknownWord> {
    dictionary.split(ja).map(drop)
}
