//! The rules of each minigame, played through its keys.

mod boarding;
mod guess;
mod machine;
mod ride;

use super::*;
use crate::base::rng::Seed;
use crate::testing::content;
use crate::transit::network::Itinerary;
use crate::{Key, Keys, Save};

const SEED: Seed = Seed(3);

fn word(ja: &str) -> WordId {
    content().dictionary.find(ja).unwrap()
}

fn train(line: &str, from: &str, towards: &str) -> Itinerary {
    let network = &content().network;
    Itinerary::new(network, network.find(line).unwrap(), word(from), word(towards)).unwrap()
}

fn start(setup: Setup, cash: u32, cards: &[u32]) -> Trial {
    let cards: Vec<_> = cards.iter().copied().map(Yen).collect();
    Trial::new(content().clone(), Save::default(), setup, Yen(cash), &cards)
}

impl Trial {
    fn tap(&mut self, key: Key) -> Progress {
        self.step(Keys::NONE);
        self.step(key)
    }

    /// Holds keys for a time, or until something comes of it.
    fn hold(&mut self, keys: impl Into<Keys> + Copy, ticks: u32) -> Progress {
        let mut progress = (0..ticks).map(|_| self.step(keys.into()));
        progress.find(|it| *it != Progress::Playing).unwrap_or(Progress::Playing)
    }

    fn wait(&mut self, ticks: u32) -> Progress {
        self.hold(Keys::NONE, ticks)
    }

    fn finish(&mut self) -> Outcome {
        let Progress::Done(outcome) = self.wait(10_000) else { panic!("it never ends") };
        outcome
    }
}

#[test]
fn the_kiosk_takes_the_price_from_the_chosen_purse_if_it_is_enough() {
    let mut kiosk = start(Setup::Kiosk(Yen(300)), 100, &[299, 500]);
    assert_eq!(kiosk.tap(Key::Enter), Progress::Playing);
    kiosk.tap(Key::Right);
    assert_eq!(kiosk.tap(Key::Enter), Progress::Playing);
    assert_eq!(kiosk.clone().tap(Key::Esc), Progress::BackedOut);
    assert_eq!(kiosk.wallet.spent(), Yen::ZERO);
    kiosk.tap(Key::Right);
    assert_eq!(kiosk.tap(Key::Enter), Progress::Done(Outcome::Paid));
    assert_eq!(kiosk.wallet.cards(), [Yen(299), Yen(200)]);
}
