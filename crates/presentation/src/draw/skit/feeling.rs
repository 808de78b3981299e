//! How someone acts a feeling: a mark on or over their head, and what their body does.

use sim::input::Direction;
use sim::skit::Feeling;

use crate::draw::people::Pose;
use crate::gfx::{Blit, Painter, Rect};

/// How long the body acts, in ticks. The mark stays for as long as the line.
const LASTS: u32 = 72;
const JUMP: [i32; 8] = [3, 6, 8, 9, 8, 6, 3, 0];
/// From the top left corner of a head at twice the size.
const EYES: [(i32, i32); 2] = [(7, 16), (14, 16)];

/// A pose, and how far to the right and up it is moved.
pub(super) struct Acting {
    pub pose: Pose,
    pub shift: (i32, i32),
}

/// `age` is how long it has been felt, and `usual` how they stand otherwise.
pub(super) fn act(feeling: Feeling, usual: Pose, age: u32) -> Acting {
    let front = Pose::facing(Direction::Down);
    let jump = |age: u32| JUMP.get(age as usize / 2).copied().unwrap_or(0);
    let (pose, shift) = match feeling {
        Feeling::Tears => (front, (0, 0)),
        Feeling::Sleep => (usual, (0, -((age / 40 % 2) as i32))),
        _ if age >= LASTS => (usual, (0, 0)),
        Feeling::Joy => (front.waving(age), (0, jump(age % 24) / 2)),
        Feeling::Surprise => (front, (0, jump(age))),
        Feeling::Idea => (front.waving(0), (0, jump(age) / 3)),
        Feeling::Doubt => {
            (Pose::facing([Direction::Left, Direction::Right][age as usize / 18 % 2]), (0, 0))
        }
        Feeling::Worry => (usual, ((age / 3 % 2) as i32, 0)),
        Feeling::Anger => (front.walking(2 * age), (0, 0)),
        Feeling::Love | Feeling::Hunger | Feeling::Silence => (usual, (0, 0)),
    };
    Acting { pose, shift }
}

/// For a head at twice the size. A portrait has no room above it.
pub(super) fn mark(p: &mut Painter, feeling: Feeling, head: Rect, age: u32, is_a_portrait: bool) {
    let how = Blit::new().frame(age / 20);
    let name = format!("people/{}", format!("{feeling:?}").to_lowercase());
    match feeling {
        Feeling::Tears => EYES.iter().for_each(|(x, y)| p.blit(&name, head.x + x, head.y + y, how)),
        Feeling::Worry | Feeling::Anger => p.stand(&name, head.right() - 5, head.y + 9, how),
        _ if is_a_portrait => p.stand(&name, head.right() + 3, head.y + 12, how),
        _ => p.stand(&name, head.centre_x() + 2, head.y, how),
    }
}
