//! From a finger or the mouse on the frame to what is touched in each tick.

use std::collections::VecDeque;

use commands::script::Pointer;
use sim::input::{Control, Direction, Pick, Target};

use crate::gfx::Targets;

/// A finger that slides this many pixels from a menu's item is not choosing it. It moves the
/// cursor of a long list by one for each such stretch.
const SLIDE: i32 = 12;

#[derive(Clone, Copy, Debug)]
enum Touch {
    /// A button or a word, from the moment that the finger comes down.
    Holding(Target),
    Dragging(i32, i32),
    /// A menu's item is chosen only when the finger lifts, since it may be about to scroll.
    Picking(Picking),
    /// A slip follows the finger, which is here.
    Carrying(i32, i32),
    /// From this height, which follows the finger a row at a time.
    Scrolling(i32),
}

#[derive(Clone, Copy, Debug)]
struct Picking {
    pick: Pick,
    x: i32,
    y: i32,
    scrolls: bool,
    can_be_carried: bool,
}

impl Picking {
    /// What the touch is once the finger has come here.
    fn slid_to(self, x: i32, y: i32) -> Touch {
        let (across, along) = ((x - self.x).abs(), (y - self.y).abs());
        let is_a_scroll = self.scrolls && !(self.can_be_carried && across >= along);
        if across.max(along) < SLIDE {
            Touch::Picking(self)
        } else if is_a_scroll {
            Touch::Scrolling(self.y)
        } else if self.can_be_carried {
            Touch::Carrying(x, y)
        } else {
            Touch::Holding(Target::Nothing)
        }
    }
}

/// Gives every touch and lift a tick of its own, however they fall within frames.
#[derive(Debug, Default)]
pub(crate) struct Finger {
    waiting: VecDeque<Pointer>,
    touch: Option<Touch>,
    /// On a button outside the frame, or by being carried off.
    chosen: Option<Pick>,
    height: i32,
    /// A row has just been scrolled, and the arrow must come up before the next.
    is_resting: bool,
}

impl Finger {
    pub fn point(&mut self, pointer: Pointer) {
        let is_a_slide = |before: Option<&Pointer>| match before {
            Some(&pointer) => pointer != Pointer::Lifted,
            None => self.touch.is_some(),
        };
        // Of the slides that wait for one tick, only the last matters.
        if pointer != Pointer::Lifted && is_a_slide(self.waiting.iter().nth_back(1)) {
            self.waiting.pop_back_if(|last| *last != Pointer::Lifted);
        }
        self.waiting.push_back(pointer);
    }

    pub fn choose(&mut self, pick: Pick) {
        self.chosen = Some(pick);
    }

    /// Whether it is down, or will be once what waits has been played.
    pub fn is_down(&self) -> bool {
        self.waiting.back().map_or(self.touch.is_some(), |&last| last != Pointer::Lifted)
    }

    /// Where it is, while it carries a slip.
    pub fn carrying(&self) -> Option<(i32, i32)> {
        match self.touch? {
            Touch::Carrying(x, y) => Some((x, y)),
            _ => None,
        }
    }

    /// Whether the next tick needs to know what is in the frame.
    pub fn needs_targets(&self) -> bool {
        match (self.waiting.front(), self.touch) {
            (Some(Pointer::At(..)), touch) => touch.is_none(),
            (Some(Pointer::Lifted), touch) => {
                matches!(touch, Some(Touch::Picking(_) | Touch::Carrying(..)))
            }
            (None, _) => false,
        }
    }

    pub fn next_tick(&mut self, targets: &Targets) -> Option<Target> {
        if let Some(pick) = self.chosen.take() {
            return Some(pick.into());
        }
        match (self.waiting.pop_front(), self.touch) {
            (Some(Pointer::Lifted), _) => return self.lift(targets),
            (Some(Pointer::At(x, y)), None) => self.come_down(x, y, targets),
            (Some(Pointer::At(x, y)), Some(touch)) => self.slide(touch, x, y),
            (None, _) => {}
        }
        match self.touch? {
            Touch::Holding(target) => Some(target),
            Touch::Dragging(x, y) => Some(Target::Picture { x, y }),
            Touch::Picking(_) | Touch::Carrying(..) => None,
            Touch::Scrolling(from) => self.scroll(from),
        }
    }

    fn come_down(&mut self, x: i32, y: i32, targets: &Targets) {
        self.touch = Some(match targets.at(x, y) {
            Target::Picture { x, y } => Touch::Dragging(x, y),
            Target::Pick(pick) => {
                let can_be_carried = targets.can_be_carried(pick);
                Touch::Picking(Picking { pick, x, y, scrolls: targets.scrolls(), can_be_carried })
            }
            target => Touch::Holding(target),
        });
    }

    fn slide(&mut self, touch: Touch, to_x: i32, to_y: i32) {
        self.height = to_y;
        self.touch = Some(match touch {
            Touch::Dragging(..) => Touch::Dragging(to_x, to_y),
            Touch::Carrying(..) => Touch::Carrying(to_x, to_y),
            Touch::Picking(picking) => picking.slid_to(to_x, to_y),
            touch => touch,
        });
        if let (Touch::Picking(picking), Some(_)) = (touch, self.carrying()) {
            self.choose(picking.pick.confirmed_if(false));
        }
    }

    fn scroll(&mut self, from: i32) -> Option<Target> {
        let slid = self.height - from;
        if std::mem::take(&mut self.is_resting) || slid.abs() < SLIDE {
            return None;
        }
        (self.touch, self.is_resting) =
            (Some(Touch::Scrolling(from + SLIDE * slid.signum())), true);
        Some(Control::Arrow(if slid < 0 { Direction::Down } else { Direction::Up }).into())
    }

    /// The screen may have moved on under the finger.
    fn lift(&mut self, targets: &Targets) -> Option<Target> {
        match self.touch.take()? {
            Touch::Picking(picking) => Some(picking.pick.into()).filter(|&it| targets.offers(it)),
            Touch::Carrying(x, y) => targets.blank_at(x, y).map(Target::from),
            _ => None,
        }
    }
}
