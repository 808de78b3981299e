//! What a traveller has to decide about is in sight, and nothing on the screen points elsewhere.

use super::*;
use crate::base::text::Text;
use crate::place::leg::Edge;
use crate::place::map::{Fixture, Tile, Track};
use crate::place::station::{Station, Walker};

fn stand_still(traveller: &mut Traveller, time: Ticks) {
    (0..time.0).for_each(|_| traveller.tick(Keys::NONE));
}

#[test]
fn the_exit_is_not_offered_to_one_who_has_just_come_in() {
    let mut traveller = Traveller::new(journey("Shinjuku", "Gotokuji"));
    traveller.tick(Keys::NONE);
    assert!(traveller.run.station.is_beside(Tile::Fixture(Fixture::Exit)));
    assert_eq!(traveller.view().deed, None);
}

#[test]
fn friends_who_come_in_from_the_street_stand_in_line_on_its_pavement() {
    let traveller = Traveller::new(journey("Shinjuku", "Gotokuji"));
    let station = &traveller.run.station;
    assert!(station.is_beside(Tile::Pavement));
    let mut walker = Walker::new(&station.leg, 4);
    walker.put(&station.leg, station.walker.at(), station.walker.facing());
    let mut places = Vec::from_iter((0..=4).map(|place| walker.footing(place).point));
    places.dedup();
    assert_eq!(places.len(), 5);
}

#[test]
fn the_side_of_a_standing_train_can_be_read_from_anywhere_beside_it() {
    for (from, to) in [("新宿", "豪徳寺"), ("経堂", "新宿"), ("西新宿", "池袋"), ("東京", "鎌倉")]
    {
        let mut traveller = Traveller::new(journey(from, to));
        let track = traveller.run.track_to_take().unwrap();
        traveller.stand_at(track).play(Traveller::hurry, Traveller::can_board);
        let leg = Arc::clone(&traveller.run.station.leg);
        let edge = leg.platform(track).unwrap().edge;
        let reach = edge.cars * Edge::CAR_LENGTH / 2 + 2;
        let along = (-reach..=reach).map(|dx| Pos { x: edge.middle().x + dx, ..edge.middle() });
        for at in along.filter(|&at| leg.map[at] == Tile::Platform(track)) {
            traveller.run.station.walker.put(&leg, at, edge.rails);
            for _ in 0..traveller.view().reading.unwrap().pages {
                let scene = traveller.view().scene;
                let (blind, covered) = (scene.own_blind(), &scene.covered);
                assert!(scene.legible_blind(track).is_some(), "{from} {at}: {blind:?} {covered:?}");
                traveller.run.learning.pages_turned += 1;
            }
        }
    }
}

#[test]
fn while_a_train_stands_there_the_panel_names_no_other() {
    let mut traveller = Traveller::new(journey("Shinjuku", "Gotokuji"));
    let track = traveller.run.track_to_take().unwrap();
    let trains_named = |it: &Traveller| {
        let lines = ReadingSpot::Platform(track).lines(&it.run.station, content());
        lines.iter().filter(|line| line.text.words().any(|word| ja(word) == "行き")).count()
    };
    assert_eq!(
        trains_named(traveller.stand_at(track).play(Traveller::hurry, Traveller::can_board)),
        1
    );
    let is_gone = |it: &Traveller| !it.can_board();
    assert_eq!(trains_named(traveller.play(Traveller::hurry, is_gone)), 3);
}

#[test]
fn the_panel_turns_back_to_name_a_train_that_opens_its_doors() {
    let mut traveller = Traveller::new(journey("Shinjuku", "Gotokuji"));
    traveller.queue_between_trains().run.learning.pages_turned = 1;
    traveller.play(Traveller::hurry, Traveller::can_board);
    stand_still(&mut traveller, content().tuning.reading.page * 2);
    let board = traveller.view().reading.unwrap();
    assert!(board.pages > 1 && board.page == 0, "page {} of {}", board.page, board.pages);
}

#[test]
fn a_trains_stops_come_before_the_next_train() {
    let mut traveller = Traveller::new(journey("Shinjuku", "Gotokuji"));
    let track = traveller.run.track_to_take().unwrap();
    traveller.stand_at(track).queue_between_trains();
    let lines = ReadingSpot::Platform(track).lines(&traveller.run.station, content());
    let kinds = lines.iter().flat_map(|line| line.text.words().map(ja));
    let kinds: Vec<_> = kinds.filter(|word| ["行き", "停車駅"].contains(word)).collect();
    assert_eq!(kinds, ["行き", "停車駅", "行き", "行き"]);
}

#[test]
fn on_board_the_bar_has_even_a_long_stop_in_japanese() {
    let mut traveller = Traveller::new(journey("天空橋", "羽田空港第3ターミナル"));
    traveller.until(|it| it.ride().is_some() && it.view().toast().is_none());
    assert_eq!(traveller.view().hud.next_stop().ja, Some("羽田空港第3ターミナル"));
}

#[test]
fn one_who_has_got_off_sees_the_departures_only_on_turning_to_the_trains() {
    let mut traveller = Traveller::new(journey("Shinjuku", "Gotokuji"));
    traveller.take(|train| is_a("急行")(train) && train.stops_to(word("経堂")).is_some());
    stand_still(traveller.until_it(Happening::Alighted), Ticks::seconds(6));
    let queue = traveller.bench.viewing().say(Text::JourneyQueue);
    assert!(traveller.view().reading.is_none());
    assert!(traveller.view().prompts.iter().all(|prompt| prompt.label != queue));

    let rails = traveller.run.station.platform().unwrap().edge.rails;
    traveller.tick(rails.key().into());
    stand_still(&mut traveller, Ticks::seconds(1));
    assert!(traveller.view().reading.is_some_and(|it| it.is_board));
}

#[test]
fn the_first_sign_in_a_hub_does_not_lead_a_party_away_from_the_stairs() {
    for hub in ["新宿", "渋谷", "上野", "秋葉原", "新橋", "品川", "代々木"] {
        let journey = journey(hub, "経堂");
        let leg = content().station_on(&journey, journey.from).unwrap();
        let mut station = Station::new(leg.clone(), Seed(0), 4, content().world());
        for edge in leg.platforms.iter().map(|platform| platform.edge) {
            station.walker.put(&leg, edge.middle(), edge.rails);
            station.step_into_plain_sight(4, true);
            let leader = station.walker.at();
            let nearest = |spots: Vec<Pos>| {
                let here = spots.into_iter().filter(|at| at.floor == leader.floor);
                here.min_by_key(|at| at.steps_to(leader)).unwrap()
            };
            let sign = nearest(leg.signs.keys().copied().collect());
            let stairs = nearest(leg.map.find_by(|tile| tile.is_stairs()).collect());
            let is_between = stairs.y == sign.y && (leader.x - stairs.x) * (sign.x - stairs.x) < 0;
            assert!(!is_between, "{hub}: the party at {leader}, the sign at {sign}");
        }
    }
}

#[test]
fn a_platform_is_at_hand_from_among_its_benches_but_not_through_a_wall() {
    let journey = journey("新宿", "経堂");
    let leg = content().station_on(&journey, journey.from).unwrap();
    let mut station = Station::new(leg.clone(), Seed(0), 0, content().world());
    let edge = leg.platform(Track(6)).unwrap().edge;
    let back = |at: &Pos| Some(at.beside(edge.rails.opposite()));
    let rows = std::iter::successors(Some(edge.middle()), back).take(6);
    let counts = rows.map(|at| {
        station.walker.put(&leg, at, edge.rails);
        station.platforms_at_hand().count()
    });
    assert_eq!(Vec::from_iter(counts), [1, 1, 1, 0, 0, 0]);
}

#[test]
fn the_street_is_dark_only_at_night() {
    for (hour, is_dark) in [(10, false), (21, true)] {
        let journey = Journey { starts: TimeOfDay::at(hour, 0), ..journey("梅ヶ丘", "経堂") };
        let mut traveller = Traveller::new(journey);
        traveller.until(|it| it.view().street.is_some());
        assert_eq!(traveller.view().street.unwrap().is_dark, is_dark);
    }
}

#[test]
fn the_clock_does_not_race_while_the_party_looks_for_the_way_out() {
    let mut traveller = Traveller::new(journey("梅ヶ丘", "豪徳寺"));
    let got_off = traveller.until_it(Happening::Alighted).time();
    stand_still(&mut traveller, TimeOfDay::MINUTE * 2);
    assert_eq!(traveller.time() - got_off, TimeOfDay::MINUTE * 2);
}

#[test]
fn a_stop_that_flew_past_is_spoken_of_only_until_the_next() {
    let mut traveller = Traveller::new(journey("Shinjuku", "Gotokuji"));
    traveller.take(|train| is_a("急行")(train) && train.stops_to(word("経堂")).is_some());
    let tip = |it: &Traveller| match it.view().minigame {
        Some(MinigameView::Ride(ride)) => ride.tip.unwrap_or_default(),
        _ => String::new(),
    };
    traveller.until(|it| tip(it).starts_with("That was 豪徳寺"));
    let passed = traveller.ride().unwrap().passed();
    traveller.play(|_| Keys::NONE, |it| it.ride().unwrap().passed() > passed);
    assert_eq!(tip(&traveller), "豪徳寺 is behind you. Get off!");
}

#[test]
fn the_bar_keeps_its_flag_when_it_has_no_room_for_the_goal() {
    let mut traveller = Traveller::new(journey("上野", "Tokyo Tower"));
    traveller.stand_at(traveller.run.track_to_take().unwrap());
    traveller.until(|it| it.view().speech.is_none());
    let first = traveller.view().overlay.bar.remove(0);
    assert_eq!((first.gauge, &*first.text), (Gauge::Destination, "Hamamatsucho"));
}

#[test]
fn the_plates_along_a_first_trip_are_enough_for_the_notebooks_first_page() {
    let mut traveller = Traveller::new(journey("下北沢", "豪徳寺"));
    traveller.arrive();
    let open = traveller.bench.viewing().leafing().open().map(|it| &content().pages[it].name);
    assert_eq!(Vec::from_iter(open), ["gate", "morning", "lay_of_the_land"]);
}

#[test]
fn by_touch_boarding_never_takes_the_place_of_the_button_for_waiting() {
    let mut traveller = Traveller::new(journey("Shinjuku", "Gotokuji"));
    traveller.queue_between_trains().run.station.walker.turn(crate::base::input::Direction::Left);
    traveller.play(|_| Keys::NONE, Traveller::can_board).bench.session.by_touch = true;
    let say = |text| traveller.bench.viewing().say(text);
    let labels: Vec<_> = traveller.view().prompts.iter().map(|prompt| prompt.label).collect();
    assert_eq!(labels, [Text::PromptBoard, Text::JourneyQueue, Text::PromptPause].map(say));
}
