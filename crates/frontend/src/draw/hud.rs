//! The bar at the top of a level, and the advertising ticker under it.

use std::borrow::Cow;

use sim::language::Phrase;
use sim::run::{Hud, Place};
use sim::units::{Percent, Ticks};

use crate::gfx::palette::*;
use crate::gfx::{Colour, Painter, Rect, Style, WIDTH};

pub(super) const ROW: i32 = 12;
const EDGE: i32 = 3;
const ICON_GAP: i32 = 3;
/// From this close to the limit, the clock flashes.
const HURRY: Ticks = Ticks::seconds(20);

/// When a row is too long, its least important items are left out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Importance {
    Extra,
    Useful,
    Needed,
    Vital,
}
use Importance::*;

struct Item<'a> {
    icon: &'static str,
    text: Cow<'a, str>,
    style: Style,
    importance: Importance,
}

impl<'a> Item<'a> {
    fn new(importance: Importance, text: impl Into<Cow<'a, str>>, colour: Colour) -> Self {
        Self { icon: "", text: text.into(), style: Style::new(colour), importance }
    }

    fn icon(self, icon: &'static str) -> Self {
        Self { icon, ..self }
    }

    fn bold(self) -> Self {
        Self { style: self.style.bold(), ..self }
    }

    /// An icon starts a new group, with more space before it.
    fn lead(&self, p: &Painter) -> i32 {
        if self.icon.is_empty() { 4 } else { 7 + p.sprite_size(self.icon).0 + ICON_GAP }
    }

    fn width(&self, p: &Painter) -> i32 {
        self.lead(p) + p.width(&self.text, self.style)
    }
}

/// The two rows of a station. Returns their height.
pub(super) fn full(p: &mut Painter, hud: &Hud) -> i32 {
    bar(p, 2 * ROW);
    row(p, 0, journey(hud), clock(p, hud));
    row(p, ROW - 1, whereabouts(hud), purse(hud).into_iter().chain(counts(hud)).collect());
    2 * ROW
}

/// The one row above a minigame: where to get off, and the money and time if there is room.
pub(super) fn brief(p: &mut Painter, hud: &Hud, with_figures: bool) {
    bar(p, ROW + 2);
    let next = hud.via.map_or(hud.destination, |(_, via)| via);
    let money = purse(hud).into_iter().map(|item| Item { importance: Useful, ..item });
    row(
        p,
        1,
        place(next, "ui/goal", Vital),
        money.chain(clock(p, hud)).filter(|_| with_figures).collect(),
    );
}

fn bar(p: &mut Painter, height: i32) {
    p.fill(Rect::new(0, 0, WIDTH, height), INK);
    p.fill(Rect::new(0, height - 1, WIDTH, 1), SLATE);
}

fn row<'a>(p: &mut Painter, y: i32, mut left: Vec<Item<'a>>, mut right: Vec<Item<'a>>) {
    let width = |p: &Painter, items: &[Item]| items.iter().map(|item| item.width(p)).sum::<i32>();
    let start = EDGE - left.first().map_or(0, |item| if item.icon.is_empty() { 4 } else { 7 });
    for importance in [Extra, Useful, Needed] {
        while start + width(p, &left) + width(p, &right) > WIDTH - EDGE {
            let last =
                |items: &[Item]| items.iter().rposition(|item| item.importance == importance);
            match (last(&right), last(&left)) {
                (Some(index), _) => right.remove(index),
                (None, Some(index)) => left.remove(index),
                (None, None) => break,
            };
        }
    }
    for (mut x, items) in [(start, &left), (WIDTH - EDGE - width(p, &right), &right)] {
        for item in items {
            x += item.lead(p);
            if !item.icon.is_empty() {
                p.sprite(item.icon, x - ICON_GAP - p.sprite_size(item.icon).0, y + 2);
            }
            x = p.text(&item.text, x, y, item.style).right();
        }
    }
}

/// A name, and its Japanese spelling if the player can read that far.
fn place<'a>(place: Place<'a>, icon: &'static str, importance: Importance) -> Vec<Item<'a>> {
    let name = Item::new(importance, place.name, WHITE).bold().icon(icon);
    let spelling = if importance == Vital { Needed } else { Extra };
    [name].into_iter().chain(place.ja.map(|ja| Item::new(spelling, ja, YELLOW))).collect()
}

fn journey<'a>(hud: &Hud<'a>) -> Vec<Item<'a>> {
    let mut items =
        place(hud.destination, "ui/goal", if hud.via.is_some() { Useful } else { Vital });
    if let Some((word, via)) = hud.via {
        items.push(Item::new(Vital, word, MIST));
        items.extend(place(via, "", Vital));
    }
    if let (leg, legs @ 2..) = hud.leg {
        items.push(Item::new(Useful, format!("{leg}/{legs}"), MIST));
    }
    items
}

fn clock<'a>(p: &Painter, hud: &Hud) -> Vec<Item<'a>> {
    let hurry = hud.limit.is_some_and(|limit| limit - hud.time < HURRY);
    let colour = match hud.time {
        time if hurry && p.blink(time.0, 20) => RED,
        time if time > hud.par => ORANGE,
        _ => WHITE,
    };
    let time = Item::new(Vital, hud.time.to_string(), colour).icon("ui/clock");
    let par = Item::new(Useful, format!("/{}", hud.par), STEEL);
    let limit =
        hud.limit.map(|limit| Item::new(Needed, limit.to_string(), PINK).icon("ui/hourglass"));
    [time, par].into_iter().chain(limit).collect()
}

fn whereabouts<'a>(hud: &Hud<'a>) -> Vec<Item<'a>> {
    let level = hud.level.map(|id| Item::new(Extra, id, STEEL));
    let floor = hud.floor.map(|name| Item::new(Needed, name, YELLOW));
    level.into_iter().chain([Item::new(Useful, hud.station, MIST)]).chain(floor).collect()
}

fn purse<'a>(hud: &Hud) -> Vec<Item<'a>> {
    let ticket = hud.has_ticket.then(|| Item::new(Needed, "", WHITE).icon("ui/ticket"));
    let card = Item::new(Vital, hud.card.to_string(), WHITE).icon("ui/card");
    let cash = Item::new(Vital, hud.cash.to_string(), WHITE).icon("ui/cash");
    ticket.into_iter().chain([card, cash]).collect()
}

fn counts<'a>(hud: &Hud) -> impl Iterator<Item = Item<'a>> {
    let battery = hud.battery.map(|Percent(left)| {
        Item::new(Needed, format!("{left}%"), if left < 20 { RED } else { SILVER })
            .icon("ui/battery")
    });
    let missed = hud.missed.map(|(missed, most)| {
        Item::new(Needed, format!("{missed}/{most}"), SILVER).icon("ui/missed")
    });
    let steps = Item::new(Useful, hud.steps.to_string(), SILVER).icon("ui/steps");
    battery.into_iter().chain(missed).chain([steps])
}

/// An advertisement slides in under the bar and flashes there. Returns where it ends.
pub(super) fn ticker(p: &mut Painter, top: i32, advert: &Phrase, age: Ticks) -> i32 {
    const SLIDE: u32 = 40;
    let strip = Rect::new(0, top, WIDTH, ROW);
    let words: Vec<_> = advert
        .pieces
        .iter()
        .map(|piece| match &piece.meaning {
            Some(meaning) => format!("{} ({meaning})", piece.ja),
            None => piece.ja.to_string(),
        })
        .collect();
    let (text, lit) = (words.join(" "), p.blink(age.0, 30));
    let style = Style::new(if lit { YELLOW } else { PINK }).centre().scenery();
    let to_go = if p.calm { 0 } else { SLIDE.saturating_sub(age.0).pow(2) as i32 / 5 };
    p.fill(strip, WINE);
    for x in (0..WIDTH).step_by(8) {
        p.canvas.pixel(x + 4 * i32::from(lit), strip.bottom() - 1, YELLOW);
    }
    p.text(&text, strip.centre_x() + to_go, top, style);
    strip.bottom()
}
