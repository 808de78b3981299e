//! The small panels that come and go: keys, tasks, tips, toasts and waits.

use sim::input::Direction;
use sim::party::Figure;
use sim::run::{
    BAR, Directions, Errand, RunView, Tab, ToastKind, ToastView, WaitKind, WaitView, WelcomeView,
};
use sim::signage::Mark;
use sim::station::{Point, SceneView, TILE};

use crate::draw::people;
use crate::draw::station::signboard;
use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, Painter, Rect, SCREEN, Style, buttons, ui};

/// The picture and the colours of a tab.
struct Look {
    icon: &'static str,
    fill: Colour,
    ink: Colour,
    accent: Colour,
}

const TIP: Look = Look { icon: "info", fill: GLOW, ink: INK, accent: BLUE };
const TRAIN: Look = Look { icon: "train", fill: INK, ink: WHITE, accent: LIME };
/// In a colour that no board has, since it lies among them.
const DIRECTIONS: Look = Look { icon: "exit", fill: FOREST, ink: WHITE, accent: YELLOW };
const TOP_UP: Look = Look { icon: "card", accent: ORANGE, ..TRAIN };
const TICKET: Look = Look { icon: "ticket", ..TOP_UP };
const PROGRESS: Look = Look { icon: "word", fill: FOREST, ink: WHITE, accent: LIME };
const REMARK: Look = Look { icon: "speech", fill: WHITE, ink: INK, accent: SLATE };
const LEARNT: Look = Look { icon: "word", fill: DEEP, ink: YELLOW, accent: WHITE };
const WARNING: Look = Look { icon: "warning", fill: WINE, ink: WHITE, accent: YELLOW };

pub(super) fn draw(p: &mut Painter, view: &RunView) {
    let overlay = &view.overlay;
    if let (Some((errand, text)), Some(place)) = (&view.errand, overlay.errand) {
        tab(p, place, text, if *errand == Errand::BuyTicket { &TICKET } else { &TOP_UP });
    }
    if let (Some(hint), Some(place)) = (&view.hint, overlay.hint) {
        tab(p, place, &hint.text, &TRAIN);
    }
    if let (Some(card), Some(place)) = (&view.hud.directions, overlay.hint) {
        // In the bar it casts no shadow, which would fall on whoever stands just below.
        let room = if BAR.contains(place.rect) { BAR } else { SCREEN };
        p.clipped(room, |p| directions(p, place, card, &view.hud.directions_text));
    }
    if let (Some(tip), Some(place)) = (&view.tip, overlay.note) {
        tab(p, place, tip, &TIP);
    }
    if let (Some(note), Some(place)) = (view.toast(), overlay.note) {
        toast(p, place, note);
    }
    if let (Some(waiting), Some(place)) = (&view.wait, overlay.wait) {
        wait(p, place, waiting);
    }
    if let (Some(board), Some(rect)) = (&view.welcome, overlay.welcome) {
        welcome(p, rect, board, view.scene.colour.into());
    }
    if let (Some(paid), Some(rect)) = (view.payment(), overlay.payment) {
        payment(p, rect, paid);
    }
    if let Some(rect) = overlay.prompts {
        prompts(p, rect, view);
    }
}

fn directions(p: &mut Painter, place: Tab, directions: &Directions, text: &str) {
    let Directions::Ride { badge, .. } = directions else {
        return tab(p, place, text, &DIRECTIONS);
    };
    words(p, place, text, &DIRECTIONS);
    signboard::mark(p, &Mark::Badge(badge.clone()), place.picture().moved(-1, -1), WHITE);
}

fn tab(p: &mut Painter, tab: Tab, text: &str, look: &Look) {
    words(p, tab, text, look);
    ui::pictogram(p, look.icon, tab.picture().x, tab.picture().y, look.accent);
}

fn words(p: &mut Painter, tab: Tab, text: &str, look: &Look) {
    ui::panel_in(p, tab.rect, look.fill, look.fill.darker());
    p.paragraph(text, tab.words(), Style::new(look.ink));
}

/// A ring on the tile that the leader is walking to.
pub(super) fn goal(p: &mut Painter, scene: &SceneView) {
    let Some(at) = scene.bound_for.filter(|at| at.floor == scene.floor) else { return };
    let corner = Point::of(at);
    let square = Rect::new(corner.x - scene.camera.x, corner.y - scene.camera.y, TILE, TILE);
    p.canvas.border(square.inset(2, 2), INK);
    p.canvas.border(square.inset(3, 3), WHITE);
}

/// A gamepad lacks some of the keys, so the tab may be narrower than its room.
fn prompts(p: &mut Painter, room: Rect, view: &RunView) {
    let width = ui::prompts_width(p, &view.prompts);
    if p.by_touch {
        buttons::fill(p, room, &view.prompts);
    } else if width > 0 {
        let rect = Rect { x: room.right() - width - 4, w: width + 4, ..room };
        ui::panel_in(p, rect, INK, INK);
        ui::prompts(p, rect.x + 1, rect.y + 1, &view.prompts);
    }
}

fn toast(p: &mut Painter, place: Tab, toast: &ToastView) {
    let ToastView { text, kind, age } = toast;
    match kind {
        ToastKind::Progress => tab(p, place, text, &PROGRESS),
        ToastKind::Remark | ToastKind::Paid => tab(p, place, text, &REMARK),
        ToastKind::Warning => {
            let jolt = -p.shake(age.0).abs() / 2;
            tab(p, Tab { rect: place.rect.moved(jolt, 0) }, text, &WARNING);
        }
        ToastKind::Learnt => {
            tab(p, place, text, &LEARNT);
            sparkles(p, place.rect, age.0);
        }
    }
}

/// Coins hop out of the leader's pocket.
pub(super) fn coins(p: &mut Painter, view: &RunView) {
    const HOP: i32 = 32;
    let (Some(paid), Some(leader)) = (view.payment(), view.scene.party().next()) else { return };
    for (coin, pace) in (0..).zip([-2, 1, 3]) {
        if let time @ 0..HOP = paid.age.0 as i32 - 4 * coin {
            let x = leader.x + 2 + pace * time / 5;
            let y = leader.y + 6 - time * (HOP - time) / 14;
            p.blit("ui/coin", x, y, Blit::new().frame(time as u32 / 4));
        }
    }
}

/// The way that a friend points, a step ahead of the leader.
pub(super) fn pointer(p: &mut Painter, view: &RunView) {
    const AHEAD: i32 = 18;
    let (Some(way), Some(leader)) = (view.pointed_way, view.scene.party().next()) else { return };
    let (dx, dy) = way.offset();
    let reach = AHEAD + 2 * i32::from(p.blink(view.scene.time.0, 20));
    let (x, y) = (leader.centre_x() + dx * reach, leader.centre_y() + dy * reach);
    p.canvas.disc(x, y, 8, INK);
    p.canvas.disc(x, y, 7, YELLOW);
    let name = match way {
        Direction::Up => "up",
        Direction::Down => "down",
        Direction::Left => "left",
        Direction::Right => "right",
    };
    ui::pictogram(p, name, x - 6, y - 6, INK);
}

/// The amount floats to the top of its room.
fn payment(p: &mut Painter, room: Rect, paid: &ToastView) {
    let style = Style::new(YELLOW).bold().centre().outline(INK);
    let y = (room.bottom() - style.height() - paid.age.0 as i32 / 6).max(room.y);
    p.text(&paid.text, room.centre_x(), y, style);
}

/// They twinkle in turn along the top and the bottom of a box.
fn sparkles(p: &mut Painter, around: Rect, age: u32) {
    const PLACES: [i32; 6] = [0, 62, 24, 100, 80, 41];
    let age = if p.calm { 12 } else { age };
    for (number, along) in (0..).zip(PLACES) {
        let y = if number % 2 == 0 { around.y - 2 } else { around.bottom() - 5 };
        if let frame @ 0..4 = (age / 5 + 2 * number) % 7 {
            p.blit(
                "ui/sparkle",
                around.x - 2 + (around.w - 3) * along / 100,
                y,
                Blit::new().frame(frame),
            );
        }
    }
}

fn wait(p: &mut Painter, tab: Tab, wait: &WaitView) {
    ui::panel_in(p, tab.rect, WHITE, INK);
    let Rect { x, y, .. } = tab.picture();
    let nod = (wait.age.0 / 12 % 2) as i32 * i32::from(!p.calm);
    match wait.kind {
        WaitKind::Asking => people::face(p, Figure::Commuter(1), x, y + nod, 1),
        WaitKind::Staff => people::face(p, Figure::Staff, x, y + nod, 1),
        WaitKind::Toilet => ui::pictogram(p, "toilet", x, y, DEEP),
        WaitKind::Rescan => ui::pictogram(p, "phone", x, y, DEEP),
        WaitKind::RidingBack | WaitKind::Suspension => ui::pictogram(p, "train", x, y, DEEP),
        WaitKind::WrongStreet | WaitKind::OnFoot | WaitKind::Arriving => {
            ui::pictogram(p, "exit", x, y, DEEP);
        }
        WaitKind::Night => ui::pictogram(p, "speech", x, y, DEEP),
    }
    p.label(wait.label, tab.words(), Style::new(INK));
    ui::meter(p, tab.progress(), wait.done.0 as i32, 100, GREEN);
}

/// The station's name board, which drops in from above and is lifted away again.
fn welcome(p: &mut Painter, rect: Rect, view: &WelcomeView, line: Colour) {
    const SLIDE: u32 = 10;
    let to_go = SLIDE.saturating_sub(view.age.0.min((view.lasts - view.age).0));
    let board = rect.moved(0, -(to_go.pow(2) as i32) / 2);
    let centred = Style::new(INK).centre();
    let style = if to_go > 0 { centred.scenery() } else { centred };
    let heading = view.heading(p.letters());
    p.clipped(rect, |p| {
        ui::panel_in(p, board, WHITE, INK);
        let band = Rect::new(board.x + 1, board.y + 17, board.w - 2, 12);
        p.canvas.fill(band, line);
        p.canvas.fill(band.moved(0, band.h), INK);
        p.text(&heading, board.centre_x(), board.y + 2, style.large());
        p.text(view.name, board.centre_x(), band.y, style.bold().colour(line.contrast()));
        p.text(&view.goal, board.centre_x(), band.bottom() + 1, style.colour(WHITE));
    });
}
