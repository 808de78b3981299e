//! The ticket machine: its cabinet, and the slots and buttons under its screen.

mod line_board;
mod screen;

use sim::input::Pick;
use sim::minigame::{ButtonView, MachineView, PageView};
use sim::units::Yen;

use super::{TOP, button_face, touch_button};
use crate::draw::prompt_bar;
use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, HEIGHT, Painter, Rect, Style, WIDTH, ui};

const BODY: Rect = Rect::new(0, 14, WIDTH, HEIGHT);
const SCREEN: Rect = Rect::new(8, TOP, 304, 107);
/// The ledge that juts out under the screen.
const DECK: Rect = Rect::new(0, 136, WIDTH, HEIGHT - 136);
const HELP: Rect = Rect::new(6, 140, 48, 15);
const LINES: Rect = Rect::new(58, 140, 76, 15);
const TRAY: Rect = Rect::new(18, 158, 104, 7);
const CARD_SLOT: Rect = Rect::new(139, 139, 72, 26);
const CASH_SLOT: Rect = Rect::new(215, 139, 72, 26);
const COIN_SLOT: (i32, i32) = (303, 151);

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

/// The steel front of the machine, with a lit screen sunk into it.
pub(super) fn cabinet(p: &mut Painter, screen: Rect) {
    p.clear(INK);
    p.canvas.gradient(BODY, SILVER, STEEL, 12);
    let fascia = Rect { h: 9, ..BODY };
    p.canvas.gradient(fascia, GREEN.lighter(), GREEN, 3);
    for (at, name) in (0..).zip(["ui/ticket", "ui/card", "ui/cash"]) {
        p.sprite(name, fascia.centre_x() - 22 + at * 16, fascia.y + 1);
    }
    for slit in 0..10 {
        for x in [fascia.x + 10, fascia.right() - 38] {
            p.canvas.fill(Rect::new(x + slit * 3, fascia.y + 2, 1, 5), FOREST);
        }
    }
    for y in [screen.y, screen.centre_y() - 2, screen.bottom() - 4] {
        p.sprite("minigame/screw", BODY.x + 1, y);
        p.sprite("minigame/screw", BODY.right() - 5, y);
    }
    p.canvas.rounded(screen.inset(-3, -3), INK);
    p.canvas.border(screen.inset(-1, -1), NAVY);
    p.canvas.gradient(screen, CYAN.mix(WHITE, 65), CYAN.mix(BLUE, 25), 8);
    for row in 0..screen.h {
        let glare = Rect::new(screen.x + 70 - row / 2, screen.y + row, 16, 1);
        p.canvas.blend(glare, WHITE, 25);
    }
}

/// The line along the top of the screen. Returns its place.
pub(super) fn advice_bar(p: &mut Painter, screen: Rect, advice: &str, colour: Colour) -> Rect {
    let bar = Rect { h: 14, ..screen };
    p.fill(bar, colour);
    p.label(advice, bar.inset(4, 0), Style::new(WHITE));
    bar
}

fn deck(p: &mut Painter, view: &MachineView) {
    p.canvas.gradient(DECK, WHITE, MIST, 10);
    p.canvas.fill(Rect { y: TRAY.bottom() + 2, ..DECK }, SLATE);
    p.canvas.fill(Rect { y: TRAY.bottom() + 2, h: 1, ..DECK }, INK);
    coin_slot(p);
    p.canvas.rounded(HELP, STEEL);
    p.sprite("minigame/call", HELP.x + 3, HELP.y + 3);
    for (at, button) in view.buttons.iter().enumerate() {
        match button {
            Some(ButtonView::Help(label)) => {
                help_button(p, HELP, label, at == view.selected);
                p.tappable(HELP, Pick::item(at).confirmed());
            }
            Some(ButtonView::Lines(label)) => {
                touch_button(p, LINES, button_face(at == view.selected), at == view.selected);
                p.tappable(LINES, Pick::item(at).confirmed());
                ui::pictogram(p, "train", LINES.x + 3, LINES.y + 1, FOREST);
                p.text(label, LINES.x + 17, LINES.y + 1, Style::new(INK));
            }
            _ => {}
        }
    }
    p.canvas.rounded(TRAY, SLATE);
    p.canvas.gradient(TRAY.inset(1, 1), INK, STEEL, 4);
    if matches!(view.page, PageView::Printing { .. }) {
        p.sprite("ui/ticket", TRAY.centre_x() - 5, TRAY.y + 1);
    }
    for x in [TRAY.x - 10, TRAY.right() + 6] {
        p.sprite("minigame/screw", x, TRAY.y + 2);
    }

    let wants_a_note = match &view.page {
        PageView::Feeding { notes, fed, .. } => notes.get(*fed) >= Some(&Yen::SMALLEST_NOTE),
        _ => false,
    };
    let handing_back = matches!(view.page, PageView::ToppedUp);
    let card = slot(p, CARD_SLOT, ("ui/card", BLUE), view.card.balance, handing_back, view.age.0);
    slot(p, CASH_SLOT, ("ui/cash", GREEN), view.cash.balance, wants_a_note, view.age.0);
    if handing_back {
        let y = card.y - 14 + (view.age.0 as i32 / 2).min(9);
        p.clipped(Rect { h: HEIGHT, ..card }, |p| {
            p.sprite("minigame/card", card.centre_x() - 14, y)
        });
    }
}

fn coin_slot(p: &mut Painter) {
    let (x, y) = COIN_SLOT;
    for (radius, colour) in [(12, SLATE), (11, YELLOW), (8, AMBER), (7, SILVER)] {
        p.canvas.disc(x, y, radius, colour);
    }
    p.canvas.fill(Rect::new(x - 1, y - 5, 3, 11), INK);
    p.canvas.fill(Rect::new(x + 2, y - 5, 1, 11), WHITE);
}

fn help_button(p: &mut Painter, rect: Rect, label: &str, selected: bool) {
    touch_button(p, rect, button_face(selected), selected);
    p.sprite("minigame/call", rect.x + 4, rect.y + 3);
    p.text(label, rect.x + 16, rect.y + 1, Style::new(INK));
}

/// An opening under a display of what it holds. Returns the opening.
fn slot(
    p: &mut Painter,
    plate: Rect,
    (icon, colour): (&str, Colour),
    amount: Yen,
    busy: bool,
    age: u32,
) -> Rect {
    p.canvas.rounded(plate, colour.darker());
    p.canvas.rounded(Rect { h: plate.h - 1, ..plate }, colour);
    let display = Rect { h: 13, ..plate.inset(2, 2) };
    p.fill(display, INK);
    p.sprite(icon, display.x + 3, display.y + 3);
    p.label(&amount.to_string(), display.inset(3, 0), Style::new(LIME).right());
    let opening = Rect::new(plate.centre_x() - 22, plate.bottom() - 7, 44, 3);
    p.canvas.rounded(opening.inset(-2, -2), if busy && p.blink(age, 15) { YELLOW } else { MIST });
    p.canvas.fill(opening, INK);
    p.blit("ui/pointer", plate.x + 4, opening.y - 2, Blit::new().tint(WHITE));
    p.blit("ui/pointer_left", plate.right() - 8, opening.y - 2, Blit::new().tint(WHITE));
    opening
}

/// A note in the colour of its value, or a coin, centred on `x`.
fn money(p: &mut Painter, value: Yen, x: i32, y: i32, scale: i32) {
    let (name, ink) = match value.0 {
        10_000.. => ("minigame/note", TAN),
        5_000.. => ("minigame/note", VIOLET),
        _ if value >= Yen::SMALLEST_NOTE => ("minigame/note", GLASS),
        _ => ("minigame/coin", GLASS),
    };
    let left = x - p.sprite_size(name).0 * scale / 2;
    p.blit(name, left, y, Blit::new().swap(&[(GLASS, ink)]).scale(scale));
}
