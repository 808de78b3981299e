use super::*;
use crate::place::train::{Due, Phase};
use crate::play::minigame;
use crate::play::minigame::{CarChoice, Load};

pub(super) fn platform(file: &mut Value) -> &mut Value {
    &mut file["legs"][0]["platforms"]["1"]
}

/// The outer loop on track 1, and the right train at a track 2 further along.
pub(super) fn with_the_outer_loop_ahead(leg: &mut Value, bound_for: &str) {
    leg["platforms"]["2"] = leg["platforms"]["1"].clone();
    leg["platforms"]["1"]["for"] = json!([bound_for]);
    for (row, tiles) in leg["floors"][0]["rows"].as_array_mut().unwrap().iter_mut().enumerate() {
        let more = ["=", "=", "2"].get(row).unwrap_or(&"#").repeat(16);
        *tiles = json!(tiles.as_str().unwrap().replace("1#", "11") + &more);
    }
}

fn with_a_transfer(file: &mut Value) {
    let mut second = file["legs"][0].clone();
    second["station"] = json!("渋谷");
    second["destination"] = json!("目黒");
    second["platforms"]["1"]["for"] = json!(["目黒"]);
    file["legs"].as_array_mut().unwrap().push(second);
}

#[test]
fn the_right_stop_wins_and_any_other_loses() {
    let ride = |stop| Trial::new(|_| {}).board().get_off_at(stop).tally();
    assert_eq!(ride("渋谷").outcome, Outcome::Won);
    assert!(ride("代々木").reason.unwrap().starts_with("This is Yoyogi, 2 stops too early"));
    assert!(Trial::new(|_| {}).board().reason().starts_with("You didn't get off at Shibuya"));
}

#[test]
fn too_far_round_the_loop_loses_with_the_number_of_stops() {
    let mut trial = Trial::new(|file| with_the_outer_loop_ahead(&mut file["legs"][0], "池袋"));
    assert!(trial.board().reason().starts_with("That train takes 27 stops to reach Shibuya"));
}

#[test]
fn a_transfer_goes_on_in_a_new_station_with_the_same_clock_and_wallet() {
    let mut trial = Trial::new(with_a_transfer);
    assert_eq!((trial.view().hud.leg, trial.view().hud.via.unwrap().1.name), ((1, 2), "Shibuya"));
    trial.board().get_off_at("渋谷");
    assert_eq!(
        (trial.view().hud.leg, trial.place(), trial.card(), trial.view().hud.inside_gates),
        ((2, 2), (9, 6), 300, false)
    );
    assert!(trial.run.clock > Ticks::seconds(5));
    assert_eq!(trial.board().get_off_at("目黒").tally().outcome, Outcome::Won);
}

#[test]
fn a_wrong_train_at_the_transfer_loses_the_journey() {
    let mut trial = Trial::new(|file| {
        with_a_transfer(file);
        with_the_outer_loop_ahead(&mut file["legs"][1], "新宿");
    });
    assert!(
        trial
            .board()
            .get_off_at("渋谷")
            .board()
            .reason()
            .starts_with("That train takes 28 stops to reach Meguro")
    );
}

#[test]
fn a_second_chance_rides_back_for_twenty_seconds() {
    let mut bench = Bench::new();
    bench.save.settings.assists.second_chance = true;
    let mut trial = Trial::on(bench, 1, |_| {});
    let start = trial.board().get_off_at("代々木").run.clock;
    trial.until(|view| view.wait.is_none());
    assert_eq!((trial.run.clock - start).seconds_left(), 20);
    trial.until(|view| view.deed == Some(Deed::Board)).press(Key::Enter);
    assert_eq!(trial.get_off_at("渋谷").tally().outcome, Outcome::Won);
}

fn miss_a_squeeze(trial: &mut Trial) {
    let is_wide = |view: &RunView| matches!(&view.minigame, Some(MinigameView::Squeeze(door)) if door.push.is_none() && door.marker.0 + 15 < door.gap.start().0);
    let misses = |trial: &Trial| format!("{:?}", trial.run.attempt);
    let before = misses(trial.until(is_wide));
    trial.press(Key::Enter);
    while misses(trial) == before {
        trial.tick(Keys::NONE);
    }
}

#[test]
fn after_two_missed_squeezes_the_train_leaves_and_backing_out_undoes_nothing() {
    let mut trial = Trial::new(|file| platform(file)["full"] = json!(true));
    let timetable = trial.board().run.station.timetable.now();
    miss_a_squeeze(&mut trial);
    assert_eq!((trial.view().name(), trial.run.station.timetable.now()), ("squeeze", timetable));
    miss_a_squeeze(trial.press(Key::Esc).press(Key::Enter));
    assert_eq!(
        (trial.view().name(), trial.view().deed, trial.wait(3).run.log.missed),
        ("station", None, 1)
    );
}

#[test]
fn watching_the_right_train_leave_counts_and_too_many_lose() {
    let mut trial = Trial::new(|file| file["missed_limit"] = json!(1));
    assert_eq!(trial.walk("uuu").wait(60).run.log.missed, 0);
    assert!(trial.walk("u").reason().starts_with("You missed too many"));
    assert_eq!(trial.run.log.missed, 2);
}

#[test]
fn a_train_that_leaves_just_as_the_party_arrives_is_not_missed() {
    let mut trial = Trial::new(|_| {});
    trial.walk("uuu");
    while trial.view().scene.trains[0].phase != Phase::Closing {
        trial.wait(1);
    }
    assert_eq!(trial.walk("u").wait(5).run.log.missed, 0);
    assert_eq!(trial.wait(22).run.log.missed, 1);
}

#[test]
fn the_women_only_car_costs_only_with_a_man_in_the_party_and_a_quiet_car_pays() {
    let parts = |friends: u8| {
        let mut trial = Trial::new(|file| {
            file["friends"] = json!(friends);
            platform(file)["women_only"] = json!({});
        });
        assert_eq!(trial.board().view().name(), "car");
        let car = CarChoice { car: 0, load: Load::Quiet, women_only: true, pushed: true };
        trial.conclude(minigame::Outcome::Car(car));
        let parts: Vec<_> =
            trial.run.score_parts(content()).into_iter().map(|(part, _)| part).collect();
        [ScorePart::WomenOnly, ScorePart::QuietCar, ScorePart::Pushing]
            .map(|part| parts.contains(&part))
    };
    assert_eq!([parts(1), parts(2)], [[false, true, true], [true, false, true]]);
}

#[test]
fn nobody_boards_an_empty_train_or_a_suspended_line() {
    let board_says = |view: &RunView, ja: &str| {
        view.reading.iter().flat_map(|page| &page.lines).any(|line| line.phrase.pieces[0].ja == ja)
    };
    let mut trial = Trial::new(|file| platform(file)["empty_every"] = json!(2));
    trial.walk("uuuu").until(|view| {
        view.scene.trains[0].empty
            && view.scene.trains[0].phase == crate::place::train::Phase::Dwelling
    });
    assert_eq!(trial.until(|view| board_says(view, "回送")).view().deed, None);

    let mut trial = Trial::new(|file| {
        with_the_outer_loop_ahead(&mut file["legs"][0], "渋谷");
        platform(file)["service"] = json!("suspended");
    });
    assert!(board_says(&trial.walk("uuuu").view(), "運転見合わせ"));
    assert_eq!(trial.view().minimap.unwrap().departures[0].due, Due::NoService);
    assert!((0..30).all(|_| trial.wait(1).view().deed.is_none()));
}

#[test]
fn a_bus_is_one_vehicle_at_a_numbered_stop() {
    let leg = &content().level("001a").unwrap().legs()[0];
    let stop = leg.right_platforms().next().unwrap();
    assert_eq!((stop.edge.cars, stop.heading.text.words().next()), (1, Some(word("番"))));
}

#[test]
fn a_car_is_as_full_at_its_door_and_on_the_ride_as_it_was_from_the_platform() {
    let seen = |chosen: Option<Load>| {
        let mut trial = Trial::new(|file| {
            file["legs"][0]["cars"] = json!(chosen.is_some());
            platform(file)["full"] = json!(true);
        });
        trial.board();
        if let Some(load) = chosen {
            let car = CarChoice { car: 1, load, women_only: false, pushed: false };
            trial.conclude(minigame::Outcome::Car(car));
        }
        let Some(MinigameView::Squeeze(door)) = trial.view().minigame else { panic!("no squeeze") };
        let fullness = door.fullness.0;
        trial.conclude(minigame::Outcome::Squeezed);
        let Some(MinigameView::Ride(ride)) = trial.view().minigame else { panic!("no ride") };
        (fullness, ride.load)
    };
    assert_eq!(seen(Some(Load::Quiet)), (60, Load::Busy), "a full train has no empty car");
    assert_eq!(seen(None), (100, Load::Full));
}

#[test]
fn the_friends_stand_in_line_from_the_start_of_every_station() {
    for level in &content().levels {
        for leg in level.legs() {
            let level = Arc::new(level.redirected(leg, leg.destination));
            let party = usize::from(level.friends) + 1;
            let mut bench = Bench::new();
            let plan = Plan::new(level, Seed(1), Mode::List, Occasion::Practice);
            let run = Run::new(plan, &mut bench.tick(Keys::NONE));
            let view = run.view(bench.viewing());
            let mut places: Vec<_> =
                view.scene.people.iter().take(party).map(|it| it.point).collect();
            places.dedup();
            assert_eq!(places.len(), party, "{}", content().dictionary[leg.station].ja);
        }
    }
}
