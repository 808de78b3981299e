//! Each way of getting lost or held up happens, and is mended.

use super::*;
use crate::place::map::{Fixture, Track};

fn ride_view<'a>(traveller: &'a Traveller) -> crate::play::minigame::RideView<'a> {
    match traveller.view().minigame {
        Some(MinigameView::Ride(ride)) => ride,
        _ => panic!("not on a train"),
    }
}

fn says(traveller: &Traveller, japanese: &str) -> bool {
    traveller.view().caption.is_some_and(|caption| caption.text().contains(japanese))
}

fn board(traveller: &Traveller) -> String {
    let station = &traveller.run.station;
    let lines = ReadingSpot::at_hand(station).unwrap().lines(station, content());
    let tokens = lines.iter().flat_map(|line| &line.text.0);
    tokens.map(|token| content().dictionary.spell(token)).collect()
}

#[test]
fn an_express_flies_past_the_stop_and_the_party_gets_back_from_the_next() {
    let mut traveller = Traveller::new(journey("Shinjuku", "Gotokuji"));
    traveller.take(|train| is_a("急行")(train) && train.stops_to(word("経堂")).is_some());
    traveller.until_it(Happening::WentAstray(Mistake::FlewPast));
    let passing = ride_view(&traveller).passing.unwrap();
    assert_eq!((&*passing.stop.name.ja, passing.label.is_some()), ("豪徳寺", true));
    let noticed = traveller.run.clock;
    traveller.until(|it| it.here() == "豪徳寺");
    assert!(
        traveller.run.clock - noticed < Ticks::seconds(60),
        "{}",
        traveller.run.clock - noticed
    );

    let report = traveller.arrive();
    assert_eq!(stations_got_off_at(&report), ["経堂", "豪徳寺"]);
    assert_eq!((report.diary.errands[0].mistakes, report.diary.errands[0].first_try), (1, false));
    assert_eq!(report.spent, Traveller::new(journey("Shinjuku", "Gotokuji")).arrive().spent);
    assert!(traveller.bench.save.heard.has_begun("flew-past-felix-1"));
}

#[test]
fn a_train_that_ends_short_turns_the_party_out_and_a_later_one_takes_it_on() {
    let mut traveller = Traveller::new(journey("大森", "鶴見"));
    traveller.take(|train| ja(train.terminus()) == "蒲田");
    traveller.play(|_| Keys::NONE, |it| it.ride().is_none());
    assert!(traveller.has(Happening::WentAstray(Mistake::EndedShort)));
    assert_eq!(stations_got_off_at(&traveller.arrive()), ["蒲田", "鶴見"]);
}

#[test]
fn a_through_train_carries_the_party_onto_another_companys_line_and_it_finds_another_way() {
    let mut traveller = Traveller::new(journey("下北沢", "新宿"));
    traveller.take(|train| train.runs_through_onto(&content().network) == Some(line("chiyoda")));
    traveller.until_it(Happening::WentAstray(Mistake::RanThrough));
    assert_eq!(ride_view(&traveller).line.id, "chiyoda");
    let report = traveller.arrive();
    assert_eq!(stations_got_off_at(&report), ["代々木公園", "新宿"]);
    assert_eq!(report.diary.errands[0].mistakes, 1);
}

#[test]
fn riding_past_the_stop_and_getting_off_early_are_both_mended() {
    let mut sleeper = Traveller::new(journey("梅ヶ丘", "豪徳寺"));
    sleeper.until(|it| it.ride().is_some());
    sleeper.play(|_| Keys::NONE, |it| it.has(Happening::WentAstray(Mistake::RodePast)));
    assert_eq!(stations_got_off_at(&sleeper.arrive()), ["経堂", "豪徳寺"]);

    let mut eager = Traveller::new(journey("世田谷代田", "豪徳寺"));
    eager.until(|it| it.ride().is_some());
    eager.play(|it| it.tap(Key::Enter), |it| it.has(Happening::GotOffEarly));
    let report = eager.arrive();
    assert_eq!(stations_got_off_at(&report), ["梅ヶ丘", "豪徳寺"]);
    assert_eq!(report.diary.errands[0].mistakes, 1);
}

#[test]
fn the_wrong_exit_shows_its_street_and_the_party_goes_back() {
    let mut traveller = Traveller::new(journey("梅ヶ丘", "豪徳寺"));
    traveller.until_it(Happening::Alighted);
    let Some(Step::Leave(Some(right))) = traveller.run.directions() else { panic!() };
    let wrong = traveller.run.leg().exits.iter().find(|it| it.name.sign() != right).unwrap().at;
    let go_out = |it: &Traveller| it.towards(Target::Exit(wrong)).unwrap_or(it.tap(Key::Enter));
    traveller.play(go_out, |it| it.has(Happening::WentAstray(Mistake::WrongExit)));
    assert_eq!(traveller.view().name(), "street");
    traveller.play(|_| Keys::NONE, |it| it.view().name() == "station");
    assert_ne!(traveller.view().deed, Some(Deed::Use(Fixture::Exit)), "an Enter too many");
    assert_eq!(traveller.arrive().diary.errands[0].mistakes, 1);
}

#[test]
fn a_suspended_line_is_announced_and_gone_round() {
    let mut journey = journey("原宿", "新宿");
    let until = TimeOfDay::at(15, 0);
    journey.disruptions.push(Disruption::Suspended { line: line("yamanote"), until });
    let mut traveller = Traveller::new(journey);
    traveller.until_it(Happening::Hindered(Hindrance::Suspension));
    assert!(board(&traveller).contains("運転見合わせ運転再開見込み15:00"), "{}", board(&traveller));
    traveller.play(|_| Keys::NONE, |it| says(it, "運転を見合わせています"));
    let report = traveller.arrive();
    let by_the_yamanote =
        |(_, entry): &(_, Entry)| matches!(entry, Entry::Boarded { line, .. } if line == "山手線");
    assert!(!report.diary.entries.iter().any(by_the_yamanote));
    assert!(traveller.time() < until && report.diary.errands[0].first_try);
}

#[test]
fn a_suspension_with_no_way_round_is_sat_out() {
    let mut journey = journey("梅ヶ丘", "世田谷代田");
    let until = TimeOfDay::at(13, 0);
    journey.disruptions.push(Disruption::Suspended { line: line("odakyu"), until });
    let mut traveller = Traveller::new(journey);
    traveller.until(|it| it.ride().is_some());
    assert!(traveller.has(Happening::WaitedItOut { all_night: false }));
    assert!(traveller.time() >= until && traveller.run.clock < Ticks::seconds(60));
    traveller.arrive();
}

#[test]
fn the_last_train_is_announced_and_missing_it_ends_in_karaoke_and_the_first() {
    let late = Journey { starts: TimeOfDay::at(23, 55), ..journey("梅ヶ丘", "豪徳寺") };
    let mut traveller = Traveller::new(late);
    traveller.stand_at(traveller.run.track_to_take().unwrap());
    traveller.play(|_| Keys::NONE, |it| says(it, "本日の最終電車です"));
    assert!(board(&traveller).contains("終電"));
    traveller.play(|_| Keys::NONE, |it| it.has(Happening::Hindered(Hindrance::LastTrainGone)));
    assert!(board(&traveller).contains("本日の運転は終了しました"));
    traveller.until(|it| it.ride().is_some());
    assert!(traveller.has(Happening::WaitedItOut { all_night: true }));
    assert_eq!(traveller.time().hour(), 5);
    traveller.arrive();
}

#[test]
fn a_late_train_comes_as_late_as_the_board_and_the_loudspeaker_say() {
    let mut journey = journey("梅ヶ丘", "豪徳寺");
    journey.disruptions.push(Disruption::Delay { line: line("odakyu"), minutes: 7 });
    let mut traveller = Traveller::new(journey);
    traveller.stand_at(traveller.run.track_to_take().unwrap());
    traveller.play(|_| Keys::NONE, |it| says(it, "約7分遅れています"));
    let due = |it: &Traveller| {
        let train = it.run.station.open_train(&content().tuning.trains)?.1;
        train.begins(crate::place::train::Phase::Dwelling).then_some(train.due?)
    };
    traveller.play(|_| Keys::NONE, |it| due(it).is_some());
    assert!(board(&traveller).contains("遅れ約7分"));
    assert_eq!(due(&traveller).unwrap().after_minutes(7u8), traveller.time());
}

#[test]
fn a_changed_track_is_posted_at_the_old_one_and_the_train_leaves_from_the_new() {
    let mut journey = journey("梅ヶ丘", "豪徳寺");
    let from = Traveller::new(journey.clone()).run.track_to_take().unwrap();
    let to = Track(3 - from.0);
    journey.disruptions.push(Disruption::TrackChanged { station: journey.from, from, to });
    let mut traveller = Traveller::new(journey);
    traveller
        .stand_at(from)
        .play(|_| Keys::NONE, |it| says(it, &format!("{to}番線から発車します")));
    assert!(board(&traveller).contains(&format!("変更{to}番線")));
    assert!(traveller.arrive().diary.errands[0].first_try && traveller.has(Happening::Boarded(to)));
}

#[test]
fn a_closed_exit_sends_the_party_to_another() {
    let mut journey = journey("梅ヶ丘", "豪徳寺");
    let (station, exit) = (journey.goals[0].station, journey.goals[0].exit.clone().unwrap());
    let leg = content().station(station, journey.english).unwrap();
    let instead = leg.exits.iter().map(|it| it.name.sign()).find(|&it| it != exit).unwrap();
    journey.disruptions.push(Disruption::ExitClosed { station, exit, instead: instead.into() });
    let mut traveller = Traveller::new(journey);
    traveller.until_it(Happening::Hindered(Hindrance::ClosedExit));
    assert!(traveller.run.station.is_beside(crate::place::map::Tile::Fixture(Fixture::Exit)));
    assert!(matches!(traveller.run.directions(), Some(Step::Leave(Some(it))) if it == instead));
    assert!(traveller.arrive().diary.errands[0].first_try);
}

#[test]
fn a_local_waits_for_a_faster_train_which_is_there_to_change_to() {
    let mut traveller = Traveller::new(journey("南新宿", "柿生"));
    traveller.take(|train| is_a("各駅停車")(train) && train.stops_to(word("柿生")).is_some());
    let waits = |it: &Traveller| {
        it.ride().unwrap().overtaking().filter(|_| it.ride().unwrap().phase() == RidePhase::Open)
    };
    traveller.play(|_| Keys::NONE, |it| waits(it).is_some());
    let faster = waits(&traveller).unwrap().by;
    assert!(says(&traveller, &format!("{}の待ち合わせ", ja(faster))));
    traveller.play(|it| it.tap(Key::Enter), |it| it.ride().is_none());
    let (platform, train) = traveller.run.station.open_train(&content().tuning.trains).unwrap();
    assert_eq!(train.itinerary(platform).kind(), Some(faster));
}

#[test]
fn a_party_that_comes_in_on_the_last_train_has_missed_nothing() {
    let late = Journey { starts: TimeOfDay::at(24, 0), ..journey("経堂", "新宿") };
    let mut traveller = Traveller::new(late);
    traveller.stand_at(traveller.run.track_to_take().unwrap());
    traveller.until(|it| it.has(Happening::Alighted));
    let a_while_on = traveller.time().after_minutes(5u32);
    traveller.play(|_| Keys::NONE, |it| it.time() >= a_while_on);
    assert!(traveller.time() > TimeOfDay::at(24, 20));
    assert!(!traveller.has(Happening::Hindered(Hindrance::LastTrainGone)));
}
