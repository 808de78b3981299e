//! What a friend says: in a bubble, or as a subtitle.

#[cfg(test)]
mod tests;

use sim::run::{BAR, Subtitle};
use sim::talk::{Speech, Surroundings};

use super::people;
use super::station::signboard;
use crate::gfx::palette::*;
use crate::gfx::{Blit, Painter, Rect, SCREEN, Style, ui};

/// How far the tail sticks out.
const TAIL: i32 = 3;
const TAIL_REACHES: i32 = 12;

/// Finds the bubble a place on a screen that stands still, and draws it there.
pub(super) fn draw_among(p: &mut Painter, speech: &Speech, around: &Surroundings) {
    if let Some(bubble) = speech.place(around, p.letters()) {
        draw(p, speech, bubble, around.speaker);
    }
}

pub(super) fn draw(p: &mut Painter, speech: &Speech, bubble: Rect, speaker: Rect) {
    ui::panel_in(p, bubble, WHITE, INK);
    // From further off, a tail would point at whoever stands between.
    if bubble.inset(-TAIL_REACHES, -TAIL_REACHES).touches(speaker) {
        tail(p, bubble, speaker);
    } else {
        dots(p, speech, speaker);
    }
    people::face(p, speech.speaker, bubble.x + 3, bubble.centre_y() - people::FACE / 2, 1);
    let room = Speech::text_room(bubble);
    let style = Style::new(INK);
    let wording = speech.wording();
    for (row, text) in (0..).zip(p.wrap(&wording, room.w, style)) {
        let line = Rect { y: room.y + row * style.pitch(), h: style.height(), ..room };
        let (name, words) = text.split_at(if row == 0 { speech.name.len() + 1 } else { 0 });
        p.label(name, line, style.colour(BLUE));
        let words_end = line.x + p.width(text, style);
        p.label(words.trim_start(), Rect { w: words_end - line.x, ..line }, style.right());
    }
}

pub(super) fn subtitle(p: &mut Painter, speech: &Speech, subtitle: &Subtitle, speaker: Rect) {
    let (rect, room) = (subtitle.rect, subtitle.text_room());
    let paper = Rect { h: rect.h - 1, ..rect };
    p.canvas.rounded(paper.inset(-1, -1), INK);
    p.canvas.rounded(paper, WHITE);
    p.mark_box(rect);
    people::face(p, speech.speaker, rect.x + 2, rect.y + 1, 1);
    if let Some(name) = subtitle.name {
        p.label(&format!("{name}:"), room, Style::new(BLUE));
    }
    let style = Style::new(INK);
    p.label(subtitle.text, room, if subtitle.name.is_some() { style.right() } else { style });
    if subtitle.goes_on {
        signboard::more(p, paper);
    }
    dots(p, speech, speaker);
}

/// Three of them over the speaker say whose line it is. Someone who is out of sight has an empty rectangle.
fn dots(p: &mut Painter, speech: &Speech, speaker: Rect) {
    if !speaker.is_empty() {
        let how = Blit::new().frame(if p.calm { 2 } else { speech.age.0 / 14 });
        p.clipped(Rect { y: BAR.bottom(), ..SCREEN }, |p| {
            p.stand("station/talking", speaker.right() - 1, speaker.y + 1, how)
        });
    }
}

/// On the side that faces the speaker.
fn tail(p: &mut Painter, bubble: Rect, speaker: Rect) {
    let x = speaker.centre_x().clamp(bubble.x + TAIL + 1, bubble.right() - TAIL - 2);
    let y = (speaker.y + people::FACE / 2).clamp(bubble.y + TAIL + 1, bubble.bottom() - TAIL - 2);
    for step in 0..=TAIL {
        let half = TAIL - step;
        let across = |y| (Rect::new(x - half, y, 2 * half + 1, 1), (1, 0));
        let upright = |x| (Rect::new(x, y - half, 1, 2 * half + 1), (0, 1));
        let (slice, (dx, dy)) = if speaker.y >= bubble.bottom() {
            across(bubble.bottom() - 1 + step)
        } else if speaker.bottom() <= bubble.y {
            across(bubble.y - step)
        } else if speaker.x < bubble.x {
            upright(bubble.x - step)
        } else {
            upright(bubble.right() - 1 + step)
        };
        p.canvas.fill(slice, INK);
        p.canvas.fill(slice.inset(dx, dy), WHITE);
    }
}
