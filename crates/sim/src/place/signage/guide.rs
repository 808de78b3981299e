//! The board over each sign: its first rows, as short as Tokyo writes them.

use std::sync::Arc;

use super::Role;
use super::hanging::{Anchor, Form, Request, standing_room};
use super::row::{Lettering, Mark, Paint, Row};
use crate::base::input::Direction;
use crate::base::pixels::Face;
use crate::language::{Notice, Pictogram, Venue};
use crate::place::leg::{Emblem, Leg, Platform, Service, Sign, SignLine};
use crate::place::map::Pos;
use crate::transit::world::World;

const MOST_ROWS: usize = 3;
/// The widest lettering on a board, and on one that is short of room: in pixels.
const WIDE: i32 = 110;
const NARROW: i32 = 70;
/// Between a track's number and the stations that it is for.
const AFTER_THE_TRACK: i32 = 2;

/// How much of a line's wording a row has.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Length {
    /// As much as fits this width.
    UpTo(i32),
    /// The first name, or how a notice begins.
    Start,
    /// Only the arrow, the picture and the track.
    Nothing,
}

/// The signs that point the way, with those to trains first, and then the signs that are notices.
pub(super) fn requests(leg: &Leg, world: World) -> (Vec<Request>, Vec<Request>) {
    let (mut pointers, notices): (Vec<_>, Vec<_>) =
        leg.signs.iter().partition(|(_, sign)| points_the_way(sign));
    let is_to_trains = |line: &SignLine| matches!(line.emblem, Emblem::Line(_));
    pointers.sort_by_key(|(_, sign)| !sign.lines.iter().any(is_to_trains));
    let request = |(&spot, sign): (_, &Arc<Sign>)| Writer { leg, world }.request(spot, sign);
    (pointers.into_iter().map(request).collect(), notices.into_iter().map(request).collect())
}

fn points_the_way(sign: &Sign) -> bool {
    sign.lines.iter().any(|line| line.arrow.is_some())
}

/// 渋谷・品川方面, with as many of the names as fit, and whether that is all of them.
pub(super) fn bound_for(platform: &Platform, width: i32, world: World) -> (String, bool) {
    if platform.service == Service::ArrivalOnly {
        return ("降車専用".into(), true);
    }
    let mut names: Vec<_> =
        platform.bound_for.iter().map(|&name| world.dictionary[name].ja.as_str()).collect();
    let text = |names: &[&str]| format!("{}方面", names.join("・"));
    while names.len() > 1 && world.letters.width(&text(&names), Face::Body) > width {
        names.pop();
    }
    (text(&names), names.len() == platform.bound_for.len())
}

#[derive(Clone, Copy)]
struct Writer<'a> {
    leg: &'a Leg,
    world: World<'a>,
}

/// What a line of a sign says, ready to be set in a row.
struct Wording {
    paint: Paint,
    track: Option<String>,
    text: String,
    is_whole: bool,
}

impl Writer<'_> {
    fn request(self, spot: Pos, sign: &Sign) -> Request {
        let most_rows = if points_the_way(sign) { MOST_ROWS } else { 1 };
        let counts = (1..=sign.lines.len().min(most_rows)).rev();
        let shapes = counts.flat_map(|count| [WIDE, NARROW].map(|it| (count, Length::UpTo(it))));
        let shapes = shapes.chain([(1, Length::Start), (1, Length::Nothing)]);
        Request {
            floor: spot.floor,
            anchor: Anchor::Around(standing_room(spot)),
            forms: shapes.map(|(count, length)| self.form(spot, sign, count, length)).collect(),
        }
    }

    fn form(self, spot: Pos, sign: &Sign, count: usize, length: Length) -> Form {
        let lines = &sign.lines[..count];
        let wordings: Vec<_> = lines.iter().map(|line| self.wording(line, length)).collect();
        let is_whole = count == sign.lines.len()
            && length != Length::Nothing
            && wordings.iter().all(|it| it.is_whole);
        let tracks = wordings.iter().filter_map(|wording| wording.track.as_deref());
        let track_width = tracks.map(|track| self.world.letters.width(track, Face::Bold)).max();
        let rows = lines.iter().zip(wordings).map(|(line, wording)| {
            // Alone on its board, an arrow stands at the end that it points to.
            let (before, after) = match line.arrow {
                Some(Direction::Right) if count == 1 => (None, line.arrow),
                _ => (line.arrow, None),
            };
            let mark = Mark::of(line.emblem, self.world.network);
            let mut row = Row::new(wording.paint).with_arrow(before).with_mark(mark);
            if let Some((track, width)) = wording.track.zip(track_width) {
                row = row
                    .with_column(Lettering::new(track).face(Face::Bold), width + AFTER_THE_TRACK);
            }
            if length != Length::Nothing {
                row = row.with_text(Lettering::new(wording.text), self.world.letters);
            }
            row.with_arrow(after)
        });
        Form::new(Role::Guide { spot, is_whole }, rows.collect())
    }

    fn wording(self, line: &SignLine, length: Length) -> Wording {
        let width = if let Length::UpTo(width) = length { width } else { 0 };
        if let Some(platform) = self.leg.platforms.iter().find(|it| it.heading.text == line.text) {
            let (text, is_whole) = bound_for(platform, width, self.world);
            let track = Some(platform.track.to_string());
            return Wording { paint: Paint::Trains, track, text, is_whole };
        }
        let is_this = |notice: &&Notice| line.arrow.is_none() && notice.text == line.text;
        let Some(notice) = self.world.notices.iter().find(is_this) else {
            let words = line.text.0.iter().map(|token| self.world.dictionary.spell(token));
            let text = self.wrapped(words, width.max(NARROW));
            return Wording {
                paint: pointer_paint(line.emblem),
                track: None,
                text,
                is_whole: true,
            };
        };
        let (text, is_whole) = match notice.ja.split_once(' ') {
            Some((start, _)) if length == Length::Start => (format!("{start}…"), false),
            _ => (self.wrapped(notice.ja.split(' '), width), true),
        };
        Wording { paint: paint_of(notice), track: None, text, is_whole }
    }

    /// Without spaces, and broken only between the parts.
    fn wrapped(self, parts: impl Iterator<Item = impl AsRef<str>>, width: i32) -> String {
        let mut lines: Vec<String> = Vec::new();
        for part in parts {
            let part = part.as_ref();
            let fits = |line: &str| {
                self.world.letters.width(&format!("{line}{part}"), Face::Body) <= width
            };
            match lines.last_mut() {
                Some(line) if fits(line) => line.push_str(part),
                _ => lines.push(part.into()),
            }
        }
        lines.join("\n")
    }
}

fn pointer_paint(emblem: Emblem) -> Paint {
    match emblem {
        Emblem::Line(_) => Paint::Trains,
        Emblem::Pictogram(Pictogram::Exit) => Paint::Exit,
        Emblem::Pictogram(Pictogram::Gate) => Paint::Gate,
        Emblem::Pictogram(_) => Paint::Facility,
    }
}

fn paint_of(notice: &Notice) -> Paint {
    match (notice.venue, notice.pictogram) {
        (Venue::Advert, _) => Paint::Trade(notice.ja.bytes().fold(0, u8::wrapping_add)),
        (_, Some(Pictogram::Warning | Pictogram::Forbidden)) => Paint::Warning,
        _ => Paint::Notice,
    }
}
