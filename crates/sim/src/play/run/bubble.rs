//! Where the bubble is in the station. It goes along with the leader, and changes place seldom.

use crate::base::pixels::{FRAME, Letters, Rect};
use crate::base::rng::stable_hash;
use crate::base::units::Ticks;
use crate::play::scene::SceneView;
use crate::play::talk::{Speech, Surroundings};

/// How often a bubble looks for a better place, from its first tick on.
const LOOKS_ROUND_EVERY: Ticks = Ticks(40);
/// Round the party, for their hats and for the tail.
const ELBOW_ROOM: i32 = 1;
/// How far a bubble's tail reaches out from it, in pixels.
pub(super) const BUBBLE_TAIL: i32 = 4;
/// Stairs are small beside a board, but no less worth seeing.
const ROUND_STAIRS: i32 = 6;

/// The bubble's last place, from the leader's top left corner. It is forgotten between lines.
#[derive(Clone, Copy, Debug, Default, Hash)]
pub(super) struct Perch {
    place: Option<Rect>,
    /// Of the text that it was made to fit. A hint cuts in with no silence before it.
    text_hash: u64,
}

impl Perch {
    /// Where it is a tick later. The scene takes time to make, and is seldom needed.
    pub fn next<'a>(
        self,
        speech: &Speech,
        scene: impl FnOnce() -> SceneView<'a>,
        letters: &Letters,
    ) -> Self {
        if speech.age.0 % LOOKS_ROUND_EVERY.0 != 1 {
            return self;
        }
        let scene = scene();
        let leader = leader(&scene);
        let place = best_place(speech, self.surroundings(speech, &scene), &scene, letters);
        let place = place.map(|place| place.moved(-leader.x, -leader.y));
        Self { place, text_hash: stable_hash(&speech.text) }
    }

    /// Its place in the frame, or another if something has come in its way.
    pub fn bubble(self, speech: &Speech, scene: &SceneView, letters: &Letters) -> Option<Rect> {
        let around = self.surroundings(speech, scene);
        match around.last {
            Some(last) if around.has_room_for(last) => Some(last),
            _ => best_place(speech, around, scene, letters),
        }
    }

    fn surroundings(self, speech: &Speech, scene: &SceneView) -> Surroundings {
        let room = FRAME.inset(1, 1);
        let leader = leader(scene);
        let party = scene.party().map(|person| person.inset(-ELBOW_ROOM, -ELBOW_ROOM));
        let blind = scene.own_blind().map(|blind| blind.inset(-BUBBLE_TAIL, -BUBBLE_TAIL));
        let in_the_room = |last: Rect| Rect {
            x: (leader.x + last.x).min(room.right() - last.w).max(room.x),
            y: leader.y + last.y,
            ..last
        };
        Surroundings {
            room,
            speaker: scene.place_of(speech.speaker).unwrap_or(leader),
            keep_off: party.chain(scene.covered.iter().copied()).chain(blind).collect(),
            boards: Vec::new(),
            last: self
                .place
                .filter(|_| self.text_hash == stable_hash(&speech.text))
                .map(in_the_room),
        }
    }
}

/// The boards and stairs are gathered only here, since in most frames the bubble stays where it is.
fn best_place(
    speech: &Speech,
    around: Surroundings,
    scene: &SceneView,
    letters: &Letters,
) -> Option<Rect> {
    let stairs = scene.stairs().map(|stairs| stairs.inset(-ROUND_STAIRS, -ROUND_STAIRS));
    let boards = scene.signboards.iter().map(|board| board.rect).chain(stairs).collect();
    speech.place(&Surroundings { boards, ..around }, letters)
}

fn leader(scene: &SceneView) -> Rect {
    scene.party().next().unwrap_or_default()
}
