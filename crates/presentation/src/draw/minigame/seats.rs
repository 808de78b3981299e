//! The seat map on the machine's screen, with everyone's wishes beside it.

use sim::input::Pick;
use sim::minigame::{GuestView, Occupant, Seat, SeatsFocus, SeatsView};
use sim::party::Figure;

use super::{TOP, button_face, machine, touch_button};
use crate::draw::phrase::{self, Setting};
use crate::draw::{people, prompt_bar};
use crate::gfx::palette::*;
use crate::gfx::{Blit, Painter, Rect, Style, ui};

const SCREEN: Rect = Rect::new(8, TOP, 304, 137);
const LIST: Rect = Rect::new(10, TOP + 16, 192, 119);
const CARRIAGE: Rect = Rect::new(206, TOP + 41, 102, 77);
const SEAT: (i32, i32) = (21, 18);
const AISLE: i32 = 11;
/// How many guests the list shows before it scrolls.
const LISTED: usize = 9;
const ROW: i32 = 13;

pub(super) fn draw(p: &mut Painter, view: &SeatsView) {
    machine::cabinet(p, SCREEN);
    let bar = machine::advice_bar(p, SCREEN, &view.advice, DEEP);
    kind(p, view, bar);
    guests(p, view);
    legend(p, view);
    carriage(p, view);
    let buttons = [(SeatsFocus::Book, view.book), (SeatsFocus::Help, view.help)];
    for (at, (focus, label)) in (0..).zip(buttons) {
        let rect = Rect::new(CARRIAGE.x + at * 53, CARRIAGE.bottom() + 2, 49, 15);
        let waits = focus == SeatsFocus::Book && view.standing.is_some();
        let selected = view.focus == focus;
        touch_button(p, rect, if waits { SILVER } else { button_face(selected) }, selected);
        p.tappable(rect, Pick::item(view.seats.len() + at as usize).confirmed());
        p.label(label, rect, Style::new(if waits { STEEL } else { INK }).centre());
    }
    prompt_bar(p, &view.prompts);
}

/// The word for the seat under the cursor, at the right end of the bar.
fn kind(p: &mut Painter, view: &SeatsView, bar: Rect) {
    let (mut x, setting) = (bar.right() - 4, Setting::DARK.japanese_only());
    for word in view.kind.pieces.iter().rev() {
        if let Some(meaning) = &word.meaning {
            x = p.text(meaning, x, bar.y + 1, Style::new(SILVER).right()).x - 4;
        }
        let width = phrase::word_width(p, word, setting);
        phrase::word(p, word, x - width / 2, bar.y + 1, setting);
        x -= width + 4;
    }
}

/// In the order that they are seated, scrolled to whoever the player is busy with.
fn guests(p: &mut Painter, view: &SeatsView) {
    let count = view.guests.len();
    let order: Vec<_> = (1..count).chain([0]).collect();
    let pointed_at = match view.focus {
        SeatsFocus::Seat(seat) => match view.seats[usize::from(seat.0)] {
            Occupant::Traveller(traveller) => Some(traveller),
            Occupant::Nobody | Occupant::Stranger => None,
        },
        SeatsFocus::Book | SeatsFocus::Help => None,
    };
    let unhappy = view.guests.iter().position(|guest| guest.pleased == Some(false));
    let busy_with = view.standing.or(pointed_at).or(unhappy);
    let place = order.iter().position(|&it| Some(it) == busy_with).unwrap_or_default();
    let first = ui::in_sight(count, place, LISTED).start;
    let pitch = (LIST.h / count.min(LISTED) as i32).min(ROW + 8);
    for (row, &traveller) in (0..).zip(order.iter().skip(first).take(LISTED)) {
        let rect = Rect { y: LIST.y + 1 + row * pitch, h: pitch - 1, ..LIST };
        guest(p, &view.guests[traveller], rect, Some(traveller) == view.standing.or(pointed_at));
    }
    if count > LISTED {
        ui::scroll_bar(p, Rect { x: LIST.right(), w: 2, ..LIST }, first, LISTED, count);
    }
}

fn guest(p: &mut Painter, guest: &GuestView, row: Rect, current: bool) {
    p.canvas.rounded(row, if current { YELLOW } else { WHITE });
    let y = row.centre_y() - 6;
    people::face(p, guest.figure, row.x + 9, y, 1);
    p.text(guest.name, row.x + 23, y, Style::new(INK));
    p.label(&guest.wants, Rect { x: row.x + 56, w: row.w - 56, ..row }, Style::new(DEEP));
    match guest.pleased {
        Some(true) => p.blit("ui/tick", row.x + 1, y + 3, Blit::new().tint(GREEN)),
        Some(false) => p.blit("ui/cross", row.x + 1, y + 3, Blit::new().tint(RED)),
        None if current => p.blit("ui/pointer", row.x + 3, y + 2, Blit::new().tint(INK)),
        None => {}
    }
}

fn legend(p: &mut Painter, view: &SeatsView) {
    let setting = Setting::LIGHT.japanese_only().centre();
    let over = |x| Rect::new(x - 20, CARRIAGE.y - 20, 40, 0);
    let signs = [(&view.window, CARRIAGE.x + 13), (&view.aisle, CARRIAGE.centre_x())];
    for (sign, x) in signs.into_iter().chain([(&view.window, CARRIAGE.right() - 13)]) {
        phrase::draw(p, sign, over(x), setting);
        p.blit("ui/pointer_down", x - 3, CARRIAGE.y - 6, Blit::new().tint(STEEL));
    }
}

fn carriage(p: &mut Painter, view: &SeatsView) {
    let rows = view.seats.len() as i32 / i32::from(Seat::ABREAST);
    let pitch = (CARRIAGE.h - 4) / rows.max(1);
    p.canvas.rounded(CARRIAGE, SLATE);
    p.canvas.fill(CARRIAGE.inset(3, 1), FLOOR);
    p.canvas.fill(CARRIAGE.centred(AISLE - 4, CARRIAGE.h - 2), SHADE);
    for (seat, &occupant) in (0..).map(Seat).zip(&view.seats) {
        let (row, column) = (i32::from(seat.row()), i32::from(seat.column()));
        let x = CARRIAGE.x + 4 + column * SEAT.0 + column / 2 * AISLE;
        let rect = Rect::new(x, CARRIAGE.y + 3 + row * pitch, SEAT.0 - 1, SEAT.1 - 2);
        let wall = if column < 2 { CARRIAGE.x } else { CARRIAGE.right() - 2 };
        p.canvas.fill(Rect::new(wall, rect.y + 2, 2, rect.h - 4), CYAN);
        let selected = view.focus == SeatsFocus::Seat(seat);
        if selected {
            p.canvas.rounded(rect.inset(-2, -2), ORANGE);
        }
        place(p, view, rect, occupant);
        p.tappable(rect, Pick::item(seat.0.into()).confirmed());
        if let Some(next) = view.standing.filter(|_| selected) {
            let lift = if p.blink(view.age.0, 20) { 4 } else { 5 };
            people::face(p, view.guests[next].figure, rect.x + 4, rect.y - lift, 1);
        }
    }
}

fn place(p: &mut Painter, view: &SeatsView, seat: Rect, occupant: Occupant) {
    let upholstery = match occupant {
        Occupant::Nobody => [(BLUE, BLUE), (DEEP, DEEP)],
        Occupant::Stranger => [(BLUE, MIST), (DEEP, STEEL)],
        Occupant::Traveller(_) => [(BLUE, GREEN), (DEEP, FOREST)],
    };
    p.blit("minigame/seat", seat.x, seat.y, Blit::new().swap(&upholstery));
    match occupant {
        Occupant::Nobody => {}
        Occupant::Stranger => {
            people::face(p, Figure::Commuter((seat.x + seat.y) as u8), seat.x + 4, seat.y + 1, 1);
            p.canvas.blend(seat.inset(1, 1), MIST, 55);
        }
        Occupant::Traveller(traveller) => {
            let guest = &view.guests[traveller];
            people::face(p, guest.figure, seat.x + 4, seat.y + 1, 1);
            match guest.pleased {
                Some(true) => p.sprite("ui/heart", seat.right() - 7, seat.y - 1),
                Some(false) => p.sprite("minigame/anger", seat.right() - 6, seat.y),
                None => {}
            }
        }
    }
}
