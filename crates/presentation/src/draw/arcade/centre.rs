//! The hall: a neon sign, the two cabinets, a crane game and capsule machines.

use sim::arcade::boxwars::Race;
use sim::arcade::{Cabinet, Poster};
use sim::input::{Direction, Pick};

use super::zombies::{FAST, RUNNER, SLOW};
use super::{STEP, backdrop, bob, boxwars};
use crate::draw::lots::scatter;
use crate::gfx::palette::*;
use crate::gfx::{Blit, HEIGHT, Painter, Rect, Style, WIDTH, ui};

const CARPET: Rect = Rect::new(0, 124, WIDTH, HEIGHT - 124);
const SIGN: Rect = Rect::new(66, 2, 188, 45);
/// The first cabinet, and how far to the right the second stands.
const CASE: Rect = Rect::new(74, 52, 76, 93);
const PITCH: i32 = 96;

pub(super) fn draw(
    p: &mut Painter,
    (sign, name): (&str, &str),
    posters: &[Poster],
    selected: usize,
    age: u32,
) {
    hall(p);
    neon(p, sign, name, age);
    crane_game(p, Rect::new(8, 62, 50, 76), age);
    for (column, row) in (0..3).flat_map(|column| (0..3).map(move |row| (column, row))) {
        let lid = [(RED, [RED, BLUE, AMBER, TEAL][(column + 2 * row) as usize % 4])];
        p.blit("arcade/gacha", 264 + 16 * column, 87 + 17 * row, Blit::new().swap(&lid));
    }
    for (index, poster) in posters.iter().enumerate() {
        let case = CASE.moved(PITCH * index as i32, 0);
        cabinet(p, poster, case, index == selected, age);
        p.tappable(case, Pick::across(index).confirmed());
    }
}

fn hall(p: &mut Painter) {
    p.canvas.gradient(Rect { y: 0, h: CARPET.y, ..CARPET }, INK, NAVY.mix(VIOLET, 35), 10);
    for (y, tube) in [(22, PINK), (28, CYAN)] {
        p.canvas.blend(Rect::new(0, y - 2, WIDTH, 5), tube, 15);
        p.canvas.fill(Rect::new(0, y, WIDTH, 1), tube);
    }
    p.canvas.fill(CARPET, NIGHT);
    p.canvas.fill(Rect { h: 2, ..CARPET }, INK);
    for fleck in 0..110 {
        let (x, y) = (scatter(fleck, 1) % WIDTH, CARPET.y + 4 + scatter(fleck, 2) % CARPET.h);
        let colour = [PINK, CYAN, YELLOW, VIOLET][fleck as usize % 4].mix(NIGHT, 62);
        p.canvas.line((x, y), (x + 2, y + fleck % 3 - 1), colour);
    }
}

fn neon(p: &mut Painter, sign: &str, name: &str, age: u32) {
    ui::panel_in(p, SIGN, INK, VIOLET);
    let chase = if p.calm { 0 } else { age as i32 / 12 };
    for bulb in 0..SIGN.h / 6 {
        let colour = if (bulb + chase) % 3 == 0 { GLOW } else { AMBER.darker() };
        for x in [SIGN.x + 3, SIGN.right() - 5] {
            p.canvas.fill(Rect::new(x, SIGN.y + 3 + 6 * bulb, 2, 2), colour);
        }
    }
    let tubes = Style::new(PINK.lighter()).large().scale(2).centre().outline(WINE);
    p.text(sign, SIGN.centre_x(), SIGN.y + 3, tubes);
    p.text(name, SIGN.centre_x(), SIGN.y + 31, Style::new(CYAN).centre());
}

fn crane_game(p: &mut Painter, case: Rect, age: u32) {
    let glass = Rect::new(case.x + 3, case.y + 11, case.w - 6, 40);
    p.canvas.rounded(case.inset(-1, -1), INK);
    p.canvas.fill(case, PINK);
    p.canvas.fill(Rect { y: glass.bottom() + 9, h: 16, ..case }, PINK.darker());
    p.canvas.fill(Rect::new(case.x + 6, case.bottom() - 13, 14, 10), INK);
    p.canvas.fill(Rect { y: glass.bottom() + 2, h: 5, ..glass }, WHITE);
    for (x, colour) in [(case.x + 30, RED), (case.x + 38, BLUE)] {
        p.canvas.disc(x, glass.bottom() + 4, 1, colour);
    }
    (0..4).for_each(|star| p.sprite("ui/star", case.x + 4 + 11 * star, case.y + 1));
    p.canvas.gradient(glass, GLASS, CYAN.mix(GLASS, 40), 5);
    let x = glass.x + 5 + (age as i32 / 6 % 56 - 28).abs();
    p.canvas.fill(Rect::new(x + 3, glass.y, 1, 9), SILVER);
    p.sprite("arcade/claw", x, glass.y + 9);
    for toy in (0..9).rev() {
        let (x, y) = (glass.x + 2 + toy % 5 * 8 + toy / 5 * 4, glass.bottom() - 7 - toy / 5 * 5);
        p.blit("arcade/plush", x, y, Blit::new().frame(toy.cast_unsigned()));
    }
}

fn cabinet(p: &mut Painter, poster: &Poster, case: Rect, selected: bool, age: u32) {
    let (livery, lettering) = match poster.cabinet {
        Cabinet::Zombies => ([(PINK, LIME), (RED, GREEN), (WINE, FOREST)], LIME),
        Cabinet::BoxWars => ([(PINK, YELLOW), (RED, ORANGE), (WINE, WINE)], YELLOW),
    };
    if selected {
        for (x, y) in [(-1, 0), (1, 0), (0, -1)] {
            p.blit("arcade/cabinet", case.x + x, case.y + y, Blit::new().tint(WHITE));
        }
        let how = Blit::new().tint(YELLOW);
        p.blit("ui/pointer", case.x - 7 + bob(age), case.y + 38, how);
        p.blit("ui/pointer_left", case.right() + 3 - bob(age), case.y + 38, how);
    }
    p.blit(
        "arcade/cabinet",
        case.x,
        case.y,
        Blit::new().swap(&livery).wash(INK, 35 * i32::from(!selected)),
    );
    let marquee = Rect::new(case.x + 5, case.y + 3, case.w - 10, 15);
    p.label(poster.name, marquee, Style::new(lettering).bold().centre());
    let screen = Rect::new(case.x + 10, case.y + 24, case.w - 20, 38);
    p.clipped(screen, |p| attract(p, poster.cabinet, screen, age));
    let plate = Rect::new(case.centre_x() - 47, case.bottom() + 2, 94, 15);
    ui::panel_in(p, plate, INK, if selected { YELLOW } else { SLATE });
    p.label(&poster.record, plate, Style::new(if selected { WHITE } else { MIST }).centre());
}

/// The chase that a cabinet shows while it waits for a coin.
fn attract(p: &mut Painter, cabinet: Cabinet, screen: Rect, age: u32) {
    let (floor, cast) = match cabinet {
        Cabinet::Zombies => (SLATE, [RUNNER, FAST, SLOW]),
        Cabinet::BoxWars => (TAUPE, [Race::Human, Race::Skeleton, Race::Orc].map(boxwars::sprites)),
    };
    p.canvas.fill(screen, floor);
    backdrop::bricks(p, Rect { h: 12, ..screen }, STEEL);
    for (place, sprites) in (0..).zip(cast) {
        let x = screen.x - 8 + (age as i32 / 3 + 54 - 18 * place) % (screen.w + 20);
        let feet = (x, screen.y + 29 + place % 2 * 4);
        sprites.stand(p, Direction::Right, feet, Blit::new().frame(age / STEP));
    }
    for y in (screen.y..screen.bottom()).step_by(2) {
        p.canvas.blend(Rect { y, h: 1, ..screen }, INK, 12);
    }
}
