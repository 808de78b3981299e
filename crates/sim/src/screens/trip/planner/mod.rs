//! Choosing a trip's two ends: along a line, in an index, on the route map, or by typing.

mod list;
mod row;
mod view;

pub use list::Index;
pub use row::{Mark, StationView};
pub use view::{Field, Listing, PlannerView, RouteMapView};

use list::{Heading, List, Row, Tab};

use super::map::Map;
use crate::base::event::Cue;
use crate::base::input::Key;
use crate::base::menu::Cursor;
use crate::base::text::Text;
use crate::content::Content;
use crate::language::spelling::LONGEST_NAME;
use crate::play::context::Context;
use crate::play::trip::Trip;
use crate::transit::guide::{Found, Spot};

#[derive(Clone, Debug, Hash)]
pub(crate) struct Planner {
    from: Option<Spot>,
    tab: Cursor,
    /// The rows of the tab.
    list: List,
    /// What lies over them until Esc is pressed.
    open: Option<Open>,
    /// Why the last choice led nowhere.
    refusal: Option<Text>,
}

#[derive(Clone, Debug, Hash)]
enum Open {
    Folder(Heading, List),
    /// With `is_guess`, nothing fits and the list has the nearest names.
    Search {
        query: String,
        is_guess: bool,
        list: List,
    },
    /// With the way to the cursor, once there is somewhere to start from.
    Map(Map, Option<Trip>),
}

/// How the planner is left.
pub(super) enum Leave {
    Back,
    With(Trip),
}

impl Planner {
    pub fn new(content: &Content) -> Self {
        // It takes a moment to make, which is not noticed now but would be at the first letter.
        content.gazetteer();
        let list = List::new(Tab::all(content)[0].rows(content));
        Self { from: None, tab: Cursor::default(), list, open: None, refusal: None }
    }

    pub(super) fn step(&mut self, cx: &mut Context) -> Option<Leave> {
        let before = self.selected();
        self.edit_query(cx);
        self.steer(cx);
        if self.selected() != before {
            self.refusal = None;
        }
        if cx.pad.confirm() {
            self.confirm(cx).map(Leave::With)
        } else if cx.pad.back() {
            cx.events.sound(Cue::MenuBack);
            self.refusal = None;
            let undid = self.open.take().is_some() || self.from.take().is_some();
            (!undid).then_some(Leave::Back)
        } else {
            None
        }
    }

    fn edit_query(&mut self, cx: &mut Context) {
        let mut query = self.query().to_owned();
        let begins_well = |letter: &char| letter.is_alphanumeric() || !query.is_empty();
        match cx.pad.typed().filter(|letter| !letter.is_control()).filter(begins_well) {
            Some(letter) if query.chars().count() < LONGEST_NAME => query.push(letter),
            None if cx.pad.repeated(Key::Backspace) && query.pop().is_some() => {}
            _ => return,
        }
        cx.events.sound(Cue::MenuMove);
        self.open = (!query.is_empty()).then(|| search(query, cx.content));
    }

    fn steer(&mut self, cx: &mut Context) {
        if let Some(Open::Map(map, trip)) = &mut self.open {
            let before = map.cursor();
            if let Some(pixel) = cx.pad.tapped_pixel() {
                map.point_at(pixel, RouteMapView::MAP, &cx.content.network);
            }
            map.step(cx.pad.arrow(), cx.save.settings.assists.calm, &cx.content.network);
            if map.cursor() != before {
                cx.events.sound(Cue::MenuMove);
                *trip = way_to(map, self.from, cx.content);
            }
            return;
        }
        if self.query().is_empty() {
            let (tabs, mut tab) = (Tab::all(cx.content), self.tab);
            tab.row(tabs.len(), cx.pad, cx.events);
            if tab != self.tab {
                self.turn_to(tabs[tab.index()], cx.content);
            }
        }
        let list = match &mut self.open {
            Some(Open::Folder(_, list) | Open::Search { list, .. }) => list,
            _ => &mut self.list,
        };
        list.cursor.column(list.rows.len(), cx.pad, cx.events);
    }

    /// The cursor stays on the same station, if the new tab has it too.
    fn turn_to(&mut self, tab: Tab, content: &Content) {
        let rows = tab.rows(content);
        let same = rows.iter().position(|row| Some(row) == self.shown().selected());
        let place = Tab::all(content).iter().position(|&other| other == tab);
        self.tab = Cursor::at(place.unwrap_or(0));
        self.list = List { rows, cursor: Cursor::at(same.unwrap_or(0)) };
        self.open = None;
    }

    fn confirm(&mut self, cx: &mut Context) -> Option<Trip> {
        match self.selected()? {
            Row::Spot(spot) => return self.choose(spot, cx),
            Row::Line(line) => self.turn_to(Tab::Line(line), cx.content),
            Row::Folder(heading, rows) => self.open = Some(Open::Folder(heading, List::new(rows))),
            Row::Hub(station) => {
                let map = Map::at(station, &cx.content.network);
                let trip = way_to(&map, self.from, cx.content);
                self.open = Some(Open::Map(map, trip));
            }
        }
        cx.events.sound(Cue::MenuConfirm);
        None
    }

    fn choose(&mut self, spot: Spot, cx: &mut Context) -> Option<Trip> {
        let Some(from) = self.from else {
            cx.events.sound(Cue::MenuConfirm);
            self.from = Some(spot);
            self.open.take_if(|open| matches!(open, Open::Search { .. }));
            return None;
        };
        let trip = Trip::find(from, spot, cx.content);
        if trip.is_some() {
            cx.events.sound(Cue::TicketPrinted);
        } else {
            cx.events.sound(Cue::Denied);
            self.refusal = Some(refusal(from, spot, cx.content));
        }
        trip
    }

    fn query(&self) -> &str {
        match &self.open {
            Some(Open::Search { query, .. }) => query,
            _ => "",
        }
    }

    fn shown(&self) -> &List {
        match &self.open {
            Some(Open::Folder(_, list) | Open::Search { list, .. }) => list,
            _ => &self.list,
        }
    }

    fn selected(&self) -> Option<Row> {
        match &self.open {
            Some(Open::Map(map, _)) => Some(Row::Spot(Spot::Station(map.cursor()))),
            _ => self.shown().selected().cloned(),
        }
    }
}

fn search(query: String, content: &Content) -> Open {
    let (spots, is_guess) = match content.gazetteer().search(&query) {
        Found::Matches(spots) => (spots, false),
        Found::Guesses(spots) => (spots, true),
    };
    Open::Search { query, is_guess, list: List::new(spots.into_iter().map(Row::Spot).collect()) }
}

fn way_to(map: &Map, from: Option<Spot>, content: &Content) -> Option<Trip> {
    Trip::find(from?, Spot::Station(map.cursor()), content)
}

fn refusal(from: Spot, to: Spot, content: &Content) -> Text {
    if from == to {
        Text::TripSame
    } else if content.guide.station(from) == content.guide.station(to) {
        Text::TripSameStation
    } else {
        Text::TripNoRoute
    }
}
