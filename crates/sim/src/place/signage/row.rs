//! A signboard is a stack of rows, and a row is a run of arrows, marks and lettering.

use crate::base::input::Direction;
use crate::base::pixels::{Face, Letters, Rect};
use crate::language::Pictogram;
use crate::place::leg::Emblem;
use crate::transit::network::{Colour, Line, Network};

/// The width of the frame round a board.
const FRAME: i32 = 1;
/// Before the first symbol of a row, and after the last.
const MARGIN: i32 = 2;
const GAP: i32 = 2;
const PICTOGRAM: i32 = 12;
const BADGE: i32 = 15;
/// A row is this much higher than its lettering.
const LEADING: i32 = 3;
const WIDEST_ENGLISH: i32 = 120;

/// What a row is painted in. Tokyo's stations agree on most of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    /// The way to trains.
    Trains,
    Exit,
    Gate,
    Facility,
    Notice,
    Warning,
    /// A shop or an advertisement, in the colours that the number picks.
    Trade(u8),
    /// The top of a departure board.
    Heading,
    /// Lamps on black.
    Display,
    /// The white of a station's name board.
    Enamel,
    /// The stripe across a name board.
    Stripe(Colour),
}

/// The colour of lettering.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// Whatever reads best on the row's paint.
    Plain,
    Local,
    Rapid,
    Express,
    Destination,
    Time,
    Alert,
}

impl Tone {
    /// The fewer stops a kind of train makes, the hotter its colour.
    pub(crate) fn of_kind(kind: &str) -> Self {
        let has_any = |parts: &[&str]| parts.iter().any(|part| kind.contains(part));
        if has_any(&["特", "スカイライナー", "Fライナー", "成田エクスプレス"]) {
            Self::Express
        } else if has_any(&["快", "急"]) {
            Self::Rapid
        } else {
            Self::Local
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lettering {
    /// It may have several lines.
    pub text: String,
    pub face: Face,
    pub tone: Tone,
    pub align: Align,
    /// In tiny capitals under it.
    pub english: Option<String>,
}

impl Lettering {
    pub(crate) fn new(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            face: Face::Body,
            tone: Tone::Plain,
            align: Align::Left,
            english: None,
        }
    }

    pub(crate) fn face(self, face: Face) -> Self {
        Self { face, ..self }
    }

    pub(crate) fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    pub(crate) fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// With English under it, unless that is too long for a board.
    pub(crate) fn over(self, english: &str, letters: &Letters) -> Self {
        let is_plain = |letter: &char| letter.is_ascii_alphanumeric() || " /-".contains(*letter);
        let capitals: String = english.to_uppercase().chars().filter(is_plain).collect();
        let fits = letters.width(&capitals, Face::Tiny) <= WIDEST_ENGLISH;
        Self { english: fits.then_some(capitals), ..self }
    }

    pub fn height(&self) -> i32 {
        let english = self.english.as_ref().map_or(0, |_| Face::Tiny.height() + 1);
        self.face.height() * self.text.lines().count() as i32 + english
    }
}

/// All that a sign shows of a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Badge {
    pub code: String,
    pub colour: Colour,
}

impl Badge {
    pub(crate) fn of(line: &Line) -> Self {
        Self { code: line.code.clone(), colour: line.colour }
    }
}

/// The picture beside a line of a sign, as it is drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    Badge(Badge),
    Pictogram(Pictogram),
}

impl Mark {
    pub(crate) fn of(emblem: Emblem, network: &Network) -> Self {
        match emblem {
            Emblem::Line(id) => Self::Badge(Badge::of(&network[id])),
            Emblem::Pictogram(pictogram) => Self::Pictogram(pictogram),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Symbol {
    Arrow(Direction),
    Mark(Mark),
    Lettering(Lettering),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub paint: Paint,
    height: i32,
    /// Each with the least width that it needs.
    symbols: Vec<(Symbol, i32)>,
}

impl Row {
    pub(crate) fn new(paint: Paint) -> Self {
        Self { paint, height: Face::Body.height() + LEADING, symbols: Vec::new() }
    }

    pub(crate) fn with_height(self, height: i32) -> Self {
        Self { height, ..self }
    }

    pub(crate) fn with_arrow(mut self, arrow: Option<Direction>) -> Self {
        self.symbols.extend(arrow.map(|arrow| (Symbol::Arrow(arrow), PICTOGRAM)));
        self
    }

    pub(crate) fn with_mark(mut self, mark: Mark) -> Self {
        let width = if matches!(mark, Mark::Badge(_)) { BADGE } else { PICTOGRAM };
        self.symbols.push((Symbol::Mark(mark), width));
        self
    }

    pub(crate) fn with_text(self, lettering: Lettering, letters: &Letters) -> Self {
        let widths = lettering.text.lines().map(|line| letters.width(line, lettering.face));
        let english = lettering.english.iter().map(|it| letters.width(it, Face::Tiny));
        let width = widths.chain(english).max().unwrap_or(0);
        self.with_column(lettering, width)
    }

    /// For lettering that changes, or that lines up with other rows.
    pub(crate) fn with_column(mut self, lettering: Lettering, width: i32) -> Self {
        self.height = self.height.max(lettering.height() + LEADING);
        self.symbols.push((Symbol::Lettering(lettering), width));
        self
    }

    fn width(&self) -> i32 {
        self.symbols.iter().map(|(_, width)| width + GAP).sum::<i32>() - GAP + 2 * MARGIN
    }

    /// Each symbol with its part of the row's rectangle. The last lettering takes what is spare.
    pub fn symbols(&self, rect: Rect) -> impl Iterator<Item = (&Symbol, Rect)> {
        let is_lettering = |(symbol, _): &(Symbol, i32)| matches!(symbol, Symbol::Lettering(_));
        let stretched = self.symbols.iter().rposition(is_lettering);
        let spare = rect.w - self.width();
        let mut x = rect.x + MARGIN;
        self.symbols.iter().enumerate().map(move |(place, (symbol, width))| {
            let w = if stretched == Some(place) { width + spare } else { *width };
            let cell = Rect { x, w, ..rect };
            x += w + GAP;
            (symbol, cell)
        })
    }

    pub fn arrow(&self) -> Option<Direction> {
        self.symbols.iter().find_map(|(symbol, _)| match symbol {
            Symbol::Arrow(arrow) => Some(*arrow),
            _ => None,
        })
    }

    pub(crate) fn is_a_notice(&self) -> bool {
        matches!(self.paint, Paint::Notice | Paint::Warning | Paint::Trade(_))
    }

    pub fn mark(&self) -> Option<&Mark> {
        self.marks().next()
    }

    /// One arrow can serve several lines.
    pub fn marks(&self) -> impl Iterator<Item = &Mark> {
        self.symbols.iter().filter_map(|(symbol, _)| match symbol {
            Symbol::Mark(mark) => Some(mark),
            _ => None,
        })
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.symbols.iter().filter_map(|(symbol, _)| match symbol {
            Symbol::Lettering(lettering) => Some(lettering.text.as_str()),
            _ => None,
        })
    }
}

/// The width and height of a board with these rows.
pub fn size(rows: &[Row]) -> (i32, i32) {
    let width = rows.iter().map(Row::width).max().unwrap_or(0);
    let height: i32 = rows.iter().map(|row| row.height).sum();
    (width + 2 * FRAME, height + 2 * FRAME)
}

/// Each row with its part of the board's rectangle.
pub fn lay_out(rows: &[Row], board: Rect) -> impl Iterator<Item = (&Row, Rect)> {
    let mut room = board.inset(FRAME, FRAME);
    rows.iter().map(move |row| {
        let rect = Rect { h: row.height, ..room };
        room.y += row.height;
        (row, rect)
    })
}
