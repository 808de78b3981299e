//! The bar at the top, and the lines that say what to do next.

use super::{Errand, Run};
use crate::base::text::Text;
use crate::base::units::{Percent, Ticks, Yen};
use crate::language::WordId;
use crate::place::map::Track;
use crate::play::context::Viewing;
use crate::play::wallet::Purse;
use crate::profile::settings::Mode;

/// From this language level, the destination is shown in Japanese too.
const JAPANESE_FROM_LEVEL: u8 = 1;
const WELCOME_LASTS: Ticks = Ticks(150);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place<'a> {
    pub name: &'a str,
    pub ja: Option<&'a str>,
}

#[derive(Clone, Debug)]
pub struct Hud<'a> {
    /// Nothing outside the story.
    pub level: Option<&'a str>,
    /// The station that the party is in.
    pub station: &'a str,
    pub destination: Place<'a>,
    /// The word "via", and the station to change at next.
    pub via: Option<(&'a str, Place<'a>)>,
    /// Which leg this is, from 1, and how many there are.
    pub leg: (usize, usize),
    pub floor: Option<&'a str>,
    pub time: Ticks,
    pub par: Ticks,
    pub limit: Option<Ticks>,
    /// Trains missed and the most that may be, where there is a limit.
    pub missed: Option<(u8, u8)>,
    pub steps: u32,
    pub card: Yen,
    pub cash: Yen,
    pub has_ticket: bool,
    /// If the card is in the phone.
    pub battery: Option<Percent>,
    pub inside_gates: bool,
}

/// Which train to take.
#[derive(Clone, Debug)]
pub struct Hint<'a> {
    pub text: String,
    /// List mode names the track. A trip card names only the line and its direction.
    pub track: Option<Track>,
    pub line: Place<'a>,
    pub bound_for: Option<Place<'a>>,
}

/// The station's name board, shown for a moment on arriving.
#[derive(Clone, Debug)]
pub struct WelcomeView<'a> {
    pub ja: &'a str,
    pub kana: &'a str,
    pub name: &'a str,
    pub goal: String,
    pub age: Ticks,
    pub lasts: Ticks,
}

impl Run {
    pub(super) fn hud<'a>(&'a self, cx: Viewing<'a>) -> Hud<'a> {
        let (level, leg) = (&self.plan.level, &self.station.leg);
        let is_last_leg = usize::from(self.leg) + 1 == level.legs().len();
        let is_story =
            matches!(self.plan.occasion, super::Occasion::Story | super::Occasion::Practice);
        Hud {
            level: is_story.then_some(&level.id),
            station: cx.meaning(leg.station),
            destination: self.place(level.destination(), cx),
            via: (!is_last_leg).then(|| (cx.say(Text::HudVia), self.place(leg.destination, cx))),
            leg: (usize::from(self.leg) + 1, level.legs().len()),
            floor: self.station.floor_name(),
            time: self.clock,
            par: level.par,
            limit: self.time_limit(cx),
            missed: level.missed_limit.map(|limit| (self.log.missed, limit)),
            steps: self.log.steps,
            card: self.wallet.balance(Purse::OWN_CARD),
            cash: self.wallet.balance(Purse::Cash),
            has_ticket: self.wallet.ticket().is_some(),
            battery: self
                .gates
                .battery()
                .map(|left| Percent::share(left.0, cx.content.tuning.gates.battery_lasts.0)),
            inside_gates: self.gates.is_inside(),
        }
    }

    /// A traveller on a real trip has its names in Japanese on the card in their hand.
    fn place<'a>(&self, word: WordId, cx: Viewing<'a>) -> Place<'a> {
        let shown = self.plan.tips
            || self.station.leg.planned.is_some()
            || cx.save.japanese.level() >= JAPANESE_FROM_LEVEL;
        Place { name: cx.meaning(word), ja: shown.then(|| cx.content.dictionary[word].ja.as_str()) }
    }

    pub(super) fn errand_view(&self, cx: Viewing) -> Option<(Errand, String)> {
        let errand = self.errand()?;
        let key = match errand {
            Errand::TopUp if self.wallet.cards().len() > 1 => Text::HintTopUpAll,
            Errand::TopUp if self.plan.tips => Text::HintTopUpTip,
            Errand::TopUp => Text::HintTopUp,
            Errand::BuyTicket if self.wallet.cards().len() > 1 => Text::HintTickets,
            Errand::BuyTicket => Text::HintTicket,
        };
        let leg = &self.station.leg;
        let text = cx.fill(key, &[("fare", &leg.fare), ("station", &cx.meaning(leg.destination))]);
        Some((errand, text))
    }

    pub(super) fn hint<'a>(&self, cx: Viewing<'a>) -> Option<Hint<'a>> {
        let leg = &self.station.leg;
        let planned = leg.planned.and_then(|track| leg.platform(track));
        let platform = planned
            .or_else(|| leg.right_platforms().next().filter(|_| self.plan.mode == Mode::List))?;
        let line = self.place(cx.content.network[platform.train.line()].name, cx);
        if self.plan.mode == Mode::Sign {
            let bound_for = self.place(*platform.bound_for.last()?, cx);
            let text =
                cx.fill(Text::HintLine, &[("line", &line.name), ("station", &bound_for.name)]);
            return Some(Hint { text, track: None, line, bound_for: Some(bound_for) });
        }
        let key = if platform.edge.cars == 1 { Text::HintBus } else { Text::HintTrack };
        let mut text = cx.fill(key, &[("track", &platform.track), ("line", &line.name)]);
        if let more @ 1.. = leg.right_platforms().count().saturating_sub(1) {
            text += &format!(" (+{more})");
        }
        Some(Hint { text, track: Some(platform.track), line, bound_for: None })
    }

    pub(super) fn welcome<'a>(&self, cx: Viewing<'a>) -> Option<WelcomeView<'a>> {
        let (leg, age) = (&self.station.leg, self.station.timetable.now());
        let station = &cx.content.dictionary[leg.station];
        let unaided = self.plan.mode == Mode::Sign && leg.planned.is_none();
        let goal = if unaided { Text::HintGoalBySigns } else { Text::HintGoal };
        (age < WELCOME_LASTS).then(|| WelcomeView {
            ja: &station.ja,
            kana: &station.kana,
            name: cx.meaning(leg.station),
            goal: cx.fill(goal, &[("station", &cx.meaning(leg.destination))]),
            age,
            lasts: WELCOME_LASTS,
        })
    }
}
