//! The words on gates, stairs, machines, doors and shops.

use std::collections::BTreeSet;

use super::Role;
use super::hanging::{Anchor, Form, Request, square};
use super::platform::surroundings;
use super::row::{Align, Lettering, Paint, Row};
use crate::base::input::Direction;
use crate::base::pixels::{Face, Rect};
use crate::place::leg::{Leg, Platform};
use crate::place::map::{Fixture, Map, Pos, Prop, Tile, Track};
use crate::transit::theme::Theme;
use crate::transit::world::World;

/// The name of a row of gates ends in this.
pub(super) const GATES: &str = "改札";
const HEIGHT: i32 = Face::Body.height() + 1;
/// One shop takes this many tiles of a row of shopfronts, or a few more.
const SHOP_LENGTH: usize = 3;

/// The few tiles of a map that may have a label, found in one pass.
pub(super) struct Furniture<'a> {
    map: &'a Map,
    tiles: Vec<(Pos, Tile)>,
}

impl<'a> Furniture<'a> {
    pub fn of(map: &'a Map) -> Self {
        let has_a_label = |tile: &Tile| {
            tile.is_stairs() || matches!(tile, Tile::Gate | Tile::Fixture(_) | Tile::Prop(_))
        };
        Self { map, tiles: map.find_by(has_a_label).map(|at| (at, map[at])).collect() }
    }

    /// Tiles of one kind in a line: a row of gates, or three machines side by side.
    fn runs(&self, tile: Tile, along: Direction) -> impl Iterator<Item = Vec<Pos>> {
        let map = self.map;
        let is_first =
            move |&&(at, it): &&(Pos, Tile)| it == tile && map[at.beside(along.opposite())] != tile;
        self.tiles.iter().filter(is_first).map(move |&(first, _)| {
            let onward = std::iter::successors(Some(first), |at| Some(at.beside(along)));
            onward.take_while(|&at| map[at] == tile).collect()
        })
    }

    fn gate_lines(&self) -> impl Iterator<Item = Vec<Pos>> {
        let is_alone = |at: Pos| at.around().into_iter().all(|next| self.map[next] != Tile::Gate);
        let across = self.runs(Tile::Gate, Direction::Right);
        let along = self.runs(Tile::Gate, Direction::Down).filter(|run| run.len() > 1);
        across.filter(move |run| run.len() > 1 || is_alone(run[0])).chain(along)
    }
}

fn extent(run: &[Pos]) -> Rect {
    run.iter().copied().map(square).reduce(Rect::union).unwrap_or_default()
}

fn plate(text: &str, paint: Paint, world: World) -> Row {
    Row::new(paint).with_text(Lettering::new(text).align(Align::Centre), world.letters)
}

fn label(run: &[Pos], texts: &[&str], paint: Paint, world: World) -> Request {
    let form = |text| Form::new(Role::Label, vec![plate(text, paint, world).with_height(HEIGHT)]);
    let forms = texts.iter().copied().map(form).collect();
    Request { floor: run[0].floor, anchor: Anchor::Atop(extent(run)), forms }
}

/// Gates and exits go by the names that signs give them.
pub(super) fn facilities(leg: &Leg, furniture: &Furniture, world: World) -> Vec<Request> {
    let name = |run: &[Pos], otherwise: &str| match run.iter().find_map(|at| leg.names.get(at)) {
        Some(name) => name.0.iter().map(|token| world.dictionary.spell(token)).collect(),
        None => String::from(otherwise),
    };
    let mut requests = Vec::new();
    for gates in furniture.gate_lines() {
        let form = |text| Form::new(Role::Name, vec![plate(text, Paint::Gate, world)]);
        let forms = vec![form(&name(&gates, GATES)), form(GATES)];
        let anchor = Anchor::Around(extent(&gates).inset(0, -2));
        requests.push(Request { floor: gates[0].floor, anchor, forms });
    }
    for (fixture, word, paint) in [
        (Fixture::Machine, "きっぷうりば", Paint::Facility),
        (Fixture::Exit, "出口", Paint::Exit),
        (Fixture::Toilet, "お手洗い", Paint::Facility),
        (Fixture::Kiosk, "売店", Paint::Trade(0)),
        (Fixture::Cabinet, "ゲームセンター", Paint::Trade(1)),
    ] {
        for run in furniture.runs(Tile::Fixture(fixture), Direction::Right) {
            requests.push(label(&run, &[&name(&run, word), word], paint, world));
        }
    }
    requests
}

/// A journey's stairs say where they lead. A level's maze keeps that to itself.
pub(super) fn stairs(leg: &Leg, furniture: &Furniture, world: World) -> Vec<Request> {
    if leg.platforms.iter().all(|platform| platform.trains.is_empty()) {
        return Vec::new();
    }
    let flights = [Tile::StairsUp, Tile::StairsDown].map(|it| furniture.runs(it, Direction::Right));
    let request = |run: Vec<Pos>| {
        let (here, far_end) = (run[0], leg.map[run[0]].far_end(run[0]));
        let is_in_the_street = here.around().into_iter().any(|at| leg.map[at] == Tile::Pavement);
        let numbers = tracks_at(far_end, leg).join("・");
        if !numbers.is_empty() {
            Some(label(&run, &[&format!("{numbers}番線"), &numbers], Paint::Trains, world))
        } else if is_in_the_street {
            Some(label(&run, &["入口"], Paint::Trains, world))
        } else {
            tracks_at(here, leg).is_empty().then(|| label(&run, &["階段"], Paint::Facility, world))
        }
    };
    flights.into_iter().flatten().filter_map(request).collect()
}

/// The numbers of the tracks whose platform a tile is on, in order.
fn tracks_at(at: Pos, leg: &Leg) -> Vec<String> {
    let is_there = |platform: &&Platform| {
        platform.edge.west_end.floor == at.floor && surroundings(platform).touches(square(at))
    };
    let tracks: BTreeSet<_> = leg.platforms.iter().filter(is_there).map(|it| it.track).collect();
    tracks.iter().map(Track::to_string).collect()
}

/// What the shops of such a station sell.
fn trades(theme: Theme) -> &'static [&'static str] {
    match theme {
        Theme::Airport | Theme::BusTerminal => {
            &["両替", "おみやげ", "免税", "宅配", "コンビニ", "コーヒー", "薬"]
        }
        Theme::Akihabara => &["アニメ", "免税", "ラーメン", "セール", "コンビニ", "薬"],
        Theme::Tokyo | Theme::Ueno | Theme::Nippori => {
            &["駅弁", "おみやげ", "そば", "お茶", "パン", "おにぎり", "コーヒー"]
        }
        _ => &["ラーメン", "パン", "コンビニ", "薬", "そば", "コーヒー", "銀行", "おにぎり"],
    }
}

/// Shops take their trades in turn, so that neighbours differ.
pub(super) fn shops(leg: &Leg, furniture: &Furniture, world: World) -> Vec<Request> {
    let first = leg.looks.derive("shops").0 as u8;
    let mut trades = (0..).zip(trades(leg.theme)).cycle().skip(first.into());
    let mut requests = Vec::new();
    for run in furniture.runs(Tile::Prop(Prop::Shopfront), Direction::Right) {
        let count = (run.len() / SHOP_LENGTH).max(1);
        for (shop, (colours, trade)) in run.chunks(run.len().div_ceil(count)).zip(&mut trades) {
            requests.push(label(shop, &[trade], Paint::Trade(colours), world));
        }
    }
    for run in furniture.runs(Tile::Prop(Prop::Lockers), Direction::Right) {
        requests.push(label(&run, &["コインロッカー"], Paint::Facility, world));
    }
    requests
}
