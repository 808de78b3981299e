//! A minigame by itself, outside any run, for the tests of its rules, its picture and its bot.

use std::sync::Arc;

use super::{CarSetup, GuessSetup, MachineSetup, Minigame, MinigameView, Play, Progress};
use super::{RideSetup, SqueezeSetup};
use crate::base::edition::Edition;
use crate::base::event::Events;
use crate::base::input::{Input, Pad};
use crate::base::units::{Ticks, Yen};
use crate::content::Content;
use crate::play::context::{Session, Viewing};
use crate::play::options::Options;
use crate::play::wallet::Wallet;
use crate::profile::save::Save;

#[derive(Clone, Debug)]
pub enum Setup {
    Machine(MachineSetup),
    Kiosk(Yen),
    Car(CarSetup),
    Squeeze(SqueezeSetup),
    Ride(RideSetup),
    Guess(GuessSetup),
}

#[derive(Clone, Debug)]
pub struct Trial {
    pub save: Save,
    pub wallet: Wallet,
    pub penalty: Ticks,
    /// Someone has been asked.
    pub explained: bool,
    pub(super) game: Minigame,
    content: Arc<Content>,
    session: Session,
    pad: Pad,
}

impl Trial {
    pub fn new(content: Arc<Content>, save: Save, setup: Setup, cash: Yen, cards: &[Yen]) -> Self {
        let wallet = Wallet::new(cash, cards.into());
        let game = match setup {
            Setup::Machine(setup) => Minigame::machine(setup, Edition::FIRST, &content, &wallet),
            Setup::Kiosk(price) => Minigame::kiosk(price),
            Setup::Car(setup) => Minigame::car(setup, &content),
            Setup::Squeeze(setup) => Minigame::squeeze(setup, &content),
            Setup::Ride(setup) => Minigame::ride(setup, Edition::FIRST, &content),
            Setup::Guess(setup) => Minigame::guess(setup, Edition::FIRST, &content, &save.japanese),
        };
        let (session, pad) = (Session::new(&Options::default()), Pad::default());
        Self { save, wallet, penalty: Ticks::ZERO, explained: false, game, content, session, pad }
    }

    pub fn step(&mut self, input: impl Into<Input>) -> Progress {
        self.pad.read(input.into(), &self.save.settings.bindings);
        self.game.step(&mut Play {
            content: &self.content,
            pad: &self.pad,
            events: &mut Events::default(),
            happenings: &mut Vec::new(),
            wallet: &mut self.wallet,
            assists: self.save.settings.assists,
            penalty: &mut self.penalty,
        })
    }

    pub fn view(&self) -> MinigameView<'_> {
        let cx = Viewing { content: &self.content, save: &self.save, session: &self.session };
        let mut reader = cx.reader();
        reader.explained = self.explained;
        self.game.view(cx, reader, &self.wallet, None)
    }
}
