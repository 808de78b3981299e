//! The leader's steps, and the trail that the friends follow.

use std::collections::VecDeque;

use crate::base::input::{Direction, Pad};
use crate::base::units::{Percent, Ticks};
use crate::place::leg::Leg;
use crate::place::map::{Point, Pos, TILE, Tile};

/// A whole step. It has many divisors, so most speeds take a whole number of ticks.
const STRIDE: u32 = 14_400;

#[derive(Clone, Copy, Debug, Hash)]
struct Stride {
    from: Pos,
    direction: Direction,
    /// On another floor, if the step is onto stairs.
    to: Pos,
}

#[derive(Clone, Debug, Hash)]
pub(crate) struct Walker {
    at: Pos,
    /// The latest first: the leader takes the first, friend `i` the one `i` places behind it.
    trail: VecDeque<Stride>,
    friends: u8,
    progress: u32,
    /// How far past the end of a step the last tick went, which the next step starts with.
    overshoot: u32,
    facing: Direction,
    tapped: Option<Direction>,
    last_pressed: Direction,
    has_moved: bool,
    rested_for: Ticks,
}

/// Where one of the party is.
pub(crate) struct Footing {
    pub floor: u8,
    pub point: Point,
    pub facing: Direction,
}

impl Walker {
    pub fn new(leg: &Leg, friends: u8) -> Self {
        let facing = Direction::default();
        let trail = queue_behind(leg, leg.start, friends);
        Self {
            at: leg.start,
            trail,
            friends,
            progress: STRIDE,
            overshoot: 0,
            facing,
            tapped: None,
            last_pressed: facing,
            has_moved: false,
            rested_for: Ticks::ZERO,
        }
    }

    /// Has the party stand somewhere else than at the start.
    pub fn put(&mut self, leg: &Leg, at: Pos, facing: Direction) {
        (self.at, self.facing) = (at, facing);
        self.trail = queue_behind(leg, at, self.friends);
    }

    /// The tile that the leader is on, or is stepping onto.
    pub fn at(&self) -> Pos {
        self.at
    }

    /// Where the latest step began.
    pub fn came_from(&self) -> Pos {
        self.trail.front().map_or(self.at, |stride| stride.from)
    }

    /// Since coming into this station.
    pub fn has_moved(&self) -> bool {
        self.has_moved
    }

    pub fn facing(&self) -> Direction {
        self.facing
    }

    pub fn is_walking(&self) -> bool {
        self.progress < STRIDE
    }

    /// The direction of the step being taken.
    pub fn heading(&self) -> Option<Direction> {
        self.is_walking().then_some(self.facing)
    }

    /// Remembers a tap, even in the middle of a step.
    pub fn listen(&mut self, pad: &Pad) {
        if pad.presses().is_empty() {
            return;
        }
        if let Some(direction) =
            Direction::ALL.into_iter().find(|&direction| pad.walk_pressed(direction))
        {
            (self.tapped, self.last_pressed) = (Some(direction), direction);
        }
    }

    /// Wishes for one step, as a tap on its key does.
    pub fn lead(&mut self, direction: Direction) {
        self.tapped = Some(direction);
    }

    /// The ways that the player wants to go, the most wanted first. Holding two slides round corners.
    pub fn wishes<'a>(&mut self, pad: &'a Pad) -> impl Iterator<Item = Direction> + use<'a> {
        let held = std::iter::once(self.last_pressed)
            .chain(Direction::ALL)
            .filter(|&direction| pad.walk_held(direction));
        self.tapped.take().into_iter().chain(held)
    }

    pub fn turn(&mut self, direction: Direction) {
        self.facing = direction;
    }

    pub fn set_off(&mut self, direction: Direction, to: Pos) {
        (self.has_moved, self.rested_for) = (true, Ticks::ZERO);
        self.trail.push_front(Stride { from: self.at, direction, to });
        self.trail.truncate(usize::from(self.friends) + 1);
        (self.at, self.facing, self.progress) =
            (to, direction, std::mem::take(&mut self.overshoot));
    }

    /// Moves on through the step, and says whether that finished it.
    pub fn advance(&mut self, stride: Ticks, speed: Percent) -> bool {
        let reached = self.progress.saturating_add(speed.of(STRIDE / stride.0.max(1)).max(1));
        (self.progress, self.overshoot) =
            (reached.min(STRIDE), reached.saturating_sub(STRIDE).min(STRIDE - 1));
        !self.is_walking()
    }

    pub fn rest(&mut self) {
        (self.overshoot, self.tapped) = (0, None);
        self.rested_for.tick();
    }

    /// Friends who are still on another floor come and join the line.
    pub fn gather(&mut self, leg: &Leg) {
        let here = self.trail.iter().take_while(|it| it.from.floor == self.at.floor).count();
        if here < self.trail.len() && (here > 0 || !self.is_walking()) {
            self.trail.truncate(here);
            lengthen(&mut self.trail, leg, self.at, self.friends);
        }
    }

    /// Since the last step.
    pub fn rested_for(&self) -> Ticks {
        self.rested_for
    }

    /// Where the leader (0) or a friend (from 1) is.
    pub(crate) fn footing(&self, place: usize) -> Footing {
        let stand = |at: Pos, facing| Footing { floor: at.floor, point: Point::of(at), facing };
        match self.trail.get(place) {
            _ if place == 0 && !self.is_walking() => stand(self.at, self.facing),
            Some(stride) if self.is_walking() => {
                let point = Point::of(stride.from)
                    .moved(stride.direction, (self.progress * TILE as u32 / STRIDE) as i32);
                Footing { floor: stride.from.floor, point, facing: stride.direction }
            }
            Some(stride) => stand(stride.to, stride.direction),
            None => {
                stand(self.trail.back().map_or(self.at, |last| last.from), Direction::default())
            }
        }
    }
}

/// Where the friends would stand with the leader here, if there is room for them all.
pub(super) fn line_behind(
    leg: &Leg,
    leader: Pos,
    friends: u8,
) -> Option<impl Iterator<Item = Pos>> {
    let trail = queue_behind(leg, leader, friends);
    (trail.len() >= friends.into())
        .then(|| trail.into_iter().take(friends.into()).map(|it| it.from))
}

/// The steps that would have brought the party to the start, as far as there is room for them.
fn queue_behind(leg: &Leg, start: Pos, friends: u8) -> VecDeque<Stride> {
    let mut trail = VecDeque::new();
    lengthen(&mut trail, leg, start, friends);
    trail
}

fn lengthen(trail: &mut VecDeque<Stride>, leg: &Leg, start: Pos, friends: u8) {
    while trail.len() <= friends.into() {
        let to = trail.back().map_or(start, |stride| stride.from);
        let is_free = |at| {
            matches!(
                leg.map[at],
                Tile::Floor | Tile::Pavement | Tile::Paving | Tile::Lane(_) | Tile::Platform(_)
            ) && trail.iter().all(|s| s.to != at)
        };
        let sides = [Direction::Left, Direction::Right, Direction::Down, Direction::Up];
        let Some(side) = sides.into_iter().find(|&side| is_free(to.beside(side))) else { break };
        trail.push_back(Stride { from: to.beside(side), direction: side.opposite(), to });
    }
}
