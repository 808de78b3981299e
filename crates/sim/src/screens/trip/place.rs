//! The way from a station out to a place, as the planner and the card put it.

use super::label::Name;
use super::leg::{Note, NoteKind};
use crate::base::text::Text;
use crate::play::context::Viewing;
use crate::transit::guide::{Exit, Place, PlaceKind, WayOut};

#[derive(Clone, Debug)]
pub struct PlaceView<'a> {
    pub kind: PlaceKind,
    pub name: Name<'a>,
    pub station: Name<'a>,
    /// What to follow, in the Japanese and the English of the signs.
    pub sign: Option<[String; 2]>,
    /// From there on, in a few words and in a sentence.
    pub walk: String,
    pub directions: String,
}

impl<'a> PlaceView<'a> {
    pub(super) fn new(place: &'a Place, way_out: &WayOut, cx: Viewing<'a>) -> Self {
        let name = Name::of_place(place, cx);
        let station = Name::new(cx.content.network[place.station].name, cx);
        let (walk, directions) = match (place.kind, place.bus) {
            (PlaceKind::Shinkansen, _) => (Text::TripPlaceGate, Text::TripPlaceByShinkansen),
            (_, Some(_)) => (Text::TripPlaceBus, Text::TripPlaceByBus),
            (_, None) => (Text::TripPlaceWalk, Text::TripPlaceOnFoot),
        };
        let fill = |text| {
            let (walk, bus) = (way_out.walk, place.bus.unwrap_or(0));
            let (place, station) = (name.latin, station.latin);
            cx.fill(
                text,
                &[("place", &place), ("station", &station), ("walk", &walk), ("bus", &bus)],
            )
        };
        let sign = way_out.exit.as_ref().map(|exit| match exit {
            Exit::Numbered(number) => [format!("出口 {number}"), format!("Exit {number}")],
            Exit::Named { ja, en } => [ja.clone(), en.clone()],
        });
        Self {
            kind: place.kind,
            name,
            station,
            sign,
            walk: fill(walk),
            directions: fill(directions),
        }
    }
}

/// How to get to its station, for a trip that begins at a place.
pub(super) fn way_in(place: &Place, cx: Viewing) -> Note {
    let Name { ja, latin, .. } = Name::new(cx.content.network[place.station].name, cx);
    let (text, minutes) = match (place.kind, place.bus) {
        (PlaceKind::Shinkansen, _) => (Text::TripPlaceFromShinkansen, 0),
        (_, Some(bus)) => (Text::TripPlaceFromBus, bus),
        (_, None) => (Text::TripWalkFirst, place.way_out.walk),
    };
    let text = cx.fill(text, &[("minutes", &minutes), ("ja", &ja), ("station", &latin)]);
    Note { kind: NoteKind::WalkFirst, text }
}

/// What a list of such places is called.
pub(super) fn heading(kind: PlaceKind) -> Text {
    match kind {
        PlaceKind::Sight => Text::TripKindSight,
        PlaceKind::Temple => Text::TripKindTemple,
        PlaceKind::Museum => Text::TripKindMuseum,
        PlaceKind::Park => Text::TripKindPark,
        PlaceKind::Street => Text::TripKindStreet,
        PlaceKind::Shop => Text::TripKindShop,
        PlaceKind::Fun => Text::TripKindFun,
        PlaceKind::Venue => Text::TripKindVenue,
        PlaceKind::Hotel => Text::TripKindHotel,
        PlaceKind::DayTrip => Text::TripKindDayTrip,
        PlaceKind::Service => Text::TripKindService,
        PlaceKind::Shinkansen => Text::TripKindShinkansen,
    }
}
