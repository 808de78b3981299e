//! The bar at the top of a level, and the advertising ticker under it.

use sim::language::Phrase;
use sim::run::{BAR, BarItem, Gauge, Hud, Overlay};
use sim::units::{Percent, Ticks};

use crate::gfx::palette::*;
use crate::gfx::{Colour, Painter, Rect, Style, ui};

/// From this close to the limit, the clock flashes.
const HURRY: Ticks = Ticks::seconds(20);
const LOW_BATTERY: Percent = Percent(20);

pub(super) fn draw(p: &mut Painter, overlay: &Overlay, hud: &Hud) {
    p.fill(BAR, INK);
    if let Some(annex) = overlay.annex {
        p.fill(annex, INK);
    }
    for BarItem { gauge, text, rect } in &overlay.bar {
        if let Some(icon) = icon(*gauge) {
            let (_, height) = p.sprite_size(icon);
            p.sprite(icon, rect.x, rect.centred(0, height).y);
        }
        let style = Style::new(colour(p, *gauge, hud)).face(gauge.face());
        p.text(text, rect.x + gauge.icon_room(), rect.y, style);
    }
}

fn icon(gauge: Gauge) -> Option<&'static str> {
    match gauge {
        Gauge::Destination => Some("ui/goal"),
        Gauge::Time => Some("ui/clock"),
        Gauge::Steps => Some("ui/bar_steps"),
        Gauge::Missed => Some("ui/bar_missed"),
        Gauge::Battery => Some("ui/bar_battery"),
        Gauge::Par => Some("ui/bar_par"),
        Gauge::Limit => Some("ui/bar_limit"),
        Gauge::Ticket => Some("ui/bar_ticket"),
        Gauge::InsideGates => Some("ui/bar_inside"),
        Gauge::Card => Some("ui/bar_card"),
        Gauge::Cash => Some("ui/bar_cash"),
        Gauge::Via
        | Gauge::Transfer
        | Gauge::Japanese
        | Gauge::Leg
        | Gauge::Floor
        | Gauge::Level => None,
    }
}

/// What can wait is grey, and turns to a colour when it no longer can.
fn colour(p: &Painter, gauge: Gauge, hud: &Hud) -> Colour {
    let must_hurry = hud.limit.is_some_and(|limit| limit - hud.time < HURRY);
    match gauge {
        Gauge::Time | Gauge::Limit if must_hurry && p.blink(hud.time.0, 20) => RED,
        Gauge::Time if hud.clock.is_none() && hud.time > hud.par => ORANGE,
        Gauge::Battery if hud.battery.is_some_and(|left| left < LOW_BATTERY) => RED,
        Gauge::Missed if hud.missed.is_some_and(|(missed, _)| missed > 0) => PINK,
        Gauge::Destination | Gauge::Transfer | Gauge::Time | Gauge::Card => WHITE,
        Gauge::Japanese | Gauge::Floor => YELLOW,
        Gauge::Level | Gauge::Steps => STEEL,
        _ => MIST,
    }
}

/// An advertisement slides into its frame of bulbs and flashes there.
pub(super) fn ticker(p: &mut Painter, rect: Rect, advert: &Phrase, age: Ticks) {
    const SLIDE: u32 = 30;
    let lit = p.blink(age.0, 30);
    let style = Style::new(if lit { YELLOW } else { WHITE }).centre().scenery();
    let to_go = if p.calm { 0 } else { SLIDE.saturating_sub(age.0).pow(2) as i32 / 5 };
    // Not red, which is for warnings.
    ui::panel_in(p, rect, VIOLET, PINK);
    for x in (rect.x + 2..rect.right() - 4).step_by(6) {
        p.canvas.pixel(x + 3 * i32::from(lit), rect.bottom() - 1, YELLOW);
    }
    p.clipped(rect.inset(1, 0), |p| {
        p.text(&advert.in_one_line(), rect.centre_x() + to_go, rect.y + 1, style);
    });
}
