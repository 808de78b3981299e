//! The bar at the top, and the lines that say what to do next.

use super::{Directions, Errand, Riddle, Run};
use crate::base::clock::TimeOfDay;
use crate::base::pixels::{Face, Letters};
use crate::base::text::Text;
use crate::base::units::{Percent, Ticks, Yen};
use crate::language::WordId;
use crate::place::leg::Platform;
use crate::place::map::Track;
use crate::play::context::Viewing;
use crate::play::wallet::Purse;
use crate::profile::settings::Mode;

/// From this language level, the destination is shown in Japanese too.
const JAPANESE_FROM_LEVEL: u8 = 1;
const WELCOME_LASTS: Ticks = Ticks(150);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Named<'a> {
    pub name: &'a str,
    pub ja: Option<&'a str>,
}

#[derive(Clone, Debug)]
pub struct Hud<'a> {
    /// Nothing outside the story.
    pub level: Option<&'a str>,
    /// The station that the party is in.
    pub station: &'a str,
    pub destination: Named<'a>,
    /// The word "via", and the station to change at next.
    pub via: Option<(&'a str, Named<'a>)>,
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
    /// The time of day, on a journey. The bar then has it in the place of the time played and par.
    pub clock: Option<TimeOfDay>,
    /// On a journey, what to do in this station, and the text that says so.
    pub directions: Option<Directions<'a>>,
    pub directions_text: String,
    /// In the week, what that text or the bar leaves the player to read.
    pub riddle: Option<Riddle<'a>>,
}

impl<'a> Hud<'a> {
    /// Where this leg of the journey ends.
    pub fn next_stop(&self) -> Named<'a> {
        self.via.map_or(self.destination, |(_, transfer)| transfer)
    }
}

/// Which train to take. Its places are named as the text writes them, and in no other way.
#[derive(Clone, Debug)]
pub struct Hint<'a> {
    pub text: String,
    /// List mode names the track. A trip card names only the line and its direction.
    pub track: Option<Track>,
    pub line: Named<'a>,
    pub bound_for: Option<Named<'a>>,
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

impl WelcomeView<'_> {
    /// The kanji, and the kana too if both fit on a board.
    pub fn heading(&self, letters: &Letters) -> String {
        const WIDEST: i32 = 216;
        let both = format!("{}  {}", self.ja, self.kana);
        if letters.width(&both, Face::Large) <= WIDEST { both } else { self.ja.into() }
    }
}

impl Run {
    pub(super) fn hud<'a>(&'a self, cx: Viewing<'a>) -> Hud<'a> {
        let hud = self.hud_of_a_level(cx);
        let Some(travel) = &self.travel else { return hud };
        Hud {
            level: None,
            destination: travel.destination(cx),
            via: travel.next_stop(cx).map(|stop| (cx.say(Text::HudVia), stop)),
            leg: (travel.stations_entered(), travel.stations_entered()),
            inside_gates: travel.is_inside(),
            riddle: travel.gap_on_board().map(|gap| Riddle::new(gap, cx)),
            ..hud
        }
    }

    fn hud_of_a_level<'a>(&'a self, cx: Viewing<'a>) -> Hud<'a> {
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
            clock: self.station.timetable.time_of_day(),
            directions: None,
            directions_text: String::new(),
            riddle: None,
        }
    }

    /// A traveller on a real trip has its names in Japanese on the card in their hand. So has everyone
    /// on a train, where a level would otherwise be lost on a name that was never shown.
    fn place<'a>(&self, word: WordId, cx: Viewing<'a>) -> Named<'a> {
        let shown = self.plan.tips
            || self.station.leg.planned.is_some()
            || self.ride_at_hand().is_some()
            || self.learning.pointed_out.contains(&word)
            || cx.save.japanese.level() >= JAPANESE_FROM_LEVEL;
        Named { name: cx.meaning(word), ja: shown.then(|| cx.content.dictionary[word].ja.as_str()) }
    }

    pub(super) fn errand_view(&self, cx: Viewing) -> Option<(Errand, String)> {
        if let Some(travel) = &self.travel {
            let (errand, yen) = travel.errand(&self.wallet, cx.content)?;
            let key =
                if errand == Errand::TopUp { Text::JourneyTopUp } else { Text::JourneyAdjust };
            return Some((errand, cx.fill(key, &[("yen", &yen)])));
        }
        let (errand, leg) = (self.errand(cx.content)?, &self.station.leg);
        let have_their_own = self.wallet.cards().len() > 1;
        let is_own_enough = self.wallet.balance(Purse::OWN_CARD) >= leg.fare;
        let key = match errand {
            Errand::TopUp if have_their_own && is_own_enough => Text::HintTopUpOthers,
            Errand::TopUp if have_their_own => Text::HintTopUpAll,
            Errand::TopUp if self.plan.tips => Text::HintTopUpTip,
            Errand::TopUp | Errand::AdjustFare => Text::HintTopUp,
            Errand::BuyTicket if have_their_own => Text::HintTickets,
            Errand::BuyTicket => Text::HintTicket,
        };
        let text = cx.fill(key, &[("fare", &leg.fare), ("station", &cx.meaning(leg.destination))]);
        Some((errand, text))
    }

    pub(super) fn hint<'a>(&self, cx: Viewing<'a>) -> Option<Hint<'a>> {
        match self.plan.mode {
            Mode::List => self.track_hint(cx),
            Mode::Sign => self.trip_hint(cx),
        }
    }

    fn planned_platform(&self) -> Option<&Platform> {
        self.station.leg.platform(self.station.leg.planned?)
    }

    fn track_hint<'a>(&self, cx: Viewing<'a>) -> Option<Hint<'a>> {
        let leg = &self.station.leg;
        let platform = self.planned_platform().or_else(|| leg.right_platforms().next())?;
        let name = cx.meaning(cx.content.network[platform.train.line()].name);
        let key = if platform.edge.cars == 1 { Text::HintBus } else { Text::HintTrack };
        let text = cx.fill(key, &[("track", &platform.track), ("line", &name)]);
        let line = Named { name, ja: None };
        Some(Hint { text, track: Some(platform.track), line, bound_for: None })
    }

    /// The line and the direction that a trip's card gives.
    fn planned_train(&self, cx: Viewing) -> Option<[WordId; 2]> {
        let platform = self.planned_platform()?;
        Some([cx.content.network[platform.train.line()].name, *platform.bound_for.last()?])
    }

    /// It is written as the signs write it, to be compared with them.
    fn trip_hint<'a>(&self, cx: Viewing<'a>) -> Option<Hint<'a>> {
        let [line, bound_for] = self.planned_train(cx)?.map(|word| {
            let ja = cx.content.dictionary[word].ja.as_str();
            Named { name: ja, ja: Some(ja) }
        });
        let text = format!("{} {}方面", line.name, bound_for.name);
        Some(Hint { text, track: None, line, bound_for: Some(bound_for) })
    }

    pub(super) fn is_newly_arrived(&self) -> bool {
        self.station.timetable.now() < WELCOME_LASTS
    }

    pub(super) fn welcome<'a>(&self, cx: Viewing<'a>) -> WelcomeView<'a> {
        let leg = &self.station.leg;
        let station = &cx.content.dictionary[leg.station];
        let destination = cx.meaning(leg.destination);
        let has_arrived = self.travel.as_ref().is_some_and(|it| it.has_ridden_to_the_goal());
        let has_come_to_change = self.travel.as_ref().is_some_and(|it| it.has_come_to_change());
        let is_on_the_way =
            !has_arrived && self.travel.as_ref().is_some_and(|it| it.stations_entered() > 1);
        let goal = match (self.plan.mode, self.planned_train(cx)) {
            _ if has_arrived && !self.ends_on_the_platform() => cx.say(Text::JourneyArrived).into(),
            _ if self.brief().is_some() && has_come_to_change => {
                cx.say(Text::JourneyChangeHere).into()
            }
            // The errand's title under a station's name would look like an arrival.
            _ if self.brief().is_some() && is_on_the_way => cx.say(Text::JourneyNotYet).into(),
            _ if let Some(brief) = self.brief() => brief.title.get(cx.lang()).clone(),
            _ if let Some(travel) = &self.travel => {
                cx.fill(Text::JourneyGoal, &[("station", &travel.destination(cx).name)])
            }
            (Mode::List, _) => cx.fill(Text::HintGoal, &[("station", &destination)]),
            (Mode::Sign, None) => cx.fill(Text::HintGoalBySigns, &[("station", &destination)]),
            (Mode::Sign, Some([line, to])) => cx
                .fill(Text::HintLine, &[("line", &cx.meaning(line)), ("station", &cx.meaning(to))]),
        };
        WelcomeView {
            ja: &station.ja,
            kana: &station.kana,
            name: cx.meaning(leg.station),
            goal,
            age: self.station.timetable.now(),
            lasts: WELCOME_LASTS,
        }
    }
}
