//! Every minigame is played through in both languages, with the longest names and the largest party.

use std::sync::{Arc, LazyLock};

use bots::minigames::{Decision, Hands, Wants};
use sim::language::WordId;
use sim::minigame::*;
use sim::network::{Itinerary, Verdict};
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
    /// Each language, for someone who knows no Japanese and for someone who knows it all.
    fn all() -> impl Iterator<Item = Self> {
        Lang::ALL.into_iter().flat_map(|lang| [false, true].map(|fluent| Self::new(lang, fluent)))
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
    let train = |(id, line): (_, &sim::network::Line)| {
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

#[test]
fn the_machine_fits_every_card_name_and_seat() {
    for mut reader in Proofreader::all() {
        let mut top_up = reader.start(machine(None, trains()), usize::from(FRIENDS) + 1);
        for _ in 0..6 {
            reader.tap(&mut top_up.clone(), &[Key::Enter, Key::Up, Key::Left, Key::Enter]);
            reader.tap(&mut top_up, &[Key::Right]);
        }
        reader.watch(top_up, trains()[0].terminus(), 7);
        for (at, train) in trains().into_iter().enumerate() {
            let destination = longest_name(&train);
            let tickets = TicketSetup { destination, count: FRIENDS + 1, seats: at % 8 == 0 };
            reader.watch(reader.start(machine(Some(tickets), vec![train]), 1), destination, 2);
        }
    }
}

#[test]
fn the_line_board_fits_every_line() {
    for mut reader in Proofreader::all() {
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
    let car = CarSetup { seed: SEED, line, crowded: true, women_only, friends };
    let (load, luck) = (Load::Full, Percent::FULL);
    let squeeze = SqueezeSetup { seed: SEED, line, load, luck, misses: 1, friends };
    for mut reader in Proofreader::all() {
        for setup in [Setup::Kiosk(Yen(1_650)), Setup::Car(car), Setup::Squeeze(squeeze)] {
            let trial = reader.start(setup, usize::from(FRIENDS) + 1);
            reader.tap(&mut trial.clone(), &[Key::Left, Key::Enter]);
            reader.watch(trial, anywhere, 10);
        }
    }
}

#[test]
fn the_ride_fits_every_stop_of_every_line() {
    for mut reader in [Proofreader::new(Lang::En, false), Proofreader::new(Lang::Sv, true)] {
        for (at, train) in trains().into_iter().enumerate() {
            let (destination, stops) = (train.terminus(), train.calls().len() as u16);
            let setup = RideSetup {
                seed: SEED,
                underground: CONTENT.network[train.line()].style == sim::network::Style::Subway,
                train,
                destination,
                verdict: Verdict::Right { stops },
                load: [Load::Quiet, Load::Busy, Load::Full][at % 3],
                friends: FRIENDS,
                from_airport: true,
                tips: stops < 6,
            };
            reader.watch(reader.start(Setup::Ride(setup), 1), destination, 101);
        }
    }
}

#[test]
fn the_guess_fits_every_word() {
    for (at, mut reader) in Proofreader::all().enumerate() {
        for (word, _) in CONTENT.dictionary.iter().skip(at % 2).step_by(2) {
            let mut trial = reader.start(Setup::Guess(GuessSetup { seed: SEED, word }), 1);
            reader.tap(&mut trial, &[Key::Down, Key::Enter]);
        }
    }
}
