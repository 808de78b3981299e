//! What a platform shows: its next trains, the station's name, and the blind on the train itself.

use super::Role;
use super::guide::bound_for;
use super::hanging::{Anchor, Form, Request, square};
use super::row::{Align, Lettering, Mark, Paint, Row, Tone};
use super::timetabled::{self, COLUMN_GAP, DISPLAY_HEIGHT, service};
use crate::base::input::Direction;
use crate::base::pixels::{Face, Rect};
use crate::place::leg::{Edge, Leg, Platform, Service};
use crate::place::map::{TILE, Tile};
use crate::place::train::{Listing, Phase, Train};
use crate::transit::network::Style;
use crate::transit::world::World;

/// The widest that a departure board's heading may name stations, in pixels.
const HEADING_WIDTH: i32 = 90;
const STRIPE_HEIGHT: i32 = 5;

/// The departure boards, and the name boards.
pub(super) fn requests(leg: &Leg, world: World) -> (Vec<Request>, Vec<Request>) {
    let from_start = leg.map.ways_to([leg.start]);
    let (mut boards, mut names) = (Vec::new(), Vec::new());
    for platform in &leg.platforms {
        let tiles = leg.map.find(Tile::Platform(platform.track));
        let entrance = tiles.min_by_key(|&at| from_start.steps_from(at).unwrap_or(u32::MAX));
        let entrance = square(entrance.unwrap_or(platform.edge.middle())).centre_x();
        let (floor, area) = (platform.edge.west_end.floor, surroundings(platform));
        let listing = Listing::still(platform);
        let role = Role::Departures(platform.track);
        let form = |count| Form::new(role, departures(platform, &listing, count, world));
        let forms = (0..=listing.trains.len()).rev().map(form).collect();
        let is_on_an_island = shares_an_island(platform, leg);
        let anchor = match is_on_an_island {
            true => Anchor::Along(area, entrance, platform.edge.rails),
            false => Anchor::Within(area, entrance),
        };
        boards.push(Request { floor, anchor, forms });
        // The southern side of an island leaves the name to the northern.
        let has_a_name = !is_on_an_island || platform.edge.rails == Direction::Up;
        if has_a_name && !is_bus(platform, world) {
            let forms = vec![Form::new(Role::Name, name_board(platform, leg, world))];
            names.push(Request { floor, anchor: Anchor::Within(area, entrance), forms });
        }
    }
    (boards, names)
}

/// The platform, and a little beyond its ends and its back.
pub(super) fn surroundings(platform: &Platform) -> Rect {
    const DEPTH: i32 = 9 * TILE / 2;
    let edge = square(platform.edge.west_end);
    let y = match platform.edge.rails {
        Direction::Up => edge.y + TILE / 4,
        _ => edge.bottom() - TILE / 4 - DEPTH,
    };
    Rect::new(edge.x, y, i32::from(platform.edge.length) * TILE, DEPTH).inset(-TILE, 0)
}

fn shares_an_island(platform: &Platform, leg: &Leg) -> bool {
    let is_behind = |other: &Platform| {
        other.edge.rails != platform.edge.rails
            && other.edge.west_end.floor == platform.edge.west_end.floor
            && surroundings(other).touches(surroundings(platform))
    };
    leg.platforms.iter().any(is_behind)
}

fn is_bus(platform: &Platform, world: World) -> bool {
    world.network[platform.train.line()].style == Style::Bus
}

fn name_board(platform: &Platform, leg: &Leg, world: World) -> Vec<Row> {
    let name = &world.dictionary[leg.station];
    let row = |text: &str, face: Face| {
        let lettering = Lettering::new(text).face(face).align(Align::Centre);
        let width = world.letters.width(text, face) + TILE / 2;
        Row::new(Paint::Enamel).with_column(lettering, width).with_height(face.height() + 1)
    };
    let colour = world.network[platform.train.line()].colour;
    let mut rows = vec![row(&name.ja, Face::Large)];
    if name.kana != name.ja {
        rows.push(row(&name.kana, Face::Body));
    }
    rows.push(Row::new(Paint::Stripe(colour)).with_height(STRIPE_HEIGHT));
    if leg.has_english(platform.edge.west_end) {
        rows.push(row(&name.with_macrons(), Face::Body));
    }
    rows
}

/// A departure board with so many rows under its heading. Its size depends only on how many they are.
pub(super) fn departures(
    platform: &Platform,
    listing: &Listing,
    count: usize,
    world: World,
) -> Vec<Row> {
    let trains = listing.trains.iter().take(count);
    let counter = if is_bus(platform, world) { "番" } else { "番線" };
    let track = Lettering::new(format!("{}{counter}", platform.track)).face(Face::Bold);
    let track_width = world.letters.width(&track.text, track.face) + COLUMN_GAP;
    let (towards, _) = bound_for(platform, HEADING_WIDTH, world);
    let heading = Row::new(Paint::Heading)
        .with_mark(Mark::of(platform.heading.emblem, world.network))
        .with_column(track, track_width)
        .with_text(Lettering::new(towards).align(Align::Right), world.letters);
    let mut rows = vec![heading];
    match platform.service {
        Service::ArrivalOnly => {}
        Service::Suspended if count == 0 => {}
        Service::Suspended => {
            let notice = Lettering::new("運転見合わせ").tone(Tone::Alert).align(Align::Centre);
            rows.push(Row::new(Paint::Display).with_text(notice, world.letters));
        }
        Service::Running if listing.by_the_clock => {
            rows.extend(timetabled::rows(platform, listing, world).take(count));
        }
        Service::Running => rows.extend(trains.map(|&it| departure(platform, it, world))),
    }
    rows
}

fn departure(platform: &Platform, train: Train, world: World) -> Row {
    let width = |text: &str| world.letters.width(text, Face::Body) + COLUMN_GAP;
    let [kind, destination] = service(&platform.train, world);
    let kind_width = width(&kind.text).max(width(&out_of_service().text));
    let destination_width = width(&destination.text);
    let time_width = width(&format!("あと{}秒", 3 * platform.every.whole_seconds()));
    let time = match train.phase {
        Phase::Away => format!("あと{}秒", train.countdown.seconds_left()),
        Phase::Approaching | Phase::Passing => "まもなく".into(),
        Phase::Arriving | Phase::Dwelling => "到着".into(),
        Phase::Closing | Phase::Leaving => "発車".into(),
    };
    let [kind, destination] =
        if train.empty { [out_of_service(), Lettering::new("")] } else { [kind, destination] };
    Row::new(Paint::Display)
        .with_column(kind, kind_width)
        .with_column(destination, destination_width)
        .with_column(Lettering::new(time).tone(Tone::Time).align(Align::Right), time_width)
        .with_height(DISPLAY_HEIGHT)
}

/// The strip of a standing train that its blind may be on.
pub(crate) fn roof(edge: Edge) -> Rect {
    square(edge.roof()).centred(i32::from(edge.cars * Edge::CAR_LENGTH) * TILE, TILE)
}

/// What the side of a train says of it.
pub(crate) fn blind(platform: &Platform, train: Train, world: World) -> Row {
    let row = Row::new(Paint::Display);
    let row = if train.empty || platform.service == Service::ArrivalOnly {
        row.with_text(out_of_service(), world.letters)
    } else if train.passes {
        row.with_text(Lettering::new("通過").tone(Tone::Alert), world.letters)
    } else if is_bus(platform, world) {
        let [_, destination] = service(train.itinerary(platform), world);
        row.with_text(destination, world.letters)
    } else {
        let [kind, destination] = service(train.itinerary(platform), world);
        let kind_width = world.letters.width(&kind.text, kind.face) + COLUMN_GAP;
        row.with_column(kind, kind_width).with_text(destination, world.letters)
    };
    row.with_height(Face::Body.height())
}

fn out_of_service() -> Lettering {
    Lettering::new("回送").tone(Tone::Alert)
}
