//! The game's 32 colours, in the order that sprite sheets number them.

use sim::pixels::Hue;

use super::Colour;

pub const INK: Colour = Colour::hex(0x10121c);
pub const NIGHT: Colour = Colour::hex(0x1b2033);
pub const NAVY: Colour = Colour::hex(0x272f4d);
pub const SLATE: Colour = Colour::hex(0x3d4868);
pub const STEEL: Colour = Colour::hex(0x66738f);
pub const MIST: Colour = Colour::hex(0x9aa6bb);
pub const SILVER: Colour = Colour::hex(0xc8d0dc);
pub const WHITE: Colour = Colour::hex(0xf6f7f2);
pub const FLOOR: Colour = Colour::hex(0xe6dfcf);
pub const GROUT: Colour = Colour::hex(0xd3cab6);
pub const SHADE: Colour = Colour::hex(0xb5ab9c);
pub const TAUPE: Colour = Colour::hex(0x857a74);
pub const BROWN: Colour = Colour::hex(0x5c4038);
pub const TAN: Colour = Colour::hex(0xa8714a);
pub const SKIN: Colour = Colour::hex(0xf2c39b);
pub const BLUSH: Colour = Colour::hex(0xd9936f);
pub const YELLOW: Colour = Colour::hex(0xffd23f);
pub const AMBER: Colour = Colour::hex(0xe0a020);
pub const ORANGE: Colour = Colour::hex(0xf47b20);
pub const RED: Colour = Colour::hex(0xd93a3f);
pub const WINE: Colour = Colour::hex(0x8a2740);
pub const PINK: Colour = Colour::hex(0xf79ac0);
pub const VIOLET: Colour = Colour::hex(0x8456b8);
pub const BLUE: Colour = Colour::hex(0x2f6fd0);
pub const DEEP: Colour = Colour::hex(0x1f3f8f);
pub const CYAN: Colour = Colour::hex(0x5fdcec);
pub const TEAL: Colour = Colour::hex(0x1b9c94);
pub const LIME: Colour = Colour::hex(0x9acd32);
pub const GREEN: Colour = Colour::hex(0x3aa655);
pub const FOREST: Colour = Colour::hex(0x1f5f43);
pub const GLASS: Colour = Colour::hex(0x34597a);
pub const GLOW: Colour = Colour::hex(0xfff3b8);

pub(crate) const ALL: [Colour; Hue::COUNT] = [
    INK, NIGHT, NAVY, SLATE, STEEL, MIST, SILVER, WHITE, FLOOR, GROUT, SHADE, TAUPE, BROWN, TAN,
    SKIN, BLUSH, YELLOW, AMBER, ORANGE, RED, WINE, PINK, VIOLET, BLUE, DEEP, CYAN, TEAL, LIME,
    GREEN, FOREST, GLASS, GLOW,
];

/// Which of [`ALL`] a colour is. Everyone in a crowd has eight colours swapped, so there is no search.
pub(super) fn place_of(colour: Colour) -> Option<usize> {
    const fn key(Colour([_, green, blue, _]): Colour) -> usize {
        green.wrapping_add(blue.wrapping_mul(7)) as usize
    }
    const PLACES: [u8; 256] = {
        let (mut places, mut place) = ([0; 256], 0);
        while place < ALL.len() {
            assert!(places[key(ALL[place])] == 0, "two colours have one key");
            places[key(ALL[place])] = place as u8;
            place += 1;
        }
        places
    };
    Some(usize::from(PLACES[key(colour)])).filter(|&place| ALL[place] == colour)
}

impl From<Hue> for Colour {
    fn from(hue: Hue) -> Self {
        ALL[hue.index()]
    }
}
