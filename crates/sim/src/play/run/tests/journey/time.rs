//! The clock, the boards, and how long anything takes at the keys.

use super::*;
use crate::place::leg::Service;
use crate::place::train::Phase;

#[test]
fn the_next_train_is_never_more_than_fifteen_seconds_away_and_comes_as_the_board_said() {
    for (from, to) in [("梅ヶ丘", "豪徳寺"), ("奥多摩", "青梅"), ("新宿", "豪徳寺")]
    {
        let mut traveller = Traveller::new(journey(from, to));
        let track = traveller.run.track_to_take().unwrap();
        traveller.stand_at(track);
        let tuning = &content().tuning.trains;
        let train = |it: &Traveller| it.run.station.timetable.train(it.run.leg(), track, tuning);
        traveller.play(|_| Keys::NONE, |it| train(it).phase == Phase::Leaving);
        let listed = traveller.run.station.timetable.listing(traveller.run.leg(), track, tuning);
        assert_eq!(listed.trains.len(), 3);
        for promised in &listed.trains[1..] {
            traveller.play(|_| Keys::NONE, |it| !train(it).is_in());
            let since = traveller.run.clock;
            traveller.play(|_| Keys::NONE, |it| train(it).is_in());
            assert!(
                traveller.run.clock - since <= Ticks::seconds(15),
                "{from}: {:?}",
                traveller.run.clock - since
            );
            assert_eq!(
                (train(&traveller).working, Some(traveller.time())),
                (promised.working, promised.due)
            );
        }
    }
}

#[test]
fn an_express_is_announced_and_runs_through_a_small_station() {
    let mut traveller = Traveller::new(journey("梅ヶ丘", "豪徳寺"));
    let track = traveller.run.track_to_take().unwrap();
    let warns =
        |it: &Traveller| it.view().caption.is_some_and(|it| it.text().contains("通過します"));
    traveller.stand_at(track).play(|_| Keys::NONE, warns);
    let passes = Happening::Train { track, phase: Phase::Passing, empty: false };
    traveller.play(|it| it.tap(Key::Enter), |it| it.run.happenings().contains(&passes));
    assert!(traveller.ride().is_none());
}

#[test]
fn a_held_arrow_hurries_only_as_far_as_the_next_decision() {
    let mut traveller = Traveller::new(journey("梅ヶ丘", "豪徳寺"));
    traveller.queue_between_trains();
    let (place, since) = (traveller.run.leader(), traveller.run.clock);
    traveller.play(|_| Key::Right.into(), Traveller::can_board);
    assert!(traveller.run.clock - since < Ticks::seconds(3));
    let opened = traveller.run.clock;
    traveller.play(|_| Key::Right.into(), |it| it.run.clock - opened > Ticks::seconds(8));
    assert!(traveller.can_board() && traveller.run.leader() == place);
}

#[test]
fn a_hurried_ride_takes_at_most_forty_seconds_and_the_clock_keeps_the_timetable() {
    for (from, to) in
        [("西馬込", "押上"), ("高尾", "東京"), ("大宮", "大船"), ("三ノ輪橋", "面影橋")]
    {
        let mut traveller = Traveller::new(journey(from, to));
        let Some(Step::Ride(ride)) = traveller.run.directions() else { panic!() };
        let (usual, minutes) = (ride.train.clone(), ride.minutes);
        traveller.take(|train| *train == usual);
        let (since, left_at) = (traveller.run.clock, traveller.time());
        traveller.until_it(Happening::Alighted);
        assert!(
            traveller.run.clock - since <= Ticks::seconds(40),
            "{from}: {}",
            traveller.run.clock - since
        );
        let ridden = traveller.time().minutes() - left_at.minutes();
        assert!(
            (u32::from(minutes)..=u32::from(minutes) + 4).contains(&ridden),
            "{from}: {ridden}"
        );
    }
}

#[test]
fn one_tap_lets_a_train_go() {
    let mut traveller = Traveller::new(journey("梅ヶ丘", "豪徳寺"));
    traveller.queue_between_trains();
    traveller.play(|_| Keys::NONE, Traveller::can_board).tick(Key::Right.into());
    let tapped = traveller.run.clock;
    traveller.play(|_| Keys::NONE, |it| !it.can_board());
    assert!(traveller.run.clock - tapped < Ticks::seconds(3), "{}", traveller.run.clock - tapped);
}

#[test]
fn a_tap_too_many_to_hurry_does_not_wave_the_train_on() {
    let mut traveller = Traveller::new(journey("梅ヶ丘", "豪徳寺"));
    traveller.queue_between_trains();
    traveller.play(|it| it.tap(Key::Right), Traveller::can_board);
    (0..20).for_each(|_| traveller.tick(traveller.tap(Key::Right)));
    (0..Ticks::seconds(4).0).for_each(|_| traveller.tick(Keys::NONE));
    assert!(traveller.can_board());
}

#[test]
fn where_trains_only_arrive_the_right_arrow_walks() {
    let mut traveller = Traveller::new(journey("中野", "高田馬場"));
    let leg = traveller.run.station.leg.clone();
    let edge = leg.platforms.iter().find(|it| it.service == Service::ArrivalOnly).unwrap().edge;
    traveller.run.station.walker.put(&leg, edge.middle(), edge.rails);
    for keys in [Keys::NONE, Key::Right.into()] {
        (0..60).for_each(|_| traveller.tick(keys));
    }
    assert!(traveller.run.leader().x > edge.middle().x);
}
