//! The chart on a platform, which shows what kind of train stops where.

use super::{back_out, words_of};
use crate::base::input::{Control, Direction, Prompt};
use crate::base::menu::Cursor;
use crate::base::order::Order;
use crate::base::text::Text;
use crate::content::Content;
use crate::language::{Phrase, Piece, Reader, WordId};
use crate::place::leg::Platform;
use crate::place::signage::{Badge, Tone};
use crate::play::context::Viewing;
use crate::play::minigame::{Play, Progress};
use crate::scenario::amenities::wording;
use crate::transit::network::{Call, Itinerary, LineId};

/// The chart has room for so many kinds, which are the commonest.
const MOST_KINDS: usize = 6;

/// The chart for one track.
#[derive(Clone, Debug, Hash)]
struct Sheet {
    heading: String,
    line: LineId,
    /// From this station on.
    stations: Vec<WordId>,
    /// The slowest first.
    kinds: Vec<Kind>,
}

#[derive(Clone, Debug, Hash)]
struct Kind {
    name: WordId,
    /// For each station as far as the last that any such train stops at.
    stops: Vec<bool>,
}

#[derive(Clone, Debug, Hash)]
pub(crate) struct Chart {
    /// Never empty.
    sheets: Vec<Sheet>,
    sheet: Cursor,
    station: Cursor,
    marked: Option<WordId>,
}

#[derive(Clone, Debug)]
pub struct ChartView<'a> {
    pub title: Phrase<'a>,
    pub badge: Badge,
    /// Such as 2番線.
    pub heading: &'a str,
    /// The first is this one.
    pub stations: Vec<ChartStation<'a>>,
    pub rows: Vec<ChartRow<'a>>,
    /// The station that a finger is on.
    pub selected: usize,
    pub prompts: Vec<Prompt<'a>>,
}

#[derive(Clone, Debug)]
pub struct ChartStation<'a> {
    pub name: Piece<'a>,
    /// In list mode, the one to get off at.
    pub is_marked: bool,
}

#[derive(Clone, Debug)]
pub struct ChartRow<'a> {
    pub kind: Piece<'a>,
    pub tone: Tone,
    /// For each station, as far as such trains go.
    pub stops: &'a [bool],
}

impl Sheet {
    /// Where the trains part ways, it follows those towards `wanted`.
    fn new(platform: &Platform, wanted: WordId) -> Option<Self> {
        let trains = || platform.trains.iter().map(|train| &train.itinerary);
        let passes = |train: &Itinerary| train.track().iter().any(|call| call.station == wanted);
        let longest = trains().max_by_key(|train| (passes(train), train.track().len()))?;
        let mut track = Vec::<Call>::new();
        for &call in longest.track() {
            if track.iter().any(|earlier| earlier.id == call.id) {
                break;
            }
            track.push(call);
        }
        let mut kinds = Vec::<Kind>::new();
        for name in trains().filter_map(Itinerary::kind) {
            if kinds.len() < MOST_KINDS && kinds.iter().all(|kind| kind.name != name) {
                let alike: Vec<_> = trains().filter(|train| train.kind() == Some(name)).collect();
                kinds.push(Kind { name, stops: stops(&alike, &track) });
            }
        }
        kinds.order_by(|kind| kind.stops.iter().position(|&stops| !stops).map(std::cmp::Reverse));
        Some(Self {
            heading: format!("{}番線", platform.track),
            line: longest.line(),
            stations: track.iter().map(|call| call.station).collect(),
            kinds,
        })
    }
}

fn stops(trains: &[&Itinerary], track: &[Call]) -> Vec<bool> {
    let calls = || trains.iter().flat_map(|train| train.calls().iter().chain([&train.origin]));
    let mut stops: Vec<_> = track.iter().map(|it| calls().any(|call| call.id == it.id)).collect();
    while stops.last() == Some(&false) {
        stops.pop();
    }
    stops
}

impl Chart {
    /// Nothing if no train leaves from any of these platforms.
    pub fn new(platforms: &[&Platform], wanted: WordId, is_marked: bool) -> Option<Self> {
        let sheets: Vec<_> = platforms.iter().filter_map(|it| Sheet::new(it, wanted)).collect();
        let (sheet, station) = Default::default();
        let marked = is_marked.then_some(wanted);
        (!sheets.is_empty()).then_some(Self { sheets, sheet, station, marked })
    }

    fn sheet(&self) -> &Sheet {
        &self.sheets[self.sheet.index()]
    }

    pub fn step(&mut self, play: &mut Play) -> Progress {
        if play.pad.back() || play.pad.confirm() {
            return back_out(play);
        }
        let before = self.sheet;
        self.sheet.column(self.sheets.len(), play.pad, play.events);
        if self.sheet != before {
            self.station = Cursor::default();
        }
        self.station.row(self.sheet().stations.len(), play.pad, play.events);
        Progress::Playing
    }

    pub fn words(&self, content: &Content) -> Vec<WordId> {
        let kinds = self.sheet().kinds.iter().map(|kind| kind.name);
        kinds.chain(words_of([wording::STOPS], content)).collect()
    }

    pub fn view<'a>(&'a self, cx: Viewing<'a>, reader: Reader<'a>) -> ChartView<'a> {
        let (sheet, dictionary) = (self.sheet(), &cx.content.dictionary);
        let line = &cx.content.network[sheet.line];
        let station = |&name: &WordId| ChartStation {
            name: reader.word(name),
            is_marked: self.marked == Some(name),
        };
        let row = |kind: &'a Kind| ChartRow {
            kind: reader.word(kind.name),
            tone: Tone::of_kind(&dictionary[kind.name].ja),
            stops: &kind.stops,
        };
        let mut prompts = vec![cx.prompt(Control::Arrow(Direction::Right), Text::ChartAlong)];
        if self.sheets.len() > 1 {
            prompts.push(cx.prompt(Control::Arrow(Direction::Down), Text::ChartOtherTrack));
        }
        prompts.push(cx.prompt(Control::Back, Text::MinigameLeave));
        ChartView {
            title: reader.say(wording::STOPS),
            badge: Badge { code: line.code.clone(), colour: line.colour },
            heading: &sheet.heading,
            stations: sheet.stations.iter().map(station).collect(),
            rows: sheet.kinds.iter().map(row).collect(),
            selected: self.station.index(),
            prompts,
        }
    }
}
