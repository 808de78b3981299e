//! Choosing two stations: along a line with the arrows, or by typing.

use super::label::{Badge, Name};
use crate::base::event::Cue;
use crate::base::input::{Control, Key, Prompt};
use crate::base::menu::Cursor;
use crate::base::text::Text;
use crate::content::Content;
use crate::language::WordId;
use crate::play::context::{Context, Viewing};
use crate::profile::kit::Outfit;
use crate::screens::go::{Go, To};
use crate::transit::network::{Line, Style};
use crate::transit::routing::Railways;
use crate::transit::routing::search::LONGEST_QUERY;

#[derive(Clone, Debug, Default, Hash)]
pub(crate) struct Planner {
    from: Option<WordId>,
    line: Cursor,
    row: Cursor,
    search: Option<Search>,
    /// The text that says why the last choice led nowhere.
    refusal: Option<Text>,
}

#[derive(Clone, Debug, Hash)]
struct Search {
    query: String,
    found: Vec<WordId>,
    /// Nothing fits, and `found` has the nearest names.
    is_guess: bool,
    row: Cursor,
}

impl Search {
    fn new(query: String, content: &Content) -> Self {
        let gazetteer = Railways::from(content).gazetteer();
        let matches = gazetteer.matches(&query);
        let is_guess = matches.is_empty();
        let found = if is_guess { gazetteer.nearest(&query) } else { matches };
        Self { query, found, is_guess, row: Cursor::default() }
    }
}

#[derive(Clone, Debug)]
pub struct PlannerView<'a> {
    /// Where from, and where to.
    pub fields: [Field<'a>; 2],
    pub listing: Listing<'a>,
    pub rows: Vec<Name<'a>>,
    pub selected: usize,
    pub station: Option<StationView<'a>>,
    pub refusal: Option<&'a str>,
    pub outfit: &'a Outfit,
    pub prompts: Vec<Prompt<'a>>,
}

#[derive(Clone, Debug)]
pub enum Field<'a> {
    Chosen {
        label: &'a str,
        station: Name<'a>,
    },
    /// The one being filled in. `hint` stands in for what has not been typed.
    Open {
        label: &'a str,
        typed: &'a str,
        hint: &'a str,
    },
    Waiting {
        label: &'a str,
    },
}

/// What the rows are.
#[derive(Clone, Debug)]
pub enum Listing<'a> {
    Line { name: Name<'a>, all: Vec<Badge<'a>>, selected: usize },
    Found { caption: &'a str },
}

/// The station under the cursor.
#[derive(Clone, Debug)]
pub struct StationView<'a> {
    pub name: Name<'a>,
    /// Of each line that stops there, the one being looked at first.
    pub badges: Vec<Badge<'a>>,
    pub style: Style,
}

fn railways(content: &Content) -> impl Iterator<Item = &Line> {
    content.network.railways().map(|(_, line)| line)
}

impl Planner {
    pub fn step(&mut self, cx: &mut Context) -> Go {
        let before = self.selected(cx.content);
        self.edit_query(cx);
        match &mut self.search {
            Some(search) => search.row.column(search.found.len(), cx.pad, cx.events),
            None => self.browse(cx),
        }
        if self.selected(cx.content) != before {
            self.refusal = None;
        }
        if cx.pad.confirm() {
            self.choose(cx)
        } else if cx.pad.back() {
            cx.events.sound(Cue::MenuBack);
            self.refusal = None;
            let undid = self.search.take().is_some() || self.from.take().is_some();
            if undid { Go::Stay } else { Go::Pop }
        } else {
            Go::Stay
        }
    }

    fn edit_query(&mut self, cx: &mut Context) {
        let mut query = self.query().to_owned();
        let begins_well = |letter: &char| letter.is_alphanumeric() || !query.is_empty();
        match cx.pad.typed().filter(|letter| !letter.is_control()).filter(begins_well) {
            Some(letter) if query.chars().count() < LONGEST_QUERY => query.push(letter),
            None if cx.pad.repeated(Key::Backspace) && query.pop().is_some() => {}
            _ => return,
        }
        cx.events.sound(Cue::MenuMove);
        self.search = (!query.is_empty()).then(|| Search::new(query, cx.content));
    }

    /// Changing line keeps the cursor on the same station where the new line has it too.
    fn browse(&mut self, cx: &mut Context) {
        let (station, line) = (self.selected(cx.content), self.line);
        self.line.row(railways(cx.content).count(), cx.pad, cx.events);
        let stations = self.listed(cx.content);
        if self.line != line {
            self.row = Cursor::at(stations.iter().position(|&s| Some(s) == station).unwrap_or(0));
        }
        self.row.column(stations.len(), cx.pad, cx.events);
    }

    fn choose(&mut self, cx: &mut Context) -> Go {
        let Some(station) = self.selected(cx.content) else { return Go::Stay };
        let Some(from) = self.from else {
            cx.events.sound(Cue::MenuConfirm);
            (self.from, self.search) = (Some(station), None);
            return Go::Stay;
        };
        match super::between(from, station, cx.content) {
            Some(route) => {
                cx.events.sound(Cue::TicketPrinted);
                Go::Push(To::TripCard(route))
            }
            None => {
                cx.events.sound(Cue::Denied);
                self.refusal =
                    Some(if from == station { Text::TripSame } else { Text::TripNoRoute });
                Go::Stay
            }
        }
    }

    fn query(&self) -> &str {
        self.search.as_ref().map_or("", |search| &search.query)
    }

    fn browsed<'a>(&self, content: &'a Content) -> Option<&'a Line> {
        railways(content).nth(self.line.index()).filter(|_| self.search.is_none())
    }

    fn listed(&self, content: &Content) -> Vec<WordId> {
        let stops = self.browsed(content).into_iter().flat_map(|line| &line.stops);
        let found = self.search.iter().flat_map(|search| &search.found).copied();
        stops.map(|stop| stop.station).chain(found).collect()
    }

    fn cursor(&self) -> usize {
        self.search.as_ref().map_or(self.row, |search| search.row).index()
    }

    fn selected(&self, content: &Content) -> Option<WordId> {
        self.listed(content).get(self.cursor()).copied()
    }

    pub fn view<'a>(&'a self, cx: Viewing<'a>) -> PlannerView<'a> {
        let open = |label| Field::Open { label, typed: self.query(), hint: cx.say(Text::TripType) };
        let (from, to) = (cx.say(Text::TripFrom), cx.say(Text::TripTo));
        let lines = self.search.is_none().then(|| cx.prompt(Control::LeftRight, Text::TripLine));
        let always = [
            cx.prompt(Control::UpDown, Text::TripStation),
            cx.prompt(Control::Confirm, Text::TripChoose),
            cx.prompt(
                Control::Back,
                if self.search.is_some() { Text::TripClear } else { Text::TripBack },
            ),
        ];
        PlannerView {
            fields: match self.from {
                None => [open(from), Field::Waiting { label: to }],
                Some(id) => [Field::Chosen { label: from, station: Name::new(id, cx) }, open(to)],
            },
            listing: self.listing(cx),
            rows: self.listed(cx.content).into_iter().map(|id| Name::new(id, cx)).collect(),
            selected: self.cursor(),
            station: self.selected(cx.content).and_then(|id| self.station_view(id, cx)),
            refusal: self.refusal.map(|key| cx.say(key)),
            outfit: cx.save.kit.outfit(),
            prompts: lines.into_iter().chain(always).collect(),
        }
    }

    fn listing<'a>(&self, cx: Viewing<'a>) -> Listing<'a> {
        let is_guess = self.search.as_ref().is_some_and(|search| search.is_guess);
        match self.browsed(cx.content) {
            Some(line) => Listing::Line {
                name: Name::new(line.name, cx),
                all: railways(cx.content).map(|line| Badge::new(line, None)).collect(),
                selected: self.line.index(),
            },
            None => Listing::Found {
                caption: cx.say(if is_guess { Text::TripDidYouMean } else { Text::TripFound }),
            },
        }
    }

    fn station_view<'a>(&self, id: WordId, cx: Viewing<'a>) -> Option<StationView<'a>> {
        let browsed = self.browsed(cx.content).map(|line| line.name);
        let mut lines: Vec<_> = railways(cx.content).filter(|line| line.serves(id)).collect();
        lines.sort_by_key(|line| Some(line.name) != browsed);
        let badge = |line: &&'a Line| {
            let stop = line.stops.iter().find(|stop| stop.station == id);
            Badge::new(line, stop.and_then(|stop| stop.number.as_deref()))
        };
        let badges = lines.iter().map(badge).collect();
        Some(StationView { name: Name::new(id, cx), badges, style: lines.first()?.style })
    }
}
