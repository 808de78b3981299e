//! The display over the door: the next stop in large type, the stops around it, and the notices.

use sim::language::{Phrase, Piece};
use sim::minigame::{PassingView, RidePhase, RideView, StopView};

use super::split_number;
use crate::draw::minigame::TOP;
use crate::draw::phrase::{self, Setting};
use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, Painter, Rect, Style, WIDTH, ui};

const DISPLAY: Rect = Rect::new(44, TOP, WIDTH - 88, 59);
pub(super) const TICKER: Rect = Rect::new(100, DISPLAY.bottom(), 120, 14);
const HEADER: i32 = 31;
/// The announcement, the line's stripe and the station's badge.
const BEFORE_NAME: i32 = 90;
const LISTED: Setting = Setting::LIGHT.japanese_only();
const SMALL: Style = Style::new(SLATE).tiny().centre();

pub(super) fn draw(p: &mut Painter, view: &RideView) {
    let name = phrase::word_width(p, &view.stop.name, Setting::DARK.large());
    let pair = column_width(p, &view.previous) + column_width(p, &view.stop);
    let width = DISPLAY.w.max(BEFORE_NAME + name + 8).max(pair + 8).min(WIDTH);
    let frame = DISPLAY.centred(width, DISPLAY.h);
    ui::panel_in(p, frame, WHITE, INK);
    header(p, view, Rect { h: HEADER, ..frame.inset(1, 0) });
    strip(p, view, Rect { y: frame.y + HEADER, h: frame.h - HEADER, ..frame.inset(4, 0) });
    if let Some((kind, bound_for)) = &view.blind {
        blind(p, kind, bound_for, frame);
    }
}

/// What the train's side says of it, on a tab over the display.
fn blind(p: &mut Painter, kind: &Piece, bound_for: &Phrase, display: Rect) {
    let bound_for: String = bound_for.pieces.iter().map(|piece| piece.ja.as_ref()).collect();
    let style = Style::new(WHITE);
    let width = p.width(&kind.ja, style) + p.width(&bound_for, style) + 12;
    let tab = Rect::new(display.x, display.y - 11, width, 12);
    p.canvas.fill(tab, INK);
    let kind = p.text(&kind.ja, tab.x + 3, tab.y, style);
    p.text(&bound_for, kind.right() + 5, tab.y, style.colour(ORANGE));
}

fn header(p: &mut Painter, view: &RideView, band: Rect) {
    let colour = view.line.colour.into();
    p.canvas.fill(band.inset(0, 1).moved(0, 1), NIGHT);
    p.canvas.fill(Rect { h: 2, ..band }, INK);
    let translated = view.announcement.pieces.iter().any(|piece| piece.meaning.is_some());
    let setting = Setting::DARK.centre().without_readings();
    let (setting, y) = if translated { (setting, 4) } else { (setting.large().japanese_only(), 9) };
    phrase::draw(
        p,
        &view.announcement,
        Rect::new(band.x + 1, band.y + y, 56, 0),
        setting.audible(),
    );
    p.canvas.fill(Rect::new(band.x + 58, band.y + 2, 4, band.h - 2), colour);
    match view.stop.number.map(split_number) {
        Some((code, digits)) => ui::badge(p, band.x + 65, band.y + 6, code, Some(digits), colour),
        None => ui::badge(p, band.x + 67, band.y + 8, &view.line.code, None, colour),
    };

    let (name, room) =
        (&view.stop.name, Rect { x: band.x + BEFORE_NAME, w: band.w - BEFORE_NAME - 2, ..band });
    let (huge, white) = (Setting::DARK.large().scale(2).japanese_only(), Style::new(WHITE));
    let width = phrase::word_width(p, name, huge);
    let both = width + name.meaning.as_ref().map_or(0, |meaning| p.width(meaning, white) + 8);
    if both <= room.w {
        let x = room.centre_x() - both / 2;
        phrase::word(p, name, x + width / 2, band.y + 2, huge.audible());
        p.text(name.meaning.as_deref().unwrap_or_default(), x + width + 8, band.y + 12, white);
    } else if name.meaning.is_some() {
        phrase::word(
            p,
            name,
            room.centre_x(),
            band.y + 3,
            Setting::DARK.large().without_readings(),
        );
    } else {
        phrase::word(p, name, room.centre_x(), band.y + 9, Setting::DARK.large().japanese_only());
    }
}

/// What stands under a stop on the strip: its name if that is understood, or else its number.
fn footnote<'a>(stop: &'a StopView) -> &'a str {
    stop.name.meaning.as_deref().unwrap_or(split_number(stop.number.unwrap_or_default()).1)
}

fn column_width(p: &Painter, stop: &StopView) -> i32 {
    phrase::word_width(p, &stop.name, LISTED).max(p.width(footnote(stop), SMALL)) + 6
}

/// The last stop, this one, and as many of those ahead as there is room for.
fn strip(p: &mut Painter, view: &RideView, room: Rect) {
    let (mut stops, mut used) = (Vec::new(), 0);
    for stop in [&view.previous, &view.stop].into_iter().chain(&view.ahead) {
        let width = column_width(p, stop);
        if stops.len() >= 2 && used + width > room.w {
            break;
        }
        stops.push((stop, used + width / 2));
        used += width;
    }
    let slack = (room.w - used) / stops.len() as i32;
    let stops: Vec<_> = (0..)
        .zip(stops)
        .map(|(at, (stop, x))| (stop, room.x + x + at * slack + slack / 2))
        .collect();

    let (from, to) = (stops[0].1 + 4, stops[1].1 - 7);
    let train = match view.phase {
        RidePhase::Moving => {
            from + (to - from) * view.in_phase.0 as i32 / view.phase_time.0.max(1) as i32
        }
        RidePhase::Open | RidePhase::Closing => to,
    };
    let rail = Rect { y: room.y + 14, h: 4, ..room };
    p.canvas.fill(rail, Colour::from(view.line.colour));
    p.canvas.fill(Rect { w: train - rail.x, ..rail }, MIST);
    for (at, &(stop, x)) in stops.iter().enumerate() {
        phrase::word(p, &stop.name, x, room.y + 1, LISTED.audible());
        p.text(footnote(stop), x, rail.bottom() + 2, SMALL);
        let dot = Rect::new(x - 3, rail.y - 1, 6, 6);
        p.canvas.rounded(dot, SLATE);
        p.canvas.fill(dot.inset(1, 1), if at == 1 { YELLOW } else { WHITE });
    }
    let passed = Rect::new(
        room.x,
        room.y + 1,
        stops[0].1 - room.x + column_width(p, &view.previous) / 2,
        12,
    );
    p.canvas.blend(passed, WHITE, 50);
    p.blit("ui/pointer", train, rail.y - 2, Blit::new().tint(RED));
}

/// Notices scroll by, each word followed by its meaning. At a stop, it shows the time left instead.
pub(super) fn ticker(p: &mut Painter, view: &RideView) {
    p.canvas.rounded(TICKER, STEEL);
    let screen = TICKER.inset(1, 1);
    p.fill(screen, INK);
    if view.phase != RidePhase::Moving {
        let open = view.phase == RidePhase::Open;
        let left = if open { (view.phase_time - view.in_phase).0 as i32 } else { 0 };
        ui::pictogram(p, "door", screen.x + 2, screen.y, if open { LIME } else { RED });
        let meter = Rect::new(screen.x + 17, screen.y + 3, screen.w - 21, 6);
        return ui::meter(p, meter, left, view.phase_time.0 as i32, LIME);
    }
    if let Some(PassingView { stop, label: Some(label) }) = &view.passing {
        let text = format!("{} {}", stop.name.ja, label.in_one_line());
        p.clipped(screen, |p| {
            p.text(&text, screen.centre_x(), screen.y, Style::new(RED).centre().scenery());
        });
        return;
    }
    let Some((notice, age)) = &view.notice else { return };
    let words = notice.pieces.iter().flat_map(|piece| {
        let ja = (piece.ja.as_ref(), if piece.meaning.is_some() { YELLOW } else { ORANGE });
        std::iter::once(ja).chain(piece.meaning.as_deref().map(|meaning| (meaning, WHITE)))
    });
    let style = Style::new(WHITE).scenery();
    let length: i32 = words.clone().map(|(text, _)| p.width(text, style) + 4).sum();
    let mut x =
        screen.right() - (length + screen.w) * age.0 as i32 / view.notice_time.0.max(1) as i32;
    p.clipped(screen, |p| {
        for (text, colour) in words {
            x = p.text(text, x, screen.y, style.colour(colour)).right() + 4;
        }
    });
}
