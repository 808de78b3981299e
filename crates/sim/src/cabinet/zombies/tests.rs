use super::*;
use crate::base::event::Event;
use crate::cabinet::Heading;
use crate::testing::content;

fn tuning() -> &'static ZombiesTuning {
    &content().arcade.zombies
}

fn level(level: u32, seed: u64) -> Yard {
    Yard::new(level, Seed(seed), tuning())
}

/// Level 5, with the player in the middle facing right and these zombies standing at offsets.
fn staged(zombies: &[(Pace, i32)]) -> Yard {
    let (mut yard, middle) = (level(5, 1), FLOOR.centre());
    yard.player = Walker::new(middle, Direction::Right);
    yard.key = Some(WALKABLE.max);
    yard.zombies =
        zombies.iter().map(|&(pace, x)| still(pace, middle + Vector::new(x, 0))).collect();
    yard
}

fn still(pace: Pace, at: Vector) -> Zombie {
    let mut zombie = Zombie::new(pace, at);
    zombie.hesitating = Ticks::seconds(999);
    zombie
}

fn play(yard: &mut Yard, stick: Stick, ticks: u32) -> Events {
    let mut events = Events::default();
    (0..ticks).for_each(|_| yard.step(stick, tuning(), &mut events));
    events
}

#[test]
fn level_five_has_five_fast_and_ten_slow_zombies() {
    for (number, expected) in [(1, [1, 2]), (5, [5, 10]), (100, [100, 200])] {
        let yard = level(number, 0);
        let count = |pace| yard.zombies.iter().filter(|zombie| zombie.pace == pace).count();
        assert_eq!([Pace::Fast, Pace::Slow].map(count), expected);
    }
}

#[test]
fn each_level_has_more_shots_but_fewer_than_zombies() {
    for number in 1..=100 {
        let (yard, next) = (level(number, 0), level(number + 1, 0));
        assert!(yard.shots_left < next.shots_left);
        assert!((yard.shots_left as usize) < yard.zombies.len());
    }
}

#[test]
fn each_layout_is_new_and_starts_with_room_round_the_player() {
    let yards: Vec<_> = (0..30).map(|seed| level(20, seed)).collect();
    for yard in &yards {
        assert_eq!(yard.player.at, yard.start);
        assert_eq!((yard.start.y, yard.exit.y), (yards[0].start.y, yards[0].exit.y));
        assert!(yard.zombies.iter().all(|zombie| zombie.body.at.apart(yard.start) >= 200));
        assert!(yard.key.is_some_and(|key| WALKABLE.contains(key)));
    }
    let varies = |of: fn(&Yard) -> i32| yards.iter().any(|yard| of(yard) != of(&yards[0]));
    assert!(varies(|y| y.start.x) && varies(|y| y.exit.x) && varies(|y| y.key.unwrap().x));
}

#[test]
fn zombies_walk_one_slower_and_one_faster_than_the_player_and_stay_on_the_floor() {
    let mut yard = level(3, 4);
    let mut strides = std::collections::BTreeSet::new();
    for _ in 0..3_000 {
        let before = yard.zombies.clone();
        play(&mut yard, Stick::default(), 1);
        for (old, new) in before.iter().zip(&yard.zombies) {
            assert!(WALKABLE.contains(new.body.at));
            strides.insert((new.pace == Pace::Fast, (new.body.at - old.body.at).length()));
        }
    }
    assert_eq!(Vec::from_iter(strides), [(false, 0), (false, 2), (true, 0), (true, 4)]);
    play(&mut yard, Stick::pushed(Direction::Up), 1);
    assert_eq!(yard.player.at - yard.start, Vector::new(0, -3));
}

#[test]
fn walls_stop_the_player() {
    let mut yard = staged(&[]);
    play(&mut yard, Stick::pushed(Heading::of(Vector::new(-1, 1)).unwrap()), 400);
    assert_eq!(yard.player.at, Vector::new(WALKABLE.min.x, WALKABLE.max.y));
}

#[test]
fn touching_a_zombie_kills_and_the_same_level_comes_again() {
    let mut yard = staged(&[(Pace::Slow, 60)]);
    play(&mut yard, Stick::pushed(Direction::Right), 30);
    assert_eq!(yard.ending, Some(Ending::Died));
    let again = yard.next(Seed(2), tuning());
    assert_eq!((again.level, again.deaths, again.ending), (5, 1, None));
}

#[test]
fn one_shot_kills_two_zombies_and_vanishes_at_the_wall() {
    let mut yard = staged(&[(Pace::Slow, 100), (Pace::Fast, 200), (Pace::Slow, -100)]);
    play(&mut yard, Stick::FIRE, 1);
    assert!(yard.shot.unwrap().at.x - yard.player.at.x > 4, "it outruns the fast zombies");
    play(&mut yard, Stick::default(), 20);
    assert_eq!((yard.zombies.len(), yard.shot.is_some()), (1, true));
    play(&mut yard, Stick::default(), 20);
    assert_eq!((yard.zombies.len(), yard.shot, yard.shots_left), (1, None, 5));
}

#[test]
fn one_shot_is_in_the_air_at_a_time_until_none_are_left() {
    let mut yard = staged(&[]);
    play(&mut yard, Stick::FIRE, 20);
    assert_eq!(yard.shots_left, 5);
    play(&mut yard, Stick::FIRE, 400);
    assert_eq!((yard.shots_left, yard.shot), (0, None));
}

#[test]
fn on_the_start_door_nobody_is_caught_and_nobody_shoots() {
    let mut yard = level(1, 0);
    yard.zombies = vec![still(Pace::Fast, yard.start), still(Pace::Slow, yard.start)];
    play(&mut yard, Stick::FIRE, 10);
    assert_eq!((yard.ending, yard.shot, yard.shots_left), (None, None, 2));
}

#[test]
fn the_exit_is_locked_until_the_key_is_picked_up() {
    let mut yard = staged(&[]);
    yard.player.at = yard.exit + Vector::new(0, 60);
    let events = play(&mut yard, Stick::pushed(Direction::Up), 40);
    assert_eq!((yard.ending, events.as_slice()), (None, &[Event::Sound(Cue::DoorLocked)][..]));
    yard.key = Some(yard.exit + Vector::new(0, 120));
    play(&mut yard, Stick::pushed(Direction::Down), 40);
    assert_eq!((yard.key, yard.ending), (None, None));
    play(&mut yard, Stick::pushed(Direction::Up), 40);
    assert_eq!(yard.ending, Some(Ending::Cleared));
    assert_eq!(yard.next(Seed(2), tuning()).level, 6);
}
