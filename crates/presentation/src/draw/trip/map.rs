//! The route map: land and water, the lines, their stations, and as many names as there is room for.

use sim::order::Order;
use sim::trip::{Dot, MapView, Pixel, Track};

use crate::gfx::palette::*;
use crate::gfx::{Colour, Painter, Rect, Style};

const LAND: Colour = WHITE;
const NAME: Style = Style::new(NAVY).tiny().outline(LAND);
/// The width of a line, and so the step from one lane to the next.
const LANE: i32 = 2;
/// The cursor's radius.
const CURSOR: i32 = 5;
/// How far the lines fade behind a route, and behind what a picture is about, in percent.
const BEHIND_ROUTE: i32 = 45;
const UNLIT: i32 = 78;

pub(super) fn draw(p: &mut Painter, view: &MapView, age: u32) {
    p.clipped(view.room, |p| {
        ground(p, view);
        let fade = if view.route.is_empty() { 0 } else { BEHIND_ROUTE };
        for track in &view.tracks {
            let fade = if track.is_lit { fade } else { UNLIT };
            rails(p, track, LANE, Colour::from(track.colour).mix(LAND, fade));
        }
        view.route.iter().for_each(|track| rails(p, track, LANE + 4, INK));
        view.route.iter().for_each(|track| rails(p, track, LANE + 2, track.colour.into()));
        for station in view.stations.iter().rev().filter(|station| station.radius > 0) {
            dot(p, station.at, station.radius);
        }
        if let Some((x, y)) = view.start {
            p.canvas.disc(x, y, 4, INK);
            p.canvas.disc(x, y, 3, LIME);
        }
        if let Some((x, y)) = view.cursor {
            let pulse = i32::from(!p.blink(age, 24));
            p.canvas.disc(x, y, CURSOR + pulse, INK);
            p.canvas.disc(x, y, CURSOR + pulse - 1, YELLOW);
            p.canvas.disc(x, y, 1, INK);
        }
        names(p, view);
    });
}

fn ground(p: &mut Painter, view: &MapView) {
    let (water, park) = (CYAN.mix(BLUE, 20).mix(LAND, 60), LIME.mix(LAND, 60));
    p.clear(LAND);
    view.parks.iter().for_each(|outline| area(p, outline, view.room, park));
    view.water.iter().for_each(|outline| area(p, outline, view.room, water));
    for bend in view.rivers.iter().flat_map(|river| river.windows(2)) {
        stroke(p, bend[0], bend[1], 4, water);
    }
}

/// Fills each row from one crossing of the outline to the next.
fn area(p: &mut Painter, outline: &[Pixel], room: Rect, colour: Colour) {
    for y in room.y..room.bottom() {
        let edges = outline.iter().zip(outline.iter().cycle().skip(1));
        let crossed = edges.filter(|(a, b)| (a.1 <= y) != (b.1 <= y));
        let crossing = |(a, b): (&Pixel, &Pixel)| {
            a.0 + (i64::from(b.0 - a.0) * i64::from(y - a.1) / i64::from(b.1 - a.1)) as i32
        };
        let mut crossings: Vec<_> = crossed.map(crossing).collect();
        crossings.sort_unstable();
        for &[left, right] in crossings.as_chunks().0 {
            p.canvas.fill(Rect::new(left, y, right - left, 1), colour);
        }
    }
}

/// As on a printed route map: straight, then at half a right angle, then straight again.
fn rails(p: &mut Painter, track: &Track, width: i32, colour: Colour) {
    let ([(x0, y0), (x1, y1)], (lane, lanes)) = (track.ends, track.lane);
    let (across, down) = (x1 - x0, y1 - y0);
    let slant = across.min(down.abs());
    let lead = ((across - slant) / 2, (down.abs() - slant) / 2 * down.signum());
    let first_bend = (x0 + lead.0, y0 + lead.1);
    let second_bend = (first_bend.0 + slant, first_bend.1 + slant * down.signum());
    let aside = lane * LANE - (lanes - 1) * LANE / 2;
    let in_lane = |(x, y): Pixel| if across > down.abs() { (x, y + aside) } else { (x + aside, y) };
    for part in [(x0, y0), first_bend, second_bend, (x1, y1)].map(in_lane).windows(2) {
        stroke(p, part[0], part[1], width, colour);
    }
}

fn stroke(p: &mut Painter, from: Pixel, to: Pixel, width: i32, colour: Colour) {
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let bounds = Rect::new(from.0.min(to.0), from.1.min(to.1), across.abs(), down.abs());
    if !bounds.inset(-width, -width).touches(p.canvas.bounds()) {
        return;
    }
    let steps = across.abs().max(down.abs()).max(1);
    for step in 0..=steps {
        let (x, y) = (from.0 + across * step / steps, from.1 + down * step / steps);
        p.canvas.fill(Rect::new(x - width / 2, y - width / 2, width, width), colour);
    }
}

fn dot(p: &mut Painter, (x, y): Pixel, radius: i32) {
    p.canvas.disc(x, y, radius + 1, if radius > 1 { INK } else { SLATE });
    p.canvas.disc(x, y, radius, WHITE);
}

/// Each on the first side of its station where it covers no other name and no station.
fn names(p: &mut Painter, view: &MapView) {
    let round = |(x, y): Pixel, reach: i32| Rect::new(x, y, 1, 1).inset(-reach, -reach);
    let mut taken: Vec<_> = view.stations.iter().map(|it| round(it.at, it.radius + 1)).collect();
    taken.extend(view.cursor.map(|at| round(at, CURSOR + 1)));
    let is_chosen = |station: &Dot| Some(station.at) == view.cursor;
    let mut stations: Vec<_> = view.stations.iter().collect();
    stations.order_by(|station| !is_chosen(station));
    for station in stations {
        let reach = if is_chosen(station) { CURSOR + 1 } else { station.radius + 1 };
        let name = station.name.to_uppercase();
        let (w, h, spot) = (p.width(&name, NAME), NAME.height(), round(station.at, reach + 2));
        let middle = spot.centred(w, h);
        let (above, below) = (spot.y - h, spot.bottom());
        let corners = [
            (spot.right(), middle.y),
            (spot.x - w, middle.y),
            (middle.x, above),
            (middle.x, below),
            (spot.x, above),
            (spot.right() - w, above),
            (spot.x, below),
            (spot.right() - w, below),
        ];
        let mut sides = corners.into_iter().map(|(x, y)| Rect::new(x, y, w, h).inset(-1, -1));
        let is_free =
            |&side: &Rect| view.room.contains(side) && !taken.iter().any(|it| it.touches(side));
        if let Some(side) = sides.find(is_free) {
            p.text(&name, side.x + 1, side.y + 1, NAME);
            if station.radius == 0 {
                p.canvas.disc(station.at.0, station.at.1, 2, SLATE);
            }
            taken.push(side.inset(-2, -1));
        }
    }
}
