//! A whole level as one picture, for whoever designs it.

use std::sync::Arc;

use sim::Content;
use sim::level::Leg;
use sim::station::{SceneView, StreetView};
use sim::text::Lang;

use crate::gfx::palette::*;
use crate::gfx::{Art, Canvas, HEIGHT, Painter, Style, WIDTH};

const CAPTION: i32 = 16;

/// Every floor of every leg, the highest first, with a train at each platform, and then the streets
/// outside its exits.
pub fn whole_level(legs: &[Arc<Leg>], content: &Content, art: &Art) -> Painter {
    let floors = legs
        .iter()
        .flat_map(|leg| (0..leg.map.size().floors).rev().map(move |floor| (leg.as_ref(), floor)));
    let width = floors.clone().map(|(leg, _)| leg.map.size().in_pixels().w).max().unwrap_or(0);
    let exits = legs.iter().flat_map(|leg| leg.exits.iter().map(move |exit| (leg, exit)));
    let across = (width / WIDTH).max(1);
    let street_rows = exits.clone().count().div_ceil(across as usize) as i32;
    let height: i32 = floors.clone().map(|(leg, _)| CAPTION + leg.map.size().in_pixels().h).sum();
    let mut p = Painter::on(Canvas::new(width, height + street_rows * HEIGHT), art.clone());
    let mut top = 0;
    for (leg, floor) in floors {
        let name = &leg.floor_names[usize::from(floor)];
        let caption = format!("{} {name}", content.dictionary[leg.station].ja);
        p.text(&caption, 4, top + 1, Style::new(WHITE).large());
        let window = leg.map.size().in_pixels().moved(0, top + CAPTION);
        super::draw(&mut p, &SceneView::whole(leg, floor, content), window, window);
        top = window.bottom();
    }
    for (number, (leg, exit)) in (0..).zip(exits) {
        let mut frame = Painter::new(art.clone());
        super::street(&mut frame, &StreetView::new(leg, exit, None, content, Lang::En));
        let (x, y) = (number % across * WIDTH, top + number / across * HEIGHT);
        p.canvas.copy(&frame.canvas, frame.canvas.bounds(), x, y);
    }
    p
}
