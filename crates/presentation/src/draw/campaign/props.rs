//! What several of the screens put in their scenes.

use sim::campaign::{Entry, StationName};
use sim::level::Theme;
use sim::network::Style as Stock;
use sim::party::Figure;

use crate::draw::people::{self, Pose};
use crate::draw::rolling_stock::{CAR, Car, LEAF};
use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, Painter, Rect, Style, ui};

/// How far each leaf of a door slides.
const DOOR_OPEN: i32 = LEAF;

pub(super) fn landmark(p: &mut Painter, theme: Theme, x: i32, ground: i32, how: Blit) {
    p.stand(&format!("campaign/{}", theme.name()), x, ground, how);
}

/// A commuter train of three cars, from its west end.
pub(super) fn train(p: &mut Painter, x: i32, y: i32, open: i32) {
    let kind = Car::of(Stock::Commuter);
    for (car, name) in (0..).zip([kind.cab, kind.middle, kind.cab]) {
        let left = x + car * CAR;
        p.blit(name, left, y, Blit::new().flip(car == 0));
        for gap in kind.gaps(left, y) {
            kind.door(p, gap, open, false, Blit::new());
        }
    }
}

/// How far a train is from its berth and how wide its doors stand, as it comes and goes for ever.
pub(super) fn timetable(age: u32) -> (i32, i32) {
    const RUN: i32 = 200;
    const DWELL: i32 = 260;
    let since_arrival = (age % 720) as i32 - RUN;
    let travel = |ticks: i32| 4 * CAR * ticks * ticks / (RUN * RUN);
    match since_arrival {
        ..0 => (-travel(since_arrival), 0),
        0..DWELL => (0, ((since_arrival.min(DWELL - since_arrival) - 16) / 3).clamp(0, DOOR_OPEN)),
        _ => (travel(since_arrival - DWELL), 0),
    }
}

/// A platform seen from the front, with its far edge at the top.
pub(super) fn platform(p: &mut Painter, area: Rect) {
    p.canvas.fill(area, FLOOR);
    for x in (area.x..area.right()).step_by(16) {
        p.canvas.fill(Rect { x, w: 1, ..area }, GROUT);
    }
    p.canvas.fill(Rect { h: 1, ..area }, WHITE);
    p.canvas.fill(Rect { y: area.y + 2, h: 3, ..area }, YELLOW);
    for x in (area.x..area.right()).step_by(2) {
        p.canvas.pixel(x, area.y + 3, AMBER);
    }
}

/// The party side by side in the middle of a strip, closer together the more they are.
pub(super) fn line_up(
    p: &mut Painter,
    party: &[Figure],
    strip: Rect,
    pose: impl Fn(u32) -> (Pose, i32),
) {
    for (place, &figure) in party.iter().enumerate().rev() {
        let (pose, lift) = pose(place as u32);
        let x = middle_in_line(place, party.len(), strip);
        people::draw(p, figure, x, strip.bottom() - lift, pose);
    }
}

fn middle_in_line(place: usize, count: usize, strip: Rect) -> i32 {
    let gap = (strip.w / count.max(1) as i32).min(strip.h * 5 / 6);
    strip.centre_x() + (count as i32 - 1 - 2 * place as i32) * gap / 2
}

/// Where `line_up` puts one of the party.
pub(super) fn place_in_line(party: &[Figure], strip: Rect, who: Figure) -> Rect {
    party.iter().position(|&figure| figure == who).map_or_else(Rect::default, |place| {
        let x = middle_in_line(place, party.len(), strip) - people::WIDTH / 2;
        Rect { x, w: people::WIDTH, ..strip }
    })
}

/// How high something is in a small hop that begins at `age` 0.
pub(super) fn hop(age: u32) -> i32 {
    [1, 3, 4, 4, 3, 1].get(age as usize / 3).copied().unwrap_or(0)
}

/// A gentle rise and fall that draws the eye.
pub(super) fn bob(p: &Painter, age: u32) -> i32 {
    if p.calm { 0 } else { [0, 1, 2, 1][(age / 10 % 4) as usize] }
}

/// A station's name board, with the Japanese as large as there is room for.
pub(super) fn name_board(p: &mut Painter, rect: Rect, place: StationName) {
    let room = ui::panel_in(p, rect, WHITE, INK).inset(-2, -2);
    let (plain, latin) = (Style::new(INK).centre(), Rect { y: room.bottom() - 12, h: 12, ..room });
    let japanese = Rect { h: latin.y - room.y - 3, ..room };
    let fits = |style: &Style| style.height() <= japanese.h && p.width(place.ja, *style) <= room.w;
    let style = [plain.large().scale(2), plain.large()].into_iter().find(fits).unwrap_or(plain);
    p.label(place.ja, japanese, style);
    p.canvas.fill(Rect::new(rect.x + 1, japanese.bottom(), rect.w - 2, 3), GREEN);
    let style = if p.width(place.name, plain) <= room.w { plain } else { plain.tiny() };
    p.label(place.name, latin, style);
}

/// A label at the left of a row, and its figure at the right.
pub(super) fn entry(p: &mut Painter, entry: &Entry, row: Rect, label: Style, value: Style) {
    p.label(entry.label, row, label);
    p.label(&entry.value, row, value.right());
}

/// A dot for each page; the open one is a bar. `x` is the right end.
pub(super) fn page_dots(p: &mut Painter, x: i32, y: i32, page: usize, pages: usize) {
    let mut right = x;
    for dot in (0..pages).rev() {
        let (width, colour) = if dot == page { (9, YELLOW) } else { (3, STEEL) };
        p.canvas.fill(Rect::new(right - width, y, width, 3), colour);
        right -= width + 2;
    }
}

/// What a notice's pictogram and margins take of its width.
const BESIDE_A_NOTICE: i32 = 23;

pub(super) fn notice_height(p: &Painter, text: &str, width: i32) -> i32 {
    let style = Style::new(WHITE);
    p.wrap(text, width - BESIDE_A_NOTICE, style).len() as i32 * style.pitch() + 3
}

/// A few lines beside a pictogram, on a panel with this fill and rim.
pub(super) fn notice(
    p: &mut Painter,
    rect: Rect,
    text: &str,
    sign: &str,
    (fill, rim): (Colour, Colour),
) {
    ui::panel_in(p, rect, fill, rim);
    ui::pictogram(p, sign, rect.x + 4, rect.centre_y() - 6, YELLOW);
    let (style, room) =
        (Style::new(WHITE), Rect { x: rect.x + 20, w: rect.w - BESIDE_A_NOTICE, ..rect });
    let height = (p.wrap(text, room.w, style).len() as i32 * style.pitch() - 1).min(room.h - 2);
    p.paragraph(text, room.centred(room.w, height), style);
}
