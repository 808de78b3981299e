//! The settings, as the control panel in a station's office.

mod office;
#[cfg(test)]
mod tests;

use sim::input::{Control, Direction, Pick};
use sim::settings::{RowView, View, Widget};

use super::{fittings, prompt_bar};
use crate::gfx::palette::*;
use crate::gfx::{Blit, Painter, Rect, Style, WIDTH, ui};

const PANEL: Rect = Rect::new(76, 18, WIDTH - 78, 116);
const TABS: Rect = Rect::new(PANEL.x + 4, PANEL.y + 3, PANEL.w - 8, 15);
const ROW: Rect = Rect::new(TABS.x, TABS.bottom() + 3, TABS.w - 4, 15);
const ROWS_IN_SIGHT: usize = 6;
const DISPLAY: Rect = Rect::new(2, PANEL.bottom() + 1, WIDTH - 4, 29);

pub fn draw(p: &mut Painter, view: &View, age: u32) {
    p.clear(NAVY);
    office::draw(p, view, age);
    fittings::title_bar(p, view.title, "", CYAN);
    p.canvas.rounded(PANEL, INK);
    p.canvas.rounded(PANEL.inset(1, 1), MIST);
    p.canvas.fill(Rect { h: PANEL.h - 5, ..PANEL.inset(2, 2) }, SILVER);
    tabs(p, view, age);
    rows(p, view, age);
    let room = ui::panel_in(p, DISPLAY, INK, STEEL);
    p.paragraph(&view.help, room, Style::new(AMBER));
    prompt_bar(p, &view.prompts);
}

/// Push buttons. The page's own is down, with its lamp lit.
fn tabs(p: &mut Painter, view: &View, age: u32) {
    let style = Style::new(WHITE).centre();
    let lettering: i32 = view.tabs.iter().map(|(_, name)| p.width(name, style)).sum();
    let padding = (TABS.w - lettering) / view.tabs.len() as i32;
    let mut x = TABS.x;
    for (place, &(page, name)) in view.tabs.iter().enumerate() {
        let tab = Rect { x, w: p.width(name, style) + padding - 2, ..TABS };
        let (face, lamp) = match (page == view.page, view.selected) {
            (true, None) => (YELLOW, RED),
            (true, Some(_)) => (DEEP, LIME),
            (false, _) => (STEEL, SLATE),
        };
        let top = Rect { h: tab.h - 2, ..tab }.moved(0, if page == view.page { 1 } else { 0 });
        p.canvas.rounded(Rect { y: top.y, h: tab.bottom() - top.y, ..tab }, NAVY);
        p.canvas.rounded(top, face);
        p.canvas.rounded(Rect::new(top.x + 3, top.y + 4, 4, 4), lamp);
        p.label(name, Rect { x: top.x + 7, w: top.w - 8, ..top }, style.colour(face.contrast()));
        if page == view.page && view.selected.is_none() {
            fittings::brackets(p, tab.inset(-1, -1), INK, age);
        }
        p.tappable(tab, Pick::item(0).and_across(place));
        x += tab.w + 2;
    }
}

fn rows(p: &mut Painter, view: &View, age: u32) {
    let shown = ui::in_sight(view.rows.len(), view.selected.unwrap_or(0), ROWS_IN_SIGHT);
    for slot in 0..ROWS_IN_SIGHT {
        let (rect, index) = (ROW.moved(0, slot as i32 * ROW.h), shown.start + slot);
        match view.rows.get(index) {
            Some(setting) => {
                let selected = view.selected == Some(index);
                p.tappable(rect, Pick::item(1 + index).confirmed_if(selected));
                row(p, setting, rect, selected, age);
            }
            None => vent(p, rect),
        }
    }
    if shown.len() < view.rows.len() {
        let track = Rect::new(ROW.right() + 2, ROW.y + 1, 2, ROWS_IN_SIGHT as i32 * ROW.h - 3);
        p.canvas.fill(track.inset(-1, -1), NAVY);
        ui::scroll_bar(p, track, shown.start, shown.len(), view.rows.len());
    }
}

/// A blanking plate, where a page has no setting.
fn vent(p: &mut Painter, rect: Rect) {
    for x in (rect.x + 8..rect.right() - 6).step_by(4) {
        p.canvas.fill(Rect::new(x, rect.y + 3, 2, rect.h - 6), MIST);
    }
}

fn row(p: &mut Painter, row: &RowView, rect: Rect, selected: bool, age: u32) {
    let plate = Rect { h: rect.h - 1, ..rect };
    p.canvas.rounded(plate, if selected { DEEP } else { NAVY });
    if selected {
        p.canvas.border(plate, YELLOW);
        p.blit("ui/pointer", plate.x + 3, plate.y + 3, Blit::new().tint(YELLOW));
    }
    let (right, y) = (plate.right() - 4, plate.y + 1);
    p.text(row.label, plate.x + 10, y, Style::new(if selected { WHITE } else { SILVER }));
    let reading = Style::new(AMBER).right();
    match &row.widget {
        Widget::Slider { notch, last, reading: text } => {
            let slot = Rect::new(right - 110, y + 4, 74, 4);
            let knob = fader(p, slot, (*notch).into(), (*last).into());
            if selected {
                let lower = Rect { x: slot.x - 12, w: knob - slot.x + 12, ..rect };
                p.tappable(lower, Control::Arrow(Direction::Left));
                p.tappable(
                    Rect { x: knob, w: rect.right() - knob, ..rect },
                    Control::Arrow(Direction::Right),
                );
            }
            p.text(text, right, y, reading);
        }
        Widget::Switch { on, reading: text } => {
            lever(p, Rect::new(right - 48, y + 2, 22, 8), *on);
            p.text(text, right, y, reading.colour(if *on { LIME } else { MIST }));
        }
        Widget::Choice(options) => choice(p, options, right, y),
        Widget::Key(Some(cap)) => {
            _ = ui::key_cap(p, right - ui::key_width(p, cap), plate.y + 1, cap)
        }
        Widget::Key(None) if p.blink(age, 20) => _ = p.text("?", right - 3, y, reading.bold()),
        Widget::Key(None) => {}
        Widget::Button => p.blit("ui/again", right - 8, y + 2, Blit::new().tint(AMBER)),
    }
}

/// Returns where the knob is.
fn fader(p: &mut Painter, slot: Rect, notch: i32, last: i32) -> i32 {
    let at = |notch: i32| slot.x + 2 + (slot.w - 4) * notch.min(last) / last.max(1);
    p.canvas.fill(slot, INK);
    p.canvas.fill(Rect { w: at(notch) - slot.x, ..slot.inset(1, 1) }, LIME);
    (0..=last).for_each(|mark| p.canvas.pixel(at(mark), slot.bottom() + 1, STEEL));
    let knob = Rect::new(at(notch) - 2, slot.y - 3, 5, 10);
    p.canvas.rounded(knob, WHITE);
    p.canvas.fill(knob.inset(2, 2), RED);
    at(notch)
}

fn lever(p: &mut Painter, slot: Rect, on: bool) {
    p.canvas.rounded(slot, if on { GREEN } else { INK });
    let knob = Rect::new(if on { slot.right() - 10 } else { slot.x }, slot.y - 1, 10, slot.h + 2);
    p.canvas.rounded(knob, if on { WHITE } else { MIST });
    (0..3).for_each(|i| p.canvas.fill(Rect::new(knob.x + 2 + 2 * i, knob.y + 2, 1, 6), STEEL));
}

/// The options in a row that ends at `right`, the one in use on a lit plate.
fn choice(p: &mut Painter, options: &[(&str, bool)], mut right: i32, y: i32) {
    for &(name, in_use) in options.iter().rev() {
        let width = p.width(name, Style::new(INK)) + 8;
        let plate = Rect::new(right - width, y + 1, width, 10);
        if in_use {
            p.canvas.rounded(plate.inset(0, -1), AMBER);
        }
        p.text(name, plate.centre_x(), y, Style::new(if in_use { INK } else { MIST }).centre());
        right -= width + 2;
    }
}
