//! The planner and the card, by their keys.

use crate::base::event::Event;
use crate::play::trip::Trip;
use crate::screens::go::{Go, To};
use crate::screens::study::words_to_review;
use crate::screens::trip::{Field, Listing, PlannerView, Screen, Sheet, View, keeping};
use crate::testing::{Bench, content};
use crate::{Game, Input, Key, Options, Save, ScreenView, Start};

/// The planner, and the card that it opens.
struct Desk {
    bench: Bench,
    screen: Screen,
    has_left: bool,
}

impl Desk {
    fn new() -> Self {
        let mut bench = Bench::new();
        let screen = Screen::planner(&mut bench.tick(Input::default()));
        Self { bench, screen, has_left: false }
    }

    fn step(&mut self, input: Input) {
        match self.screen.step(&mut self.bench.tick(input)) {
            Go::Push(To::TripCard(trip)) => {
                self.screen = Screen::card(trip, &self.bench.tick(input))
            }
            Go::Push(other) => panic!("{other:?}"),
            Go::Pop => self.has_left = true,
            _ => {}
        }
    }

    fn press(&mut self, keys: &[Key]) {
        keys.iter()
            .flat_map(|&key| [key.into(), Input::default()])
            .for_each(|input| self.step(input));
    }

    /// As a keyboard does it: each letter comes with its key.
    fn write(&mut self, text: &str) {
        for letter in text.chars() {
            let held = letter.to_string().parse::<Key>().map(Into::into).unwrap_or_default();
            self.step(Input { held, typed: Some(letter), ..Input::default() });
        }
    }

    fn planner(&self) -> PlannerView<'_> {
        let View::Planner(view) = self.screen.view(self.bench.viewing()) else {
            panic!("the card")
        };
        *view
    }

    fn ends(&self) -> [&str; 2] {
        let View::Card(card) = self.screen.view(self.bench.viewing()) else {
            panic!("the planner")
        };
        [card.from.ja, card.to.ja]
    }
}

#[test]
fn a_trip_is_planned_with_arrows_and_enter_alone() {
    let mut desk = Desk::new();
    // Along the Yamanote to Shibuya, over to the Saikyo Line there, and one stop on.
    desk.press(&[Key::Down, Key::Down, Key::Down, Key::Down, Key::Enter]);
    desk.press(&[Key::Right, Key::Down, Key::Enter]);
    assert_eq!(desk.ends(), ["渋谷", "新宿"]);
    desk.press(&[Key::Right, Key::Right, Key::Enter]);
    assert_eq!(desk.ends(), ["新宿", "渋谷"]);
}

#[test]
fn a_trip_is_planned_by_typing_slips_and_all() {
    let mut desk = Desk::new();
    desk.write("shimbx");
    assert!(
        matches!(desk.planner().listing, Listing::Found { caption } if caption.contains("Did you mean"))
    );
    desk.press(&[Key::Backspace]);
    desk.press(&[Key::Enter]);
    desk.write("asakusa");
    desk.press(&[Key::Enter]);
    assert_eq!(desk.ends(), ["新橋", "浅草"]);
}

#[test]
fn the_same_station_twice_is_refused_and_esc_undoes_one_step_at_a_time() {
    let mut desk = Desk::new();
    desk.press(&[Key::Enter, Key::Enter]);
    assert_eq!(desk.planner().refusal, Some("You start here. Pick another station."));
    desk.write("u");
    desk.press(&[Key::Esc]);
    assert!(matches!(desk.planner().fields, [Field::Chosen { .. }, Field::Open { typed: "", .. }]));
    desk.press(&[Key::Esc]);
    assert!(matches!(desk.planner().fields[0], Field::Open { .. }) && !desk.has_left);
    desk.press(&[Key::Esc]);
    assert!(desk.has_left);
}

#[test]
fn the_saved_picture_has_every_leg_and_no_buttons() {
    let start = Start::Trip { from: "Haneda".into(), to: "Shibuya".into() };
    let mut game =
        Game::new(content().clone(), Save::default(), &Options { start, ..Options::default() })
            .unwrap();
    game.step(Key::Left.into());
    let saved = Event::ExportPicture { file_name: "trip-haneda-terminal-3-shibuya.png".into() };
    assert!(game.step(Key::Enter.into()).contains(&saved));
    let ScreenView::Trip(view) = game.view().screen else { panic!("not a trip") };
    let View::Card(card) = *view else { panic!("not the card") };
    assert!(card.actions.is_none());
    assert!(matches!(card.sheet, Sheet::Overview(legs) if legs.len() == 2));
}

#[test]
fn a_trip_is_planned_on_the_route_map_with_arrows_and_enter_alone() {
    let mut desk = Desk::new();
    desk.press(&[Key::Left, Key::Enter, Key::Enter, Key::Up]);
    let View::Map(map) = desk.screen.view(desk.bench.viewing()) else { panic!("not the map") };
    assert!(!map.map.route.is_empty() && map.time.is_some());
    desk.press(&[Key::Enter]);
    assert_eq!(desk.ends(), ["東京", "大手町"]);
}

#[test]
fn a_place_is_picked_from_its_list_and_its_card_has_the_exit() {
    let mut desk = Desk::new();
    // From Osaki to the first of the temples.
    desk.press(&[Key::Enter, Key::Left, Key::Left, Key::Down, Key::Enter, Key::Enter]);
    assert_eq!(desk.ends(), ["大崎", "浅草寺"]);
    let View::Card(card) = desk.screen.view(desk.bench.viewing()) else { panic!("not the card") };
    assert!(card.way_out.unwrap().sign.unwrap()[0].starts_with("出口 "));
}

#[test]
fn the_card_to_a_shinkansen_city_says_that_it_stops_at_the_gate() {
    let mut desk = Desk::new();
    desk.press(&[Key::Enter]);
    desk.write("kyoto");
    desk.press(&[Key::Enter, Key::Up]);
    let View::Card(card) = desk.screen.view(desk.bench.viewing()) else { panic!("not the card") };
    let Sheet::Place(gate) = card.sheet else { panic!("not the last page") };
    assert_eq!(gate.sign.unwrap()[0], "東海道・山陽新幹線");
    assert!(gate.directions.starts_with("This card stops at the Shinkansen gate in Tokyo"));
}

#[test]
fn the_alphabet_has_every_station_within_forty_presses() {
    let mut desk = Desk::new();
    desk.press(&[Key::Left; 4]);
    let pages = desk.planner().rows.len();
    let mut lengths = Vec::new();
    for _ in 0..pages {
        desk.press(&[Key::Enter]);
        lengths.push(desk.planner().rows.len());
        desk.press(&[Key::Esc, Key::Down]);
    }
    assert_eq!(lengths.iter().sum::<usize>(), content().network.stations().count());
    // Lists wrap round, so no row is more than half a list away.
    assert!(pages / 2 + lengths[0] / 2 <= 40);
}

#[test]
fn reviews_teach_the_words_on_a_kept_card_and_not_yet_those_on_the_signs() {
    let mut bench = Bench::new();
    assert_eq!(words_to_review(bench.viewing()), []);
    let trip = Trip::named("渋谷", "新宿", content()).unwrap();
    keeping::keep(&trip, &mut bench.save, content());
    let words = words_to_review(bench.viewing());
    let is_on_the_card = |&word| bench.save.japanese.has_met(&content().dictionary[word]);
    assert!(!words.is_empty() && words.iter().all(is_on_the_card));
}
