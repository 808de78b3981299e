//! What the planner shows, as lists or as the route map.

use super::list::{Index, Row, Tab};
use super::row::{Mark, StationView, heading_view, map_of, row_view, station_view};
use super::{Open, Planner};
use crate::base::input::{Control, Prompt};
use crate::base::pixels::Rect;
use crate::base::text::Text;
use crate::play::context::Viewing;
use crate::play::trip::Trip;
use crate::profile::kit::Outfit;
use crate::screens::trip::label::{Badge, Name};
use crate::screens::trip::map::MapView;
use crate::screens::trip::place::PlaceView;
use crate::transit::guide::Spot;
use crate::transit::network::LineId;

#[derive(Clone, Debug)]
pub struct PlannerView<'a> {
    /// Where from, and where to.
    pub fields: [Field<'a>; 2],
    pub listing: Listing<'a>,
    pub rows: Vec<Name<'a>>,
    /// One for each row.
    pub marks: Vec<Mark<'a>>,
    pub selected: usize,
    /// The row under the cursor is pictured as a station, as a place or on a map.
    pub station: Option<StationView<'a>>,
    pub place: Option<PlaceView<'a>>,
    pub map: Option<MapView<'a>>,
    /// What to do when nothing is listed.
    pub advice: Option<&'a str>,
    pub refusal: Option<&'a str>,
    pub outfit: &'a Outfit,
    pub prompts: Vec<Prompt<'a>>,
}

impl PlannerView<'_> {
    /// Where the row under the cursor is pictured.
    pub const PICTURE: Rect = Rect::new(173, 44, 144, 119);
}

#[derive(Clone, Debug)]
pub struct RouteMapView<'a> {
    pub fields: [Field<'a>; 2],
    pub map: MapView<'a>,
    /// The station under the cursor, and how long it takes to get there.
    pub station: StationView<'a>,
    pub time: Option<String>,
    pub refusal: Option<&'a str>,
    pub prompts: Vec<Prompt<'a>>,
}

impl RouteMapView<'_> {
    pub(super) const MAP: Rect = Rect::new(4, 22, 312, 115);
}

#[derive(Clone, Debug)]
pub enum Field<'a> {
    /// `station` may be a place.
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
    Line {
        name: Name<'a>,
        all: Vec<Badge<'a>>,
        selected: usize,
    },
    /// An index, or a folder in it. The indexes' tabs come after `all` the lines'.
    Index {
        title: &'a str,
        all: Vec<Badge<'a>>,
        selected: usize,
    },
    Found {
        caption: &'a str,
    },
}

impl Planner {
    pub fn map_view<'a>(&'a self, cx: Viewing<'a>) -> Option<RouteMapView<'a>> {
        let Some(Open::Map(map, trip)) = &self.open else { return None };
        let route = trip.as_ref().map(|Trip { route, .. }| route);
        Some(RouteMapView {
            fields: self.fields(cx),
            map: map.view(route, RouteMapView::MAP, cx),
            station: station_view(map.cursor(), None, cx),
            time: route.map(|route| {
                cx.fill(Text::TripMinutes, &[("minutes", &route.minutes(cx.content))])
            }),
            refusal: self.refusal.map(|text| cx.say(text)),
            prompts: vec![
                cx.prompt(Control::Arrows, Text::TripMove),
                cx.prompt(Control::Confirm, Text::TripChoose),
                cx.prompt(Control::Back, Text::TripBack),
            ],
        })
    }

    pub fn view<'a>(&'a self, cx: Viewing<'a>) -> PlannerView<'a> {
        let list = self.shown();
        let (rows, marks) = list.rows.iter().map(|row| row_view(row, cx)).unzip();
        let spot = match list.selected() {
            Some(&Row::Spot(spot)) => Some(spot),
            _ => None,
        };
        let place = spot.and_then(|spot| cx.content.guide.place(spot));
        PlannerView {
            fields: self.fields(cx),
            listing: self.listing(cx),
            rows,
            marks,
            selected: list.cursor.index(),
            station: match spot {
                Some(Spot::Station(id)) => Some(station_view(id, self.line(cx), cx)),
                _ => None,
            },
            place: place.map(|place| PlaceView::new(place, &place.way_out, cx)),
            map: list.selected().and_then(|row| map_of(row, PlannerView::PICTURE.inset(1, 1), cx)),
            advice: list.rows.is_empty().then(|| cx.say(Text::TripCovered)),
            refusal: self.refusal.map(|text| cx.say(text)),
            outfit: cx.save.kit.outfit(),
            prompts: self.prompts(cx),
        }
    }

    fn fields<'a>(&'a self, cx: Viewing<'a>) -> [Field<'a>; 2] {
        let open = |label| Field::Open { label, typed: self.query(), hint: cx.say(Text::TripType) };
        let (from, to) = (cx.say(Text::TripFrom), cx.say(Text::TripTo));
        match self.from {
            None => [open(from), Field::Waiting { label: to }],
            Some(spot) => [Field::Chosen { label: from, station: Name::of(spot, cx) }, open(to)],
        }
    }

    fn prompts<'a>(&self, cx: Viewing<'a>) -> Vec<Prompt<'a>> {
        let is_typing = !self.query().is_empty();
        let tabs = (!is_typing).then(|| cx.prompt(Control::LeftRight, Text::TripLine));
        let rows = if self.line(cx).is_some() { Text::TripStation } else { Text::TripMove };
        let always = [
            cx.prompt(Control::UpDown, rows),
            cx.prompt(Control::Confirm, Text::TripChoose),
            cx.prompt(Control::Back, if is_typing { Text::TripClear } else { Text::TripBack }),
        ];
        tabs.into_iter().chain(always).collect()
    }

    /// The line whose stations are listed.
    fn line(&self, cx: Viewing) -> Option<LineId> {
        match (Tab::all(cx.content)[self.tab.index()], &self.open) {
            (Tab::Line(line), None) => Some(line),
            _ => None,
        }
    }

    fn listing<'a>(&self, cx: Viewing<'a>) -> Listing<'a> {
        let all = cx.content.network.railways().map(|(_, line)| Badge::new(line, None)).collect();
        let selected = self.tab.index();
        match (&self.open, Tab::all(cx.content)[selected]) {
            (Some(Open::Search { is_guess, list, .. }), _) => {
                let caption = match (is_guess, list.rows.is_empty()) {
                    (false, _) => Text::TripFound,
                    (true, false) => Text::TripDidYouMean,
                    (true, true) => Text::TripNotCovered,
                };
                Listing::Found { caption: cx.say(caption) }
            }
            (Some(Open::Folder(heading, _)), _) => {
                Listing::Index { title: heading_view(*heading, cx).0.latin, all, selected }
            }
            (_, Tab::Index(index)) => Listing::Index { title: cx.say(title(index)), all, selected },
            (_, Tab::Line(line)) => {
                Listing::Line { name: Name::new(cx.content.network[line].name, cx), all, selected }
            }
        }
    }
}

fn title(index: Index) -> Text {
    match index {
        Index::Alphabet => Text::TripIndexAlphabet,
        Index::Companies => Text::TripIndexCompanies,
        Index::Places => Text::TripIndexPlaces,
        Index::Map => Text::TripIndexMap,
    }
}
