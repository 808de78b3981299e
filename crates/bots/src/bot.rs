//! One player across every screen.

use sim::notebook::Spread;
use sim::rng::Seed;
use sim::{Game, Input, Key, Keys, Options, ScreenView, Start, View, week};

use crate::arcade::Champion;
use crate::campaign::{Goal, Steering};
use crate::monkey::Monkey;
use crate::traveller::{Sight, Traveller, Truth};
use crate::week::Holidaymaker;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// Knows the whole state.
    Oracle,
    /// Knows only what is on the screen, and what it remembers.
    Tourist,
    /// As the tourist, but picks its platform at random.
    Guesser,
    /// Presses random keys.
    Monkey,
    /// As the tourist, but once in each errand of a journey it takes a wrong train or exit on purpose.
    Stray,
    /// On a journey it compares shapes and knows no meanings.
    Matcher,
    /// On a journey it sees all Japanese characters as alike, and has digits, colours, pictures and English.
    Skimmer,
}

#[derive(Clone, Debug)]
pub struct Bot {
    player: Player,
    /// A cabinet, a level or a trip is over as soon as it has a result.
    plays_once: bool,
    seed: Seed,
    steering: Steering,
    champion: Champion,
    monkey: Monkey,
    holidaymaker: Holidaymaker,
    sees_boards: bool,
    /// Only while a level is being played, so that each run starts with an empty memory.
    traveller: Option<Traveller>,
    last: Keys,
}

impl Bot {
    pub fn new(player: Player, options: &Options) -> Self {
        let goal = match options.start {
            Start::Title => Goal::Story,
            Start::Endless => Goal::Endless,
            Start::Week => Goal::Week,
            Start::Level(_)
            | Start::Arcade(_)
            | Start::Trip { .. }
            | Start::Today
            | Start::Day(_) => Goal::Level,
        };
        Self {
            player,
            plays_once: goal == Goal::Level,
            seed: options.seed,
            steering: Steering::new(goal),
            champion: Champion::default(),
            monkey: Monkey::new(options.seed, matches!(options.start, Start::Arcade(_))),
            holidaymaker: Holidaymaker::new(player),
            sees_boards: true,
            traveller: None,
            last: Keys::NONE,
        }
    }

    pub fn with_goal(self, goal: Goal) -> Self {
        Self { steering: Steering::new(goal), plays_once: goal == Goal::Level, ..self }
    }

    /// The same, in stations whose boards have all been taken down.
    pub fn without_boards(self) -> Self {
        Self { sees_boards: false, ..self }
    }

    /// The input for the next tick, or nothing once the bot has got where it was going.
    pub fn decide(&mut self, game: &Game) -> Option<Input> {
        if self.plays_once && game.tally().is_some() {
            return None;
        }
        if self.player == Player::Monkey && !(self.plays_once && is_at_a_cabinets_menu(game)) {
            return Some(self.monkey.decide());
        }
        self.last = self.keys(game)?;
        Some(self.last.into())
    }

    fn keys(&mut self, game: &Game) -> Option<Keys> {
        if self.holidaymaker.is_busy() {
            return Some(Keys::NONE);
        }
        if let Some(keys) = self.traveller.as_mut().and_then(Traveller::carry_on) {
            return Some(keys);
        }
        let View { screen, age, .. } = game.view();
        let last = self.last;
        let tap = |keys: Keys| Some(keys.without(last));
        match &screen {
            ScreenView::Run(view) if let Some(skit) = &view.skit => {
                self.traveller.iter_mut().for_each(|it| it.stand_by(&Sight::of(view)));
                tap(or_none(self.holidaymaker.watch(skit, game)))
            }
            ScreenView::Run(view) => {
                let solution = view.hud.riddle.as_ref().map(|it| self.holidaymaker.solve(it, game));
                let sight = Sight::of(view).with(solution, self.sees_boards);
                Some(self.travel(&sight, game))
            }
            ScreenView::Week(view) if matches!(&**view, week::View::Album(it) if it.is_the_end) => {
                None
            }
            ScreenView::Week(view) => {
                self.traveller = None;
                tap(or_none(self.holidaymaker.steer(view, age, game)))
            }
            ScreenView::Notebook(view) if let Spread::Page(page) = &view.spread => {
                tap(or_none(self.holidaymaker.fill_in(page, game)))
            }
            ScreenView::Campaign(view) => {
                self.traveller = None;
                self.steering.decide(view)
            }
            ScreenView::Arcade(view) => Some(self.champion.decide(view)),
            ScreenView::Trip(view) => {
                self.traveller = None;
                tap(crate::trip::steer(view))
            }
            ScreenView::Kit(_)
            | ScreenView::Notebook(_)
            | ScreenView::Settings(_)
            | ScreenView::Study(_) => tap(Key::Esc.into()),
        }
    }

    fn travel(&mut self, sight: &Sight, game: &Game) -> Keys {
        let run = game.run().filter(|_| self.player == Player::Oracle);
        let truth = run.map(|run| Truth { run, content: game.content() });
        let traveller = match self.traveller.take() {
            Some(traveller) if traveller.is_in(sight) => traveller,
            before => {
                self.seed = self.seed.derive("station");
                Traveller::new(self.player, sight, truth, self.seed, before)
            }
        };
        self.traveller.insert(traveller).decide(sight, truth)
    }
}

fn or_none(key: Option<Key>) -> Keys {
    key.map_or(Keys::NONE, Keys::from)
}

/// The monkey is shown to Play there, or it would quit before it had a game to lose.
fn is_at_a_cabinets_menu(game: &Game) -> bool {
    game.run().is_none()
        && matches!(game.view().screen, ScreenView::Arcade(view) if matches!(view.scene, sim::arcade::Scene::Menu(_)))
}
