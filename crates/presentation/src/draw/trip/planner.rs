//! The planner: two fields over either the tabs, a list and a picture, or the route map.

use sim::input::Pick;
use sim::party::Figure;
use sim::trip::{Badge, Field, Index, Listing, Mark, Name, PlannerView, RouteMapView};

use super::{badge, fitting, map, place, platform};
use crate::draw::prompt_bar;
use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, Painter, Rect, SCREEN, Style, ui};

const FIELDS: Rect = Rect::new(3, 2, 314, 17);
const TABS: Rect = Rect::new(3, 21, 314, 21);
const LIST: Rect = Rect::new(3, 44, 168, 119);
const PICTURE: Rect = PlannerView::PICTURE;
/// Under the route map, with the name of the station at the cursor.
const PLATE: Rect = Rect::new(3, 137, 314, 27);
const TAB_PITCH: i32 = 20;
const ROW: i32 = 14;

pub(super) fn draw(p: &mut Painter, view: &PlannerView, age: u32) {
    background(p, &view.fields, age);
    let room = ui::panel(p, LIST);
    let under_title = Rect { y: room.y + ROW, h: room.h - ROW, ..room };
    match &view.listing {
        Listing::Line { name, all, selected } => {
            let colour = Colour::from(all[*selected].colour);
            tabs(p, all, *selected);
            title(p, &[&format!("{} {}", name.latin, name.ja), name.latin], colour);
            rows(p, view, under_title, Some(colour));
        }
        Listing::Index { title: text, all, selected } => {
            tabs(p, all, *selected);
            title(p, &[text], DEEP);
            rows(p, view, under_title, None);
        }
        Listing::Found { caption } => {
            p.label(caption, TABS.inset(2, 0), Style::new(SILVER));
            rows(p, view, room, None);
        }
    }
    if let Some(text) = view.advice {
        p.paragraph(text, room.inset(2, 4), Style::new(MIST));
    }
    picture(p, view, age);
    refusal(p, view.refusal, PICTURE.inset(4, 4));
    prompt_bar(p, &view.prompts);
}

pub(super) fn draw_map(p: &mut Painter, view: &RouteMapView, age: u32) {
    background(p, &view.fields, age);
    p.canvas.rounded(view.map.room.inset(-1, -1), SILVER);
    map::draw(p, &view.map, age);
    p.tappable_picture(view.map.room);
    let room = ui::panel(p, PLATE).inset(0, -2);
    let (name, white) = (view.station.name, Style::new(WHITE));
    let ja = p.text(name.ja, room.x, room.y, white.large());
    let latin = p.text(name.latin, room.x, room.y + 13, white.colour(CYAN));
    let mut right = room.right();
    if let Some(time) = &view.time {
        right = p.label(time, room, white.colour(YELLOW).heading().right()).x - 5;
    }
    let width =
        platform::badges_width(&view.station.badges, right - ja.right().max(latin.right()) - 4);
    platform::badges(p, &view.station.badges, Rect { x: right - width, w: width, ..room });
    refusal(p, view.refusal, view.map.room.inset(80, 4));
    prompt_bar(p, &view.prompts);
}

fn background(p: &mut Painter, [from, to]: &[Field; 2], age: u32) {
    p.canvas.gradient(SCREEN, NAVY, INK, 6);
    // A long name takes room from the second field.
    let needed = match from {
        Field::Chosen { label, station } => {
            p.width(&format!("{label} {}", station.latin), Style::new(WHITE)) + 8
        }
        _ => 0,
    };
    let first = Rect { w: needed.max(FIELDS.w / 2 - 2), ..FIELDS };
    draw_field(p, from, first, age);
    draw_field(p, to, Rect { x: first.right() + 4, w: FIELDS.w - first.w - 4, ..FIELDS }, age);
}

fn title(p: &mut Painter, wordings: &[&str], colour: Colour) {
    let (bar, style) = (Rect { h: ROW, ..LIST.inset(1, 1) }, Style::new(colour.contrast()));
    p.canvas.fill(bar, colour);
    p.label(fitting(p, wordings, bar.w - 6, style), bar.inset(3, 0), style);
}

fn picture(p: &mut Painter, view: &PlannerView, age: u32) {
    let (room, leader) = (PICTURE.inset(1, 1), Figure::Leader(view.outfit));
    p.canvas.rounded(PICTURE, SILVER);
    p.clipped(room, |p| {
        p.clear(NIGHT);
        if let Some(station) = &view.station {
            platform::draw(p, station, leader, age);
        } else if let Some(way_out) = &view.place {
            place::picture(p, way_out, room, leader, age);
        } else if let Some(overview) = &view.map {
            map::draw(p, overview, age);
        } else if let Some(Mark::Page { last }) = view.marks.get(view.selected) {
            let span = format!("{}\n↓\n{last}", view.rows[view.selected].latin);
            p.paragraph(&span, room.inset(2, 30), Style::new(WHITE).centre());
        }
    });
}

/// At the foot of `room`.
fn refusal(p: &mut Painter, text: Option<&str>, room: Rect) {
    if let Some(text) = text {
        let room = ui::panel_in(p, Rect { y: room.bottom() - 30, h: 30, ..room }, WINE, PINK);
        p.paragraph(text, room, Style::new(WHITE).centre());
    }
}

fn draw_field(p: &mut Painter, field: &Field, rect: Rect, age: u32) {
    let (label, fill, border) = match *field {
        Field::Chosen { label, .. } => (label, FOREST, LIME),
        Field::Open { label, .. } => (label, INK, YELLOW),
        Field::Waiting { label } => (label, NIGHT, SLATE),
    };
    let room = ui::panel_in(p, rect, fill, border);
    let left = p.label(label, room, Style::new(border.lighter())).right() + 4;
    let (room, style) = (Rect { x: left, w: room.right() + 2 - left, ..room }, Style::new(WHITE));
    match *field {
        Field::Chosen { station, .. } => {
            let both = format!("{} {}", station.latin, station.ja);
            p.label(fitting(p, &[&both, station.latin], room.w, style), room, style);
        }
        Field::Open { typed, hint, .. } => {
            p.mark_text_field(rect, typed);
            let tails: Vec<_> = typed.char_indices().map(|(at, _)| &typed[at..]).collect();
            let end = p.label(fitting(p, &tails, room.w - 4, style), room, style).right();
            if typed.is_empty() {
                p.label(hint, room.inset(2, 0).moved(2, 0), style.colour(STEEL));
            }
            if p.blink(age, 30) {
                p.canvas.fill(Rect::new(end + 1, room.y, 1, room.h), YELLOW);
            }
        }
        Field::Waiting { .. } => {}
    }
}

/// A row of the lines' badges and then the indexes, which scrolls to keep one in the middle.
fn tabs(p: &mut Painter, lines: &[Badge], selected: usize) {
    let (room, total) = (TABS.inset(7, 0), lines.len() + Index::ALL.len());
    let shown = ((room.w / TAB_PITCH) as usize).min(total);
    for (place, tab) in (0..).zip((0..shown).map(|n| (selected + total + n - shown / 2) % total)) {
        let cell = Rect::new(room.x + place * TAB_PITCH, room.y, 21, 21);
        let face = cell.inset(2, 2);
        p.tappable(cell, Pick::across(tab));
        if tab == selected {
            p.canvas.rounded(cell, YELLOW);
        }
        match lines.get(tab) {
            Some(&line) => _ = badge(p, line, face.x, face.y),
            None => index_tab(p, Index::ALL[tab - lines.len()], face),
        }
        if tab != selected && tab < lines.len() {
            p.canvas.blend(face, NAVY, 35);
        }
    }
    p.blit("ui/pointer_left", TABS.x, TABS.y + 7, Blit::new().tint(YELLOW));
    p.blit("ui/pointer", TABS.right() - 4, TABS.y + 7, Blit::new().tint(YELLOW));
}

fn index_tab(p: &mut Painter, index: Index, face: Rect) {
    p.canvas.rounded(face, BLUE);
    let mut picture = |name| ui::pictogram(p, name, face.x + 3, face.y + 3, WHITE);
    match index {
        Index::Alphabet => _ = p.label("AZ", face, Style::new(WHITE).centre()),
        Index::Companies => picture("train"),
        Index::Places => picture("torii"),
        Index::Map => picture("map"),
    }
}

/// Stations are beads on their line, if they have one.
fn rows(p: &mut Painter, view: &PlannerView, room: Rect, line: Option<Colour>) {
    let (total, fit) = (view.rows.len(), (room.h / ROW) as usize);
    let first = ui::in_sight(total, view.selected, fit).start;
    let shown = view.rows.iter().zip(&view.marks).enumerate().skip(first).take(fit);
    for (row, (index, (&name, &mark))) in (0..).zip(shown) {
        let rect = Rect::new(room.x - 2, room.y + row * ROW, room.w + 1, ROW);
        let is_selected = index == view.selected;
        p.tappable(rect, Pick::item(index).confirmed_if(is_selected));
        if is_selected {
            p.canvas.rounded(rect, YELLOW);
        }
        let (x, y) = (rect.x + 7, rect.centre_y());
        if let Some(colour) = line {
            let top = if index == 0 { y } else { rect.y };
            let bottom = if index + 1 == total { y } else { rect.bottom() };
            p.canvas.fill(Rect::new(x - 1, top, 3, bottom - top), colour);
        }
        draw_mark(p, name, mark, (x, y), line, is_selected);
        let indent = if matches!(mark, Mark::Place(_) | Mark::Company) { 16 } else { 13 };
        words(
            p,
            name,
            mark,
            Rect { x: rect.x + indent, w: rect.w - indent - 1, ..rect },
            is_selected,
        );
    }
    if total > fit {
        ui::scroll_bar(p, Rect { x: room.right(), w: 2, ..room }, first, fit, total);
    }
}

fn draw_mark(
    p: &mut Painter,
    name: Name,
    mark: Mark,
    (x, y): (i32, i32),
    line: Option<Colour>,
    is_selected: bool,
) {
    let ink = if is_selected { INK } else { CYAN };
    let mut picture = |name| ui::pictogram(p, name, x - 6, y - 6, ink);
    match mark {
        Mark::Place(kind) => picture(place::pictogram(kind)),
        Mark::Company => picture("train"),
        Mark::Page { .. } => {
            let initial: String = name.latin.chars().take(1).collect();
            p.text(&initial, x - 1, y - 6, Style::new(ink).bold().centre());
        }
        Mark::Line(own) => {
            let swatch = Rect::new(x - 5, y - 3, 10, 7);
            p.canvas.rounded(swatch, INK);
            p.canvas.fill(swatch.inset(1, 1), own.colour.into());
        }
        Mark::Station | Mark::Namesake(_) => {
            p.canvas.disc(x, y, 3, line.unwrap_or(STEEL));
            p.canvas.disc(x, y, 2, if is_selected { INK } else { WHITE });
        }
    }
}

/// The name that the player knows, and the Japanese too if there is room for it.
fn words(p: &mut Painter, name: Name, mark: Mark, room: Rect, is_selected: bool) {
    let (ink, faint) = if is_selected { (INK, BROWN) } else { (WHITE, MIST) };
    let (ink, faint) = (Style::new(ink), Style::new(faint).right());
    let latin = match mark {
        Mark::Namesake(line) => &format!("{} ({})", name.latin, line.code),
        Mark::Page { .. } => &format!("{} …", name.latin),
        _ => name.latin,
    };
    let taken = p.label(fitting(p, &[latin, name.latin], room.w, ink), room, ink).w;
    if taken + 4 + p.width(name.ja, faint) <= room.w {
        p.label(name.ja, room, faint);
    }
}
