//! A page that has been inked, from the moment that it clicks.

use sim::input::{Direction, Pick};
use sim::notebook::{InkedView, InkedWord, PRAISE, PageView};
use sim::party::Figure;

use super::drawing::{self, Subject};
use super::page::{self, FOOT, FRAME, PALLOR};
use super::{Paper, RIGHT, line};
use crate::draw::people::{self, Pose};
use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, Painter, Rect, Style};

/// How long the colour takes to run across the drawing.
const SWEEP: u32 = 44;
/// How long a word shines when its turn comes.
const SHINE: u32 = 36;
/// How long the stamp is on its way down.
const FALL: u32 = 7;
const STAMP: (i32, i32) = (FOOT.right() - 29, FOOT.y + 11);
const PETALS: i32 = 56;
const PETALS_LAST: u32 = 170;
const CHEER_LASTS: u32 = 300;
const WORD_PITCH: i32 = 30;
/// A regular octagon, in tenths.
const EIGHT_WAYS: [(i32, i32); 8] =
    [(10, 0), (7, 7), (0, 10), (-7, 7), (-10, 0), (-7, -7), (0, -10), (7, -7)];

pub(super) fn draw(p: &mut Painter, page: &PageView, inked: &InkedView) {
    let landed = inked.stamped.and_then(|since| since.0.checked_sub(FALL));
    let cheering = landed.filter(|&since| since < CHEER_LASTS && !p.calm);
    let frame = FRAME.moved(0, landed.map_or(0, |since| p.shake(since)));
    drawing::draw(p, page.drawing, frame, Subject { cheering, ..Subject::default() });
    sweep(p, inked.age.0);
    if landed.is_some() {
        stamp(p, 1);
        cheer(p, inked.praise, &inked.party, cheering);
    }
    for (index, blank) in page.blanks.iter().enumerate() {
        let since = inked.words.get(index).map(|word| word.age.0);
        let paper = match since {
            None => Paper::WRITTEN,
            Some(..SHINE) => Paper::CHOSEN,
            Some(_) => Paper::INKED,
        };
        let hop = since.filter(|_| !p.calm).map_or(0, |since| hop(since, 5));
        page::blank(p, blank, frame.moved(0, -hop), paper, page.face);
        if let Some(since @ ..SHINE) = since.filter(|_| !p.calm) {
            sparkles(p, blank.rect.moved(frame.x, frame.y), since);
        }
    }
    for (index, it) in inked.words.iter().enumerate() {
        let y = RIGHT.y + index as i32 * WORD_PITCH;
        word(p, it, y, index == inked.selected);
        p.tappable(Rect { y, h: WORD_PITCH, ..RIGHT }, Pick::item(index).confirmed());
    }
    match (inked.stamped, landed) {
        _ if p.calm => {}
        (Some(since), None) => {
            p.translucent(p.canvas.bounds(), 55, |p| stamp(p, 2 + (FALL - since.0) as i32 / 3));
        }
        (_, Some(since @ ..PETALS_LAST)) => petals(p, since as i32),
        _ => {}
    }
}

/// Up and down again in a quarter of a second.
fn hop(age: u32, height: i32) -> i32 {
    const LASTS: i32 = 16;
    let age = age.min(LASTS as u32) as i32;
    4 * height * age * (LASTS - age) / (LASTS * LASTS)
}

/// A slanting band of light, which leaves the drawing in full colour behind it.
fn sweep(p: &mut Painter, age: u32) {
    const BAND: i32 = 14;
    if age >= SWEEP {
        return;
    }
    let reach = (FRAME.w + FRAME.h / 2 + BAND) * age as i32 / SWEEP as i32;
    p.clipped(FRAME, |p| {
        for row in 0..FRAME.h {
            let edge = Rect::new(FRAME.x + reach - row / 2, FRAME.y + row, FRAME.w * 2, 1);
            p.canvas.blend(edge, WHITE, PALLOR);
            if p.calm {
                continue;
            }
            p.canvas.blend(Rect { x: edge.x - BAND, w: BAND, ..edge }, YELLOW, 45);
            p.canvas.blend(Rect { x: edge.x - 4, w: 4, ..edge }, WHITE, 85);
            if row % 13 == 6 {
                let frame = Blit::new().frame(age / 4 + row as u32);
                p.blit("ui/sparkle", edge.x - BAND - row * 7 % 17, edge.y - 6, frame);
            }
        }
    });
}

fn sparkles(p: &mut Painter, around: Rect, age: u32) {
    let out = 3 * (age as i32).isqrt();
    for (dx, dy) in EIGHT_WAYS {
        let x = around.centre_x() + dx * (around.w / 2 + out) / 10;
        let y = around.centre_y() + dy * (around.h / 2 + out) / 10;
        p.blit("ui/sparkle", x - 3, y - 3, Blit::new().frame(age * 4 / SHINE));
    }
}

/// Its meaning is written out a letter at a time.
fn word(p: &mut Painter, word: &InkedWord, y: i32, is_selected: bool) {
    let rect = Rect::new(RIGHT.x - 2, y, RIGHT.w + 4, WORD_PITCH - 1);
    if is_selected { Paper::WRITTEN } else { Paper(WHITE, GROUT) }.draw(p, rect);
    let written = p.text(word.text, RIGHT.x + 1, y + 1, Style::new(INK).large());
    let reading = Style::new(WINE).tiny().right();
    if written.right() + 3 + p.width(&word.reading, reading) < RIGHT.right()
        && word.meaning.is_some()
    {
        p.text(&word.reading, RIGHT.right(), y + 7, reading);
    }
    let mut meaning = word.meaning.unwrap_or(&word.reading);
    // One whole sense is worth more than one and a half.
    if p.width(meaning, Style::new(DEEP)) >= RIGHT.w {
        meaning = meaning.split_once(", ").map_or(meaning, |(first, _)| first);
    }
    let so_far: String = meaning.chars().take(word.age.0 as usize / 2 + 1).collect();
    line(p, &so_far, Rect::new(RIGHT.x + 1, y + 16, RIGHT.w - 1, 0), DEEP);
}

/// A wreath of petals, as teachers stamp it. It is low, so as to cover none of the page's answers.
fn stamp(p: &mut Painter, scale: i32) {
    let (x, y) = (STAMP.0 - 12 * (scale - 1), STAMP.1 - 12 * (scale - 1));
    let sides = (-2..=2).flat_map(|place| [(9 * place, -7), (9 * place, 7)]);
    for (radius, colour) in [(7, RED), (6, WHITE)] {
        for (dx, dy) in sides.clone().chain([(-24, -3), (24, -3), (-24, 4), (24, 4)]) {
            p.canvas.disc(x + dx * scale, y + dy * scale, radius * scale, colour);
        }
    }
    p.canvas.fill(Rect::new(x, y, 0, 0).inset(-24 * scale, -7 * scale), WHITE);
    let style = Style::new(RED).centre().scale(scale).scenery();
    for (row, text) in (0..).zip(PRAISE) {
        p.text(text, x + 1, y + (row * 10 - 11) * scale, style);
    }
}

fn cheer(p: &mut Painter, praise: &str, party: &[Figure], cheering: Option<u32>) {
    let mut x = FOOT.x + people::WIDTH / 2;
    for (place, &figure) in (0..).zip(party) {
        let still = Pose::facing(Direction::Down);
        let pose = cheering.map_or(still, |age| still.waving(age + place * 5));
        let lift = cheering.map_or(0, |age| hop((age + place * 7) % 34, 5));
        people::draw(p, figure, x, FOOT.bottom() - 1 - lift, pose);
        x += people::WIDTH - 1;
    }
    p.text(praise, x - 2, FOOT.y + 8, Style::new(RED).bold());
}

/// They burst from under the stamp, and drift down over the whole book.
fn petals(p: &mut Painter, age: i32) {
    const COLOURS: [Colour; 4] = [PINK, RED, PINK, YELLOW];
    /// How far along its burst a petal is, in hundredths, by its age.
    fn burst(age: i32) -> i32 {
        100 * age / (age + 9)
    }
    for petal in 0..PETALS {
        let (across, up) = (petal * 97 % 380 - 215, 40 + petal * 53 % 150);
        let sway = ((age + petal * 5) % 32 - 16).abs() / 3;
        let x = STAMP.0 + across * burst(age) / 100 + sway;
        let y = STAMP.1 - up * burst(age) / 100 + age * age / (110 + petal % 5 * 6);
        let (w, h) = if (age / 7 + petal) % 2 == 0 { (3, 2) } else { (2, 3) };
        p.canvas.fill(Rect::new(x, y, w, h), COLOURS[petal as usize % COLOURS.len()]);
    }
}
