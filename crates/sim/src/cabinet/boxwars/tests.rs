use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::base::input::Direction;
use crate::base::units::Percent;
use crate::cabinet::Heading;
use crate::testing::content;

fn tuning() -> &'static BoxWarsTuning {
    &content().arcade.boxwars
}

/// An arena in which nobody arrives but these, each so many pixels to the player's right.
fn staged(enemies: &[(Race, i32)]) -> Arena {
    let mut arena = Arena::new(Seed(1), tuning());
    let place = |pixels| FLOOR.centre() + Vector::new(pixels * PIXEL, 0);
    arena.enemies =
        enemies.iter().map(|&(race, x)| Fighter::new(race, place(x), tuning())).collect();
    arena.player.body.facing = Direction::Right.into();
    arena.wave.rest = Ticks::seconds(999);
    arena
}

fn play(arena: &mut Arena, stick: Stick, ticks: u32) {
    (0..ticks).for_each(|_| arena.step(stick, tuning(), &mut Events::default()));
}

#[test]
fn shots_go_the_way_the_player_last_moved_and_wait_for_the_cooldown() {
    let mut arena = staged(&[]);
    play(&mut arena, Stick::pushed(Direction::Left), 1);
    play(&mut arena, Stick::FIRE, tuning().human.cooldown.0);
    assert_eq!(Vec::from_iter(arena.shots.iter().map(|s| s.heading)), [Direction::Left.into()]);
    play(&mut arena, Stick::FIRE, 1);
    assert_eq!(arena.shots.len(), 2);
}

#[test]
fn an_enemy_hurts_only_on_contact_and_once_a_cooldown() {
    let mut arena = staged(&[]);
    arena.player.body.at = WALKABLE.min;
    arena.enemies.push(Fighter::new(Race::Orc, WALKABLE.min + Vector::new(BODY + 60, 0), tuning()));
    play(&mut arena, Stick::default(), 9);
    assert_eq!(arena.player.hit_points, 100);
    play(&mut arena, Stick::default(), tuning().orc.cooldown.0);
    assert_eq!(arena.player.hit_points, 100 - tuning().orc.damage);
    play(&mut arena, Stick::default(), 1);
    assert_eq!(arena.player.hit_points, 100 - 2 * tuning().orc.damage);
}

#[test]
fn orcs_are_slow_and_tough_and_skeletons_quick_and_frail() {
    let [orc, skeleton] = [Race::Orc, Race::Skeleton].map(|race| {
        let mut arena = staged(&[(race, 100)]);
        play(&mut arena, Stick::default(), 30);
        let distance = arena.enemies[0].body.at.apart(arena.player.body.at);
        while arena.kills == 0 {
            play(&mut arena, Stick::FIRE, 1);
        }
        (distance, arena.age)
    });
    assert!(skeleton.0 < orc.0 && orc.0 < 100 * PIXEL);
    assert!(skeleton.1 < orc.1);
}

#[test]
fn a_queue_spreads_into_a_crowd() {
    let mut arena = staged(&[20, 30, 40, 50].map(|x| (Race::Skeleton, x)));
    let mut harmless = tuning().clone();
    (harmless.skeleton.damage, harmless.human.recoil) = (0, 0);
    (0..600).for_each(|_| arena.step(Stick::default(), &harmless, &mut Events::default()));
    assert!(arena.enemies.iter().filter(|enemy| enemy.touches(arena.player.body.at)).count() >= 3);
}

#[test]
fn a_dropped_heart_heals_but_never_above_a_hundred() {
    let mut generous = tuning().clone();
    generous.hearts.chance = Percent::FULL;
    for (before, after) in [(50, 50 + generous.hearts.heal), (95, 100), (100, 100)] {
        let mut arena = staged(&[(Race::Skeleton, 40)]);
        (0..60).for_each(|_| arena.step(Stick::FIRE, &generous, &mut Events::default()));
        assert_eq!((arena.kills, arena.hearts.len()), (1, 1));
        arena.player.hit_points = before;
        play(&mut arena, Stick::pushed(Direction::Right), 60);
        assert_eq!((arena.player.hit_points, arena.hearts.len()), (after, 0));
    }
}

#[test]
fn clearing_a_wave_starts_a_larger_one() {
    let mut arena = Arena::new(Seed(3), tuning());
    let mut kills = vec![0];
    while arena.wave.number < 4 {
        arena.enemies.iter_mut().for_each(|enemy| enemy.hit_points = 0);
        play(&mut arena, Stick::default(), 1);
        kills.resize(arena.wave.number as usize, arena.kills);
    }
    assert_eq!(kills, [0, 5, 5 + 8, 5 + 8 + 11]);
}

#[test]
fn orc_human_and_skeleton_take_turns_to_pace_there_and_back() {
    let seen = [10, 590, 610, 1_210, 1_810].map(|age| Pacer::at(Ticks(age)));
    let (left, right) = (Direction::Left, Direction::Right);
    assert_eq!(seen.map(|pacer| pacer.along), [10; 5]);
    assert_eq!(seen.map(|pacer| pacer.side), [right, left, right, right, right]);
    let (orc, human, skeleton) = (Race::Orc, Race::Human, Race::Skeleton);
    assert_eq!(seen.map(|pacer| pacer.race), [orc, orc, human, skeleton, orc]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 12,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_two_bodies_ever_overlap(
        seed: u64,
        wave in 1..30_u32,
        moves in prop::collection::vec((0..9_usize, any::<bool>()), 40),
    ) {
        let mut arena = Arena::new(Seed(seed), tuning());
        arena.wave = Wave::new(wave, &tuning().waves);
        for (way, fire) in moves {
            let mut stick = if fire { Stick::FIRE } else { Stick::default() };
            stick.heading = Heading::all().nth(way);
            for _ in 0..20 {
                arena.player.hit_points = u8::MAX;
                play(&mut arena, stick, 1);
                let places: Vec<_> = arena.places().collect();
                for (index, &place) in places.iter().enumerate() {
                    prop_assert!(WALKABLE.contains(place));
                    prop_assert!(places[..index].iter().all(|other| other.apart(place) >= BODY));
                }
            }
        }
    }
}
