//! A whole level as one picture, for whoever designs it.

use sim::Content;
use sim::level::{Leg, Level};

use super::decor::Decor;
use super::stage::{Stage, TILE};
use super::vehicle::{LEAF, Vehicle};
use super::{ground, props, walls};
use crate::gfx::palette::*;
use crate::gfx::{Art, Canvas, Painter, Rect, Style};

const CAPTION: i32 = 16;

/// Every floor of every leg, the highest first, with a train at each platform.
pub fn whole_level(level: &Level, content: &Content, art: &Art) -> Painter {
    let floors = level
        .legs()
        .iter()
        .flat_map(|leg| (0..leg.map.size().floors).rev().map(move |floor| (leg.as_ref(), floor)));
    let extent = |leg: &Leg| {
        let size = leg.map.size();
        (i32::from(size.width) * TILE, i32::from(size.height) * TILE)
    };
    let width = floors.clone().map(|(leg, _)| extent(leg).0).max().unwrap_or(0);
    let height = floors.clone().map(|(leg, _)| CAPTION + extent(leg).1).sum();
    let mut p = Painter::on(Canvas::new(width, height), art.clone());
    let mut top = 0;
    for (leg, floor) in floors {
        let name = &leg.floor_names[usize::from(floor)];
        let caption = format!("{} {name}", content.dictionary[leg.station].ja);
        p.text(&caption, 4, top + 1, Style::new(WHITE).large());
        let window = Rect::new(0, top + CAPTION, extent(leg).0, extent(leg).1);
        let (network, decor, origin) = (&content.network, Decor::of(leg.theme), (0, window.y));
        let stage = Stage { leg, network, decor, floor, origin, window, clock: 0 };
        p.clipped(window, |p| whole_floor(p, &stage));
        top = window.bottom();
    }
    p
}

fn whole_floor(p: &mut Painter, stage: &Stage) {
    ground::draw(p, stage);
    for platform in stage.platforms() {
        Vehicle::at(stage, platform).draw(p, 0, LEAF, None);
    }
    walls::draw(p, stage);
    props::draw(p, stage, &[], None);
}
