//! One try at squeezing into a full train: stop the marker in the gap.

use std::ops::RangeInclusive;

use super::{Load, Outcome, Passengers, Play, Progress};
use crate::base::event::Cue;
use crate::base::input::{Control, Prompt};
use crate::base::rng::Seed;
use crate::base::text::Text;
use crate::base::units::{Percent, Ticks};
use crate::content::Content;
use crate::play::context::Viewing;
use crate::play::party::Figure;
use crate::scenario::friend::FriendId;
use crate::transit::network::{Line, LineId};

/// The gap keeps this far from the ends of the track, whatever the luck.
const MARGIN: Percent = Percent(15);
/// The marker must not be able to jump over the gap.
const NARROWEST: Percent = Percent(6);

#[derive(Clone, Copy, Debug, Hash)]
pub struct SqueezeSetup {
    pub seed: Seed,
    pub line: LineId,
    /// Sets the gap and the marker's speed.
    pub load: Load,
    pub passengers: Passengers,
    /// Multiplies the width of the gap.
    pub luck: Percent,
    /// Earlier misses at this train.
    pub misses: u8,
    pub friends: u8,
}

#[derive(Clone, Debug, Hash)]
pub(crate) struct Squeeze {
    setup: SqueezeSetup,
    gap: RangeInclusive<Percent>,
    sweep: Ticks,
    /// How long the marker has been moving.
    swept: Ticks,
    since_push: Option<Ticks>,
}

#[derive(Clone, Debug)]
pub struct SqueezeView<'a> {
    pub line: &'a Line,
    pub party: Vec<Figure<'a>>,
    pub fullness: Percent,
    pub women_only: bool,
    pub marker: Percent,
    pub gap: RangeInclusive<Percent>,
    /// This try included, once it has failed.
    pub misses: u8,
    /// Whether the push worked, and how much of what follows has been seen.
    pub push: Option<(bool, Percent)>,
    pub advice: &'a str,
    pub age: Ticks,
    pub prompts: Vec<Prompt<'a>>,
}

impl SqueezeView<'_> {
    /// After so many misses, the train leaves without the party.
    pub const TRIES: u8 = 2;
}

impl Squeeze {
    pub fn new(setup: SqueezeSetup, content: &Content) -> Self {
        let tuning = &content.minigames.squeeze;
        let room = Percent::FULL - MARGIN * 2;
        let width = (tuning.gap.at(setup.load) * setup.luck).clamp(NARROWEST, room);
        let start = MARGIN + Percent(setup.seed.rng(("gap", setup.misses)).below((room - width).0));
        let sweep = tuning.sweep.at(setup.load).max(Ticks::ONE);
        Self { setup, gap: start..=start + width, sweep, swept: Ticks::ZERO, since_push: None }
    }

    pub fn step(&mut self, play: &mut Play) -> Progress {
        if let Some(since) = &mut self.since_push {
            since.tick();
            return match (*since >= play.content.minigames.squeeze.aftermath, self.is_in_gap()) {
                (false, _) => Progress::Playing,
                (true, true) => Progress::Done(Outcome::Squeezed),
                (true, false) => Progress::Done(Outcome::SqueezeMissed),
            };
        }
        if play.pad.back() {
            play.events.sound(Cue::MenuBack);
            return Progress::BackedOut;
        }
        // The push is judged before the marker moves on: by the picture that the player saw.
        if if play.assists.automatic { self.is_in_gap() } else { play.pad.confirm() } {
            play.events.sound(if self.is_in_gap() { Cue::Squeeze } else { Cue::Bump });
            self.since_push = Some(Ticks::ZERO);
        } else {
            self.swept.tick();
        }
        Progress::Playing
    }

    fn marker(&self) -> Percent {
        let (there_and_back, sweep) = (self.swept.0 % (2 * self.sweep.0), self.sweep.0);
        Percent::share(sweep - there_and_back.abs_diff(sweep), sweep)
    }

    fn is_in_gap(&self) -> bool {
        self.gap.contains(&self.marker())
    }

    pub fn view<'a>(&self, absent: Option<FriendId>, cx: Viewing<'a>) -> SqueezeView<'a> {
        let aftermath = cx.content.minigames.squeeze.aftermath;
        let made_it = self.since_push.map(|_| self.is_in_gap());
        let automatic = cx.save.settings.assists.automatic;
        let advice = match made_it {
            Some(true) => Text::SqueezeIn,
            Some(false) => Text::SqueezeMissed,
            None if automatic => Text::SqueezeAutomatic,
            None if self.setup.misses > 0 => Text::SqueezeAgain,
            None => Text::SqueezeAim,
        };
        let push = (!automatic).then(|| cx.prompt(Control::Confirm, Text::SqueezePush));
        let prompts = push.into_iter().chain([cx.prompt(Control::Back, Text::MinigameBack)]);
        SqueezeView {
            line: &cx.content.network[self.setup.line],
            party: Figure::party(self.setup.friends, absent, cx),
            fullness: cx.content.minigames.car.fullness.at(self.setup.passengers.load),
            women_only: self.setup.passengers.women_only,
            marker: self.marker(),
            gap: self.gap.clone(),
            misses: self.setup.misses.saturating_add(u8::from(made_it == Some(false))),
            push: made_it.zip(self.since_push.map(|since| Percent::share(since.0, aftermath.0))),
            advice: cx.say(advice),
            age: self.swept + self.since_push.unwrap_or_default(),
            prompts: prompts.filter(|_| made_it.is_none()).collect(),
        }
    }
}
