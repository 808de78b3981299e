//! Choosing a car. How full each one really is shows only as its passengers get off.

use super::{Load, Outcome, Play, Progress};
use crate::base::event::Cue;
use crate::base::input::{Control, Prompt};
use crate::base::menu::Cursor;
use crate::base::rng::Seed;
use crate::base::text::Text;
use crate::base::units::{Percent, Ticks};
use crate::content::Content;
use crate::language::{Phrase, Reader};
use crate::play::context::Viewing;
use crate::play::party::Figure;
use crate::scenario::friend::FriendId;
use crate::transit::network::{Line, LineId};

const CARS: usize = 3;
const WOMEN_ONLY_CAR: usize = 0;

#[derive(Clone, Copy, Debug, Hash)]
pub struct CarSetup {
    pub seed: Seed,
    pub line: LineId,
    pub crowded: bool,
    pub women_only: Option<WomenOnly>,
    pub friends: u8,
    /// A word and a meter say how full each car is. Otherwise only the picture does.
    pub labelled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WomenOnly {
    pub in_force: bool,
    /// A span of the run's clock, or nothing for all day.
    pub hours: Option<(Ticks, Ticks)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CarChoice {
    pub car: u8,
    pub load: Load,
    /// It is for women only right now.
    pub women_only: bool,
    /// The party did not let people off first.
    pub pushed: bool,
}

/// Who is in the party's car, which looks the same from the platform, at its door and on the ride.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Passengers {
    pub load: Load,
    pub women_only: bool,
}

impl From<Load> for Passengers {
    fn from(load: Load) -> Self {
        Self { load, women_only: false }
    }
}

#[derive(Clone, Debug, Hash)]
pub(crate) struct Boarding {
    setup: CarSetup,
    loads: [Load; CARS],
    /// How full each car is as the doors open.
    arrived: [Percent; CARS],
    cursor: Cursor,
    age: Ticks,
    /// The choice, and the time since it was made.
    chosen: Option<(CarChoice, Ticks)>,
}

#[derive(Clone, Debug)]
pub struct CarView<'a> {
    pub line: &'a Line,
    pub cars: [CarriageView<'a>; CARS],
    pub selected: usize,
    pub party: Vec<Figure<'a>>,
    /// How far people have come with getting off.
    pub alighted: Percent,
    /// How far the party has come with getting on.
    pub entered: Option<Percent>,
    pub pushed: bool,
    pub labelled: bool,
    pub advice: &'a str,
    pub age: Ticks,
    pub prompts: Vec<Prompt<'a>>,
}

#[derive(Clone, Debug)]
pub struct CarriageView<'a> {
    pub number: Phrase<'a>,
    pub fullness: Percent,
    /// How many people get off.
    pub leavers: u8,
    /// Its load and the word for it, once they have.
    pub load: Option<(Load, &'a str)>,
    pub women_only: Option<WomenOnlyView<'a>>,
}

#[derive(Clone, Debug)]
pub struct WomenOnlyView<'a> {
    pub sign: Phrase<'a>,
    /// When the rule holds, in plain words.
    pub hours: String,
}

impl Boarding {
    pub fn new(setup: CarSetup, content: &Content) -> Self {
        let (tuning, mut rng) = (&content.minigames.car, setup.seed.rng("cars"));
        let mut loads = if setup.crowded { tuning.crowded } else { tuning.calm };
        rng.shuffle(&mut loads);
        if setup.women_only.is_some() {
            let quietest = (0..CARS).min_by_key(|&car| loads[car]).unwrap_or_default();
            loads.swap(WOMEN_ONLY_CAR, quietest);
        }
        let arrived = loads.map(|load| {
            let crowd = Percent::FULL - Percent(rng.below(30));
            crowd.max(tuning.fullness.at(load))
        });
        Self { setup, loads, arrived, cursor: Cursor::at(CARS / 2), age: Ticks::ZERO, chosen: None }
    }

    pub fn step(&mut self, play: &mut Play) -> Progress {
        let tuning = &play.content.minigames.car;
        self.age.tick();
        if let Some((choice, since)) = &mut self.chosen {
            since.tick();
            let inside = *since >= tuning.entering;
            return if inside { Progress::Done(Outcome::Car(*choice)) } else { Progress::Playing };
        }
        if play.pad.back() {
            play.events.sound(Cue::MenuBack);
            return Progress::BackedOut;
        }
        self.cursor.row(CARS, play.pad, play.events);
        if play.pad.confirm() {
            let car = self.cursor.index();
            let choice = CarChoice {
                car: car as u8,
                load: self.loads[car],
                women_only: self.women_only(car).is_some_and(|rule| rule.in_force),
                pushed: self.age <= tuning.alighting,
            };
            play.events.sound(if choice.pushed { Cue::Bump } else { Cue::MenuConfirm });
            self.chosen = Some((choice, Ticks::ZERO));
        }
        Progress::Playing
    }

    fn women_only(&self, car: usize) -> Option<WomenOnly> {
        self.setup.women_only.filter(|_| car == WOMEN_ONLY_CAR)
    }

    pub fn view<'a>(
        &self,
        absent: Option<FriendId>,
        cx: Viewing<'a>,
        reader: Reader<'a>,
    ) -> CarView<'a> {
        let tuning = &cx.content.minigames.car;
        let alighted = Percent::share(self.age.0, tuning.alighting.0);
        let pushed = self.chosen.is_some_and(|(choice, _)| choice.pushed);
        let (advice, board) = match alighted {
            _ if pushed => (Text::CarPushed, Text::CarPush),
            Percent::FULL => (Text::CarPick, Text::CarBoard),
            _ => (Text::CarWait, Text::CarPush),
        };
        let prompts = [
            cx.prompt(Control::LeftRight, Text::CarChoose),
            cx.prompt(Control::Confirm, board),
            cx.prompt(Control::Back, Text::MinigameBack),
        ];
        CarView {
            line: &cx.content.network[self.setup.line],
            cars: std::array::from_fn(|car| self.carriage(car, alighted, cx, reader)),
            selected: self.cursor.index(),
            party: Figure::party(self.setup.friends, absent, cx),
            alighted,
            entered: self.chosen.map(|(_, since)| Percent::share(since.0, tuning.entering.0)),
            pushed,
            labelled: self.setup.labelled,
            advice: cx.say(advice),
            age: self.age,
            prompts: if self.chosen.is_none() { prompts.into() } else { Vec::new() },
        }
    }

    fn carriage<'a>(
        &self,
        car: usize,
        alighted: Percent,
        cx: Viewing<'a>,
        reader: Reader<'a>,
    ) -> CarriageView<'a> {
        const SHARE_OF_ONE_PERSON: u32 = 14;
        let load = self.loads[car];
        let leaving = self.arrived[car] - cx.content.minigames.car.fullness.at(load);
        // A train that has to be squeezed into has no empty car.
        let fullness = self.arrived[car] - leaving * alighted;
        let standing = if self.setup.crowded {
            Percent((Percent::FULL - fullness).0 / 2)
        } else {
            Percent::ZERO
        };
        let word = cx.say(match load {
            Load::Quiet if self.setup.crowded => Text::CarSomeRoom,
            Load::Quiet => Text::CarQuiet,
            Load::Busy => Text::CarBusy,
            Load::Full => Text::CarFull,
        });
        CarriageView {
            number: reader.say(&format!("{}号車", car + 1)),
            fullness: fullness + standing,
            leavers: 1 + (leaving.0 / SHARE_OF_ONE_PERSON) as u8,
            load: (alighted == Percent::FULL).then_some((load, word)),
            women_only: self.women_only(car).map(|rule| WomenOnlyView {
                sign: reader.say("女性専用"),
                hours: match rule.hours {
                    Some((from, to)) => cx.fill(Text::CarHours, &[("from", &from), ("to", &to)]),
                    None => cx.say(Text::CarAllDay).into(),
                },
            }),
        }
    }
}
