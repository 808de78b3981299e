//! A photo: a part of a scene, with the party crowding into it.

use sim::input::Direction;
use sim::week::Snapshot;

use crate::draw::campaign::city::DAY;
use crate::draw::people::{self, Pose};
use crate::draw::skit::scenery::{self, PICTURE};
use crate::draw::weather::Daylight;
use crate::gfx::palette::*;
use crate::gfx::{Painter, Rect};

/// Where a scene's top left corner goes, for a frame to show the part round this point.
fn corner_for((x, y): (i32, i32), frame: Rect) -> (i32, i32) {
    let left = (x - frame.w / 2).clamp(0, PICTURE.w - frame.w);
    let top = (y - frame.h / 2).clamp(0, PICTURE.h - frame.h);
    (frame.x - left, frame.y - top)
}

/// The part of the scene round the snapshot's middle that fits a frame.
pub fn scene(p: &mut Painter, view: &Snapshot, frame: Rect) {
    let corner = corner_for((view.middle.x, view.middle.y), frame);
    let sky = Daylight::at(view.scenery.time, view.scenery.is_raining).sky;
    p.clipped(frame, |p| {
        sky.patch(p, frame);
        scenery::picture(p, &view.scenery, corner);
    });
}

/// All of the scene from top to bottom, shrunk into a frame.
pub fn miniature(p: &mut Painter, view: &Snapshot, frame: Rect) {
    let sky = Daylight::at(view.scenery.time, view.scenery.is_raining).sky;
    let whole = frame.centred(frame.h * PICTURE.w / PICTURE.h, frame.h);
    p.clipped(frame, |p| {
        sky.patch(p, frame);
        scenery::miniature(p, &view.scenery, whole);
    });
}

/// Everyone at their size in the scene, from the knees up, and to both sides of what they came to see.
pub fn group(p: &mut Painter, view: &Snapshot, frame: Rect) {
    const SHOULDER_TO_SHOULDER: i32 = 19;
    const CUT_OFF: i32 = 3;
    let cast = &view.scenery.cast;
    p.clipped(frame, |p| {
        for (place, it) in cast.iter().enumerate().rev() {
            let inwards = people::WIDTH + (place / 2) as i32 * SHOULDER_TO_SHOULDER;
            let x = if place % 2 == 0 { frame.x + inwards } else { frame.right() - inwards };
            let still = Pose::facing(Direction::Down).scale(2);
            let pose = if place < 2 { still.waving(0) } else { still };
            people::draw(p, it.figure, x, frame.bottom() + CUT_OFF + 2 * (place / 2) as i32, pose);
        }
    });
}

/// Two heads along the bottom edge of a small print. They take turns by the photo's number.
pub fn pair(p: &mut Painter, view: &Snapshot, number: usize, frame: Rect) {
    const HEADS: usize = 2;
    let cast = &view.scenery.cast;
    let figures = cast.iter().cycle().skip(HEADS * number).take(HEADS.min(cast.len()));
    p.clipped(frame, |p| {
        for (place, it) in (0..).zip(figures) {
            let x = frame.centre_x() + (place - 1) * people::WIDTH;
            people::face(p, it.figure, x, frame.bottom() - people::FACE + place, 1);
        }
    });
}

/// The white border, in yellow for the one that is selected.
pub fn border(p: &mut Painter, rect: Rect, is_selected: bool) {
    p.canvas.blend(rect.moved(1, 1), INK, 35);
    p.canvas.fill(rect, if is_selected { YELLOW } else { WHITE });
    if is_selected {
        p.canvas.border(rect.inset(-1, -1), INK);
    }
}

/// The part of a scene round a point, by daylight.
pub fn cutting(p: &mut Painter, scene: &str, middle: (i32, i32), frame: Rect) {
    let (x, y) = corner_for(middle, frame);
    DAY.patch(p, frame);
    p.clipped(frame, |p| p.sprite(scene, x, y));
}

/// A print taped into what is left of a page, if that is enough.
pub fn keepsake(p: &mut Painter, scene: &str, middle: (i32, i32), room: Rect) {
    const LEAST: i32 = 30;
    if room.h < LEAST {
        return;
    }
    let card = room.inset(0, 2);
    border(p, card, false);
    p.canvas.border(card, GROUT);
    cutting(p, scene, middle, card.inset(3, 3));
    tape(p, card.x + 8, card.y - 2);
    tape(p, card.right() - 28, card.bottom() - 5);
}

/// A strip of striped paper tape.
pub fn tape(p: &mut Painter, x: i32, y: i32) {
    p.canvas.blend(Rect::new(x, y, 22, 7), PINK, 85);
    for left in (x + 1..x + 18).step_by(4) {
        p.canvas.line((left, y + 6), (left + 3, y), WHITE);
    }
}
