//! The rows of buildings that everyday streets are made of.

use sim::rng::Rng;

use super::{GROUND, foliage};
use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, Painter, Rect, Style, WIDTH};

const PLASTER: [Colour; 5] = [FLOOR, WHITE, GROUT, SKIN, SILVER];
const CLOTH: [Colour; 5] = [RED, DEEP, FOREST, ORANGE, TEAL];
const LIGHTS: [Colour; 5] = [PINK, CYAN, YELLOW, LIME, ORANGE];

fn any(colours: &[Colour], rng: &mut Rng) -> Colour {
    colours[rng.index(colours.len())]
}

/// Buildings side by side across the picture, each of a width and height within these.
fn plots(rng: &mut Rng, (narrow, wide): (i32, i32), (low, high): (i32, i32)) -> Vec<Rect> {
    let (mut plots, mut x) = (Vec::new(), -rng.within(4..=20));
    while x < WIDTH {
        let (w, h) = (rng.within(narrow..=wide), rng.within(low..=high));
        plots.push(Rect::new(x, GROUND - h, w, h));
        x += w + 1;
    }
    plots
}

/// With an outline, and its right side in shade.
pub(super) fn wall(p: &mut Painter, body: Rect, colour: Colour) {
    p.canvas.fill(body.inset(-1, -1), NIGHT);
    p.canvas.fill(body, colour);
    p.canvas.blend(Rect { x: body.right() - 3, w: 3, ..body }, NIGHT, 22);
    p.canvas.blend(Rect { h: 1, ..body }, WHITE, 40);
}

/// As many panes as fit, a few of them in the second colour.
fn windows(p: &mut Painter, area: Rect, (w, h): (i32, i32), glass: [Colour; 2], rng: &mut Rng) {
    let (across, gap) = ((area.w + 3) / (w + 3), 3);
    let left = area.centre_x() - (across * (w + gap) - gap) / 2;
    for y in (area.y..=area.bottom() - h).step_by((h + gap + 1) as usize) {
        for column in 0..across {
            let pane = Rect::new(left + column * (w + gap), y, w, h);
            p.canvas.fill(pane, glass[usize::from(rng.below(4) == 0)]);
            p.canvas.blend(Rect { h: 1, ..pane }, INK, 35);
        }
    }
}

/// A tiled roof over a wall, wider at the eaves than at the ridge.
pub(super) fn roof(p: &mut Painter, over: Rect, height: i32, colour: Colour) {
    for row in 0..height {
        let course = Rect { y: over.y - 1 - row, h: 1, ..over.inset(row * 3 / 2 - 6, 0) };
        p.canvas.fill(course.inset(-1, 0), NIGHT);
        let is_edge = row == 0 || row == height - 1;
        p.canvas.fill(course, if is_edge { NIGHT } else { colour });
        for x in (over.x - 6..course.right()).step_by(4).filter(|&x| x > course.x && !is_edge) {
            p.canvas.pixel(x, course.y, colour.darker());
        }
    }
    p.canvas.blend(Rect { h: 3, ..over }, NIGHT, 30);
}

pub(super) fn towers(p: &mut Painter, rng: &mut Rng) {
    for (number, plot) in plots(rng, (40, 58), (62, 128)).into_iter().enumerate() {
        let (body, colour) = (plot.inset(3, 0), any(&[SILVER, MIST, STEEL, WHITE, GROUT], rng));
        wall(p, Rect::new(body.x + 8, body.y - 5, body.w - 20, 5), colour.darker());
        wall(p, body, colour);
        let pane = if number % 2 == 0 { (3, 5) } else { (body.w - 10, 3) };
        windows(p, Rect { h: body.h - 24, ..body.inset(3, 4) }, pane, [GLASS, BLUE.lighter()], rng);
        windows(p, Rect { y: GROUND - 14, h: 14, ..body.inset(3, 0) }, (8, 14), [GLASS, GLOW], rng);
        foliage::plant(p, "station/bush", plot.x, GROUND + 8, foliage::SUMMER);
    }
}

pub(super) fn neon(p: &mut Painter, rng: &mut Rng, trades: &[&str], age: u32) {
    for (plot, trade) in plots(rng, (54, 66), (74, 104)).into_iter().zip(trades.iter().cycle()) {
        let light = any(&LIGHTS, rng);
        wall(p, plot, any(&[NAVY, SLATE, WINE, DEEP], rng));
        let upper = Rect { h: plot.h - 44, w: plot.w - 20, ..plot.inset(3, 4) };
        windows(p, upper, (8, 6), [NIGHT, GLOW], rng);
        for y in (plot.y + 4..GROUND - 52).step_by(13) {
            let (panel, colour) = (Rect::new(plot.right() - 15, y, 12, 11), any(&LIGHTS, rng));
            let is_lit = p.blink(age + rng.below(400), 90);
            p.canvas.rounded(panel, if is_lit { colour } else { colour.darker() });
            p.canvas.fill(panel.centred(6, 1).moved(0, -2), NIGHT);
            p.canvas.fill(panel.centred(4, 3).moved(0, 2), NIGHT);
        }
        shop_window(p, plot, light, rng);
        fascia(p, trade, Rect { y: GROUND - 38, h: 16, ..plot.inset(1, 0) }, light, INK);
    }
}

pub(super) fn shops(p: &mut Painter, rng: &mut Rng, trades: &[&str]) {
    for (plot, trade) in plots(rng, (54, 68), (62, 76)).into_iter().zip(trades.iter().cycle()) {
        let cloth = any(&CLOTH, rng);
        wall(p, plot, any(&PLASTER, rng));
        if rng.below(2) == 0 {
            roof(p, plot.inset(4, 0), 8, any(&[SLATE, STEEL, BROWN], rng));
        }
        windows(p, Rect { h: 10, ..plot.inset(5, 6) }, (12, 10), [GLASS, CYAN], rng);
        shop_window(p, plot, cloth, rng);
        for (stripe, x) in (plot.x..plot.right() - 3).step_by(6).enumerate() {
            let colour = if stripe % 2 == 0 { cloth } else { WHITE };
            p.canvas.rounded(Rect::new(x, GROUND - 27, 6, 8), colour);
        }
        fascia(p, trade, Rect { y: GROUND - 43, h: 16, ..plot.inset(1, 0) }, GLOW, cloth.darker());
    }
    for x in (8..WIDTH).step_by(24) {
        let y = 30 + (x - WIDTH / 2).pow(2) / -2_200 + 12;
        p.canvas.line((x - 12, y - 1), (x + 12, y - 1), NIGHT);
        p.canvas.rounded(Rect::new(x - 3, y, 7, 9), RED);
        p.canvas.fill(Rect::new(x - 1, y + 2, 2, 5), ORANGE);
    }
}

fn shop_window(p: &mut Painter, plot: Rect, door: Colour, rng: &mut Rng) {
    let front = Rect { y: GROUND - 20, h: 20, ..plot.inset(4, 0) };
    wall(p, front, GLOW);
    for x in (front.x + 1..front.right() - 22).step_by(9) {
        for y in [front.y + 3, front.y + 12] {
            p.blit("minigame/goods", x, y, Blit::new().frame(rng.below(6)));
        }
    }
    wall(p, Rect { x: front.right() - 13, w: 13, ..front }, door.mix(GLASS, 50));
}

fn fascia(p: &mut Painter, trade: &str, board: Rect, ground: Colour, ink: Colour) {
    wall(p, board, ground);
    p.label(trade, board, Style::new(ink).large().centre().scenery());
}

pub(super) fn houses(p: &mut Painter, rng: &mut Rng) {
    let plots = plots(rng, (58, 76), (30, 48));
    for plot in &plots {
        let foot = GROUND + rng.within(0..=20);
        foliage::tree(p, rng, plot.x, foot);
    }
    for plot in plots {
        let body = plot.inset(9, 0);
        wall(p, body, any(&PLASTER, rng));
        roof(p, body, 12, any(&[SLATE, DEEP, BROWN, WINE, STEEL], rng));
        windows(p, body.inset(4, 6), (11, 9), [GLASS, GLOW], rng);
        let garden_wall = Rect { y: GROUND - 11, h: 11, w: plot.w - 16, ..plot };
        wall(p, garden_wall, MIST);
        for x in (garden_wall.x + 7..garden_wall.right()).step_by(8) {
            p.canvas.fill(Rect { x, w: 1, ..garden_wall }, STEEL);
        }
    }
    let pole = rng.within(150..=220);
    wall(p, Rect::new(pole, 28, 3, GROUND - 28), TAUPE);
    wall(p, Rect::new(pole + 4, 48, 6, 10), MIST);
    for y in [33, 41] {
        p.canvas.fill(Rect::new(pole - 8, y, 19, 2), NIGHT);
        p.canvas.line((0, y + 14), (pole - 7, y), SLATE);
        p.canvas.line((pole + 9, y), (WIDTH, y + 10), SLATE);
    }
}
