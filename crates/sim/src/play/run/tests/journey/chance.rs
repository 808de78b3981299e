//! Random trips, with a monkey at the keys and with the game closed at any moment.

use super::*;
use crate::base::rng::Rng;
use crate::place::map::Fixture;
use crate::play::run::activity::Activity;
use crate::profile::save::Save;
use crate::transit::guide::Spot as End;
use crate::transit::network::{CompanyId, StationId};
use crate::transit::routing::fare_between;

fn random_trip(seed: u64) -> Traveller {
    let mut rng = Seed(seed).rng("trip");
    let stations: Vec<_> = content().network.stations().map(|(id, _)| End::Station(id)).collect();
    let mut end = || *rng.pick(&stations).unwrap();
    let trip =
        std::iter::repeat_with(|| Trip::find(end(), end(), content())).flatten().next().unwrap();
    let card = Some(Yen(rng.below(60) * 10));
    Traveller::with(Bench::new(), Journey { card, ..trip.journey(Mode::Sign, content()) }, seed)
}

/// Keys alone seldom reach a train, so the monkey also makes for any platform, machine or exit.
#[derive(Clone, Copy)]
enum Whim {
    Hold(Key),
    MakeFor(Target),
    Behave,
}

impl Whim {
    fn new(traveller: &Traveller, rng: &mut Rng) -> (Self, u32) {
        const KEYS: [Key; 6] = [Key::Up, Key::Down, Key::Left, Key::Right, Key::Enter, Key::Enter];
        let track = rng.pick(&traveller.run.leg().platforms).unwrap().track;
        let fixture = *rng.pick(&[Fixture::Machine, Fixture::Exit]).unwrap();
        match rng.below(20) {
            0 | 1 => (Self::MakeFor(Target::Track(track)), 2_500),
            2 => (Self::MakeFor(Target::Fixture(fixture)), 1_500),
            3 => (Self::Behave, 1_500),
            _ => (Self::Hold(*rng.pick(&KEYS).unwrap()), 1 + rng.below(60)),
        }
    }

    fn keys(self, traveller: &Traveller, rng: &mut Rng) -> Keys {
        let is_walking =
            matches!(traveller.run.activity, Activity::Walking) && !traveller.run.is_stopped();
        match self {
            Self::Hold(key) => key.into(),
            Self::Behave => traveller.keys(),
            Self::MakeFor(target) if is_walking && let Some(keys) = traveller.towards(target) => {
                keys
            }
            Self::MakeFor(_) => match rng.below(200) {
                0..2 => Key::Enter.into(),
                2..20 => Key::Right.into(),
                _ => Keys::NONE,
            },
        }
    }
}

/// What has been paid to one company since the party last travelled with another.
struct Stretch {
    company: CompanyId,
    from: StationId,
    paid: Yen,
}

/// Keeps its own books, from what is seen to happen.
struct Auditor {
    seed: u64,
    opening: Yen,
    borrowed: Yen,
    stretch: Option<Stretch>,
    /// A ride is yet to be paid for, so the next gate's fare is not from here.
    owes: bool,
}

impl Auditor {
    fn look(&mut self, traveller: &Traveller, spent_before: Yen) {
        let (run, network) = (&traveller.run, &content().network);
        let (here, mut receipts) = (run.leg().id.unwrap(), Yen::ZERO);
        for &happening in run.happenings() {
            match happening {
                Happening::Borrowed(loan) => self.borrowed += loan,
                Happening::Paid(price) | Happening::PaidExtra(price) => receipts += price,
                Happening::TappedOut { paid } => {
                    receipts += paid;
                    self.owes = false;
                    self.check_the_fare(paid, here);
                }
                _ => {}
            }
        }
        if let Some(ride) = traveller.ride() {
            let [first, now] =
                [ride.train().line(), ride.call().line].map(|it| network[it].company);
            let is_with = |company, it: &Stretch| network.share_gates(it.company, company);
            if !self.stretch.as_ref().is_some_and(|it| is_with(first, it)) {
                let fresh = Stretch { company: first, from: here, paid: Yen::ZERO };
                self.stretch = (!self.owes).then_some(fresh);
            }
            self.owes = true;
            if !network.share_gates(first, now) {
                self.stretch = None;
            }
        }
        let wallet = &run.wallet;
        assert_eq!(wallet.total() + wallet.spent(), self.opening + self.borrowed);
        if !matches!(run.activity, Activity::Playing(_)) || traveller.ride().is_some() {
            assert_eq!(wallet.spent(), spent_before + receipts, "{:?}", run.happenings());
        }
    }

    fn check_the_fare(&mut self, paid: Yen, here: StationId) {
        let Some(stretch) = self.stretch.as_mut().filter(|_| paid > Yen::ZERO) else { return };
        let charged_before = stretch.paid > Yen::ZERO;
        stretch.paid += paid;
        if let Some(one_fare) =
            fare_between(stretch.from, here, &[stretch.company], content().world().railways())
        {
            assert!(
                !charged_before || stretch.paid <= one_fare,
                "seed {}: {} for {one_fare}",
                self.seed,
                stretch.paid
            );
        }
    }
}

fn monkey_about(seed: u64, ticks: u32) -> usize {
    let (mut traveller, mut rng) = (random_trip(seed), Seed(seed).rng("monkey"));
    let mut auditor = Auditor {
        seed,
        opening: traveller.run.wallet.total(),
        borrowed: Yen::ZERO,
        stretch: None,
        owes: false,
    };
    let (mut whim, mut lasts, mut station) = (Whim::Behave, 0, traveller.here());
    for tick in 0.. {
        if traveller.report.is_some() {
            break;
        }
        assert!(
            tick < ticks + 200_000,
            "seed {seed}: {}",
            serde_json::to_string(&traveller.bench.save.travels).unwrap()
        );
        if lasts == 0 || std::mem::replace(&mut station, traveller.here()) != traveller.here() {
            (whim, lasts) = Whim::new(&traveller, &mut rng);
        }
        lasts -= 1;
        let keys = if tick < ticks { whim.keys(&traveller, &mut rng) } else { traveller.keys() };
        let spent = traveller.run.wallet.spent();
        traveller.tick(keys);
        auditor.look(&traveller, spent);
    }
    let report = traveller.report.unwrap();
    assert_eq!(report.ending, Ending::Won, "seed {seed}");
    report.diary.errands[0].mistakes.into()
}

#[test]
fn under_a_monkey_every_yen_is_accounted_for_and_the_goal_can_still_be_reached() {
    let mistakes: usize = (0..4).map(|seed| monkey_about(seed, 15_000)).sum();
    assert!(mistakes >= 4, "the monkey hardly got lost: {mistakes}");
}

#[test]
#[ignore = "a soak: run it optimised"]
fn under_three_hundred_monkeys() {
    let mistakes: usize = (4..304).map(|seed| monkey_about(seed, 40_000)).sum();
    println!("{mistakes} mistakes were mended");
}

/// As if the program had been closed, and the journey taken up from the title.
fn restarted(traveller: &Traveller) -> Traveller {
    let mut bench = Bench::new();
    bench.save =
        serde_json::from_str(&serde_json::to_string(&traveller.bench.save).unwrap()).unwrap();
    let plan = unfinished(&bench.save, content()).expect("a bookmark");
    Traveller::of(bench, plan)
}

fn whereabouts(it: &Traveller) -> impl PartialEq + std::fmt::Debug + use<> {
    let ride = it.ride().map(|ride| (ride.train().clone(), ride.call(), ride.is_astray()));
    let on_foot = ride.is_none().then(|| it.run.leader());
    let purses =
        (it.run.wallet.balance(Purse::Cash), it.run.wallet.cards().to_vec(), it.run.wallet.spent());
    let hud = it.view().hud;
    (
        it.here(),
        on_foot,
        ride,
        purses,
        hud.inside_gates,
        hud.next_stop().name.to_string(),
        it.run.errands().to_vec(),
    )
}

/// Whether a limited express happens to come first depends on the second.
fn extra_tickets(traveller: &Traveller) -> Yen {
    let price = |it: &Happening| if let Happening::PaidExtra(yen) = *it { yen } else { Yen::ZERO };
    traveller.happened.iter().map(price).sum()
}

/// Says how many of the restarts were on a train.
fn stop_and_start(seed: u64) -> usize {
    let mut undisturbed = random_trip(seed);
    let fares = undisturbed.arrive().spent - extra_tickets(&undisturbed);
    let (mut traveller, mut rng, mut on_trains) = (random_trip(seed), Seed(seed).rng("stops"), 0);
    let mut extra = Yen::ZERO;
    for _ in 0..1_000 {
        let stop = traveller.run.clock + Ticks(1 + rng.below(1_500));
        extra += extra_tickets(traveller.until(|it| it.report.is_some() || it.run.clock >= stop));
        if let Some(report) = &traveller.report {
            assert_eq!((report.ending, report.spent - extra), (Ending::Won, fares), "seed {seed}");
            return on_trains;
        }
        let resumed = restarted(&traveller);
        assert_eq!(whereabouts(&resumed), whereabouts(&traveller), "seed {seed}");
        assert!(resumed.time().minutes().abs_diff(traveller.time().minutes()) <= 1, "seed {seed}");
        on_trains += usize::from(resumed.ride().is_some());
        traveller = resumed;
    }
    panic!("seed {seed} never arrived");
}

#[test]
fn stopped_and_restarted_at_random_moments_a_journey_goes_on_from_there() {
    assert!((0..3).map(stop_and_start).sum::<usize>() >= 3);
}

#[test]
#[ignore = "a soak: run it optimised"]
fn three_hundred_journeys_are_stopped_and_restarted() {
    println!("{} restarts on trains", (3..303).map(stop_and_start).sum::<usize>());
}

#[test]
fn a_bookmark_outlives_a_rebuilt_station_and_one_that_cannot_be_read_costs_nothing_else() {
    let mut traveller = Traveller::new(journey("梅ヶ丘", "豪徳寺"));
    traveller.until_it(Happening::Alighted);
    let mut written = serde_json::to_value(&traveller.bench.save).unwrap();
    written["travels"]["bookmark"]["whereabouts"] =
        json!({"standing": {"floor": 9, "x": -3, "y": 700}});
    traveller.bench.save = serde_json::from_value(written.clone()).unwrap();
    let mut resumed = restarted(&traveller);
    assert!(resumed.here() == "豪徳寺" && resumed.view().hud.inside_gates);
    assert!(resumed.arrive().spent > Yen::ZERO);

    written["travels"]["bookmark"]["whereabouts"] = json!("on a ferry");
    let save: Save = serde_json::from_value(written).unwrap();
    assert_eq!((save.travels.card, save.travels.bookmark), (Some(Yen(1_000)), None));
}

#[test]
fn a_bookmark_goes_on_whatever_has_become_of_its_place_or_its_disruptions() {
    let mut traveller = Traveller::new(journey("梅ヶ丘", "豪徳寺"));
    traveller.until_it(Happening::Alighted);
    let (_, place) = content().guide.places().next().unwrap();
    let (ja, en) = (place.ja.as_str(), place.en.as_str());
    for (name, kept_as) in [(ja, Some(ja)), (en, Some(ja)), ("A name since corrected", None)] {
        let outset = &mut traveller.bench.save.travels.bookmark.as_mut().unwrap().outset;
        outset.goals[0].place = Some(name.into());
        outset.disruptions = vec![Disruption::Delay { line: "closed-down".into(), minutes: 3 }];
        let mut resumed = restarted(&traveller);
        assert_eq!(resumed.here(), "豪徳寺", "{name}");
        resumed.tick(Key::Esc.into());
        let outset = resumed.bench.save.travels.bookmark.unwrap().outset;
        assert_eq!(outset.goals[0].place.as_deref(), kept_as);
    }
}
