//! A sign that is made up for a question, set in rows as a station's signs are.

use crate::base::input::Direction;
use crate::base::pixels::{Face, Letters};
use crate::base::rng::stable_hash;
use crate::language::{Dictionary, Japanese, Pictogram};
use crate::place::signage::{Align, Lettering, Mark, Paint, Row, Tone};
use crate::scenario::reading_test::Surface;

/// In pixels.
const WIDEST_MESSAGE: i32 = 220;
const COLUMN_GAP: i32 = 8;
/// A shop's colours.
const TRADE: u8 = 2;
/// What each column of a departure board holds: the kind, the time, the terminus and remarks.
/// All kinds have one colour, which would otherwise tell them apart unread.
const DEPARTURE_TONES: [Tone; 4] = [Tone::Rapid, Tone::Time, Tone::Destination, Tone::Alert];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Sign {
    pub surface: Surface,
    pub heading: Option<String>,
    pub body: Body,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Body {
    List(Vec<Entry>),
    /// With spaces where its lines may break.
    Message(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Entry {
    pub arrow: Option<Direction>,
    pub columns: Vec<String>,
}

impl Sign {
    pub fn fingerprint(&self) -> u32 {
        stable_hash(self) as u32
    }

    /// The whole of a message, to be spoken.
    pub fn message(&self, dictionary: &Dictionary) -> Option<Japanese> {
        let Body::Message(text) = &self.body else { return None };
        Some(dictionary.phrase(text))
    }

    pub fn rows(&self, letters: &Letters) -> Vec<Row> {
        let heading = self.heading.iter().map(|heading| {
            let lettering = Lettering::new(heading).align(Align::Centre);
            Row::new(Paint::Heading).with_text(lettering, letters).with_height(Face::Body.pitch())
        });
        let body = match &self.body {
            Body::List(entries) => self.list(entries, letters),
            Body::Message(text) => vec![self.message_row(text, letters)],
        };
        heading.chain(body).collect()
    }

    fn list(&self, entries: &[Entry], letters: &Letters) -> Vec<Row> {
        let is_departures = self.surface == Surface::Departures;
        let face = if is_departures { Face::Body } else { Face::Large };
        let width = |column: usize| {
            let cells: Vec<_> = entries.iter().filter_map(|it| it.columns.get(column)).collect();
            letters.widest(&cells, face) + COLUMN_GAP
        };
        let row = |entry: &Entry| {
            let mut row = Row::new(self.paint()).with_arrow(entry.arrow);
            for (column, text) in entry.columns.iter().enumerate() {
                let tone = DEPARTURE_TONES.get(column).filter(|_| is_departures);
                let is_figure = column == 1 && !is_departures;
                let lettering = Lettering::new(text)
                    .face(face)
                    .tone(tone.copied().unwrap_or(Tone::Plain))
                    .align(if is_figure { Align::Right } else { Align::Left });
                row = row.with_column(lettering, width(column));
            }
            row.with_height(face.pitch())
        };
        entries.iter().map(row).collect()
    }

    fn message_row(&self, text: &str, letters: &Letters) -> Row {
        let lines = letters.wrap(text, WIDEST_MESSAGE, Face::Large);
        let lines: Vec<_> = lines.iter().map(|line| line.replace(' ', "")).collect();
        let width = letters.widest(&lines, Face::Large) + COLUMN_GAP;
        let lettering = Lettering::new(lines.join("\n")).face(Face::Large);
        let height = lettering.height() + COLUMN_GAP;
        let row = Row::new(self.paint());
        let (row, tone) = match self.paint() {
            Paint::Display => (row, Tone::Destination),
            Paint::Warning => (row.with_mark(Mark::Pictogram(Pictogram::Warning)), Tone::Plain),
            _ => (row.with_mark(Mark::Pictogram(Pictogram::Info)), Tone::Plain),
        };
        row.with_column(lettering.tone(tone).align(Align::Centre), width).with_height(height)
    }

    fn paint(&self) -> Paint {
        match self.surface {
            Surface::Exit => Paint::Exit,
            Surface::Gate => Paint::Gate,
            Surface::Trains | Surface::Machine => Paint::Trains,
            Surface::Facility => Paint::Facility,
            Surface::Notice => Paint::Notice,
            Surface::Warning => Paint::Warning,
            Surface::Shop => Paint::Trade(TRADE),
            Surface::Departures
            | Surface::Display
            | Surface::PlatformVoice
            | Surface::TrainVoice => Paint::Display,
        }
    }
}
