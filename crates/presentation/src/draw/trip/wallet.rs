//! The kept trips: a ticket for each, under the button that plans another.

use sim::input::Pick;
use sim::trip::{TicketView, WalletView};

use super::{badge, fitting};
use crate::draw::prompt_bar;
use crate::gfx::palette::*;
use crate::gfx::ui::{self, Button};
use crate::gfx::{Painter, Rect, SCREEN, Style};

const TITLE: Rect = Rect::new(6, 3, 150, 17);
const PLAN: Rect = Rect::new(190, 3, 124, 17);
const LIST: Rect = Rect::new(4, 24, 308, 4 * PITCH);
const NOTE: Rect = Rect::new(4, 152, 312, 12);
const PITCH: i32 = 32;
/// The part that would be torn off, with the words on it.
const STUB: i32 = 66;
const BADGE_PITCH: i32 = 18;

pub(super) fn draw(p: &mut Painter, view: &WalletView) {
    p.canvas.gradient(SCREEN, NAVY, INK, 6);
    p.label(view.title, TITLE, Style::new(WHITE).heading());
    ui::button(p, PLAN, view.plan, Button::selected_if(view.selected.is_none()));
    p.tappable(PLAN, Pick::item(0).confirmed());
    let (total, fit) = (view.tickets.len(), (LIST.h / PITCH) as usize);
    let first = ui::in_sight(total, view.selected.unwrap_or(0), fit).start;
    for (row, (index, it)) in (0..).zip(view.tickets.iter().enumerate().skip(first).take(fit)) {
        let rect = Rect { y: LIST.y + row * PITCH, h: PITCH - 2, ..LIST };
        ticket(p, it, rect, view.selected == Some(index));
        p.tappable(rect, Pick::item(1 + index).confirmed());
    }
    if total > fit {
        ui::scroll_bar(p, Rect { x: LIST.right() + 2, w: 2, ..LIST }, first, fit, total);
    }
    p.label(view.note, NOTE, Style::new(MIST).centre());
    prompt_bar(p, &view.prompts);
}

fn ticket(p: &mut Painter, view: &TicketView, rect: Rect, is_selected: bool) {
    let (paper, rim) = if is_selected { (GLOW, YELLOW) } else { (SILVER, STEEL) };
    ui::panel_in(p, rect, paper, rim);
    let stub = Rect { x: rect.right() - STUB, w: STUB, ..rect };
    for y in (rect.y + 2..rect.bottom() - 2).step_by(3) {
        p.canvas.fill(Rect::new(stub.x, y, 1, 2), STEEL);
    }
    let (ink, faint) = (Style::new(INK), Style::new(SLATE));
    let top = Rect::new(rect.x + 4, rect.y + 2, stub.x - rect.x - 7, 13);
    let (from, to) = (view.from, view.to);
    let latin = format!("{} → {}", from.latin, to.latin);
    let (japanese, end) = (format!("{} → {}", from.ja, to.ja), format!("→ {}", to.latin));
    let wording = fitting(p, &[&latin, &japanese, &end], top.w, ink);
    let taken = p.label(wording, top, ink).w;
    let below = p.label(&view.summary, top.moved(0, 13), faint).w;
    let room = (top.w - taken.max(below) - 4) / BADGE_PITCH;
    if room >= view.lines.len() as i32 {
        for (place, &line) in (1..).zip(view.lines.iter().rev()) {
            badge(p, line, top.right() - place * BADGE_PITCH + 1, rect.centre_y() - 8);
        }
    } else {
        stripes(p, view, Rect::new(top.right() - 72, rect.bottom() - 10, 72, 4));
    }
    let label = Rect { y: top.y + 2, h: top.h, ..stub.inset(2, 0) };
    p.label(&view.words_label, label, ink.centre());
    let bar = Rect::new(stub.x + 6, label.bottom() + 2, stub.w - 12, 4);
    ui::meter(p, bar, view.words.0 as i32, view.words.1 as i32, GREEN);
}

/// The lines by their colours alone, where long names leave no room for badges.
fn stripes(p: &mut Painter, view: &TicketView, room: Rect) {
    let width = room.w / view.lines.len().max(1) as i32;
    for (place, line) in (0..).zip(&view.lines) {
        p.canvas.fill(Rect { x: room.x + place * width, w: width - 1, ..room }, line.colour.into());
    }
}
