//! Maja's binder, open at the day.

use sim::input::Pick;
use sim::signage::{Badge, Mark};
use sim::week::{BinderView, EntryView, Leaf, NOTE_WIDTH, Standing};

use super::photo;
use crate::draw::station::signboard;
use crate::draw::{prompt_bar, skit};
use crate::gfx::palette::*;
use crate::gfx::{Colour, Painter, Rect, SCREEN, Style, ui};

const COVER: Rect = Rect::new(1, 1, 313, 163);
const HEADING: Rect = Rect::new(8, 3, 299, 14);
const PLAN: Rect = Rect::new(4, 18, 128, 143);
const NOTE: Rect = Rect::new(137, 18, 174, 143);
const ENTRY: Rect = Rect::new(PLAN.x + 2, PLAN.y + 4, PLAN.w - 8, 25);
const TABS: [Colour; 7] = [RED, ORANGE, YELLOW, LIME, CYAN, VIOLET, PINK];
const RULE_PITCH: usize = 12;
/// Maja's cuttings give no errand's end away, and show no train that could be taken for the right one.
const CUTTINGS: [(&str, (i32, i32)); 2] =
    [("scene/adverts", (230, 72)), ("scene/adverts", (80, 64))];
const ON_FOOT: (&str, (i32, i32)) = ("scene/two_doors", (80, 72));

pub(super) fn draw(p: &mut Painter, view: &BinderView) {
    binder(p);
    p.label(&view.heading, HEADING, Style::new(WHITE).bold());
    for (place, it) in view.entries.iter().enumerate() {
        let (room, is_selected) =
            (ENTRY.moved(0, place as i32 * (ENTRY.h + 2)), place == view.selected);
        entry(p, it, room, is_selected);
        p.canvas.fill(Rect { w: 2, ..room.inset(0, 1) }, TABS[place % TABS.len()]);
        p.tappable(room, Pick::item(place).confirmed_if(is_selected));
    }
    match &view.leaf {
        Leaf::Note { text, lines } => note(p, text, lines, view.selected),
        Leaf::YukisCard(rows) => skit::yukis_card(p, rows, NOTE),
    }
    if let Some(par) = &view.par {
        p.text(par, PLAN.centre_x(), PLAN.bottom() - 13, Style::new(DEEP).centre());
    }
    prompt_bar(p, &view.prompts);
}

fn binder(p: &mut Painter) {
    p.canvas.gradient(SCREEN, TAN, BROWN, 5);
    for (place, colour) in (0..).zip(TABS) {
        p.canvas.rounded(Rect::new(COVER.right() - 4, 20 + place * 20, 9, 17), colour);
    }
    p.canvas.rounded(COVER, INK);
    p.canvas.rounded(COVER.inset(1, 1), TEAL.darker());
    for paper in [PLAN, NOTE] {
        p.canvas.fill(paper.moved(0, 1), GROUT);
        p.canvas.fill(paper, WHITE);
    }
    for y in (NOTE.y + 16..NOTE.bottom()).step_by(RULE_PITCH) {
        p.canvas.fill(Rect { y, h: 1, ..NOTE }, CYAN.mix(WHITE, 70));
    }
    for x in (PLAN.x + 4..PLAN.right()).step_by(6) {
        p.canvas.fill(Rect { x, w: 1, ..PLAN }, CYAN.mix(WHITE, 82));
    }
    for y in (PLAN.y + 4..PLAN.bottom()).step_by(6) {
        p.canvas.fill(Rect { y, h: 1, ..PLAN }, CYAN.mix(WHITE, 82));
    }
    p.canvas.blend(Rect { w: 3, ..NOTE }, TAUPE, 25);
    for y in [PLAN.y + 18, PLAN.centre_y(), PLAN.bottom() - 20] {
        p.canvas.rounded(Rect::new(PLAN.right() - 5, y, 15, 4), STEEL);
        p.canvas.fill(Rect::new(PLAN.right() - 3, y + 1, 11, 1), SILVER);
    }
}

fn entry(p: &mut Painter, view: &EntryView, room: Rect, is_selected: bool) {
    p.canvas.rounded(room.moved(1, 1), SHADE);
    p.canvas.rounded(room, if is_selected { YELLOW } else { FLOOR });
    let ink = if view.standing == Standing::Open { INK } else { TAUPE };
    let tick = Rect::new(room.x + 4, room.centre_y() - 5, 10, 10);
    p.canvas.fill(tick, WHITE);
    p.canvas.border(tick, ink);
    if view.standing == Standing::Done {
        for x in [tick.x, tick.x + 1] {
            p.canvas.line((x + 1, tick.y + 4), (x + 4, tick.y + 7), GREEN);
            p.canvas.line((x + 4, tick.y + 7), (x + 10, tick.y - 1), GREEN);
        }
    }
    let words = Rect { x: room.x + 19, w: room.w - 20, ..room };
    match &view.time {
        Some(time) => {
            p.text(time, words.x, words.y + 3, Style::new(WINE).tiny());
            p.text(view.title, words.x, words.y + 10, Style::new(ink));
        }
        None => _ = p.label(view.title, words, Style::new(ink)),
    }
}

fn note(p: &mut Painter, text: &str, lines: &[(Badge, &str)], page: usize) {
    let words = Rect::new(NOTE.x + 10, NOTE.y + 5, NOTE_WIDTH, NOTE.h - 8);
    let y = words.y + p.paragraph(text, words, Style::new(DEEP)) + 4;
    let top = NOTE.bottom() - 4 - lines.len() as i32 * (ui::PICTOGRAM + 4);
    let (scene, middle) = if lines.is_empty() { ON_FOOT } else { CUTTINGS[page % CUTTINGS.len()] };
    photo::keepsake(p, scene, middle, Rect::new(words.x, y, NOTE.w - 18, top - 3 - y));
    for (row, (badge, name)) in (0..).zip(lines) {
        let cell = Rect::new(words.x, top + row * (ui::PICTOGRAM + 4), 16, ui::PICTOGRAM);
        signboard::mark(p, &Mark::Badge(badge.clone()), cell, INK);
        p.text(name, cell.right() + 3, cell.y, Style::new(INK));
    }
}
