//! Box Wars: turn and shoot whenever the cooldown allows, and back away in between.

use sim::arcade::boxwars::{Arena, BODY, FLOOR, PIXEL, SHOT_REACH, WALKABLE};
use sim::arcade::{Heading, Vector};
use sim::units::Ticks;

use super::{Move, aim, cheapest};

/// How far ahead a course is judged.
const STRIDE: i32 = 8 * PIXEL;
/// The distance that it likes to keep.
const BERTH: i32 = 5 * BODY;
/// Below this many hit points it goes for hearts.
const WOUNDED: u8 = 85;

pub(super) fn decide(arena: &Arena) -> Move {
    if arena.player.cooldown <= Ticks::ONE
        && let Some(heading) = target(arena)
    {
        return Move { heading: Some(heading), fire: true };
    }
    let (at, goal) = (arena.player.body.at, goal(arena));
    let heading = cheapest(|heading| {
        let to = WALKABLE.clamp(at + heading.map_or(Vector::ZERO, |heading| heading.step(STRIDE)));
        let depths = arena.enemies.iter().map(|enemy| (BERTH - enemy.body.at.apart(to)).max(0));
        (goal - to).length() + depths.map(|depth| depth * depth / BODY).sum::<i32>()
    });
    Move { heading, fire: false }
}

/// The way to the nearest enemy that is in line.
fn target(arena: &Arena) -> Option<Heading> {
    let offsets = arena.enemies.iter().map(|enemy| enemy.body.at - arena.player.body.at);
    let in_line = offsets.filter_map(|offset| Some((offset.length(), aim(offset, SHOT_REACH)?)));
    in_line.min_by_key(|&(distance, _)| distance).map(|(_, heading)| heading)
}

/// The nearest heart if it needs one, or else the middle, where there is room to back away.
fn goal(arena: &Arena) -> Vector {
    let hearts = arena.hearts.iter().filter(|_| arena.player.hit_points < WOUNDED);
    let nearest =
        hearts.map(|heart| heart.at).min_by_key(|heart| heart.apart(arena.player.body.at));
    nearest.unwrap_or(FLOOR.centre())
}
