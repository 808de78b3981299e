//! The things that work in a station, each used by reading it.

use super::*;
use crate::language::Phrase;
use crate::place::map::Fixture;
use crate::play::minigame::{AmenityView, LiftFocus, LockersFocus};
use crate::play::party::Figure;
use crate::scenario::amenities::Served;
use crate::scenario::brief::{Brief, Doorstep};
use crate::scenario::friend::FriendId;

fn written(phrase: &Phrase) -> String {
    phrase.pieces.iter().map(|piece| &*piece.ja).collect()
}

impl Traveller {
    fn amenity(&self) -> Option<AmenityView<'_>> {
        match self.view().minigame? {
            MinigameView::Amenity(amenity) => Some(amenity),
            _ => None,
        }
    }

    fn walk_up_to(&mut self, fixture: Fixture) -> &mut Self {
        let keys = |it: &Self| it.towards(Target::Fixture(fixture)).unwrap_or(it.tap(Key::Enter));
        self.play(keys, |it| it.amenity().is_some())
    }

    fn type_in(&mut self, keys: impl IntoIterator<Item = Key>) {
        for key in keys {
            self.tick(Keys::NONE);
            self.tick(key.into());
        }
    }

    /// From the first cell of a grid.
    fn pick(&mut self, cell: usize, columns: usize) {
        self.type_in(vec![Key::Down; cell / columns]);
        self.type_in(vec![Key::Right; cell % columns]);
        self.type_in([Key::Enter]);
    }

    fn remark(&self) -> String {
        match self.amenity() {
            Some(AmenityView::Drinks(drinks)) => drinks.remark.text,
            Some(AmenityView::Lockers(lockers)) => lockers.remark.text,
            _ => panic!("nobody is saying anything"),
        }
    }
}

#[test]
fn the_drink_that_a_friend_asks_for_is_found_by_its_name_and_its_shelf() {
    for seed in 0..6 {
        let mut traveller = Traveller::with(Bench::new(), journey("梅ヶ丘", "豪徳寺"), seed);
        let wish = traveller.walk_up_to(Fixture::Drinks).remark();
        let Some(AmenityView::Drinks(machine)) = traveller.amenity() else { panic!() };
        let served = if wish.contains("Hot") { Served::Hot } else { Served::Cold };
        let cans = machine.shelves.iter().flat_map(|it| it.cans.iter().map(|can| (it.served, can)));
        let is_asked_for =
            |name| wish.contains(&format!("any {}?", content().dictionary[word(name)].en));
        let cans: Vec<_> = cans.map(|(served, can)| (served, written(&can.name), can)).collect();
        let wanted = cans.iter().position(|it| it.0 == served && is_asked_for(&it.1)).unwrap();
        let price = cans[wanted].2.button.clone();
        let columns = cans.len() / 2;
        traveller.pick(wanted, columns);
        assert_eq!(traveller.remark(), "The very thing. You can read!");
        assert_eq!(traveller.run.wallet.spent().to_string(), price);
    }
}

#[test]
fn the_suitcase_fits_only_a_large_vacant_locker_and_is_fetched_for_nothing() {
    let mut traveller = Traveller::new(journey("梅ヶ丘", "豪徳寺"));
    let press = |it: &mut Traveller, button: &str| {
        let Some(AmenityView::Lockers(lockers)) = it.amenity() else { panic!() };
        let place = lockers.buttons.iter().position(|it| written(it) == button).unwrap();
        it.pick(place, 1);
    };
    let open = |it: &mut Traveller, door: [&str; 2]| {
        press(it.walk_up_to(Fixture::Lockers), "預ける");
        let Some(AmenityView::Lockers(view)) = it.amenity() else { panic!() };
        let mut doors = view.lockers.iter().map(|it| [&it.size, &it.state].map(written));
        let place = doors.position(|it| it == door).unwrap();
        it.pick(place, 3);
        it.type_in([Key::Esc]);
        it.run.wallet.spent()
    };
    assert_eq!(open(&mut traveller, ["小", "空き"]), Yen::ZERO);
    assert_eq!(open(&mut traveller, ["大", "使用中"]), Yen::ZERO);
    assert_eq!(open(&mut traveller, ["大", "空き"]), Yen(700));

    press(traveller.walk_up_to(Fixture::Lockers), "取り出す");
    let Some(AmenityView::Lockers(lockers)) = traveller.amenity() else { panic!() };
    assert!(matches!(lockers.focus, LockersFocus::Open(_)));
    assert_eq!(traveller.run.wallet.spent(), Yen(700));
}

#[test]
fn a_friend_who_has_gone_off_alone_wants_no_drink_and_says_nothing_at_the_lockers() {
    for (seed, fixture) in (0..6).flat_map(|it| [(it, Fixture::Drinks), (it, Fixture::Lockers)]) {
        let mut traveller = Traveller::with(Bench::new(), journey("梅ヶ丘", "豪徳寺"), seed);
        traveller.run.party.absent = Some(FriendId(0));
        let speaker = match traveller.walk_up_to(fixture).amenity() {
            Some(AmenityView::Drinks(drinks)) => drinks.remark.speaker,
            Some(AmenityView::Lockers(lockers)) => lockers.remark.speaker,
            _ => panic!("nobody is saying anything"),
        };
        assert_ne!(speaker, Figure::Friend(&content().friends[0]));
    }
}

#[test]
fn a_lift_goes_to_the_floor_whose_button_names_it() {
    let mut traveller = Traveller::new(journey("梅ヶ丘", "豪徳寺"));
    traveller.until_it(Happening::Alighted).walk_up_to(Fixture::Lift);
    let (platforms, Some(AmenityView::Lift(lift))) =
        (traveller.run.leader().floor, traveller.amenity())
    else {
        panic!()
    };
    let gates = lift.floors.iter().position(|floor| written(&floor.label) == "改札階").unwrap();
    let Some(LiftFocus::Floor(here)) = lift.focus else { panic!() };
    let key = if gates < here { Key::Up } else { Key::Down };
    traveller.type_in(vec![key; gates.abs_diff(here)].into_iter().chain([Key::Enter]));
    traveller.play(|_| Keys::NONE, |it| it.amenity().is_none());
    assert_ne!(traveller.run.leader().floor, platforms);
    assert!(traveller.arrive().diary.errands[0].first_try);
}

#[test]
fn the_staff_name_the_track_and_the_kind_of_train_and_that_counts_as_asking() {
    let mut traveller = Traveller::new(journey("経堂", "豪徳寺"));
    let track = traveller.run.track_to_take().unwrap();
    traveller.walk_up_to(Fixture::Staff).play(|_| Keys::NONE, |it| it.has(Happening::Answered));
    let Some(AmenityView::Window(window)) = traveller.amenity() else { panic!() };
    let answer: Vec<_> = window.answer.iter().map(written).collect();
    assert_eq!(answer, [format!("豪徳寺は、{track}番線の各駅停車です。")]);
    assert_eq!(traveller.arrive().diary.errands[0].asked, 1);
}

#[test]
fn in_the_week_the_staff_give_the_answer_and_it_is_one_question() {
    let (_, outing) = content().week.outings().next().unwrap();
    let brief =
        Brief { interludes: Vec::new(), doorstep: Doorstep::Street, ..outing.brief.clone() };
    let brief = Brief { lines: vec![line("odakyu")], gaps: Vec::new(), ..brief };
    let mut traveller =
        Traveller::new(Journey { brief: Some(brief), ..journey("経堂", "豪徳寺") });
    let answer = |it: &Traveller| match it.amenity() {
        Some(AmenityView::Window(window)) => window.answer.iter().map(written).collect(),
        _ => String::new(),
    };
    assert_eq!(traveller.walk_up_to(Fixture::Staff).run.errands()[0].asked, 0);
    traveller.play(|_| Keys::NONE, |it| answer(it).contains("各駅停車"));
    assert_eq!(traveller.run.errands()[0].asked, 1);
}

#[test]
fn the_chart_shows_that_the_express_passes_gotokuji() {
    let mut traveller = Traveller::new(journey("経堂", "豪徳寺"));
    traveller.stand_at(traveller.run.track_to_take().unwrap()).walk_up_to(Fixture::Chart);
    let is_ours = |it: &Traveller| matches!(it.amenity(), Some(AmenityView::Chart(chart)) if chart.stations[1].name.ja == "豪徳寺");
    traveller.play(|it| it.tap(Key::Down), is_ours);
    let Some(AmenityView::Chart(chart)) = traveller.amenity() else { panic!() };
    let stops = |kind| chart.rows.iter().find(|row| row.kind.ja == kind).unwrap().stops[1];
    assert_eq!([stops("各駅停車"), stops("急行")], [true, false]);
}
