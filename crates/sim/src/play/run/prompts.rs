//! The keys that the screen offers. Those that work everywhere are offered only until they are learnt.
//! Someone who plays by touch has no keys to learn, and is always offered every button.

use super::{Activity, Deed, ReadingView, Run, Step};
use crate::base::input::{Action, Control, Direction, Pad, Prompt};
use crate::base::text::Text;
use crate::place::leg::Service;
use crate::place::map::Fixture;
use crate::play::context::Viewing;
use crate::play::happening::{Happening, ReadingSpot};
use crate::profile::habits::{Habit, Habits};

/// The keys for the map and the menu are offered during a run's first steps.
const FIRST_STEPS: u32 = 12;
/// With this many keys on offer already, a sign adds none of its own.
const MOST_AT_A_SIGN: usize = 2;

/// A key and its label.
type Offer = (Control, Text);

impl Run {
    /// What the player has shown in this tick that they know how to do.
    pub(super) fn key_used(&self, pad: &Pad) -> Option<Habit> {
        let is_walking = self.pause.is_none() && matches!(self.activity, Activity::Walking);
        if is_walking && pad.action(Action::Map) {
            return Some(Habit::Map);
        }
        if is_walking
            && pad.action(Action::TurnPage)
            && ReadingSpot::at_hand(&self.station).is_some()
        {
            return Some(Habit::TurnPage);
        }
        if is_walking && self.is_a_journey() && pad.action(Action::Notebook) {
            return Some(Habit::Notebook);
        }
        self.happenings.iter().find_map(|happening| match happening {
            Happening::SetOff if self.log.steps == 0 => Some(Habit::Walk),
            Happening::Paused if pad.back() => Some(Habit::Pause),
            Happening::BeganGuess => Some(Habit::Guess),
            Happening::Answered | Happening::AskedForAHint => Some(Habit::Ask),
            Happening::Peeked => Some(Habit::Peek),
            _ => None,
        })
    }

    /// The prompts, and what Enter does if that is among them.
    pub(super) fn prompts<'a>(
        &self,
        reading: Option<&ReadingView>,
        cx: Viewing<'a>,
    ) -> (Vec<Prompt<'a>>, Option<Deed>) {
        let is_walking = matches!(self.activity, Activity::Walking);
        let deed = if is_walking { self.deed_at_hand(cx) } else { None };
        let habits = &cx.save.habits;
        let mut offers = Vec::new();
        if let Some(deed) = deed.filter(|deed| !matches!(deed, Deed::Guess | Deed::LookUp)) {
            let label = match deed {
                Deed::Use(Fixture::Exit) if self.is_on_the_pavement() => Text::JourneyWalkOn,
                Deed::Use(Fixture::Exit) if self.is_a_journey() => Text::JourneyGoOut,
                deed => deed_key(deed),
            };
            offers.push((Control::Confirm, label));
        }
        if is_walking && self.is_a_journey() {
            offers.extend(self.on_a_platform(deed, cx));
        }
        if is_walking && self.can_shop() {
            offers.push((Action::Shop.into(), deed_key(Deed::Shop)));
        }
        match (&self.activity, reading) {
            // A journey's platform is full enough, and the menu has all that its board would offer.
            (_, Some(sign)) if cx.by_touch() && sign.is_board && self.is_a_journey() => {}
            (Activity::Walking, Some(sign)) if cx.by_touch() => offers.extend(
                self.keys_of_a_sign(sign, deed, cx).into_iter().map(|(_, key, label)| (key, label)),
            ),
            _ if cx.by_touch() => {}
            (Activity::Walking, Some(sign)) if offers.len() < MOST_AT_A_SIGN => {
                offers.extend(self.at_a_sign(sign, deed, cx))
            }
            (Activity::Walking, None) if offers.is_empty() => offers = self.on_setting_out(habits),
            (Activity::Waiting(wait), _) if wait.ends_by_walking_away() => {
                offers = unlearnt([(Habit::Ask, Control::Arrows, Text::PromptWalkAway)], habits);
            }
            _ => {}
        }
        if cx.by_touch() {
            offers.push((Control::Back, Text::PromptPause));
        }
        let offers_enter = offers.iter().any(|&(control, _)| control == Control::Confirm);
        let prompts = offers.into_iter().map(|(control, label)| cx.prompt(control, label));
        (prompts.collect(), if offers_enter { deed } else { None })
    }

    /// How to make the wait for a train shorter.
    fn on_a_platform(&self, deed: Option<Deed>, cx: Viewing) -> Option<Offer> {
        // Between two platforms, to offer one would be to say that it is the right one.
        let mut at_hand = self.station.platforms_at_hand();
        let only = at_hand.next().filter(|_| at_hand.next().is_none());
        let platform = self.station.platform().or(only);
        let platform = platform.filter(|it| it.service != Service::ArrivalOnly)?;
        if !self.is_standing() || !self.minds_the_trains() {
            return None;
        }
        // By touch it stays when a train comes, or Board would take its place under the thumb.
        let offers_to_queue = cx.by_touch() || deed != Some(Deed::Board);
        let (key, label) = match self.directions()? {
            Step::Ride(_) if !self.is_queueing(cx.content) && offers_to_queue => {
                (platform.edge.rails, Text::JourneyQueue)
            }
            _ if !self.is_queueing(cx.content) => return None,
            _ if deed == Some(Deed::Board) => (Direction::Right, Text::JourneyLetGo),
            _ => (Direction::Right, Text::RideHurry),
        };
        Some((Control::Arrow(key), label))
    }

    /// The sign needs the room, so its keys take turns: one for each stop and each page.
    fn at_a_sign(&self, sign: &ReadingView, deed: Option<Deed>, cx: Viewing) -> Option<Offer> {
        let offers = unlearnt(self.keys_of_a_sign(sign, deed, cx), &cx.save.habits);
        let turn = self.log.steps.wrapping_add(self.learning.pages_turned) as usize;
        offers.get(turn.checked_rem(offers.len())?).copied()
    }

    fn keys_of_a_sign(
        &self,
        sign: &ReadingView,
        deed: Option<Deed>,
        cx: Viewing,
    ) -> Vec<(Habit, Control, Text)> {
        let mut keys = Vec::new();
        if self.can_ask_about_the_sign() {
            keys.push((Habit::Ask, Action::Ask.into(), deed_key(Deed::Ask)));
        }
        if deed == Some(Deed::Guess) {
            keys.push((Habit::Guess, Control::Confirm, deed_key(Deed::Guess)));
        }
        if self.is_a_journey() {
            keys.push((Habit::Notebook, Action::Notebook.into(), Text::NotebookName));
        }
        if !self.words_to_peek_at(cx).is_empty() {
            keys.push((Habit::Peek, Action::Peek.into(), Text::NotebookPeek));
        }
        if sign.pages > 1 {
            keys.push((Habit::TurnPage, Action::TurnPage.into(), Text::PromptMore));
        }
        keys
    }

    fn on_setting_out(&self, habits: &Habits) -> Vec<Offer> {
        let first = match (self.log.steps, self.shows_minimap) {
            (FIRST_STEPS.., _) => return Vec::new(),
            (0, _) => (Habit::Walk, Control::Arrows, Text::PromptWalk),
            (_, true) => (Habit::Map, Action::Map.into(), Text::PromptHideMap),
            (_, false) => (Habit::Map, Action::Map.into(), Text::PromptMap),
        };
        unlearnt([first, (Habit::Pause, Control::Back, Text::PromptPause)], habits)
    }
}

fn unlearnt(keys: impl IntoIterator<Item = (Habit, Control, Text)>, habits: &Habits) -> Vec<Offer> {
    let keys = keys.into_iter().filter(|&(habit, ..)| !habits.has(habit));
    keys.map(|(_, control, label)| (control, label)).collect()
}

fn deed_key(deed: Deed) -> Text {
    match deed {
        Deed::Board => Text::PromptBoard,
        Deed::Use(Fixture::Machine) => Text::PromptMachine,
        Deed::Use(Fixture::Toilet) => Text::PromptToilet,
        Deed::Use(Fixture::Kiosk) => Text::PromptKiosk,
        Deed::Use(Fixture::Cabinet) => Text::PromptCabinet,
        Deed::Use(Fixture::Exit) => Text::PromptExit,
        Deed::Use(Fixture::Adjuster) => Text::PromptAdjuster,
        Deed::Use(Fixture::Lift) => Text::PromptLift,
        Deed::Use(Fixture::Lockers) => Text::PromptLockers,
        Deed::Use(Fixture::Drinks) => Text::PromptDrinks,
        Deed::Use(Fixture::Chart) => Text::PromptChart,
        Deed::Use(Fixture::Staff) => Text::PromptWindow,
        Deed::Guess => Text::PromptGuess,
        Deed::LookUp => Text::NotebookName,
        Deed::CallStaff => Text::PromptStaff,
        Deed::Ask => Text::PromptAsk,
        Deed::Shop => Text::PromptShop,
    }
}
