//! The board over each sign: its first rows, as short as Tokyo writes them.

use std::sync::Arc;

use super::hanging::{Anchor, Form, Request, standing_room};
use super::row::{Lettering, Mark, Paint, Row};
use super::{Role, digest};
use crate::base::input::Direction;
use crate::base::order::Order;
use crate::base::pixels::Face;
use crate::base::text::Lang;
use crate::language::{Notice, Pictogram, Venue};
use crate::place::leg::{Emblem, Leg, Platform, Service, Sign, SignLine, meanings};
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
    pointers.order_by(|(_, sign)| !sign.lines.iter().any(is_to_trains));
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
    /// Or an exit's sign.
    track: Option<String>,
    text: Option<Lettering>,
    is_whole: bool,
}

impl Writer<'_> {
    fn request(self, spot: Pos, sign: &Sign) -> Request {
        let most_rows = if points_the_way(sign) { MOST_ROWS } else { 1 };
        let counts = (1..=sign.lines.len().min(most_rows)).rev();
        let shapes = counts.flat_map(|count| [WIDE, NARROW].map(|it| (count, Length::UpTo(it))));
        let shapes = shapes.chain([(1, Length::Start), (1, Length::Nothing)]);
        let plain = shapes.map(|(count, length)| self.form(spot, sign, count, length, false));
        let forms = self.fullest_form(spot, sign).into_iter().chain(plain).collect();
        Request { floor: spot.floor, anchor: Anchor::Around(standing_room(spot)), forms }
    }

    /// A whole station sums up its long signs, and has English on its short ones if it has any.
    fn fullest_form(self, spot: Pos, sign: &Sign) -> Option<Form> {
        if self.leg.id.is_none() || !points_the_way(sign) {
            return None;
        }
        let count = sign.lines.len();
        if count <= MOST_ROWS {
            return sign
                .has_english
                .then(|| self.form(spot, sign, count, Length::UpTo(WIDE), true));
        }
        let alone = |line: &SignLine| self.row(line, self.wording(line, Length::UpTo(WIDE)), None);
        let rows = digest::rows(sign, alone, self.leg, self.world);
        Some(Form::new(Role::Guide { spot, is_whole: false }, rows))
    }

    /// A row up to the end of its lettering.
    fn row(self, line: &SignLine, wording: Wording, track_width: Option<i32>) -> Row {
        let mark = Mark::of(line.emblem, self.world.network);
        let mut row = Row::new(wording.paint).with_arrow(line.arrow).with_mark(mark);
        if let Some(track) = wording.track {
            let width = track_width.unwrap_or_else(|| self.world.letters.width(&track, Face::Bold));
            row = row.with_column(Lettering::new(track).face(Face::Bold), width + AFTER_THE_TRACK);
        }
        match wording.text {
            Some(text) => row.with_text(text, self.world.letters),
            None => row,
        }
    }

    fn form(self, spot: Pos, sign: &Sign, count: usize, length: Length, in_english: bool) -> Form {
        let lines = &sign.lines[..count];
        let wordings: Vec<_> = lines.iter().map(|line| self.wording(line, length)).collect();
        let is_whole = count == sign.lines.len()
            && length != Length::Nothing
            && wordings.iter().all(|it| it.is_whole);
        let tracks = wordings.iter().filter_map(|wording| wording.track.as_deref());
        let track_width = tracks.map(|track| self.world.letters.width(track, Face::Bold)).max();
        let rows = lines.iter().zip(wordings).map(|(line, mut wording)| {
            wording.text.take_if(|_| length == Length::Nothing);
            if in_english {
                wording.text =
                    wording.text.map(|it| it.over(&self.english(line), self.world.letters));
            }
            // Alone on its board, an arrow stands at the end that it points to.
            match line.arrow {
                Some(Direction::Right) if count == 1 => {
                    let unaimed = SignLine { arrow: None, ..line.clone() };
                    self.row(&unaimed, wording, track_width).with_arrow(line.arrow)
                }
                _ => self.row(line, wording, track_width),
            }
        });
        Form::new(Role::Guide { spot, is_whole }, rows.collect())
    }

    /// Without the number or the line that the row has already shown.
    fn english(self, line: &SignLine) -> String {
        match self.leg.platforms.iter().find(|it| it.heading.text == line.text) {
            Some(platform) => meanings(&platform.bound_for, " / ", Lang::En, self.world),
            None => line.translation.en.rsplit(": ").next().unwrap_or_default().into(),
        }
    }

    fn wording(self, line: &SignLine, length: Length) -> Wording {
        let width = if let Length::UpTo(width) = length { width } else { 0 };
        if let Some(platform) = self.leg.platforms.iter().find(|it| it.heading.text == line.text) {
            let (text, is_whole) = bound_for(platform, width, self.world);
            let track = Some(platform.track.to_string());
            let text = Some(Lettering::new(text));
            return Wording { paint: Paint::Trains, track, text, is_whole };
        }
        if let Some((sign, place)) = digest::exit_of(line, self.leg, self.world) {
            let (track, text) = match place {
                Some(place)
                    if self.world.letters.width(&place, Face::Body)
                        <= width.max(NARROW) + WIDE / 4 =>
                {
                    (Some(sign), place)
                }
                _ if sign.is_ascii() => (Some(sign), "出口".into()),
                _ => (None, sign),
            };
            let is_whole = line.text.0.len() <= 2 || width == WIDE;
            return Wording {
                paint: Paint::Exit,
                track,
                text: Some(Lettering::new(text)),
                is_whole,
            };
        }
        let is_this = |notice: &&Notice| line.arrow.is_none() && notice.text == line.text;
        let Some(notice) = self.world.notices.iter().find(is_this) else {
            let words = line.text.0.iter().map(|token| self.world.dictionary.spell(token));
            let text = self.wrapped(words, width.max(NARROW));
            let is_the_way_out = self.leg.id.is_some() && text == "出口";
            let paint = if is_the_way_out { Paint::Exit } else { pointer_paint(line.emblem) };
            return Wording {
                paint,
                track: None,
                text: Some(Lettering::new(text)),
                is_whole: true,
            };
        };
        // To cut 頭上注意 would save little room, and teach half a word.
        let is_long = self.world.letters.width(&notice.ja, Face::Body) > NARROW;
        let (text, is_whole) = match notice.ja.split_once(' ') {
            Some((start, _)) if length == Length::Start && is_long => (format!("{start}…"), false),
            _ => (self.wrapped(notice.ja.split(' '), width.max(NARROW)), true),
        };
        Wording { paint: paint_of(notice), track: None, text: Some(Lettering::new(text)), is_whole }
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
