//! The legs of a trip on its card: all of them in brief, or one in full.

use sim::order::Order;
use sim::trip::{LegView, Note, NoteKind};

use super::{badge, board, fitting};
use crate::gfx::palette::*;
use crate::gfx::{Colour, Painter, Rect, Style, ui};

const TEXT: Style = Style::new(INK);
const FAINT: Style = Style::new(SLATE);
/// The height of a leg in the overview, and of the sign on a leg's own page.
const ROW: i32 = 26;
const LOWEST_ROW: i32 = 24;
/// The columns at the two ends of a row: the line's badge, and the count of stops.
const BADGE_COLUMN: i32 = 20;
const COUNT_COLUMN: i32 = 31;
const NOTE_INDENT: i32 = 15;
const NUMBER_BADGE: i32 = 21;
const LOWEST_RIDE: i32 = NUMBER_BADGE + TEXT.pitch() + 3;
/// The stop to get off at is drawn twice as large if it is then no wider than this.
const WIDEST_NAME: i32 = 150;

/// Every leg, with as many of their notes as there is room for. The legs and their walks may take
/// `reserve` more pixels below the room. Returns where it ends.
pub(super) fn overview(p: &mut Painter, legs: &[LegView], room: Rect, reserve: i32) -> i32 {
    let margin = Rect { x: room.x + BADGE_COLUMN, w: room.w - BADGE_COLUMN, ..room };
    let height = |note| note_height(p, note, margin.w);
    let notes = (0..).zip(legs).flat_map(|(number, leg)| {
        leg.notes.iter().chain([&leg.boards]).map(move |note| (number, note))
    });
    // Without a walk the legs would not join up.
    let (mut notes, others): (Vec<_>, Vec<_>) = notes.partition(|(_, note)| is_walk(note));
    let left = room.h - notes.iter().map(|(_, note)| height(note)).sum::<i32>();
    let pitch = ((left + reserve) / legs.len().max(1) as i32).clamp(LOWEST_ROW, ROW);
    let spare = left - pitch * legs.len() as i32;
    notes.extend(most_urgent(others, spare, |(_, note)| (urgency(note), height(note))));
    notes.order_by(|(_, note)| note.kind);

    let mut y = room.y;
    for (number, leg) in (0..).zip(legs) {
        let own = notes.iter().filter(|(of, _)| *of == number).map(|&(_, note)| note);
        let (before, after): (Vec<_>, Vec<_>) =
            own.partition(|note| note.kind == NoteKind::WalkFirst);
        for note in before {
            y += draw_note(p, note, Rect { y, ..margin });
        }
        let top = y;
        y += pitch;
        for note in after {
            y += draw_note(p, note, Rect { y, ..margin });
        }
        p.canvas.fill(Rect::new(room.x + 7, top + 9, 3, y - top - 10), leg.badge.colour.into());
        brief(p, leg, Rect { y: top, h: pitch, ..room });
    }
    y
}

fn is_walk(note: &Note) -> bool {
    matches!(note.kind, NoteKind::WalkFirst | NoteKind::WalkLast)
}

/// Which notes get their room first, the lowest first.
fn urgency(note: &Note) -> u8 {
    match note.kind {
        NoteKind::Ticket => 0,
        NoteKind::Warning => 1,
        NoteKind::LetGo => 2,
        NoteKind::Boards => 3,
        NoteKind::WalkFirst | NoteKind::WalkLast | NoteKind::Exit => 4,
        NoteKind::Through => 5,
    }
}

/// Those that fit in so many pixels, given the urgency and the height of each.
fn most_urgent<T>(mut notes: Vec<T>, mut spare: i32, weigh: impl Fn(&T) -> (u8, i32)) -> Vec<T> {
    notes.order_by(|note| weigh(note).0);
    notes.retain(|note| {
        let (_, height) = weigh(note);
        let fits = height <= spare;
        spare -= if fits { height } else { 0 };
        fits
    });
    notes
}

/// The line and its direction to the left, and the stop to get off at to the right.
fn brief(p: &mut Painter, leg: &LegView, row: Rect) {
    badge(p, leg.badge, row.x, row.y + 1);
    let count = Rect::new(row.right() - COUNT_COLUMN + 2, row.y + 1, COUNT_COLUMN, row.h - 2);
    let colour = Colour::from(leg.badge.colour);
    p.canvas.rounded(count, colour);
    let on_colour = Style::new(colour.contrast()).centre();
    p.text(&leg.stops.len().to_string(), count.centre_x(), count.y + 2, on_colour.bold());
    p.text(leg.stops_word, count.centre_x(), count.y + 14, on_colour.tiny());

    let (left, right, name) = (row.x + BADGE_COLUMN, count.x - 3, leg.get_off.0);
    let spelling = p.text(name.ja, right, row.y, TEXT.large().right());
    let kind = leg.board_rows.first().and_then(|row| Some((row.advice, row.words.first()?)));
    // The Skyliner is both the line and the kind of train.
    let kind = kind.filter(|(_, word)| word.ja != leg.line.ja);
    let width = spelling.x - left - 6 - kind.map_or(0, |(_, word)| board::plate_width(p, word));
    let line = format!("{} {}", leg.line.ja, leg.line.latin);
    let line = fitting(p, &[&line, leg.line.ja, leg.badge.code], width, TEXT);
    let line = p.text(line, left, row.y + 1, TEXT);
    if let Some((advice, word)) = kind {
        board::plate(p, word, advice, line.right() + 3, row.y + 1);
    }
    let reading = p.text(name.latin, right, row.y + 13, TEXT.right());
    let direction = format!("{} {}", leg.direction_ja, leg.direction);
    let wordings = [direction.as_str(), &leg.direction_ja, &leg.direction];
    p.text(fitting(p, &wordings, reading.x - left - 6, FAINT), left, row.y + 13, FAINT);
}

/// One leg in full. A train runs along it if there is an `age`. Returns where it ends.
pub(super) fn page(p: &mut Painter, leg: &LegView, room: Rect, age: Option<u32>) -> i32 {
    let height = |note: &Note| note_height(p, note, room.w);
    let rows = board::ROW * leg.board_rows.len() as i32;
    let notes = leg.notes.iter().filter(|note| note.kind != NoteKind::LetGo).collect();
    let spare = room.h - ROW - rows;
    let mut notes = most_urgent(notes, spare - LOWEST_RIDE, |note| (urgency(note), height(note)));
    notes.order_by(|note| note.kind);
    let spare = spare - notes.iter().map(|note| height(note)).sum::<i32>();
    let (before, after): (Vec<_>, Vec<_>) =
        notes.into_iter().partition(|note| note.kind == NoteKind::WalkFirst);
    let mut y = room.y;
    for note in before {
        y += draw_note(p, note, Rect { y, ..room });
    }
    sign(p, leg, Rect { y, h: ROW, ..room });
    y += ROW;
    board::draw(p, &leg.board_rows, &leg.frequency, Rect { y, h: rows, ..room });
    y += rows;
    y += ride(p, leg, Rect { y, h: spare, ..room }, age);
    for note in after {
        y += draw_note(p, note, Rect { y, ..room });
    }
    y
}

/// The sign to look for in the station.
fn sign(p: &mut Painter, leg: &LegView, rect: Rect) {
    p.canvas.rounded(rect, NIGHT);
    p.canvas.fill(Rect { x: rect.x + 1, w: 4, ..rect.inset(0, 1) }, leg.badge.colour.into());
    let left = badge(p, leg.badge, rect.x + 8, rect.y + 4).right() + 4;
    let (right, white) = (rect.right() - 4, Style::new(WHITE));
    let fits = p.width(leg.line.ja, white.large()) + p.width(&leg.direction_ja, white.large()) + 8
        <= right - left;
    let japanese = if fits { white.large() } else { white };
    p.text(leg.line.ja, left, rect.y + 1, japanese);
    p.text(&leg.direction_ja, right, rect.y + 1, japanese.colour(YELLOW).right());
    let direction = p.text(&leg.direction, right, rect.y + 14, white.colour(CYAN).right());
    if left + p.width(leg.line.latin, white) + 4 <= direction.x {
        p.text(leg.line.latin, left, rect.y + 14, white.colour(CYAN));
    }
}

/// The stops as beads from one station's number to the other's, and the last in large Japanese.
/// Returns the height that it takes.
fn ride(p: &mut Painter, leg: &LegView, room: Rect, age: Option<u32>) -> i32 {
    let ((start, first_badge), (end, last_badge)) = (leg.board, leg.get_off);
    let (normal, double) = (TEXT.large().right(), TEXT.large().right().scale(2));
    let is_roomy = room.h >= double.height() + TEXT.pitch() + 3;
    let style = if is_roomy && p.width(end.ja, double) <= WIDEST_NAME { double } else { normal };
    let upper = if is_roomy { double.height() + 1 } else { NUMBER_BADGE + 1 };
    let spelling = p.label(end.ja, Rect { y: room.y + 1, h: upper, ..room }, style);
    let below = room.y + upper + 1;
    let taken = p.text(start.latin, room.x, below, FAINT).w;
    let reading = format!("{} {}", end.kana, end.latin);
    p.text(
        fitting(p, &[&reading, end.latin], room.w - taken - 12, TEXT),
        room.right(),
        below,
        TEXT.right(),
    );

    let top = below - NUMBER_BADGE - 1;
    let (west, east) = (room.x + NUMBER_BADGE, spelling.x - NUMBER_BADGE - 5);
    let (rail, stops) = (top + 14, leg.stops.len() as i32);
    let bead = |stop: i32| west + (east - west) * stop / stops.max(1);
    for (stop, &colour) in (0..).zip(&leg.stops) {
        p.canvas.fill(
            Rect::new(bead(stop) - 2, rail - 1, bead(stop + 1) - bead(stop) + 4, 3),
            colour.into(),
        );
    }
    let radius = if bead(1) - west >= 6 { 2 } else { 0 };
    for (stop, &colour) in (1..stops).zip(&leg.stops) {
        p.canvas.disc(bead(stop), rail, radius, colour.into());
        p.canvas.disc(bead(stop), rail, radius / 2, WHITE);
    }
    if let Some(age) = age.filter(|_| !p.calm) {
        let x = west + (age / 2 % (east - west).max(1) as u32) as i32;
        p.canvas.rounded(Rect::new(x - 5, rail - 2, 10, 5), NIGHT);
        p.canvas.fill(Rect::new(x - 3, rail - 1, 7, 1), GLOW);
    }
    let count = format!("{stops} {}", leg.stops_word);
    let both = format!("{count}, {}", leg.time);
    let length = fitting(p, &[&both, &count], east - west - 4, TEXT.bold());
    p.text(length, (west + east) / 2, top, TEXT.bold().centre());
    for (line, x) in [(first_badge, room.x), (last_badge, east)] {
        let inset = if line.number.is_some() { 0 } else { 2 };
        badge(p, line, x + inset, top + 2 * inset);
    }
    upper + TEXT.pitch() + 2
}

fn note_height(p: &Painter, note: &Note, width: i32) -> i32 {
    p.wrap(&note.text, width - NOTE_INDENT, TEXT).len() as i32 * TEXT.pitch()
}

/// Draws a note from the top of `room`, and returns its height.
fn draw_note(p: &mut Painter, note: &Note, room: Rect) -> i32 {
    let (picture, colour) = match note.kind {
        NoteKind::Warning => ("warning", WINE),
        NoteKind::WalkFirst | NoteKind::WalkLast => ("walk", FOREST),
        NoteKind::Exit => ("exit", FOREST),
        NoteKind::Through => ("seat", DEEP),
        NoteKind::Boards => ("train", SLATE),
        NoteKind::LetGo => ("forbidden", WINE),
        NoteKind::Ticket => ("ticket", WINE),
    };
    let height = note_height(p, note, room.w);
    ui::pictogram(p, picture, room.x, room.y, colour);
    let words = Rect::new(room.x + NOTE_INDENT, room.y, room.w - NOTE_INDENT, height);
    p.paragraph(&note.text, words, TEXT.colour(colour));
    height
}
