//! One line of a sign, whether it is read on a board overhead or in the panel.

use sim::input::Direction;
use sim::language::Pictogram;
use sim::run::LineView;
use sim::signage::{Badge, Mark, Row};
use sim::station::Track;

/// What stands between the names in 渋谷・品川方面. A name can hold it too, as 元町・中華街 does.
const DOT: &str = "・";
const BOUND_FOR: &str = "方面";
pub const EXIT: &str = "出口";

pub struct Pointer<'a> {
    pub arrow: Option<Direction>,
    marks: Vec<&'a Mark>,
    words: Vec<&'a str>,
    pub english: Option<&'a str>,
    /// It is in the panel, where it has its line's name and is set word by word.
    pub is_in_full: bool,
}

impl<'a> Pointer<'a> {
    pub fn on_a_board(row: &'a Row) -> Self {
        Self {
            arrow: row.arrow(),
            marks: row.marks().collect(),
            words: row.texts().collect(),
            english: None,
            is_in_full: false,
        }
    }

    pub fn in_the_panel(line: &'a LineView) -> Self {
        Self {
            arrow: line.arrow,
            marks: vec![&line.mark],
            words: line.phrase.pieces.iter().map(|piece| &*piece.ja).collect(),
            english: line.translation.as_deref(),
            is_in_full: true,
        }
    }

    pub fn badges(&self) -> impl Iterator<Item = &'a Badge> {
        self.marks.iter().filter_map(|mark| match mark {
            Mark::Badge(badge) => Some(badge),
            Mark::Pictogram(_) => None,
        })
    }

    pub fn pictogram(&self) -> Option<Pictogram> {
        match self.marks.first()? {
            Mark::Pictogram(pictogram) => Some(*pictogram),
            Mark::Badge(_) => None,
        }
    }

    /// The number that it begins with, which needs no Japanese.
    pub fn track(&self) -> Option<Track> {
        self.badges().next()?;
        number(self.words.first()?).map(Track)
    }

    /// Trains leave from the track that it names.
    pub fn has_a_direction(&self) -> bool {
        self.words.last().is_some_and(|word| word.ends_with(BOUND_FOR))
    }

    pub fn names(&self, name: &str) -> bool {
        let names = self.words.join(DOT);
        let names = names.trim_end_matches(BOUND_FOR);
        format!("{DOT}{names}{DOT}").contains(&format!("{DOT}{name}{DOT}"))
    }

    /// The signs of the exits that it may be about. In the panel, an exit's name can be several words,
    /// and a place outside can follow it.
    pub fn exits(&self) -> Vec<String> {
        let words = self.words.strip_prefix(&[EXIT]).unwrap_or(&self.words);
        if self.is_in_full {
            (1..=words.len()).map(|length| words[..length].concat()).collect()
        } else {
            words.iter().filter(|&&word| word != EXIT).map(|&word| word.into()).collect()
        }
    }

    /// Each exit that it names: its sign, and that with whatever is listed for it.
    pub fn exits_as_worded(&self) -> Vec<(String, String)> {
        let is_a_sign =
            |text: &str| text.is_ascii() || text.ends_with('口') || text.ends_with("改札");
        let signs = self.exits();
        let whole = if self.is_in_full {
            signs.last().cloned().unwrap_or_default()
        } else {
            signs.concat()
        };
        let mut own = signs.iter().filter(|sign| is_a_sign(sign));
        if self.is_in_full || own.clone().count() == 1 {
            return Vec::from_iter(own.next().map(|sign| (sign.clone(), whole)));
        }
        own.map(|sign| (sign.clone(), sign.clone())).collect()
    }
}

/// The 3 of 3番線.
pub fn number(word: &str) -> Option<u8> {
    word.trim_end_matches(|letter: char| !letter.is_ascii_digit()).parse().ok()
}
