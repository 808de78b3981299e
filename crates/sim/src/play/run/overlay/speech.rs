//! Where a friend's line goes in a station. It must not hide what there is to read, so it is a bubble
//! only beside a party that stands in an open place, and otherwise a subtitle at the frame's edge.

use super::BAR;
use super::space::{Home, ROOM, Space};
use crate::base::pixels::{FRAME, Face, Letters, Rect};
use crate::base::units::Ticks;
use crate::play::scene::SceneView;
use crate::play::talk::{Speech, Surroundings};
use crate::scenario::talk::LONGEST_LINE;

/// Round the party, for their hats and for the tail.
const ELBOW_ROOM: i32 = 1;
/// How far a bubble's tail reaches out from it, in pixels.
pub(super) const BUBBLE_TAIL: i32 = 4;
/// Stairs are small beside a board, but no less worth seeing.
const ROUND_STAIRS: i32 = 6;
/// From the middle of its speaker. Further off, a bubble would seem to be someone else's.
const FURTHEST: i32 = 30;
/// The speaker's face, with the space round it.
const FACE: i32 = BAR.w - LONGEST_LINE - PADDING;
const PADDING: i32 = 2;
/// A subtitle has its speaker's name if that leaves the bar room for the destination and the time.
const WIDEST_WITH_A_NAME: i32 = 170;
/// How long each part of a hint shows, if it is too long for one row.
const PART_LASTS: Ticks = Ticks(160);

/// A line in the place of the bar's figures, or under a bar that has a journey's directions.
#[derive(Clone, Copy, Debug)]
pub struct Subtitle<'a> {
    pub rect: Rect,
    pub name: Option<&'a str>,
    pub text: &'a str,
    /// Another part of the line comes next.
    pub goes_on: bool,
}

impl<'a> Subtitle<'a> {
    pub fn of(speech: &Speech<'a>, letters: &Letters) -> Self {
        let with_the_name = letters.width(&speech.wording(), Face::Body);
        if with_the_name <= WIDEST_WITH_A_NAME {
            let (rect, name) = (Self::place_for(with_the_name), Some(speech.name));
            return Self { rect, name, text: speech.text, goes_on: false };
        }
        let parts = letters.wrap(speech.text, LONGEST_LINE, Face::Body);
        let turn = (speech.age.0 / PART_LASTS.0) as usize % parts.len().max(1);
        Self {
            rect: Self::place_for(letters.widest(&parts, Face::Body)),
            name: None,
            text: parts.get(turn).copied().unwrap_or_default(),
            goes_on: turn + 1 < parts.len(),
        }
    }

    fn place_for(text_width: i32) -> Rect {
        let w = FACE + text_width + PADDING;
        Rect { x: BAR.w - w, w, ..BAR }
    }

    /// Nothing if the frame is full.
    pub(super) fn under_the_bar(self, prompts: Option<Rect>, space: &mut Space) -> Option<Self> {
        // The longest are as wide as the bar, and go into the margins.
        let size = (self.rect.w.min(ROOM.w), self.rect.h);
        let low =
            prompts.filter(|it| it.y > ROOM.centre_y()).map_or(Home::BottomRight, Home::Above);
        let place = space.near(size, &[Home::TopRight, low])?;
        let x = (place.right() - self.rect.w).max(0);
        Some(Self { rect: Rect { x, y: place.y, ..self.rect }, ..self })
    }

    pub fn text_room(&self) -> Rect {
        Rect::new(
            self.rect.x + FACE,
            self.rect.y + 1,
            self.rect.w - FACE - PADDING,
            Face::Body.height(),
        )
    }
}

/// Close to the speaker, and over no board, no stairs and no train's name.
pub(super) fn open_place(speech: &Speech, scene: &SceneView, letters: &Letters) -> Option<Rect> {
    let around = off_the_boards(speech, scene);
    let (x, y) = (around.speaker.centre_x(), around.speaker.centre_y());
    speech.place(&around, letters).filter(|bubble| bubble.distance_to(x, y) <= FURTHEST)
}

/// For when a caption has the bar: over no board if that can be.
pub(super) fn any_place(speech: &Speech, scene: &SceneView, letters: &Letters) -> Option<Rect> {
    (speech.place(&off_the_boards(speech, scene), letters))
        .or_else(|| speech.place(&off_the_party(speech, scene), letters))
}

fn off_the_boards(speech: &Speech, scene: &SceneView) -> Surroundings {
    let mut around = off_the_party(speech, scene);
    let boards = scene.signboards.iter().map(|board| board.rect.inset(-1, -1));
    let stairs = scene.stairs().map(|stairs| stairs.inset(-ROUND_STAIRS, -ROUND_STAIRS));
    let blinds = scene.blinds.iter().map(|blind| blind.rect);
    around.keep_off.extend(boards.chain(stairs).chain(blinds));
    around
}

fn off_the_party(speech: &Speech, scene: &SceneView) -> Surroundings {
    let speaker = scene.place_of(speech.speaker).or(scene.party().next()).unwrap_or_default();
    let party = scene.party().map(|person| person.inset(-ELBOW_ROOM, -ELBOW_ROOM));
    let blind = scene.own_blind().map(|blind| blind.inset(-BUBBLE_TAIL, -BUBBLE_TAIL));
    let keep_off = party.chain(scene.covered.iter().copied()).chain(blind).collect();
    Surroundings::new(FRAME.inset(1, 1), speaker, keep_off)
}
