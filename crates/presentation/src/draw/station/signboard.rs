//! Signboards, in the colours of Tokyo's stations.

use sim::input::Direction;
use sim::language::Pictogram;
use sim::party::Figure;
use sim::signage::{self, Align, Badge, Lettering, Mark, Paint, Role, Row, Symbol, Tone};
use sim::units::Percent;

use super::props;
use super::stage::Stage;
use crate::gfx::palette::*;
use crate::gfx::{Colour, Painter, Rect, Style, ui};

/// How far the rods that a board hangs by show above it, and how far from its ends they are.
const ROD: i32 = 4;
const ROD_INSET: i32 = 7;
/// How far below a hanging board its shadow lies on the floor.
const DROP: i32 = 12;
/// A board is at its brightest within so many pixels of the leader.
const LIT_WITHIN: i32 = 28;
/// In per cent. A board must still be easy to read from across the hall.
const DEEPEST_SHADE: i32 = 36;
/// A board that the party is behind fades by only one part in so many, or it would be a smear of
/// two pictures. The leader is drawn in front of it instead.
const FADING_SHOWN: i32 = 7;
/// How strongly friends show under its lettering, in per cent.
const GHOSTS: i32 = 36;
const BADGE: (i32, i32) = (15, 13);

/// The ground and the lettering of shops and advertisements.
const TRADES: [(Colour, Colour); 8] = [
    (RED, WHITE),
    (VIOLET, WHITE),
    (GLOW, BROWN),
    (FOREST, GLOW),
    (BROWN, GLOW),
    (PINK, NIGHT),
    (WINE, GLOW),
    (TEAL, WHITE),
];

/// What lies on the floor under the boards.
pub(super) fn underfoot(p: &mut Painter, stage: &Stage) {
    for board in stage.scene.signboards.iter().filter(|board| board.role != Role::Label) {
        let rect = stage.placed(board.rect);
        p.canvas.blend(Rect::new(rect.x + 3, rect.bottom() + DROP, rect.w, 3), NIGHT, 12);
        if let Role::Guide { spot, .. } = board.role {
            reading_spot(p, rect, stage.cell(spot));
        }
    }
}

pub(super) fn draw_all(p: &mut Painter, stage: &Stage) {
    for board in &stage.scene.signboards {
        let rect = stage.placed(board.rect);
        let fading = (Percent::FULL.0 - board.opacity.0) as i32;
        let whole = rect.inset(-ROD, -ROD);
        p.translucent(whole, 100 - fading / FADING_SHOWN, |p| {
            if board.role != Role::Label {
                casing(p, rect);
            }
            ground(p, &board.rows, rect);
        });
        if fading > 0 {
            let friends = |who: Figure| matches!(who, Figure::Friend(_));
            p.clipped(whole, |p| {
                p.translucent(whole, GHOSTS, |p| props::once_more(p, stage, friends));
            });
        }
        symbols(p, &board.rows, rect, board.is_solid());
        if let Role::Guide { is_whole: false, .. } = board.role {
            more(p, rect);
        }
        if board.role != Role::Label {
            p.canvas.blend(rect.inset(-1, -1), NIGHT, shade(board.rect, stage));
        }
        if fading > 0 {
            p.clipped(whole, |p| props::once_more(p, stage, |it| matches!(it, Figure::Leader(_))));
        }
    }
}

/// Boards light up as the leader comes near, so that the eye knows where to begin.
fn shade(board: Rect, stage: &Stage) -> i32 {
    let Some(leader) = stage.scene.party().next() else { return 0 };
    let across = (board.x - leader.right()).max(leader.x - board.right()).max(0);
    let down = (board.y - leader.bottom()).max(leader.y - board.bottom()).max(0);
    (across + down - LIT_WITHIN).clamp(0, DEEPEST_SHADE)
}

/// A board of one row over its reading spot, for a picture.
pub(in crate::draw) fn over_spot(p: &mut Painter, row: &Row, spot: Rect, top: i32) {
    let rows = std::slice::from_ref(row);
    let (w, h) = signage::size(rows);
    let rect = Rect { y: top, ..spot.centred(w, h) };
    reading_spot(p, rect, spot);
    casing(p, rect);
    draw(p, rows, rect, true);
}

/// A board that hangs by itself, outside a station's scene.
pub(in crate::draw) fn hanging(p: &mut Painter, rows: &[Row], board: Rect) {
    casing(p, board);
    draw(p, rows, board, true);
}

/// A lit rim sets a board off from a dark wall, and two rods hold it up.
fn casing(p: &mut Painter, board: Rect) {
    p.canvas.rounded(board.inset(-1, -1), STEEL);
    p.canvas.fill(Rect { y: board.y - 1, h: 1, ..board }, MIST);
    for x in [board.x + ROD_INSET, board.right() - ROD_INSET - 2] {
        p.canvas.fill(Rect::new(x, board.y - ROD, 2, ROD), STEEL);
        p.canvas.fill(Rect::new(x, board.y - ROD, 1, ROD), MIST);
    }
}

/// The point on a board's edge that is nearest to its reading spot.
fn joint(board: Rect, spot: Rect) -> Rect {
    let x = spot.centre_x().clamp(board.x, board.right());
    let y = spot.centre_y().clamp(board.y, board.bottom());
    Rect::new(x - 1, y - 1, 2, 2)
}

/// The spot where a sign is read, tied to its board by a line. A pointer would pass for an arrow.
fn reading_spot(p: &mut Painter, board: Rect, spot: Rect) {
    p.canvas.fill(joint(board, spot).union(spot.centred(2, 2)), BLUE);
    p.sprite("station/reading_spot", spot.x + 1, spot.y + 4);
}

/// Three dots on its edge say that the sign has more than the board shows.
pub(in crate::draw) fn more(p: &mut Painter, board: Rect) {
    let (w, _) = p.sprite_size("station/more");
    p.sprite("station/more", board.right() - w - 2, board.bottom() - 2);
}

/// Draws a board's frame and its rows.
pub(super) fn draw(p: &mut Painter, rows: &[Row], board: Rect, is_legible: bool) {
    ground(p, rows, board);
    symbols(p, rows, board, is_legible);
}

fn ground(p: &mut Painter, rows: &[Row], board: Rect) {
    p.fill(board, INK);
    let mut above = None;
    for (row, rect) in signage::lay_out(rows, board) {
        p.canvas.fill(rect, colours(row.paint).0);
        trim(p, row.paint, rect, above.replace(row.paint));
    }
}

/// A faded board's lettering does not count as legible.
fn symbols(p: &mut Painter, rows: &[Row], board: Rect, is_legible: bool) {
    for (row, rect) in signage::lay_out(rows, board) {
        let (_, ink) = colours(row.paint);
        for (symbol, cell) in row.symbols(rect) {
            match symbol {
                Symbol::Arrow(direction) => arrow(p, *direction, cell, ink),
                Symbol::Mark(it) => mark(p, it, cell, accent(row.paint).unwrap_or(ink)),
                Symbol::Lettering(lettering) => write(p, lettering, cell, ink, is_legible),
            }
        }
    }
}

/// The ground and the lettering.
fn colours(paint: Paint) -> (Colour, Colour) {
    match paint {
        Paint::Trains => (NAVY, WHITE),
        Paint::Exit => (YELLOW, INK),
        Paint::Gate => (LIME, INK),
        Paint::Facility => (WHITE, DEEP),
        Paint::Notice | Paint::Enamel => (WHITE, INK),
        Paint::Warning => (WHITE, WINE),
        Paint::Trade(number) => TRADES[usize::from(number) % TRADES.len()],
        Paint::Heading => (SLATE, WHITE),
        Paint::Display => (INK, WHITE),
        Paint::Stripe(colour) => (colour.into(), WHITE),
    }
}

/// The colour of a pictogram, where it is not that of the lettering.
fn accent(paint: Paint) -> Option<Colour> {
    match paint {
        Paint::Notice => Some(BLUE),
        Paint::Warning => Some(RED),
        _ => None,
    }
}

/// The rule between two rows, and the square that marks this station on a name board's stripe.
fn trim(p: &mut Painter, paint: Paint, row: Rect, above: Option<Paint>) {
    let (ground, _) = colours(paint);
    match paint {
        Paint::Stripe(_) => p.canvas.fill(row.centred(row.h + 2, row.h), ground.darker()),
        Paint::Display | Paint::Enamel => {}
        _ if above == Some(paint) => {
            p.canvas.fill(Rect { h: 1, ..row }, ground.mix(ground.contrast(), 16))
        }
        _ => p.canvas.fill(Rect { h: 1, ..row }, ground.mix(WHITE, 22)),
    }
}

pub(in crate::draw) fn arrow(p: &mut Painter, direction: Direction, cell: Rect, ink: Colour) {
    let arrow = match direction {
        Direction::Up => Pictogram::Up,
        Direction::Down => Pictogram::Down,
        Direction::Left => Pictogram::Left,
        Direction::Right => Pictogram::Right,
    };
    mark(p, &Mark::Pictogram(arrow), cell, ink);
}

pub(in crate::draw) fn mark(p: &mut Painter, mark: &Mark, cell: Rect, ink: Colour) {
    match mark {
        Mark::Badge(line) => badge(p, line, cell),
        Mark::Pictogram(kind) => {
            let at = cell.centred(ui::PICTOGRAM, ui::PICTOGRAM);
            ui::pictogram(p, &kind.name(), at.x, at.y, ink);
        }
    }
}

/// JR's badges are square, and the subway's round.
fn badge(p: &mut Painter, line: &Badge, cell: Rect) {
    let rect = cell.centred(BADGE.0, BADGE.1).moved(0, (cell.h + 1) % 2);
    if line.code.len() == 1 {
        p.canvas.disc(rect.centre_x(), rect.centre_y(), rect.h / 2, line.colour.into());
        p.canvas.disc(rect.centre_x(), rect.centre_y(), rect.h / 2 - 2, WHITE);
    } else {
        // A code of three letters needs the rim's room too.
        let sides = if line.code.len() > 2 { -1 } else { 1 };
        p.canvas.rounded(rect, line.colour.into());
        p.canvas.fill(rect.inset(sides, 2), WHITE);
    }
    let style = Style::new(INK).tiny().centre().scenery();
    p.text(&line.code, rect.centre_x(), rect.centred(0, style.height()).y, style);
}

fn write(p: &mut Painter, lettering: &Lettering, cell: Rect, plain: Colour, is_legible: bool) {
    let colour = match lettering.tone {
        Tone::Plain => plain,
        Tone::Local => LIME,
        Tone::Rapid => ORANGE,
        Tone::Express => RED.mix(PINK, 35),
        Tone::Destination => YELLOW.mix(AMBER, 50),
        Tone::Time => LIME.mix(WHITE, 30),
        Tone::Alert => RED.mix(ORANGE, 30),
    };
    let style = Style::new(colour).face(lettering.face);
    let style = if is_legible { style.signage() } else { style.scenery() };
    let style = match lettering.align {
        Align::Left => style,
        Align::Centre => style.centre(),
        Align::Right => style.right(),
    };
    let top = cell.y + (cell.h - lettering.height() + 1) / 2;
    for (number, line) in (0..).zip(lettering.text.lines()) {
        p.label(line, Rect { y: top + number * style.height(), h: style.height(), ..cell }, style);
    }
    if let Some(english) = &lettering.english {
        let style = style.tiny();
        p.text(english, cell.x, top + lettering.height() - style.height() - 1, style);
    }
}
