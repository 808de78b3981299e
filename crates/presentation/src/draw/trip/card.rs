//! The trip card: a sheet of paper with a heading, one page of legs, and the small print.

use sim::trip::{CardView, LegView, PlaceView, Sheet};

use super::{buttons, fitting, leg, place};
use crate::draw::prompt_bar;
use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, Painter, Rect, SCREEN, Style, ui};

/// Above the buttons, and alone in a saved picture.
const PAPER: Rect = Rect::new(2, 1, 316, 147);
const WHOLE_PAPER: Rect = SCREEN.inset(2, 2);
const HEADING: i32 = 15;
const SMALL_PRINT: i32 = 25;
const SMALLEST_JOURNEY: i32 = 20;

pub(super) fn draw(p: &mut Painter, view: &CardView, age: u32) {
    p.canvas.gradient(SCREEN, NAVY, INK, 6);
    let paper = if view.actions.is_some() { PAPER } else { WHOLE_PAPER };
    ui::panel_in(p, paper, WHITE, SILVER);
    heading(p, view, Rect { h: HEADING, ..paper.inset(1, 1) });
    let room = Rect { y: paper.y + HEADING + 2, h: paper.h - HEADING - 3, ..paper.inset(4, 0) };
    let room = summary(p, &view.summary, room);
    let end = match &view.sheet {
        Sheet::Overview(legs) => overview(p, legs, view.way_out.as_ref(), room, age),
        Sheet::Place(way_out) => place::page(p, way_out, room, age),
        Sheet::Leg(one) => leg::page(p, one, room, view.actions.is_some().then_some(age)),
    };
    small_print(p, view.small_print, Rect { y: end, h: room.bottom() - end, ..room });

    if let Some(text) = view.trouble {
        let room = ui::panel_in(p, paper.inset(20, 36), WINE, PINK);
        p.paragraph(text, room, Style::new(WHITE));
    }
    if let Some(menu) = &view.actions {
        buttons(p, menu);
        prompt_bar(p, &view.prompts);
    }
}

fn heading(p: &mut Painter, view: &CardView, bar: Rect) {
    p.canvas.fill(bar, DEEP);
    let (mut room, (page, pages)) = (bar.inset(3, 0), view.page);
    if pages > 1 {
        room.w -= p.label(&format!("{}/{pages}", page + 1), room, Style::new(CYAN).right()).w + 4;
    }
    if let Some(occasion) = view.occasion {
        let taken = p.label(occasion, room, Style::new(YELLOW).bold()).w + 6;
        room = Rect { x: room.x + taken, w: room.w - taken, ..room };
    }
    let (from, to, style) = (view.from, view.to, Style::new(WHITE));
    let both = format!("{} {} → {} {}", from.latin, from.ja, to.latin, to.ja);
    let latin = format!("{} → {}", from.latin, to.latin);
    let (japanese, end) = (format!("{} → {}", from.ja, to.ja), format!("→ {}", to.latin));
    p.label(fitting(p, &[&both, &latin, &japanese, &end, to.ja], room.w, style), room, style);
}

/// Returns the room that is left under it.
fn summary(p: &mut Painter, lines: &[String], mut room: Rect) -> Rect {
    for (line, style) in lines.iter().zip([Style::new(DEEP).bold(), Style::new(WINE)]) {
        p.text(line, room.x, room.y, style);
        room = Rect { y: room.y + style.pitch(), h: room.h - style.pitch(), ..room };
    }
    room
}

/// Returns where the legs end.
fn overview(
    p: &mut Painter,
    legs: &[LegView],
    way_out: Option<&PlaceView>,
    room: Rect,
    age: u32,
) -> i32 {
    let room = Rect { h: room.h - SMALL_PRINT, ..room };
    let strip = if way_out.is_some() { place::STRIP } else { 0 };
    let end = leg::overview(p, legs, Rect { h: room.h - strip, ..room }, SMALL_PRINT) + strip;
    if let Some(way_out) = way_out {
        place::strip(p, way_out, Rect { y: end - strip, h: strip, ..room });
    }
    journey(p, legs, Rect { y: end, h: room.bottom() - end, ..room }, age);
    end
}

/// The whole way as one line through the town, with a train on it, if the legs leave room.
fn journey(p: &mut Painter, legs: &[LegView], room: Rect, age: u32) {
    if room.h < SMALLEST_JOURNEY {
        return;
    }
    let (room, stops) =
        (room.inset(0, 1), legs.iter().map(|leg| leg.stops.len() as i32).sum::<i32>());
    let track = Rect::new(room.x + 12, room.bottom() - 6, room.w - 24, 3);
    p.clipped(room, |p| {
        p.canvas.gradient(Rect { h: track.y - room.y, ..room }, WHITE, CYAN.mix(WHITE, 60), 6);
        let haze = Blit::new().wash(WHITE, 40);
        if room.h > p.sprite_size("campaign/fuji").1 + 6 {
            p.blit(
                "campaign/fuji",
                room.centre_x(),
                track.y - p.sprite_size("campaign/fuji").1,
                haze,
            );
        }
        for (house, x) in (0..).zip((room.x + 2..room.right() - 10).step_by(13)) {
            let top = track.y - p.sprite_size("campaign/town").1;
            p.blit("campaign/town", x, top, haze.frame(house * house / 3));
        }
    });
    let place = |stop: i32| track.x + track.w * stop / stops.max(1);
    let train = track.x + if p.calm { 20 } else { (age as i32 / 2 + 20) % track.w };
    let (mut passed, mut livery) = (0, LIME);
    for leg in legs {
        let boarded = passed;
        for &colour in &leg.stops {
            let (from, to) = (place(passed), place(passed + 1));
            p.canvas.fill(Rect { x: from, w: to - from, ..track }, colour.into());
            p.canvas.pixel(from, track.centre_y(), WHITE);
            livery = if train >= from { Colour::from(colour) } else { livery };
            passed += 1;
        }
        for x in [place(boarded), place(passed)] {
            p.canvas.disc(x, track.centre_y(), 3, INK);
            p.canvas.disc(x, track.centre_y(), 2, WHITE);
        }
    }
    let (w, h) = p.sprite_size("kit/map_train");
    p.blit("kit/map_train", train - w / 2, track.y - h, Blit::new().swap(&[(LIME, livery)]));
}

/// At the foot of the page, unless the legs have taken its room.
fn small_print(p: &mut Painter, lines: [&str; 2], room: Rect) {
    if room.h < SMALL_PRINT {
        return;
    }
    let top = room.bottom() - SMALL_PRINT + 1;
    for x in (room.x..room.right()).step_by(4) {
        p.canvas.fill(Rect::new(x, top, 2, 1), SILVER);
    }
    let words = Rect { y: top + 1, h: SMALL_PRINT - 2, ..room };
    p.paragraph(&lines.join("\n"), words, Style::new(STEEL).centre());
}
