//! Riding from Shinjuku, bound for Shibuya.

use super::*;

fn setup(towards: &str, load: Load, seed: Seed) -> RideSetup {
    let (train, destination) = (train("yamanote", "新宿", towards), word("渋谷"));
    RideSetup {
        seed,
        verdict: train.verdict(destination, 12),
        train,
        destination,
        load,
        passengers: load.into(),
        friends: 1,
        underground: false,
        tips: false,
    }
}

fn ride(towards: &str, load: Load, seed: Seed) -> Trial {
    start(Setup::Ride(setup(towards, load, seed)), 0, &[])
}

fn right_train() -> Trial {
    ride("代々木", Load::Quiet, SEED)
}

impl Trial {
    fn carriage(&self) -> RideView<'_> {
        let MinigameView::Ride(view) = self.view() else { panic!("not a ride") };
        view
    }

    /// Holds keys until the ride reaches a phase, and says how long that took.
    fn until(&mut self, phase: RidePhase, keys: impl Into<Keys> + Copy) -> u32 {
        let mut ticks = 0;
        while self.carriage().phase != phase {
            assert_eq!(self.step(keys.into()), Progress::Playing);
            ticks += 1;
        }
        ticks
    }

    fn stops_until_it_ends(&mut self) -> Vec<String> {
        let mut stops = Vec::new();
        while self.step(Keys::NONE) != Progress::Done(Outcome::RodeOn) {
            stops.push(self.carriage().stop.name.ja.into_owned());
            stops.dedup();
        }
        stops
    }
}

#[test]
fn staying_on_ends_past_the_destination_or_after_a_wrong_trains_few_stops() {
    assert_eq!(right_train().stops_until_it_ends(), ["代々木", "原宿", "渋谷"]);
    assert_eq!(
        ride("池袋", Load::Quiet, SEED).stops_until_it_ends(),
        ["新大久保", "高田馬場", "目白"]
    );
}

#[test]
fn enter_gets_off_wherever_the_doors_are_open_and_nowhere_else() {
    let mut trial = right_train();
    for at in ["代々木", "原宿", "渋谷"].map(word) {
        trial.until(RidePhase::Moving, Keys::NONE);
        assert_eq!(trial.tap(Key::Enter), Progress::Playing);
        trial.until(RidePhase::Open, Keys::NONE);
        assert_eq!(trial.clone().tap(Key::Enter), Progress::Done(Outcome::GotOff { at }));
    }
}

#[test]
fn hurrying_shortens_the_way_but_only_a_new_press_shortens_the_stop() {
    let (mut idle, mut hurried) = (right_train(), right_train());
    assert!(
        hurried.until(RidePhase::Open, Key::Right) * 3 < idle.until(RidePhase::Open, Keys::NONE)
    );
    let mut tapping = hurried.clone();
    let whole_stop = idle.until(RidePhase::Closing, Keys::NONE);
    assert_eq!(hurried.until(RidePhase::Closing, Key::Right), whole_stop);

    tapping.tap(Key::Right);
    assert_eq!(tapping.carriage().phase, RidePhase::Open, "there is always time for a glance");
    tapping.wait(30);
    tapping.tap(Key::Right);
    assert_eq!(tapping.carriage().phase, RidePhase::Closing);
}

#[test]
fn a_full_car_has_shorter_stops_and_people_to_step_aside_for() {
    let at_first_stop = |load, seed| {
        let mut trial = ride("代々木", load, Seed(seed));
        trial.until(RidePhase::Open, Key::Right);
        trial
    };
    let in_the_way = |load| {
        (0..20).map(|seed| at_first_stop(load, seed)).find(|it| it.carriage().excuse_me.is_some())
    };
    assert!(in_the_way(Load::Busy).is_none());
    let mut rude = in_the_way(Load::Full).unwrap();
    let mut polite = rude.clone();
    polite.tap(Key::Left);
    polite.until(RidePhase::Closing, Keys::NONE);
    let stop = rude.until(RidePhase::Closing, Keys::NONE);
    assert!(polite.penalty == Ticks::ZERO && rude.penalty > Ticks::ZERO);
    assert!(stop < at_first_stop(Load::Busy, 0).until(RidePhase::Closing, Keys::NONE));
}

#[test]
fn the_next_stop_is_announced_and_can_be_asked_about() {
    let mut trial = right_train();
    assert_eq!(trial.carriage().announcement.pieces[0].ja, "次は");
    assert_eq!(trial.carriage().stop.name.meaning, None);
    assert!(trial.game.words(content()).contains(&word("代々木")));
    trial.explained = true;
    assert_eq!(trial.carriage().stop.name.meaning.as_deref(), Some("Yoyogi"));
}

#[test]
fn enter_between_stops_is_answered_and_changes_nothing() {
    let mut trial = right_train();
    assert_eq!(trial.step(Key::Enter), Progress::Playing);
    assert_eq!(trial.carriage().tip.as_deref(), Some("Wait for the doors to open."));
    trial.until(RidePhase::Open, Keys::NONE);
    assert_eq!(trial.carriage().tip, None);
}

#[test]
fn the_doors_wait_for_a_newcomer_at_the_destination() {
    let newcomer = RideSetup { tips: true, ..setup("代々木", Load::Quiet, SEED) };
    let mut trial = start(Setup::Ride(newcomer), 0, &[]);
    assert!((0..6_000).all(|_| trial.step(Keys::NONE) == Progress::Playing));
    assert_eq!(trial.step(Key::Enter), Progress::Done(Outcome::GotOff { at: word("渋谷") }));
}

#[test]
fn the_scenery_is_that_of_where_the_train_is() {
    let leaving = |line, from, towards| {
        let setup = RideSetup {
            train: train(line, from, towards),
            ..setup("代々木", Load::Quiet, SEED)
        };
        let trial = start(Setup::Ride(setup), 0, &[]);
        let MinigameView::Ride(view) = trial.view() else { panic!("not a ride") };
        view.outside
    };
    assert_eq!(leaving("skyliner", "成田空港", "日暮里"), Outside::Tunnel);
    assert_eq!(leaving("keisei-main", "京成成田", "公津の杜"), Outside::Fields { fuji: false });
    assert_eq!(leaving("chuo-rapid", "高尾", "新宿"), Outside::Fields { fuji: true });
    assert_eq!(leaving("tokyo-monorail", "羽田空港第3ターミナル", "天空橋"), Outside::City);
    assert_eq!(leaving("yamanote", "池袋", "目白"), Outside::City);
    assert_eq!(leaving("enoden", "七里ヶ浜", "鎌倉高校前"), Outside::Sea);
    assert_eq!(leaving("yamanote", "浜松町", "田町"), Outside::Tower);
}

#[test]
fn a_moving_train_shows_no_notice_of_delays_or_of_its_doors_moving() {
    let mut shown = std::collections::BTreeSet::new();
    for seed in 0..200 {
        let trial = ride("代々木", Load::Quiet, Seed(seed));
        let MinigameView::Ride(view) = trial.view() else { panic!("not a ride") };
        shown.extend(view.notice.unwrap().0.pieces.iter().map(|piece| piece.ja.to_string()));
    }
    assert!(shown.contains("優先席"));
    for untrue in ["遅れ", "混雑", "右側", "左側"] {
        assert!(!shown.contains(untrue), "{untrue}");
    }
}

#[test]
fn the_last_stop_says_so_and_offers_no_riding_on() {
    let train = train("ginza", "稲荷町", "浅草");
    let mut trial = start(Setup::Ride(RideSetup::plain(train, SEED, 1)), 0, &[]);
    let mut stops = Vec::new();
    for _ in 0..2 {
        trial.until(RidePhase::Moving, Keys::NONE);
        trial.until(RidePhase::Open, Keys::NONE);
        let RideView { tip, prompts, .. } = trial.carriage();
        stops.push((tip.is_some(), prompts[0].label.to_owned()));
    }
    assert_eq!(stops, [(false, "Tap to ride on".into()), (true, "Pause".into())]);
}
