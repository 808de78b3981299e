//! The small panels that come and go: keys, tasks, tips, toasts and waits.

use sim::input::Prompt;
use sim::party::Figure;
use sim::run::{Errand, RunView, ToastKind, ToastView, WaitKind, WaitView, WelcomeView};

use super::layout::{Anchor, Layout};
use crate::draw::{caps, people};
use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, Painter, Rect, Style, ui};

/// The widths that a note is wrapped to, in turn, until it finds a place.
const WIDTHS: [i32; 3] = [316, 200, 156];
const ICON: i32 = 14;

/// A short text in a box, with a picture in front.
struct Note<'a> {
    text: &'a str,
    icon: &'a str,
    fill: Colour,
    ink: Colour,
    accent: Colour,
}

impl Note<'_> {
    fn size(&self, p: &Painter, widest: i32) -> (i32, i32) {
        let style = Style::new(self.ink);
        let lines = p.wrap(self.text, widest - ICON - 7, style);
        let width = lines.iter().map(|line| p.width(line, style)).max().unwrap_or(0);
        (width + ICON + 7, (lines.len() as i32 * style.pitch() + 2))
    }

    fn insist(&self, p: &Painter, layout: &mut Layout, anchors: &[Anchor]) -> Rect {
        let sizes = WIDTHS.map(|widest| self.size(p, widest));
        layout.tuck(&sizes, anchors).unwrap_or_else(|| layout.insist(sizes[0], &[]))
    }

    fn draw(&self, p: &mut Painter, rect: Rect) {
        ui::panel_in(p, rect, self.fill, self.fill.darker());
        ui::pictogram(p, self.icon, rect.x + 2, rect.y + 1, self.accent);
        let words = Rect::new(rect.x + ICON + 3, rect.y + 1, rect.w - ICON - 7, rect.h - 2);
        p.paragraph(self.text, words, Style::new(self.ink));
    }
}

/// The keys that work now: on the edge of the sign's panel, or else in the corner.
pub(super) fn prompts(p: &mut Painter, layout: &mut Layout, keys: &[Prompt], sign: Option<Rect>) {
    let keys = caps(keys);
    let size = (ui::prompts_width(p, &keys) + 6, ui::KEY_HEIGHT + 3);
    if size.0 == 6 {
        return;
    }
    let tab = sign.map(|sign| {
        let y = if sign.y > layout.leader.y { sign.y - size.1 } else { sign.bottom() };
        Rect { y, ..layout.at(size, Anchor::BottomRight) }
    });
    let rect = match tab.filter(|tab| !tab.touches(layout.leader) && layout.room.contains(*tab)) {
        Some(tab) => layout.take(tab),
        None => layout.insist(size, &[Anchor::BottomRight, Anchor::BottomLeft, Anchor::TopRight]),
    };
    ui::panel_in(p, rect, INK, SLATE);
    ui::prompts(p, rect.x + 3, rect.y + 2, &keys);
}

/// The next thing to do: an errand at a machine, and then the train to take. At a sign that
/// names a line it is always the train, to compare with. It makes way for everything else.
pub(super) fn task(p: &mut Painter, layout: &mut Layout, view: &RunView) {
    let mut lines = view.reading.iter().flat_map(|sign| &sign.lines);
    let names_a_line = lines.any(|line| line.badge.is_some());
    let (text, icon, accent) = match (&view.errand, &view.hint) {
        (_, Some(hint)) if names_a_line => (&hint.text, "train", LIME),
        (Some((Errand::TopUp, text)), _) => (text, "card", ORANGE),
        (Some((Errand::BuyTicket, text)), _) => (text, "ticket", ORANGE),
        (None, Some(hint)) => (&hint.text, "train", LIME),
        (None, None) => return,
    };
    let note = Note { text, icon, fill: NIGHT, ink: WHITE, accent };
    if let Some(rect) = layout.find(note.size(p, WIDTHS[0]), &[Anchor::BottomLeft]) {
        note.draw(p, rect);
    }
}

pub(super) fn tip(p: &mut Painter, layout: &mut Layout, tip: Option<&str>) {
    if let Some(text) = tip {
        let note = Note { text, icon: "info", fill: GLOW, ink: INK, accent: BLUE };
        let rect = note.insist(p, layout, &[Anchor::Top, Anchor::Bottom]);
        note.draw(p, rect);
    }
}

/// A payment has no panel: it shows as coins at the leader.
pub(super) fn is_note(toast: &ToastView) -> bool {
    toast.kind != ToastKind::Paid
}

/// Only the most pressing toast is shown, and of equals the newest.
pub(super) fn toast(p: &mut Painter, layout: &mut Layout, toasts: &[ToastView], at: &[Anchor]) {
    let notes = toasts.iter().filter_map(|toast| {
        let (urgency, icon, fill, ink, accent) = match toast.kind {
            ToastKind::Paid => return None,
            ToastKind::Progress => (0, "word", FOREST, WHITE, LIME),
            ToastKind::Remark => (1, "speech", WHITE, INK, SLATE),
            ToastKind::Learnt => (2, "word", DEEP, YELLOW, WHITE),
            ToastKind::Warning => (3, "warning", WINE, WHITE, YELLOW),
        };
        Some((urgency, toast, Note { text: &toast.text, icon, fill, ink, accent }))
    });
    let Some((_, toast, note)) = notes.max_by_key(|&(urgency, ..)| urgency) else { return };
    let rect = note.insist(p, layout, at);
    let jolt = if toast.kind == ToastKind::Warning { p.shake(toast.age.0) / 2 } else { 0 };
    note.draw(p, rect.moved(jolt, 0));
    if toast.kind == ToastKind::Learnt {
        sparkles(p, rect, toast.age.0);
    }
}

/// Coins hop out of the leader's pocket, and the amount floats up.
pub(super) fn payment(p: &mut Painter, leader: Rect, toast: &ToastView) {
    const HOP: i32 = 32;
    let age = toast.age.0 as i32;
    for (coin, pace) in (0..).zip([-2, 1, 3]) {
        if let time @ 0..HOP = age - 4 * coin {
            let (x, y) = (leader.x + 4 + pace * time / 5, leader.y + 6 - time * (HOP - time) / 14);
            p.blit("ui/coin", x, y, Blit::new().frame(time as u32 / 4));
        }
    }
    let style = Style::new(YELLOW).bold().centre().outline(INK).scenery();
    p.text(&toast.text, leader.centre_x(), leader.y - 12 - age.min(40) / 4, style);
}

/// They twinkle in turn along the top and the bottom of a box.
fn sparkles(p: &mut Painter, around: Rect, age: u32) {
    const PLACES: [i32; 6] = [0, 62, 24, 100, 80, 41];
    let age = if p.calm { 12 } else { age };
    for (number, along) in (0..).zip(PLACES) {
        let y = if number % 2 == 0 { around.y - 4 } else { around.bottom() - 3 };
        if let frame @ 0..4 = (age / 5 + 2 * number) % 7 {
            p.blit(
                "ui/sparkle",
                around.x - 3 + around.w * along / 100,
                y,
                Blit::new().frame(frame),
            );
        }
    }
}

pub(super) fn wait(p: &mut Painter, layout: &mut Layout, wait: Option<&WaitView>, at: &[Anchor]) {
    let Some(wait) = wait else { return };
    let style = Style::new(INK);
    let size = (p.width(wait.label, style).max(50) + 24, 22);
    let rect = layout.insist(size, at);
    ui::panel_in(p, rect, WHITE, INK);
    let (x, y) = (rect.x + 4, rect.y + 5);
    let nod = (wait.age.0 / 12 % 2) as i32 * i32::from(!p.calm);
    match wait.kind {
        WaitKind::Asking => people::face(p, Figure::Commuter(1), x, y + nod, 1),
        WaitKind::Staff => people::face(p, Figure::Staff, x, y + nod, 1),
        WaitKind::Toilet => ui::pictogram(p, "toilet", x, y, DEEP),
        WaitKind::Rescan => ui::pictogram(p, "phone", x, y, DEEP),
        WaitKind::RidingBack => ui::pictogram(p, "train", x, y, DEEP),
    }
    p.text(wait.label, rect.x + 20, rect.y + 2, style);
    ui::meter(
        p,
        Rect::new(rect.x + 20, rect.y + 14, rect.w - 24, 4),
        wait.done.0 as i32,
        100,
        GREEN,
    );
}

/// The station's name board, which drops in from above and is lifted away again.
pub(super) fn welcome(p: &mut Painter, layout: &mut Layout, view: &WelcomeView, line: Colour) {
    const SLIDE: u32 = 12;
    let plain = Style::new(INK).centre().scenery();
    let (ja, name, goal) =
        (plain.large(), plain.bold().colour(line.contrast()), plain.colour(WHITE));
    let kana = format!("{}  {}", view.ja, view.kana);
    let heading = if p.width(&kana, ja) < 240 { &kana } else { view.ja };
    let widths = [p.width(heading, ja), p.width(view.name, name), p.width(&view.goal, goal)];
    let size = (widths.into_iter().fold(110, i32::max) + 24, 46);
    let board = layout.insist(size, &[Anchor::Top, Anchor::Bottom]);
    let away = SLIDE.saturating_sub(view.age.0.min((view.lasts - view.age).0)).pow(2) as i32 / 2;
    let board = board.moved(0, if board.y == layout.room.y { -away } else { away });
    p.clipped(layout.room.inset(-2, -2), |p| {
        ui::panel_in(p, board, WHITE, INK);
        p.canvas.fill(Rect::new(board.x + 1, board.y + 19, board.w - 2, 12), line);
        p.canvas.fill(Rect::new(board.x + 1, board.y + 31, board.w - 2, 14), NIGHT);
        p.text(heading, board.centre_x(), board.y + 3, ja);
        p.text(view.name, board.centre_x(), board.y + 19, name);
        p.text(&view.goal, board.centre_x(), board.y + 32, goal);
    });
}
