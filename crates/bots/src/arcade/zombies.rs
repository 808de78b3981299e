//! Zombies: make for the key and the exit, round where the zombies are about to be.

use sim::arcade::zombies::{BODY, WALKABLE, Yard, Zombie};
use sim::arcade::{Heading, Vector};
use sim::units::Ticks;

use super::{Move, aim, cheapest};

/// About how far the player walks in a tick.
const PACE: i32 = 3;
/// The moments to come at which a course is checked, in ticks.
const LOOK_AHEAD: [i32; 7] = [1, 3, 6, 9, 13, 17, 22];
/// Zombies farther off than this cannot arrive within the look-ahead.
const SIGHT: i32 = 200;
/// The distance that it likes to keep.
const BERTH: i32 = BODY + 16;
const SHOOTING_RANGE: i32 = 60;
/// After this long on one level it runs straight for the goal, so that no level lasts for ever.
const PATIENCE: Ticks = Ticks::seconds(40);

pub(super) fn decide(yard: &Yard) -> Move {
    let (at, goal) = (yard.player.at, yard.key.unwrap_or(yard.exit));
    let minds = |zombie: &&Zombie| yard.age < PATIENCE && zombie.body.at.apart(at) < SIGHT;
    let near: Vec<_> = yard.zombies.iter().filter(minds).collect();
    if let Some(heading) = target(yard, &near) {
        return Move { heading: Some(heading), fire: true };
    }
    let heading = cheapest(|heading| {
        let step = heading.map_or(Vector::ZERO, |heading| heading.step(PACE));
        let after = |ticks| WALKABLE.clamp(at + step * ticks);
        let danger = LOOK_AHEAD.map(|ticks| danger(yard, &near, after(ticks), ticks));
        (goal - after(6)).length() + danger.iter().sum::<i32>()
    });
    Move { heading, fire: false }
}

/// The way to shoot, if a zombie is too close and in line.
fn target(yard: &Yard, near: &[&Zombie]) -> Option<Heading> {
    let at = yard.player.at;
    if yard.shots_left == 0 || yard.shot.is_some() || yard.is_safe(at) {
        return None;
    }
    let offsets = near.iter().map(|zombie| zombie.body.at - at);
    offsets
        .filter(|offset| offset.length() < SHOOTING_RANGE)
        .find_map(|offset| aim(offset, BODY / 2))
}

/// How bad it is to be here in so many ticks. Sooner is worse.
fn danger(yard: &Yard, near: &[&Zombie], at: Vector, ticks: i32) -> i32 {
    if yard.is_safe(at) {
        return 0;
    }
    let intrusion = |zombie: &&Zombie| {
        let walked = (ticks - zombie.hesitating.0.cast_signed()).max(0);
        (BERTH - (zombie.body.at + zombie.step * walked).apart(at)).max(0)
    };
    near.iter().map(intrusion).map(|depth| depth * depth * 4 / (ticks + 3)).sum()
}
