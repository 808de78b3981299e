//! The sign or the departure board that the leader stands at.

use sim::input::Direction;
use sim::language::Pictogram;
use sim::level::Emblem;
use sim::run::{LineView, ReadingView};

use super::layout::Layout;
use crate::draw::phrase::{self, Setting};
use crate::gfx::palette::*;
use crate::gfx::{Colour, HEIGHT, Painter, Rect, SCREEN, Style, WIDTH, ui};

const EMBLEM: i32 = 21;
const ARROW: i32 = 14;
const PADDING: i32 = 4;
const TRANSLATION: Style = Style::new(CYAN);
const TRANSLATION_PITCH: i32 = 10;

/// One line of a sign, measured.
struct Row<'a> {
    line: &'a LineView<'a>,
    translation: Vec<&'a str>,
    width: i32,
    height: i32,
}

/// Draws the panel along the bottom, or at the top if the leader is down there.
pub(super) fn draw(p: &mut Painter, layout: &mut Layout, view: &ReadingView) -> Rect {
    let has_arrows = view.lines.iter().any(|line| line.arrow.is_some());
    let margin = EMBLEM + if has_arrows { ARROW } else { 0 };
    let pager = if view.pages > 1 { 4 } else { 0 };
    let around = margin + 2 * PADDING + pager + 2;
    let rows: Vec<_> = view.lines.iter().map(|line| measure(p, line, WIDTH - around)).collect();
    // A board keeps its width, as its pages turn and its seconds count down.
    let least = if view.is_board { WIDTH - 40 } else { 0 };
    let width = rows.iter().map(|row| row.width + around).fold(least, i32::max);
    let height = rows.iter().map(|row| row.height + 1).sum::<i32>() + 1;

    let low = Rect { y: HEIGHT - height, ..SCREEN.centred(width, height) };
    let high = Rect { y: layout.room.y.min(layout.leader.y - height).max(0), ..low };
    let panel = layout.take(if low.touches(layout.leader.inset(0, 2)) { high } else { low });
    let (fill, frame) = if view.is_board { (INK, STEEL) } else { (NIGHT, SILVER) };
    ui::panel_in(p, panel, fill, frame);

    let mut y = panel.y + 1;
    for row in &rows {
        let rect = Rect { y, h: row.height, ..panel.inset(1, 0) };
        emblem(p, Rect { w: margin, ..rect }, row.line, view.is_board);
        words(p, Rect { x: rect.x + margin + PADDING, w: WIDTH - around, ..rect }, row);
        y = rect.bottom() + 1;
        if y < panel.bottom() {
            p.canvas.fill(Rect { y: rect.bottom(), h: 1, ..rect }, SLATE);
        }
    }
    if view.pages > 1 {
        let track = Rect { x: panel.right() - 5, w: 2, ..panel.inset(0, 3) };
        ui::scroll_bar(p, track, view.page, 1, view.pages);
    }
    panel
}

fn measure<'a>(p: &Painter, line: &'a LineView, room: i32) -> Row<'a> {
    let (width, height) = phrase::size(p, &line.phrase, room, Setting::DARK);
    let translation = p.wrap(line.translation.as_deref().unwrap_or_default(), room, TRANSLATION);
    Row {
        width: translation.iter().map(|text| p.width(text, TRANSLATION)).fold(width, i32::max),
        height: 1 + height + translation.len() as i32 * TRANSLATION_PITCH,
        translation,
        line,
    }
}

fn words(p: &mut Painter, room: Rect, row: &Row) {
    let below = room.y + phrase::draw(p, &row.line.phrase, room.moved(0, 1), Setting::DARK);
    for (number, text) in (0..).zip(&row.translation) {
        p.text(text, room.x, below + number * TRANSLATION_PITCH, TRANSLATION);
    }
}

/// The line's badge or a pictogram, and the arrow. As on real signs, exits are black on yellow.
fn emblem(p: &mut Painter, rect: Rect, line: &LineView, on_a_board: bool) {
    let (ground, ink) = match line.emblem {
        Emblem::Pictogram(Pictogram::Exit) => (YELLOW, INK),
        _ if on_a_board => (NIGHT, ORANGE),
        _ => (DEEP, WHITE),
    };
    p.canvas.fill(rect, ground);
    let square = Rect { w: EMBLEM, ..rect };
    match (line.badge, line.emblem) {
        (Some(badge), _) => {
            let at = square.centred(17, 17);
            ui::badge(p, at.x, at.y, &badge.code, None, badge.colour.into());
        }
        (None, Emblem::Pictogram(kind)) => pictogram(p, square, kind, ink),
        (None, Emblem::Line(_)) => pictogram(p, square, Pictogram::Train, ink),
    }
    if let Some(direction) = line.arrow {
        let arrow = match direction {
            Direction::Up => Pictogram::Up,
            Direction::Down => Pictogram::Down,
            Direction::Left => Pictogram::Left,
            Direction::Right => Pictogram::Right,
        };
        pictogram(p, Rect { x: square.right() - 1, w: ARROW, ..rect }, arrow, ink);
    }
}

fn pictogram(p: &mut Painter, room: Rect, kind: Pictogram, colour: Colour) {
    let at = room.centred(ui::PICTOGRAM, ui::PICTOGRAM);
    ui::pictogram(p, &format!("{kind:?}").to_lowercase(), at.x, at.y, colour);
}
