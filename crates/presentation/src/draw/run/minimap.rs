//! The small map, and the departures beside it.

use sim::run::MinimapPanel;
use sim::station::{Fixture, Mark, MinimapView, SceneView};
use sim::train::{Departure, Due};

use crate::gfx::palette::*;
use crate::gfx::{Blit, Canvas, Colour, Painter, Rect, Style, ui};

pub(super) fn draw(p: &mut Painter, panel: MinimapPanel, view: &MinimapView, scene: &SceneView) {
    ui::panel_in(p, panel.rect, INK, INK);
    map(p, panel.map, view, scene);
    if let Some(name) = view.floor_name {
        p.text(name, panel.floor_name.x, panel.floor_name.y, Style::new(YELLOW).tiny());
    }
    if view.has_a_key {
        key(p, panel.list);
    }
    for (number, &train) in (0..).zip(&view.departures) {
        departure(p, panel.list.moved(0, number * MinimapPanel::ROW), train);
    }
}

fn map(p: &mut Painter, area: Rect, view: &MinimapView, scene: &SceneView) {
    p.plan(area, scene.floor_id.clone().map(|floor| (floor, view.digest())), |it| marks(it, view));
    let (x, y) = view.pixel_of(view.leader.x, view.leader.y);
    let leader = Rect::new(area.x + x * view.zoom, area.y + y * view.zoom, view.zoom, view.zoom);
    if view.has_a_key {
        // On a whole station's plan, a dot alone is lost among the rest.
        p.canvas.blend(Rect { x: area.x, w: area.w, ..leader }, WHITE, 30);
        p.canvas.blend(Rect { y: area.y, h: area.h, ..leader }, WHITE, 30);
    }
    p.canvas.rounded(leader.inset(-1, -1), if p.blink(scene.time.0, 20) { RED } else { WINE });
    p.canvas.fill(leader, WHITE);
}

/// Each pictogram is in the colour that the map gives it.
fn key(p: &mut Painter, room: Rect) {
    let entries =
        [("stairs", Mark::Stairs), ("gate", Mark::Gate), ("exit", Mark::Fixture(Fixture::Exit))];
    let tops = (room.y..).step_by(ui::PICTOGRAM as usize + 2);
    for ((name, mark), y) in entries.into_iter().zip(tops) {
        ui::pictogram(p, name, room.right() - ui::PICTOGRAM, y, colour(mark));
    }
}

fn marks(canvas: &mut Canvas, view: &MinimapView) {
    let (width, height) = view.pixels();
    canvas.fill(canvas.bounds(), NIGHT);
    for (y, row) in (0..).zip(view.picture().chunks(width as usize)) {
        for (x, mark) in (0..).zip(row) {
            if let Some(mark) = mark {
                canvas.pixel(x, y, colour(*mark));
            }
        }
    }
    if view.zoom > 1 {
        canvas.double(Rect::new(0, 0, width, height));
    }
}

fn colour(mark: Mark) -> Colour {
    match mark {
        Mark::Wall => NAVY,
        Mark::GateOnAnotherFloor => CYAN.mix(NIGHT, 65),
        Mark::PlatformOnAnotherFloor => YELLOW.mix(NIGHT, 72),
        Mark::Floor => STEEL,
        Mark::Start => GREEN,
        Mark::Gate => CYAN,
        Mark::Platform { train_in: true } => WHITE,
        Mark::Platform { train_in: false } => YELLOW,
        Mark::Stairs => PINK,
        Mark::Sign => BLUE,
        Mark::Fixture(Fixture::Machine | Fixture::Adjuster) => LIME,
        Mark::Fixture(Fixture::Kiosk | Fixture::Drinks) => ORANGE,
        Mark::Fixture(Fixture::Lift) => PINK,
        Mark::Fixture(Fixture::Staff | Fixture::Lockers | Fixture::Chart) => BLUE,
        Mark::Fixture(Fixture::Toilet) => GLOW,
        Mark::Fixture(Fixture::Cabinet) => VIOLET,
        Mark::Fixture(Fixture::Exit) => AMBER,
    }
}

/// A full dot is a train that is in, a ring one that is due, and a cross none.
fn departure(p: &mut Painter, row: Rect, train: Departure) {
    let (shape, lamp, ink, seconds) = match train.due {
        Due::LeavesIn(seconds) => (0, LIME, LIME, Some(seconds)),
        Due::ArrivesIn(seconds) => (1, AMBER, MIST, Some(seconds)),
        Due::NoService => (2, RED, STEEL, None),
    };
    let style = Style::new(WHITE).tiny().right();
    let countdown = row.right() - MinimapPanel::COUNTDOWN;
    p.text(&train.track.to_string(), countdown, row.y, style);
    p.blit("ui/due", countdown + 2, row.y, Blit::new().frame(shape).tint(lamp));
    if let Some(seconds) = seconds {
        p.text(&seconds.min(99).to_string(), row.right() - 4, row.y, style.colour(ink));
        p.blit("ui/seconds", row.right() - 3, row.y + 1, Blit::new().tint(ink));
    }
}
