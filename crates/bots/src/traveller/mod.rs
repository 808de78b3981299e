//! Finds the way through one station, and rides on from it. Only the oracle is told more than is in sight.

mod atlas;
mod attention;
mod feet;
mod journey;
mod lead;
mod level;
mod sight;

use attention::Attention;
use journey::Wayfarer;
use level::Seeker;
pub use sight::Sight;
use sim::minigame::{ButtonView, MachineView, MinigameView};
use sim::rng::Seed;
use sim::run::{PauseItem, PauseView, Run};
use sim::units::Ticks;
use sim::{Content, Key, Keys};

use crate::Player;
use crate::minigames::{Decision, Hands, Wants};

/// What the oracle is told.
#[derive(Clone, Copy)]
pub struct Truth<'a> {
    pub run: &'a Run,
    pub content: &'a Content,
}

#[derive(Clone, Debug)]
pub struct Traveller {
    leg: usize,
    expert: bool,
    mind: Mind,
    hands: Option<(&'static str, Hands)>,
    attention: Attention,
}

/// A level leaves it to the player to work out the train. A journey gives directions.
#[derive(Clone, Debug)]
enum Mind {
    Level(Box<Seeker>),
    Journey(Box<Wayfarer>),
}

impl Traveller {
    /// `before` is the same traveller as it left the last station.
    pub fn new(
        player: Player,
        sight: &Sight,
        truth: Option<Truth>,
        seed: Seed,
        before: Option<Self>,
    ) -> Self {
        let mind = match (player, truth, before.map(|it| it.mind)) {
            (.., Some(Mind::Journey(before))) if sight.is_on_a_journey() => {
                Mind::Journey(before.in_the_next_station(truth, seed).into())
            }
            _ if sight.is_on_a_journey() => {
                Mind::Journey(Wayfarer::new(player, truth, seed).into())
            }
            (_, Some(Truth { run, content }), _) => {
                Mind::Level(Seeker::oracle(sight, run.leg(), &content.dictionary).into())
            }
            (Player::Guesser, ..) => Mind::Level(Seeker::guesser(sight, seed).into()),
            _ => Mind::Level(Seeker::tourist(sight).into()),
        };
        let (leg, expert) = (sight.hud.leg.0, truth.is_some());
        Self { leg, expert, mind, hands: None, attention: Attention::default() }
    }

    pub fn is_in(&self, sight: &Sight) -> bool {
        self.leg == sight.hud.leg.0
    }

    /// The keys for this tick, if they need no look at the screen.
    pub fn carry_on(&mut self) -> Option<Keys> {
        self.attention.carry_on()
    }

    /// Lets go of the keys while a skit has the screen.
    pub fn stand_by(&mut self, sight: &Sight) {
        if let (Mind::Journey(wayfarer), Some(wait)) = (&mut self.mind, sight.wait) {
            wayfarer.sit_out(wait);
        }
        self.attention = Attention::default();
    }

    pub fn decide(&mut self, sight: &Sight, truth: Option<Truth>) -> Keys {
        if sight.minigame.is_none() {
            self.hands = None;
        }
        let attention = &self.attention;
        let keys = match (&mut self.mind, sight.minigame) {
            _ if let Some(pause) = sight.pause => self.use_pause_menu(pause),
            (Mind::Journey(wayfarer), _) if let Some(wait) = sight.wait => wayfarer.sit_out(wait),
            _ if sight.wait.is_some() => Keys::NONE,
            (Mind::Journey(wayfarer), Some(MinigameView::Ride(ride))) => {
                wayfarer.ride(ride, sight, attention)
            }
            (_, Some(minigame)) => self.play(minigame, sight),
            (Mind::Journey(wayfarer), None) => wayfarer.find_the_way(sight, truth, attention),
            (Mind::Level(seeker), None) => seeker.find_the_way(sight, attention),
        };
        let needs_timing = matches!(sight.minigame, Some(MinigameView::Squeeze(_)));
        self.attention.hold(keys, needs_timing || sight.is_on_stairs())
    }

    /// Asking goes through the pause menu, so that the arrows, Enter and Esc are shown to be enough.
    fn use_pause_menu(&self, pause: &PauseView) -> Keys {
        let wants_help = matches!(&self.mind, Mind::Level(seeker) if seeker.wants_help);
        let ask = pause.menu.position(&PauseItem::Ask).filter(|_| wants_help);
        let is_there = ask.unwrap_or(0) == pause.menu.selected;
        self.attention.tap(if is_there { Key::Enter } else { Key::Down })
    }

    fn play(&mut self, minigame: &MinigameView, sight: &Sight) -> Keys {
        let (remembered, fresh_hands) = match &mut self.mind {
            Mind::Level(seeker) => {
                seeker.feet.plan = None;
                (seeker.destination_ja(), Hands::default())
            }
            Mind::Journey(_) => (None, Hands::that_never_ask()),
        };
        let goal = sight.destination();
        let wants = Wants {
            destination: goal.name,
            destination_ja: goal.ja.or(remembered),
            expert: self.expert,
        };
        self.hands.take_if(|(name, _)| *name != minigame.name());
        let (_, hands) = self.hands.get_or_insert((minigame.name(), fresh_hands));
        // A key that is still down has to be let go, however long it has been.
        if self.attention.held().is_empty() {
            hands.rest(self.attention.since_last_look() - Ticks::ONE);
        }
        match (hands.decide(minigame, &wants), minigame, &mut self.mind) {
            (Decision::Press(keys), ..) => keys,
            (Decision::Ask, MinigameView::Machine(machine), _) => self.press_help(machine),
            (Decision::Ask, _, Mind::Level(seeker)) => seeker.ask(&self.attention),
            (Decision::Ask, _, Mind::Journey(_)) => self.attention.tap(Key::Esc),
        }
    }

    /// Esc would leave the machine, which has a button for help instead.
    fn press_help(&self, machine: &MachineView) -> Keys {
        let on_help =
            matches!(machine.buttons.get(machine.selected), Some(Some(ButtonView::Help(_))));
        self.attention.tap(if on_help { Key::Enter } else { Key::Left })
    }
}
