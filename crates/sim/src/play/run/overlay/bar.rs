//! The bar along the top: where to go on the left, and the figures on the right.

use std::borrow::Cow;
use std::ops::Range;

use super::space::{Home, Space};
use crate::base::pixels::{FRAME, Face, Letters, Rect};
use crate::play::run::{Hud, Named};
use crate::play::scene::BAR_HEIGHT;

pub const BAR: Rect = Rect { h: BAR_HEIGHT, ..FRAME };
const EDGE: i32 = 3;
const WORD_GAP: i32 = 4;
const FIGURE_GAP: i32 = 6;
/// Where a line of running text starts, and each of two rows of tiny figures.
const LINE: i32 = 1;
const ROWS: [i32; 2] = [1, 8];

/// Something that the bar shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gauge {
    Destination,
    /// The word between the destination and the station to change at.
    Via,
    Transfer,
    Japanese,
    Leg,
    Floor,
    Level,
    Steps,
    Missed,
    Battery,
    Time,
    Par,
    Limit,
    Ticket,
    InsideGates,
    Card,
    Cash,
}

impl Gauge {
    pub const fn face(self) -> Face {
        match self {
            Self::Destination | Self::Transfer => Face::Bold,
            Self::Via | Self::Japanese | Self::Time => Face::Body,
            _ => Face::Tiny,
        }
    }

    /// What its icon takes, with the gap before the text.
    pub const fn icon_room(self) -> i32 {
        match self {
            Self::Destination | Self::Time | Self::Card | Self::Cash => 10,
            Self::Steps | Self::Missed | Self::Battery | Self::Par | Self::Limit => 7,
            Self::Ticket | Self::InsideGates => 8,
            Self::Via | Self::Transfer | Self::Japanese | Self::Leg | Self::Floor | Self::Level => {
                0
            }
        }
    }
}

#[derive(Clone, Debug)]
pub struct BarItem<'a> {
    pub gauge: Gauge,
    pub text: Cow<'a, str>,
    /// Of its icon and text together.
    pub rect: Rect,
}

/// When the bar is too full, the least important columns are left out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Importance {
    Extra,
    Useful,
    Needed,
    Vital,
}
use Importance::*;

type Entry<'a> = Option<(Gauge, Cow<'a, str>)>;

fn entry<'a>(gauge: Gauge, text: impl Into<Cow<'a, str>>) -> Entry<'a> {
    Some((gauge, text.into()))
}

/// One word, or two tiny figures above each other.
struct Column<'a> {
    items: [Option<BarItem<'a>>; 2],
    importance: Importance,
    is_a_figure: bool,
}

impl Column<'_> {
    fn width(&self) -> i32 {
        self.items.iter().flatten().map(|item| item.rect.w).max().unwrap_or(0)
    }

    fn shows(&self, gauge: Gauge) -> bool {
        self.items.iter().flatten().any(|item| item.gauge == gauge)
    }

    fn gap(&self) -> i32 {
        if self.is_a_figure { FIGURE_GAP } else { WORD_GAP }
    }
}

struct Bar<'a, 'l> {
    columns: Vec<Column<'a>>,
    letters: &'l Letters,
}

impl<'a> Bar<'a, '_> {
    fn add(&mut self, importance: Importance, is_a_figure: bool, entries: [Entry<'a>; 2]) {
        let count = entries.iter().flatten().count();
        let mut rows = ROWS.into_iter();
        let items = entries.map(|entry| {
            let (gauge, text) = entry?;
            let face = gauge.face();
            let y = match face {
                Face::Tiny if count == 2 => rows.next()?,
                Face::Tiny => BAR.centred(0, face.height()).y + 1,
                _ => LINE,
            };
            let width = gauge.icon_room() + self.letters.width(&text, face);
            Some(BarItem { gauge, text, rect: Rect::new(0, y, width, face.height()) })
        });
        if count > 0 {
            self.columns.push(Column { items, importance, is_a_figure });
        }
    }

    fn word(&mut self, importance: Importance, word: Entry<'a>) {
        self.add(importance, false, [word, None]);
    }

    fn figures(&mut self, importance: Importance, upper: Entry<'a>, lower: Entry<'a>) {
        self.add(importance, true, [upper, lower]);
    }

    /// The station to get off at next.
    fn next_stop(&mut self, gauge: Gauge, place: Named<'a>) {
        self.word(Vital, entry(gauge, place.name));
        self.word(Needed, place.ja.and_then(|ja| entry(Gauge::Japanese, ja)));
    }

    fn journey(&mut self, hud: &Hud<'a>) {
        // "Ueno via Ueno" and "Haneda via Haneda Terminal 3" would be no way round.
        let via = hud.via.filter(|(_, stop)| !stop.name.starts_with(hud.destination.name));
        let Some((via, transfer)) = via else {
            return self.next_stop(Gauge::Destination, hud.next_stop());
        };
        self.word(Needed, entry(Gauge::Destination, hud.destination.name));
        self.word(Vital, entry(Gauge::Via, via));
        self.next_stop(Gauge::Transfer, transfer);
    }

    fn whereabouts(&mut self, hud: &Hud<'a>) {
        if hud.clock.is_some() {
            return self.figures(
                Useful,
                hud.floor.and_then(|name| entry(Gauge::Floor, name)),
                None,
            );
        }
        let (leg, legs) = hud.leg;
        let leg = if legs > 1 { entry(Gauge::Leg, format!("{leg}/{legs}")) } else { None };
        self.figures(Needed, leg, hud.floor.and_then(|name| entry(Gauge::Floor, name)));
        let level = hud.level.and_then(|id| entry(Gauge::Level, id));
        self.figures(Extra, level, entry(Gauge::Steps, hud.steps.to_string()));
    }

    fn time_and_money(&mut self, hud: &Hud) {
        let missed = hud.missed.and_then(|(n, most)| entry(Gauge::Missed, format!("{n}/{most}")));
        let battery = hud.battery.and_then(|left| entry(Gauge::Battery, format!("{}%", left.0)));
        self.figures(Useful, missed, battery);
        let time = hud.clock.map_or(hud.time.to_string(), |clock| clock.to_string());
        self.figures(Vital, entry(Gauge::Time, time), None);
        let limit = hud.limit.and_then(|limit| entry(Gauge::Limit, limit.to_string()));
        let par = if hud.clock.is_none() { entry(Gauge::Par, hud.par.to_string()) } else { None };
        self.figures(Useful, par, limit);
        let ticket = if hud.has_ticket { entry(Gauge::Ticket, "") } else { None };
        let inside = if hud.inside_gates { entry(Gauge::InsideGates, "") } else { None };
        self.figures(Vital, inside, ticket);
        let card = entry(Gauge::Card, hud.card.to_string());
        self.figures(Vital, card, entry(Gauge::Cash, hud.cash.to_string()));
    }

    /// Leaves out what does not fit between two columns, and gives the rest their places.
    fn fitted(mut self, Range { start, end }: Range<i32>) -> Vec<BarItem<'a>> {
        let pitch = |column: &Column| column.width() + column.gap();
        while self.columns.iter().map(pitch).sum::<i32>() - WORD_GAP > end - start - 2 * EDGE {
            // Of equals, a figure goes before a name.
            let least = self
                .columns
                .iter()
                .enumerate()
                .min_by_key(|(_, column)| (column.importance, !column.is_a_figure));
            let Some((least, _)) = least else { break };
            self.columns.remove(least);
        }
        // "Via" says nothing without the place before it.
        if self.columns.first().is_some_and(|column| column.shows(Gauge::Via)) {
            self.columns.remove(0);
            // With no flag, it would be taken for where the party is.
            if let Some(Column { items: [Some(transfer), _], .. }) = self.columns.first_mut() {
                transfer.gauge = Gauge::Destination;
                transfer.rect.w += Gauge::Destination.icon_room();
            }
        }
        let figures = self.columns.iter().filter(|column| column.is_a_figure);
        let mut right = end - EDGE + FIGURE_GAP - figures.map(pitch).sum::<i32>();
        let mut left = start + EDGE;
        let mut items = Vec::new();
        for column in self.columns {
            let next = if column.is_a_figure { &mut right } else { &mut left };
            let x = *next;
            *next += pitch(&column);
            let placed = |item: BarItem<'a>| BarItem { rect: item.rect.moved(x, 0), ..item };
            items.extend(column.items.into_iter().flatten().map(placed));
        }
        items
    }
}

pub(super) fn in_a_station<'a>(hud: &Hud<'a>, letters: &Letters) -> Vec<BarItem<'a>> {
    let mut bar = Bar { columns: Vec::new(), letters };
    bar.journey(hud);
    bar.whereabouts(hud);
    bar.time_and_money(hud);
    bar.fitted(0..BAR.w)
}

/// Right of a journey's directions, which have the place of its names.
pub(super) fn beside_directions<'a>(
    hud: &Hud<'a>,
    directions: Rect,
    letters: &Letters,
) -> Vec<BarItem<'a>> {
    let mut bar = Bar { columns: Vec::new(), letters };
    bar.whereabouts(hud);
    bar.time_and_money(hud);
    bar.fitted(directions.right()..BAR.w)
}

/// Left of a subtitle: where to get off, and a level's time. The Japanese name stays if both do not fit.
pub(super) fn beside_talk<'a>(
    hud: &Hud<'a>,
    subtitle: Rect,
    letters: &Letters,
) -> Vec<BarItem<'a>> {
    let stop = hud.next_stop();
    let with = |name: &'a str| {
        let mut bar = Bar { columns: Vec::new(), letters };
        bar.word(Needed, entry(Gauge::Destination, name));
        bar.word(Useful, stop.ja.and_then(|ja| entry(Gauge::Japanese, ja)));
        if hud.clock.is_none() {
            bar.figures(Vital, entry(Gauge::Time, hud.time.to_string()), None);
        }
        bar.fitted(0..subtitle.x)
    };
    let has_the_japanese = |bar: &Vec<BarItem>| bar.iter().any(|it| it.gauge == Gauge::Japanese);
    let whole = with(stop.name);
    if stop.ja.is_none() || has_the_japanese(&whole) {
        return whole;
    }
    // With no flag before it, the name would be taken for where the party is.
    let flag_alone = with("");
    if has_the_japanese(&flag_alone) { flag_alone } else { whole }
}

/// Where to get off, on a strip of its own as near to its usual place as there is room.
pub(super) fn in_an_annex<'a>(
    hud: &Hud<'a>,
    space: &mut Space,
    letters: &Letters,
) -> Option<(Rect, Vec<BarItem<'a>>)> {
    let mut bar = Bar { columns: Vec::new(), letters };
    bar.next_stop(Gauge::Destination, hud.next_stop());
    let mut names = bar.fitted(0..BAR.w);
    let annex = space.near((names.last()?.rect.right() + EDGE, BAR.h), &[Home::TopLeft])?;
    names.iter_mut().for_each(|name| name.rect = name.rect.moved(annex.x, annex.y));
    Some((annex, names))
}

/// Where to get off, and the figures unless a note has their place.
pub(super) fn over_a_minigame<'a>(
    hud: &Hud<'a>,
    note: Option<Rect>,
    letters: &Letters,
) -> Vec<BarItem<'a>> {
    let mut bar = Bar { columns: Vec::new(), letters };
    bar.next_stop(Gauge::Destination, hud.next_stop());
    if note.is_none() {
        // A train's display has only the Japanese, so on a journey a long name goes before the money.
        bar.columns.iter_mut().filter(|_| hud.clock.is_some()).for_each(|it| it.importance = Vital);
        bar.time_and_money(hud);
    }
    bar.fitted(0..note.map_or(BAR.w, |note| note.x))
}
