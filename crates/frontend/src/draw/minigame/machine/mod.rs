//! The ticket machine: its cabinet, and the slots and buttons under its screen.

mod line_board;
mod screen;

use sim::minigame::{ButtonView, MachineView, PageView};
use sim::units::Yen;

use super::{TOP, button_face, part, touch_button};
use crate::draw::prompt_bar;
use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, HEIGHT, Painter, Rect, Style, ui};

const BODY: Rect = Rect::new(3, 14, 314, HEIGHT);
const SCREEN: Rect = Rect::new(8, TOP, 304, 107);
const HELP: Rect = Rect::new(11, 139, 48, 15);
const LINES: Rect = Rect::new(64, 139, 76, 15);
const TRAY: Rect = Rect::new(11, 157, 129, 6);
const CARD_SLOT: Rect = Rect::new(148, 138, 78, 25);
const CASH_SLOT: Rect = Rect::new(232, 138, 78, 25);

pub(super) fn draw(p: &mut Painter, view: &MachineView) {
    if let PageView::Lines { rows, shown } = &view.page {
        line_board::draw(p, view, rows, *shown);
    } else {
        cabinet(p, SCREEN);
        let bar = advice_bar(p, SCREEN, &view.advice, view.refused.map_or(DEEP, |_| WINE));
        screen::draw(p, view, bar, Rect { y: bar.bottom(), h: SCREEN.h - bar.h, ..SCREEN });
        deck(p, view);
    }
    prompt_bar(p, &view.prompts);
}

/// The steel front of the machine, with a lit screen.
pub(super) fn cabinet(p: &mut Painter, screen: Rect) {
    p.clear(GROUT);
    p.canvas.rounded(BODY.inset(-1, -1), INK);
    p.canvas.gradient(BODY, SILVER, STEEL, 12);
    p.canvas.fill(Rect { h: 9, ..BODY }, GREEN);
    p.canvas.fill(Rect { h: 1, ..BODY }, LIME);
    for (at, name) in (0..).zip(["ui/ticket", "ui/card", "ui/cash"]) {
        p.sprite(name, BODY.x + 8 + at * 16, BODY.y + 1);
    }
    for slit in 0..8 {
        p.canvas.fill(Rect::new(BODY.right() - 34 + slit * 3, BODY.y + 2, 1, 5), FOREST);
    }
    p.canvas.rounded(screen.inset(-2, -2), NIGHT);
    p.canvas.gradient(screen, CYAN.mix(WHITE, 75), CYAN.mix(SILVER, 60), 6);
}

/// The line along the top of the screen. Returns its place.
pub(super) fn advice_bar(p: &mut Painter, screen: Rect, advice: &str, colour: Colour) -> Rect {
    let bar = Rect { h: 14, ..screen };
    p.fill(bar, colour);
    p.label(advice, bar.inset(4, 0), Style::new(WHITE));
    bar
}

fn deck(p: &mut Painter, view: &MachineView) {
    p.canvas.rounded(HELP, STEEL);
    p.sprite("minigame/call", HELP.x + 3, HELP.y + 3);
    for (at, button) in view.buttons.iter().enumerate() {
        match button {
            Some(ButtonView::Help(label)) => help_button(p, HELP, label, at == view.selected),
            Some(ButtonView::Lines(label)) => {
                touch_button(p, LINES, button_face(at == view.selected), at == view.selected);
                ui::pictogram(p, "train", LINES.x + 3, LINES.y + 1, FOREST);
                p.text(label, LINES.x + 17, LINES.y + 1, Style::new(INK));
            }
            _ => {}
        }
    }
    p.canvas.rounded(TRAY, NIGHT);
    p.canvas.fill(Rect { y: TRAY.bottom() - 1, h: 1, ..TRAY.inset(1, 0) }, SILVER);

    let feeding = matches!(view.page, PageView::Feeding { .. });
    let handing_back = matches!(view.page, PageView::ToppedUp);
    let card = slot(p, CARD_SLOT, "ui/card", view.card.balance, handing_back, view.age.0);
    let cash = slot(p, CASH_SLOT, "ui/cash", view.cash.balance, feeding, view.age.0);
    match &view.page {
        PageView::Feeding { notes, fed, next_note } => {
            if let Some(&note) = notes.get(*fed) {
                let y = cash.y + 3 - part(*next_note, 17);
                p.clipped(Rect { h: HEIGHT, ..cash }, |p| money(p, note, cash.centre_x(), y, 1));
            }
        }
        PageView::ToppedUp => {
            let y = card.y - 14 + (view.age.0 as i32 / 2).min(9);
            p.clipped(Rect { h: HEIGHT, ..card }, |p| {
                p.sprite("minigame/card", card.centre_x() - 14, y)
            });
        }
        _ => {}
    }
}

fn help_button(p: &mut Painter, rect: Rect, label: &str, selected: bool) {
    touch_button(p, rect, button_face(selected), selected);
    p.sprite("minigame/call", rect.x + 4, rect.y + 3);
    p.text(label, rect.x + 16, rect.y + 1, Style::new(INK));
}

/// An opening under a display of what it holds. Returns the opening.
fn slot(p: &mut Painter, plate: Rect, icon: &str, amount: Yen, busy: bool, age: u32) -> Rect {
    p.canvas.rounded(plate, SLATE);
    let display = Rect { h: 13, ..plate.inset(2, 2) };
    p.fill(display, INK);
    p.sprite(icon, display.x + 3, display.y + 3);
    p.label(&amount.to_string(), display.inset(3, 0), Style::new(LIME).right());
    let opening = Rect::new(plate.centre_x() - 22, plate.bottom() - 7, 44, 3);
    p.canvas.rounded(opening.inset(-2, -2), if busy && p.blink(age, 15) { YELLOW } else { MIST });
    p.canvas.fill(opening, INK);
    opening
}

/// A note in the colour of its value, or a coin, centred on `x`.
fn money(p: &mut Painter, value: Yen, x: i32, y: i32, scale: i32) {
    let (name, ink) = match value.0 {
        10_000.. => ("minigame/note", TAN),
        5_000.. => ("minigame/note", VIOLET),
        1_000.. => ("minigame/note", GLASS),
        _ => ("minigame/coin", GLASS),
    };
    let left = x - p.sprite_size(name).0 * scale / 2;
    p.blit(name, left, y, Blit::new().swap(&[(GLASS, ink)]).scale(scale));
}
