//! A page with its blanks, and the slips to put in them.

use sim::input::Pick;
use sim::notebook::{BlankView, DRAWING, Margin, PageView, SlipView};
use sim::order::Order;
use sim::reply::Reply;

use super::drawing::{self, Subject};
use super::{BODY_TOP, LEFT, Paper, RIGHT, WRITING, card, flourish};
use crate::gfx::palette::*;
use crate::gfx::ui::{self, Button};
use crate::gfx::{Blit, Face, Painter, Rect, Style, WIDTH};

pub(super) const FRAME: Rect = Rect::new(LEFT.x, BODY_TOP, DRAWING.x, DRAWING.y);
pub(super) const FOOT: Rect = Rect::new(LEFT.x, FRAME.bottom() + 3, LEFT.w, 24);
/// How far a drawing is faded until it is inked.
pub(super) const PALLOR: i32 = 24;
const INK_BUTTON: Rect = Rect::new(FOOT.right() - 50, FOOT.y + 3, 50, 18);
const SLIP_PITCH: i32 = 14;
const SLIPS_IN_SIGHT: usize = 5;
/// Under the slips, for turning to the others.
const TURN: Rect =
    Rect::new(RIGHT.x - 2, RIGHT.y + SLIPS_IN_SIGHT as i32 * SLIP_PITCH + 1, RIGHT.w, 9);
const CARRIED_PADDING: i32 = 8;
const CARRIED_HEIGHT: i32 = 16;

pub(super) fn draw(p: &mut Painter, page: &PageView) {
    p.label(page.title, Rect { h: 15, ..LEFT }, Style::new(DEEP).heading());
    let (slips, selected, evidence) = match &page.margin {
        Margin::Inked(inked) => return flourish::draw(p, page, inked),
        Margin::Slips { slips, selected, card } => (slips, *selected, card),
    };
    drawing::draw(p, page.drawing, FRAME, Subject::default());
    p.canvas.blend(FRAME, WHITE, PALLOR);
    let jolt = if let Reply::No(since) = page.reply { p.shake(since.0) } else { 0 };
    for (index, it) in page.blanks.iter().enumerate() {
        let paper = match it.text {
            _ if it.is_chosen => Paper::CHOSEN,
            Some(_) => Paper::WRITTEN,
            None => Paper::EMPTY,
        };
        blank(p, it, FRAME.moved(jolt, 0), paper, page.face);
        let pick = Pick::across(index).confirmed_if(page.is_slip_in_hand);
        let rect = it.rect.moved(FRAME.x, FRAME.y);
        p.tappable(rect, pick);
        p.mark_blank(rect, pick.confirmed());
    }
    foot(p, page);
    let is_at_the_ink = page.ink.is_some_and(|(_, is_chosen)| is_chosen);
    list(p, slips, selected, page.is_slip_in_hand && !is_at_the_ink);
    if let Some(evidence) = evidence {
        card::draw(p, evidence, RIGHT.x, RIGHT.bottom() - card::HEIGHT);
    }
    if let (Some(finger), Some(slip)) = (p.carrying, slips.get(selected)) {
        carried(p, slip.text, finger, page.face);
    }
}

/// Just above the finger, which would hide it.
fn carried(p: &mut Painter, text: &str, (x, y): (i32, i32), face: Face) {
    let style = Style::new(INK).face(face).centre();
    let width = p.width(text, style) + CARRIED_PADDING;
    let left = (x - width / 2).min(WIDTH - width).max(0);
    let rect = Rect::new(left, (y - CARRIED_HEIGHT).max(0), width, CARRIED_HEIGHT);
    p.canvas.blend(rect.moved(2, 2), INK, 25);
    p.mark_box(rect);
    Paper::CHOSEN.draw(p, rect);
    p.label(text, rect, style);
}

pub(super) fn blank(p: &mut Painter, blank: &BlankView, frame: Rect, paper: Paper, face: Face) {
    let rect = blank.rect.moved(frame.x, frame.y);
    p.canvas.blend(Rect::new(rect.x + 1, rect.bottom(), rect.w - 1, 1), INK, 25);
    paper.draw(p, rect);
    let style = Style::new(INK).face(face).centre();
    match blank.text {
        Some(text) => p.label(text, rect, style),
        None => p.label("?", rect, style.bold().colour(paper.1)),
    };
    if let Some((sounds, at)) = &blank.sounds {
        card::sounded(p, sounds, FRAME.x + at.x, FRAME.y + at.y);
    }
}

fn foot(p: &mut Painter, page: &PageView) {
    let style = if page.is_refused { WRITING.colour(RED) } else { WRITING };
    let Some((label, is_chosen)) = page.ink else {
        p.paragraph(page.note, FOOT, style);
        return;
    };
    p.paragraph(page.note, Rect { w: FOOT.w - INK_BUTTON.w - 4, ..FOOT }, style);
    ui::button(p, INK_BUTTON, label, Button::selected_if(is_chosen));
    p.tappable(INK_BUTTON, Pick::across(page.blanks.len()).confirmed());
}

/// With `is_ready`, another tap on the selected slip places it.
fn list(p: &mut Painter, slips: &[SlipView], selected: usize, is_ready: bool) {
    let pick = |index| Pick::item(index).confirmed_if(index == selected && is_ready);
    for (index, slip) in slips.iter().enumerate() {
        p.mark_choice(slip.text, pick(index));
    }
    // A leaf at a time, so that no tap moves the others from under the finger.
    let first = selected / SLIPS_IN_SIGHT * SLIPS_IN_SIGHT;
    let mut leaf: Vec<_> =
        (0..).zip(slips.iter().enumerate().skip(first).take(SLIPS_IN_SIGHT)).collect();
    // Neighbours share a rim, and the selected one's must be on top.
    leaf.order_by(|&(_, (index, _))| index == selected);
    for (row, (index, slip)) in leaf {
        let rect = Rect::new(RIGHT.x - 2, RIGHT.y + row * SLIP_PITCH, RIGHT.w, SLIP_PITCH + 1);
        if index == selected { Paper::CHOSEN } else { Paper::PLAIN }.draw(p, rect);
        p.tappable(rect, pick(index));
        p.mark_slip(pick(index));
        let colour = if slip.is_placed && index != selected { TAUPE } else { INK };
        let written = p.label(slip.text, rect.inset(3, 0), Style::new(colour).large());
        if slip.is_placed && written.right() + 11 < rect.right() {
            p.sprite("notebook/pencil", rect.right() - 11, rect.y + 4);
        }
    }
    turn(p, first, slips.len());
}

/// Says how many slips are out of sight, since an answer may be among them.
fn turn(p: &mut Painter, first: usize, count: usize) {
    let (arrow, hidden, next) = match first + SLIPS_IN_SIGHT {
        next if next < count => ("ui/pointer_down", count - next, next),
        _ if first > 0 => ("ui/pointer_up", first, 0),
        _ => return,
    };
    p.canvas.rounded(TURN, DEEP);
    let (width, height) = p.sprite_size(arrow);
    let at = TURN.centred(width, height);
    p.blit(arrow, at.x - width, at.y, Blit::new().tint(YELLOW));
    p.text(&format!("+{hidden}"), at.x + 3, TURN.y + 2, Style::new(WHITE).face(Face::Tiny));
    p.tappable(TURN, Pick::item(next));
    p.mark_scrolling();
}
