//! Every minigame is played through in both languages, with the longest names and the largest party.

use std::cmp::Reverse;
use std::sync::{Arc, LazyLock};

use bots::minigames::{Decision, Hands, Wants};
use sim::language::WordId;
use sim::minigame::*;
use sim::network::{Itinerary, Line, Style, Verdict};
use sim::rng::Seed;
use sim::text::Lang;
use sim::units::{Percent, Ticks, Yen};
use sim::{Content, Key, Keys, Save};

use crate::gfx::{Art, Painter};

const FRIENDS: u8 = 11;
const SEED: Seed = Seed(7);

static CONTENT: LazyLock<Arc<Content>> =
    LazyLock::new(|| Arc::new(store::Resources::locate().unwrap().content().unwrap()));

struct Proofreader {
    painter: Painter,
    save: Save,
}

impl Proofreader {
    /// A newcomer in one language, and in the other someone for whom every word is translated.
    fn both() -> [Self; 2] {
        [Self::new(Lang::En, false), Self::new(Lang::Sv, true)]
    }

    fn new(lang: Lang, fluent: bool) -> Self {
        let mut save = Save::default();
        save.settings.lang = Some(lang);
        for (_, word) in CONTENT.dictionary.iter().filter(|_| fluent) {
            save.japanese.learn(word);
        }
        Self {
            painter: Painter::new(Art::load(&store::Resources::locate().unwrap()).unwrap()),
            save,
        }
    }

    fn start(&self, setup: Setup, cards: usize) -> Trial {
        Trial::new(CONTENT.clone(), self.save.clone(), setup, Yen(48_000), &vec![Yen(120); cards])
    }

    fn look(&mut self, trial: &Trial) {
        self.painter.begin();
        super::draw(&mut self.painter, &trial.view());
        let text: Vec<_> = self.painter.strings().collect();
        assert_eq!(self.painter.faults(), [], "{text:?}");
    }

    fn tap(&mut self, trial: &mut Trial, keys: &[Key]) {
        for &key in keys {
            trial.step(key);
            trial.step(Keys::NONE);
            self.look(trial);
        }
    }

    /// Lets a bot play to the end, and looks at the screen every so many ticks.
    fn watch(&mut self, mut trial: Trial, destination: WordId, every: usize) {
        let word = &CONTENT.dictionary[destination];
        let wants = Wants { destination: &word.en, destination_ja: Some(&word.ja), expert: true };
        let mut hands = Hands::default();
        for tick in 0..20_000 {
            if tick % every == 0 {
                self.look(&trial);
            }
            let Decision::Press(keys) = hands.decide(&trial.view(), &wants) else { break };
            if let Progress::Done(_) = trial.step(keys) {
                return;
            }
        }
        panic!("the bot did not finish");
    }
}

/// A train from one end of each line to the other.
fn trains() -> Vec<Itinerary> {
    let lines = CONTENT.network.lines();
    let train = |(id, line): (_, &Line)| {
        Itinerary::new(&CONTENT.network, id, line.stops[0].station, line.stops[1].station).unwrap()
    };
    lines.map(train).collect()
}

fn longest_name(train: &Itinerary) -> WordId {
    let stations = train.calls().iter().map(|call| call.station);
    stations.max_by_key(|&station| CONTENT.dictionary[station].ja.len()).unwrap()
}

fn machine(tickets: Option<TicketSetup>, trains: Vec<Itinerary>) -> Setup {
    let (fare, line_board) = (Yen(3_250), true);
    Setup::Machine(MachineSetup { seed: SEED, fare, tickets, trains, line_board, friends: FRIENDS })
}

/// Of each kind of line, the one with the longest station name.
fn hardest_trains() -> Vec<Itinerary> {
    let mut trains = trains();
    let style = |train: &Itinerary| CONTENT.network[train.line()].style as u8;
    trains.sort_by_key(|it| (style(it), Reverse(CONTENT.dictionary[longest_name(it)].ja.len())));
    trains.dedup_by_key(|train| style(train));
    trains
}

#[test]
fn topping_up_fits_every_card_and_every_wrong_button() {
    for mut reader in Proofreader::both() {
        let mut trial = reader.start(machine(None, trains()), usize::from(FRIENDS) + 1);
        for _ in 0..6 {
            reader.tap(&mut trial.clone(), &[Key::Enter, Key::Up, Key::Left, Key::Enter]);
            reader.tap(&mut trial, &[Key::Right]);
        }
        reader.watch(trial, trains()[0].terminus(), 31);
    }
}

#[test]
fn the_line_board_fits_every_line() {
    for mut reader in Proofreader::both() {
        let trains = trains().into_iter().map(|train| {
            let (from, towards) = (longest_name(&train), train.origin.station);
            Itinerary::new(&CONTENT.network, train.line(), from, towards).unwrap()
        });
        for station in trains.collect::<Vec<_>>().chunks(8) {
            let mut trial = reader.start(machine(None, station.into()), 1);
            reader.tap(&mut trial, &[Key::Left, Key::Enter]);
            reader.tap(&mut trial, &[Key::Right; 7]);
        }
    }
}

#[test]
fn paying_and_boarding_fit_the_largest_party() {
    let (line, anywhere, friends) = (trains()[0].line(), trains()[0].terminus(), FRIENDS);
    let hours = Some((Ticks::seconds(600), Ticks::seconds(900)));
    let women_only = Some(WomenOnly { in_force: true, hours });
    let car = CarSetup { seed: SEED, line, crowded: true, labelled: true, women_only, friends };
    let (load, luck) = (Load::Full, Percent::FULL);
    let squeeze =
        SqueezeSetup { seed: SEED, line, load, passengers: load.into(), luck, misses: 1, friends };
    for mut reader in Proofreader::both() {
        for setup in [Setup::Kiosk(Yen(1_650)), Setup::Car(car), Setup::Squeeze(squeeze)] {
            let trial = reader.start(setup, usize::from(FRIENDS) + 1);
            reader.tap(&mut trial.clone(), &[Key::Left, Key::Enter]);
            reader.watch(trial, anywhere, 10);
        }
    }
}

fn buy_tickets(reader: &mut Proofreader, train: Itinerary, seats: bool) {
    let destination = longest_name(&train);
    let tickets = TicketSetup { destination, count: FRIENDS + 1, seats };
    reader.watch(reader.start(machine(Some(tickets), vec![train]), 1), destination, 2);
}

fn ride(reader: &mut Proofreader, train: Itinerary) {
    let (destination, stops) = (train.terminus(), train.calls().len() as u16);
    let setup = RideSetup {
        seed: SEED,
        underground: CONTENT.network[train.line()].style == Style::Subway,
        train,
        destination,
        verdict: Verdict::Right { stops },
        load: Load::Full,
        passengers: Load::Full.into(),
        friends: FRIENDS,
        tips: true,
    };
    reader.watch(reader.start(Setup::Ride(setup), 1), destination, 101);
}

fn guess(reader: &mut Proofreader, word: WordId) {
    let mut trial = reader.start(Setup::Guess(GuessSetup { seed: SEED, word }), 1);
    reader.tap(&mut trial, &[Key::Down, Key::Enter]);
}

#[test]
fn tickets_seats_and_rides_fit_the_longest_names() {
    for mut reader in Proofreader::both() {
        for train in hardest_trains() {
            let seats = CONTENT.network[train.line()].style == Style::Express;
            buy_tickets(&mut reader, train.clone(), seats);
            ride(&mut reader, train);
        }
    }
}

#[test]
fn the_guess_fits_the_longest_words() {
    let mut words: Vec<_> = CONTENT.dictionary.iter().collect();
    words.sort_by_key(|(_, word)| Reverse(word.kana.len() + word.sv.len()));
    let (names, others): (Vec<_>, Vec<_>) = words.into_iter().partition(|(_, word)| word.is_name());
    for mut reader in Proofreader::both() {
        for &(word, _) in names.iter().take(15).chain(others.iter().take(15)) {
            guess(&mut reader, word);
        }
    }
}

#[test]
#[ignore = "draws some ten thousand frames"]
fn every_word_and_every_stop_fits() {
    for lang in Lang::ALL {
        for mut reader in [false, true].map(|fluent| Proofreader::new(lang, fluent)) {
            for train in trains() {
                buy_tickets(&mut reader, train.clone(), false);
                ride(&mut reader, train);
            }
            CONTENT.dictionary.iter().for_each(|(word, _)| guess(&mut reader, word));
        }
    }
}

#[test]
fn only_list_mode_says_in_words_how_full_a_car_is() {
    let says_packed = |labelled| {
        let line = trains()[0].line();
        let cars =
            CarSetup { seed: SEED, line, crowded: true, labelled, women_only: None, friends: 1 };
        let mut reader = Proofreader::new(Lang::En, false);
        let mut trial = reader.start(Setup::Car(cars), 1);
        (0..Ticks::seconds(5).0).for_each(|_| _ = trial.step(Keys::NONE));
        reader.look(&trial);
        reader.painter.strings().any(|text| text == "Packed")
    };
    assert_eq!([says_packed(true), says_packed(false)], [true, false]);
}
