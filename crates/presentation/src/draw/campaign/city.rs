//! Tokyo as a backdrop: the sky, Fuji, and rows of buildings that slide past each other.

use crate::draw::lots::{lot, pick};
use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, Painter, Rect, WIDTH};

/// The width of the ground that one building stands on.
const LOT: i32 = 15;

/// The colours of one time of day.
#[derive(Clone, Copy)]
pub(in crate::draw) struct Light {
    /// From the top of the sky to the horizon.
    sky: [Colour; 3],
    far: Colour,
    near: Colour,
    window: Colour,
    starry: bool,
}

pub(in crate::draw) const DAY: Light = Light {
    sky: [BLUE, CYAN, GLOW],
    far: Colour::hex(0xa9cfdc),
    near: Colour::hex(0x7f9cbb),
    window: WHITE,
    starry: false,
};
pub(in crate::draw) const DUSK: Light = Light {
    sky: [DEEP, Colour::hex(0xd070a0), Colour::hex(0xffc070)],
    far: Colour::hex(0x8a5a9c),
    near: Colour::hex(0x3d3468),
    window: YELLOW,
    starry: true,
};
pub(in crate::draw) const MORNING: Light =
    Light { sky: [Colour::hex(0x5a9be0), Colour::hex(0xb8e4ee), Colour::hex(0xffe2c0)], ..DAY };
pub(in crate::draw) const OVERCAST: Light = Light { sky: [STEEL, MIST, SILVER], ..DAY };
pub(in crate::draw) const DARK: Light =
    Light { sky: [INK, NAVY, VIOLET], far: NAVY, near: NIGHT, window: AMBER, starry: true };

impl Light {
    pub fn sky(self, p: &mut Painter, horizon: i32, age: u32) {
        let [top, middle, low] = self.sky;
        let split = horizon * 3 / 5;
        p.canvas.gradient(Rect::new(0, 0, WIDTH, split), top, middle, 9);
        p.canvas.gradient(Rect::new(0, split, WIDTH, horizon - split), middle.mix(low, 14), low, 7);
        if self.starry {
            for bits in (0..28).map(|star| lot("star", star)) {
                let colour = if p.blink(age + pick(bits, 400) as u32, 70) { GLOW } else { MIST };
                p.canvas.pixel(pick(bits >> 10, WIDTH), pick(bits >> 30, split * 2 / 3), colour);
            }
        }
        for cloud in 0..4 {
            let drift = (age / (14 + 5 * cloud as u32)) as i32;
            let x = (cloud * 97 + 20 + drift).rem_euclid(WIDTH + 40) - 40;
            let y = horizon * [12, 38, 22, 48][cloud as usize] / 100;
            let wash = if self.starry || top == STEEL { 72 } else { 15 };
            p.blit("campaign/cloud", x, y, Blit::new().wash(middle, wash).flip(cloud % 2 == 1));
        }
    }

    /// A piece of the sky, with nothing in it.
    pub fn patch(self, p: &mut Painter, area: Rect) {
        p.canvas.gradient(area, self.sky[0], self.sky[1], 6);
    }

    /// Something tall in the haze, standing on `ground`.
    pub fn sight(self, p: &mut Painter, name: &str, x: i32, ground: i32, haze: i32) {
        let (width, height) = p.sprite_size(name);
        p.blit(name, x - width / 2, ground - height, Blit::new().wash(self.far, haze));
    }

    pub fn far_row(self, p: &mut Painter, ground: i32, tallest: i32, scroll: i32) {
        row(p, "far", ground, tallest, scroll, (self.far, self.far.mix(self.window, 35)));
    }

    pub fn near_row(self, p: &mut Painter, ground: i32, tallest: i32, scroll: i32) {
        row(p, "near", ground, tallest, scroll, (self.near, self.window));
    }

    /// The sky and both rows of buildings.
    pub fn skyline(self, p: &mut Painter, ground: i32, age: u32) {
        self.sky(p, ground, age);
        self.far_row(p, ground, ground * 2 / 5, 0);
        self.near_row(p, ground, ground / 4, 0);
    }
}

fn row(
    p: &mut Painter,
    name: &str,
    ground: i32,
    tallest: i32,
    scroll: i32,
    colours: (Colour, Colour),
) {
    let first = scroll.div_euclid(LOT) - 1;
    for index in first..first + WIDTH / LOT + 3 {
        let bits = lot(name, index);
        let height = tallest / 3 + pick(bits, tallest * 2 / 3);
        let width = LOT - 3 + pick(bits >> 8, 3) * 3;
        building(p, Rect::new(index * LOT - scroll, ground - height, width, height), bits, colours);
    }
}

fn building(p: &mut Painter, body: Rect, bits: u64, (wall, window): (Colour, Colour)) {
    p.canvas.fill(body, wall);
    p.canvas.fill(Rect { x: body.right() - 1, w: 1, ..body }, wall.mix(INK, 14));
    match pick(bits >> 16, 4) {
        0 => p.canvas.fill(Rect::new(body.x + 3, body.y - 4, 1, 4), wall),
        1 => p.canvas.fill(Rect::new(body.x + 4, body.y - 2, 5, 2), wall),
        _ => {}
    }
    let mut lit = bits & bits.rotate_left(29);
    for y in (body.y + 2..body.bottom() - 1).step_by(4) {
        for x in (body.x + 2..body.right() - 2).step_by(3) {
            lit = lit.rotate_right(1);
            let colour = if lit & 1 == 1 { window } else { wall.mix(window, 10) };
            p.canvas.fill(Rect::new(x, y, 1, 2), colour);
        }
    }
}
