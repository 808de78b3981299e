//! The game centre and its cabinets.

mod backdrop;
mod boxwars;
mod burst;
mod centre;
mod menu;
mod stick;
#[cfg(test)]
mod tests;
mod zombies;

use sim::arcade::{Field, Play, Scene, View, Walker};
use sim::input::{Action, Control, Direction};

use crate::gfx::palette::*;
use crate::gfx::{Blit, Painter, Rect, Style};

/// The ticks that one frame of a walk cycle lasts.
const STEP: u32 = 6;

pub(super) fn draw(p: &mut Painter, view: &View) {
    let age = view.age.0;
    match &view.scene {
        Scene::Centre { sign, name, posters, selected } => {
            centre::draw(p, (sign, name), posters, *selected, age);
        }
        Scene::Menu(menu) => menu::draw(p, menu, age),
        Scene::Signing(signing) => menu::signing(p, signing, age),
        Scene::Play(play) => match play.field {
            Field::Zombies(yard) => zombies::draw(p, yard, play),
            Field::BoxWars(arena) => boxwars::draw(p, arena, play),
        },
    }
    let mut prompts = view.prompts.clone();
    if p.by_touch && view.is_in_play() {
        prompts.retain(|it| ![Control::Arrows, Action::Shoot.into()].contains(&it.control));
        if p.draws_the_stick {
            stick::draw(p);
        }
    }
    super::prompt_bar(p, &prompts);
}

/// Someone's sprites from the front, from behind and from the right.
#[derive(Clone, Copy)]
struct Sprites([&'static str; 3]);

impl Sprites {
    /// Draws a walker with the feet here.
    fn walker(self, p: &mut Painter, body: Walker, feet: (i32, i32), how: Blit) {
        self.stand(p, body.facing.side(), feet, how.frame(body.stride.div_ceil(STEP)));
    }

    fn stand(self, p: &mut Painter, side: Direction, feet: (i32, i32), how: Blit) {
        let (width, height) = p.sprite_size(self.seen(side));
        p.canvas.blend(Rect::new(feet.0 - width / 2 + 1, feet.1 - 2, width - 2, 3), INK, 30);
        let how = how.flip(side == Direction::Left);
        p.blit(self.seen(side), feet.0 - width / 2, feet.1 - height, how);
    }

    /// Draws someone walking, at twice the size.
    fn parade(self, p: &mut Painter, side: Direction, feet: (i32, i32), age: u32) {
        let (width, height) = p.sprite_size(self.seen(side));
        let how = Blit::new().scale(2).frame(age / STEP).flip(side == Direction::Left);
        p.blit(self.seen(side), feet.0 - width, feet.1 - 2 * height, how);
    }

    fn seen(self, side: Direction) -> &'static str {
        let Self([front, back, right]) = self;
        match side {
            Direction::Down => front,
            Direction::Up => back,
            Direction::Left | Direction::Right => right,
        }
    }
}

/// Draws a sprite with its middle here.
fn centred(p: &mut Painter, name: &str, (x, y): (i32, i32), how: Blit) {
    let (width, height) = p.sprite_size(name);
    p.blit(name, x - width / 2, y - height / 2, how);
}

/// Up and down by a pixel or two, for whatever lies waiting to be picked up.
fn bob(age: u32) -> i32 {
    [0, -1, -2, -2, -1, 0][(age / 7 % 6) as usize]
}

/// The frame of the torch at this place in a row; a steady flame for a calm player.
fn flicker(p: &Painter, age: u32, place: u32) -> Blit<'static> {
    Blit::new().frame(if p.calm { 0 } else { age / 8 + place })
}

/// The dot that shows where the next shot will go: a sprite cannot show a diagonal.
fn sights(p: &mut Painter, body: Walker, (x, y): (i32, i32), distance: i32) {
    let step = body.facing.step(distance);
    p.canvas.blend(Rect::new(x + step.x - 1, y + step.y - 1, 2, 2), GLOW, 70);
}

/// Large words on a ribbon across a field, in the half where the player is not.
fn banner(p: &mut Painter, play: &Play, field: Rect, player_y: i32) {
    let Some(words) = &play.banner else { return };
    if play.paused {
        p.canvas.blend(field, INK, 45);
    }
    let y = field.centre_y() + if player_y < field.centre_y() - 12 { 14 } else { -48 };
    let ribbon = Rect { y, h: 22, ..field };
    p.canvas.blend(ribbon, INK, 65);
    p.canvas.fill(Rect { h: 1, ..ribbon }, AMBER);
    p.canvas.fill(Rect { y: ribbon.bottom() - 1, h: 1, ..ribbon }, AMBER);
    p.label(words, ribbon, Style::new(YELLOW).heading().centre().shadow(WINE));
}
