//! The evidence for one word.

use sim::notebook::{BeatView, CardView, Gloss, PartView, Picture, SKETCH};

use super::drawing::{self, Subject};
use super::{WRITING, line};
use crate::gfx::palette::*;
use crate::gfx::{Painter, Rect, Style};

pub const HEIGHT: i32 = SKETCH.y + 2 * LINE + 3;
pub const LINE: i32 = 12;

/// `x` is the left edge of the picture.
pub fn draw(p: &mut Painter, card: &CardView, x: i32, y: i32) {
    let mount = Rect::new(x - 2, y, SKETCH.x + 4, HEIGHT);
    p.canvas.rounded(mount, SHADE);
    p.canvas.fill(mount.inset(1, 1), SILVER);
    let frame = Rect::new(x, y + 2, SKETCH.x, SKETCH.y);
    picture(p, &card.picture, frame);
    let below = Rect { y: frame.bottom(), h: LINE, ..frame }.inset(1, 0);
    let next = below.moved(0, LINE);
    // The place has both lines until there is a meaning to write.
    match p.wrap(&card.place, below.w, WRITING).split_first() {
        Some((first, rest)) if card.gloss == Gloss::None => {
            line(p, first, below, INK);
            line(p, &rest.join(" "), next, INK);
        }
        _ => line(p, &card.place, below, INK),
    }
    gloss(p, card.gloss, next);
}

pub fn picture(p: &mut Painter, picture: &Picture, frame: Rect) {
    p.canvas.fill(frame, WHITE);
    match *picture {
        Picture::Sketch { drawing: None, .. } => {}
        Picture::Sketch { drawing: Some(sketch), word, emblem } => {
            drawing::draw(p, sketch, frame, Subject { word, emblem, cheering: None });
        }
        Picture::Parts(ref shared) => parts(p, shared, frame.inset(1, 2)),
        Picture::Beats(ref all) => beats(p, all, frame),
        Picture::Letter { word, letter, ref sounds } => {
            let left = frame.centre_x() - p.width(word, WRITING.large()) / 2;
            picked_out(p, word, letter, left, frame.y + 5, WRITING.large());
            sounded(p, sounds, frame.centre_x(), frame.y + 22);
        }
    }
}

/// Each beat's sound on a tile of its own, so that they can be counted.
pub fn sounded(p: &mut Painter, sounds: &[String], middle: i32, y: i32) {
    let style = Style::new(WINE);
    let widths: Vec<_> = sounds.iter().map(|sound| p.width(sound, style) + 3).collect();
    let mut x = middle - widths.iter().sum::<i32>() / 2;
    for (sound, width) in sounds.iter().zip(widths) {
        p.canvas.fill(Rect::new(x, y + 1, width + 1, LINE - 1), BLUSH);
        p.canvas.fill(Rect::new(x + 1, y + 1, width - 1, LINE - 2), WHITE);
        p.text(sound, x + 2, y - 1, style);
        x += width;
    }
}

fn gloss(p: &mut Painter, gloss: Gloss, room: Rect) {
    let beside_mark = Rect { x: room.x + 10, w: room.w - 10, ..room };
    mark(p, gloss, room.x, room.y + 2);
    match gloss {
        Gloss::Known(meaning) => line(p, meaning, beside_mark, DEEP),
        Gloss::Pencilled(guess) => line(p, &format!("{guess}?"), beside_mark, BROWN),
        Gloss::None => {}
    }
}

/// A tick for a known word, and a pencil for a guess.
pub fn mark(p: &mut Painter, gloss: Gloss, x: i32, y: i32) {
    match gloss {
        Gloss::Known(_) => p.blit("ui/tick", x, y + 1, crate::gfx::Blit::new().tint(GREEN)),
        Gloss::Pencilled(_) => p.sprite("notebook/pencil", x, y),
        Gloss::None => {}
    }
}

/// A known word on each line, for as many as there is room.
pub fn parts(p: &mut Painter, parts: &[PartView], room: Rect) {
    for (row, part) in (0..room.h / LINE).zip(parts) {
        let y = room.y + row * LINE;
        let x = picked_out(p, part.ja, part.shared, room.x, y, WRITING) + 3;
        line(p, part.meaning, Rect { x, y, w: room.right() - x, h: LINE }, DEEP);
    }
}

/// Writes a word with a part of it in red. Returns its right edge.
fn picked_out(p: &mut Painter, word: &str, part: &str, mut x: i32, y: i32, style: Style) -> i32 {
    let (before, after) = word.split_once(part).unwrap_or((word, ""));
    for (text, style) in [(before, style), (part, style.colour(RED)), (after, style)] {
        if !text.is_empty() {
            x = p.text(text, x, y, style).right() + 1;
        }
    }
    x
}

/// Each kana in a square of its own, over its sound.
fn beats(p: &mut Painter, beats: &[BeatView], frame: Rect) {
    let style = Style::new(INK).large().centre();
    let letters: usize = beats.iter().map(|beat| beat.kana.chars().count()).sum();
    let pitch = (frame.w / letters.max(1) as i32).min(18);
    let mut x = frame.centre_x() - pitch * letters as i32 / 2;
    for beat in beats {
        let cell = Rect::new(x, frame.y + 5, pitch * beat.kana.chars().count() as i32, 30);
        p.canvas
            .fill(Rect { w: cell.w - 1, ..cell }, if beat.sound.is_some() { GLOW } else { FLOOR });
        p.text(&beat.kana, cell.centre_x(), cell.y + 1, style);
        let sound = beat.sound.as_deref().unwrap_or("?");
        let under = Style::new(if beat.sound.is_some() { WINE } else { TAUPE }).centre();
        if p.width(sound, under) < cell.w {
            p.text(sound, cell.centre_x(), cell.y + 17, under);
        } else {
            p.text(sound, cell.centre_x(), cell.y + 21, under.tiny());
        }
        x = cell.right();
    }
}
