//! The leader, the friends, commuters and staff.

use std::sync::LazyLock;

use sim::input::Direction;
use sim::party::Figure;

use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, Painter, Rect};

pub const WIDTH: i32 = 12;
pub const HEIGHT: i32 = 18;
/// The height of a head, which is all that `face` draws.
pub const FACE: i32 = 11;

/// A figure's sprite has a strip for each stance, and in each a frame facing down, up and right.
const FACINGS: u32 = 3;
/// The sprite of each build.
static COMMUTERS: LazyLock<[String; 11]> =
    LazyLock::new(|| std::array::from_fn(|build| format!("people/commuter_{build}")));

type Swaps = Vec<(Colour, Colour)>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stance {
    Still,
    LeftStep,
    RightStep,
    WaveHigh,
    WaveLow,
}

#[derive(Clone, Copy, Debug)]
pub struct Pose {
    facing: Direction,
    stance: Stance,
    scale: i32,
}

impl Pose {
    pub const fn facing(facing: Direction) -> Self {
        Self { facing, stance: Stance::Still, scale: 1 }
    }

    /// Part of the way through the walk cycle, given any count of ticks or of pixels walked.
    pub const fn walking(self, age: u32) -> Self {
        let cycle = [Stance::LeftStep, Stance::Still, Stance::RightStep, Stance::Still];
        Self { stance: cycle[age as usize / 8 % cycle.len()], ..self }
    }

    pub const fn waving(self, age: u32) -> Self {
        let stance = if (age / 12).is_multiple_of(2) { Stance::WaveHigh } else { Stance::WaveLow };
        Self { stance, ..self }
    }

    pub const fn scale(self, scale: i32) -> Self {
        Self { scale, ..self }
    }

    fn blit(self) -> Blit<'static> {
        let facing = match self.facing {
            Direction::Down => 0,
            Direction::Up => 1,
            Direction::Left | Direction::Right => 2,
        };
        let frame = self.stance as u32 * FACINGS + facing;
        Blit::new().frame(frame).flip(self.facing == Direction::Left).scale(self.scale)
    }
}

/// Draws someone with their shadow; `x` is their middle, and `y` the ground under their feet.
pub fn draw(p: &mut Painter, figure: Figure, x: i32, y: i32, pose: Pose) {
    let scale = pose.scale;
    p.blit("people/shadow", x - WIDTH / 2 * scale, y - 2 * scale, Blit::new().scale(scale));
    let bounce = i32::from(matches!(pose.stance, Stance::LeftStep | Stance::RightStep));
    body(p, figure, x, y - bounce * scale, pose);
}

/// Draws a head, `WIDTH` by `FACE` pixels at scale 1, from its top left corner.
pub fn face(p: &mut Painter, figure: Figure, x: i32, y: i32, scale: i32) {
    let head = Rect::new(x, y, WIDTH * scale, FACE * scale);
    let pose = Pose::facing(Direction::Down).scale(scale);
    p.clipped(head, |p| body(p, figure, head.centre_x(), y + HEIGHT * scale, pose));
}

fn body(p: &mut Painter, figure: Figure, x: i32, y: i32, pose: Pose) {
    let layer = |p: &mut Painter, name: &str, swaps: &[(Colour, Colour)]| {
        p.stand(name, x, y, pose.blit().swap(swaps));
    };
    match figure {
        Figure::Leader(outfit) => {
            layer(p, "people/leader", &leader_colours(p, outfit.skin()));
            for name in outfit.worn().map(worn_sprite) {
                // A newer version's save may name an item that this one has no picture of.
                if p.has_sprite(&name) {
                    layer(p, &name, &[]);
                }
            }
        }
        Figure::Friend(friend) => layer(p, &["people/", &friend.id].concat(), &[]),
        Figure::Commuter(looks) => {
            layer(p, &COMMUTERS[usize::from(looks) % COMMUTERS.len()], &commuter_colours(looks));
        }
        Figure::Staff => layer(p, "people/staff", &[]),
        Figure::Guest(id) => layer(p, &format!("people/{id}"), &[]),
    }
}

fn worn_sprite(item: &str) -> String {
    format!("kit/worn_{item}")
}

/// A skin's sprite is one row of colours: hair, skin, top, legs and bag.
fn leader_colours(p: &Painter, skin: Option<&str>) -> Swaps {
    const DRAWN_IN: [Colour; 10] = [BROWN, TAN, SKIN, BLUSH, RED, WINE, PINK, DEEP, TEAL, CYAN];
    match skin.and_then(|skin| p.swatch(&worn_sprite(skin))) {
        Some(colours) => DRAWN_IN.into_iter().zip(colours).collect(),
        None => vec![(TEAL, AMBER), (CYAN, YELLOW)],
    }
}

/// Commuters dress soberly, so that the party stands out.
fn commuter_colours(looks: u8) -> [(Colour, Colour); 8] {
    const HAIR: [[Colour; 2]; 5] =
        [[NIGHT, SLATE], [BROWN, TAN], [NIGHT, SLATE], [MIST, SILVER], [NAVY, SLATE]];
    /// A top with its shade and highlight, the legs, and a tie or hat.
    const CLOTHES: [[Colour; 5]; 7] = [
        [NAVY, NIGHT, SLATE, NAVY, WINE],
        [SHADE, TAUPE, GROUT, BROWN, BROWN],
        [SLATE, NAVY, STEEL, NAVY, BLUE],
        [SILVER, MIST, WHITE, SLATE, GLASS],
        [GLASS, NAVY, STEEL, NIGHT, AMBER],
        [STEEL, SLATE, MIST, NIGHT, WINE],
        [TAUPE, BROWN, SHADE, NAVY, FOREST],
    ];
    let looks = usize::from(looks);
    let [hair, shine] = HAIR[looks % HAIR.len()];
    let [top, shade, highlight, legs, tie] = CLOTHES[looks % CLOTHES.len()];
    [
        (BROWN, hair),
        (TAN, shine),
        (RED, top),
        (WINE, shade),
        (PINK, highlight),
        (DEEP, legs),
        (TEAL, tie),
        (CYAN, GROUT),
    ]
}
