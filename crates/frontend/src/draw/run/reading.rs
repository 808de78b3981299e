//! The sign or the departure board that the leader stands at.

use sim::input::Direction;
use sim::language::{Pictogram, Piece};
use sim::level::Emblem;
use sim::run::{LineView, ReadingView};
use sim::station::{SceneView, Tile};

use super::layout::{Layout, MARGIN};
use crate::draw::phrase::{self, Setting};
use crate::draw::{hud, people};
use crate::gfx::palette::*;
use crate::gfx::{Colour, Face, HEIGHT, Painter, Rect, SCREEN, Style, WIDTH, ui};

const EMBLEM: i32 = 21;
const ARROW: i32 = 14;
/// Up to this height, the panel always fits either above or below the leader.
const TALLEST: i32 = (HEIGHT - people::HEIGHT) / 2;
const TALLEST_LARGE: i32 = 66;
const PADDING: i32 = 4;
const TRANSLATION: Style = Style::new(CYAN);
const TRANSLATION_PITCH: i32 = 10;

/// One line of a sign, measured.
struct Row<'a> {
    line: &'a LineView<'a>,
    setting: Setting,
    translation: Vec<&'a str>,
    phrase_height: i32,
    width: i32,
    height: i32,
}

pub(super) fn draw(
    p: &mut Painter,
    layout: &mut Layout,
    view: &ReadingView,
    scene: &SceneView,
) -> Rect {
    let has_arrows = view.lines.iter().any(|line| line.arrow.is_some());
    let margin = EMBLEM + if has_arrows { ARROW } else { 0 };
    let pager = if view.pages > 1 { 4 } else { 0 };
    let around = margin + 2 * PADDING + pager + 2;
    let rows = rows(p, view, WIDTH - around - 2 * MARGIN);
    // A board keeps its width, as its pages turn and its seconds count down.
    let least = if view.is_board { layout.room.w } else { 0 };
    let width = rows.iter().map(|row| row.width + around).fold(least, i32::max);
    let height = height(&rows);
    let panel = place(layout, (width, height), view.is_board && train_is_below(scene));
    let (fill, frame) = if view.is_board { (INK, STEEL) } else { (NIGHT, SILVER) };
    ui::panel_in(p, panel, fill, frame);

    let mut y = panel.y + 1;
    for row in &rows {
        let rect = Rect { y, h: row.height, ..panel.inset(1, 0) };
        emblem(p, Rect { w: margin, ..rect }, row.line, view.is_board);
        words(p, Rect { x: rect.x + margin + PADDING, w: row.width, ..rect }, row);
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

fn train_is_below(scene: &SceneView) -> bool {
    let underfoot = scene.tile(scene.leader.x, scene.leader.y);
    let own = scene.trains.iter().find(|train| underfoot == Tile::Platform(train.track));
    own.is_some_and(|train| train.edge.rails == Direction::Down)
}

/// Along the bottom, unless the leader or their train is there. At the top it hides whole rows of
/// the HUD if it must.
fn place(layout: &mut Layout, (w, h): (i32, i32), keep_high: bool) -> Rect {
    let low = Rect { y: HEIGHT - h, ..SCREEN.centred(w, h) };
    let wide = |y| Rect::new(0, y, WIDTH, h);
    let high = [Rect { y: layout.room.y, ..low }, wide(hud::ROW), wide(0)];
    let is_clear = |rect: &Rect| !rect.touches(layout.leader);
    let stays_low = is_clear(&low) && !keep_high;
    layout.take(high.into_iter().find(is_clear).filter(|_| !stays_low).unwrap_or(low))
}

fn height(rows: &[Row]) -> i32 {
    rows.iter().map(|row| row.height + 1).sum::<i32>() + 1
}

/// Kanji are easier to read at the larger size, so that is used wherever the panel stays low.
/// Readings are the first thing to go from a panel that would cover the leader.
fn rows<'a>(p: &Painter, view: &'a ReadingView, room: i32) -> Vec<Row<'a>> {
    let set = |size| view.lines.iter().map(|line| measure(p, line, room, size)).collect::<Vec<_>>();
    let large = set(Setting::DARK.large());
    let unwrapped = |row: &Row| row.phrase_height < 2 * Face::Large.height() + 2;
    if height(&large) <= TALLEST_LARGE && large.iter().all(unwrapped) {
        return large;
    }
    let usual = set(Setting::DARK);
    if height(&usual) <= TALLEST { usual } else { set(Setting::DARK.without_readings()) }
}

fn measure<'a>(p: &Painter, line: &'a LineView, room: i32, setting: Setting) -> Row<'a> {
    // With nothing translated, a second row would say nothing.
    let helps = |piece: &Piece| piece.meaning.is_some() || piece.reading.is_some();
    let setting =
        if line.phrase.pieces.iter().any(helps) { setting } else { setting.without_meanings() };
    let (width, phrase_height) = phrase::size(p, &line.phrase, room, setting);
    let translation = p.wrap(line.translation.as_deref().unwrap_or_default(), room, TRANSLATION);
    Row {
        width: translation.iter().map(|text| p.width(text, TRANSLATION)).fold(width, i32::max),
        height: (2 + phrase_height + translation.len() as i32 * TRANSLATION_PITCH).max(EMBLEM - 2),
        phrase_height,
        setting,
        translation,
        line,
    }
}

fn words(p: &mut Painter, room: Rect, row: &Row) {
    let spare = room.h - row.phrase_height - row.translation.len() as i32 * TRANSLATION_PITCH;
    let top = room.y + (spare + 1) / 2;
    let below = top + phrase::draw(p, &row.line.phrase, Rect { y: top, ..room }, row.setting);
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
    ui::pictogram(p, &kind.name(), at.x, at.y, colour);
}
