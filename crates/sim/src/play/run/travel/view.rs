//! The card in the party's hand: what it says of the next step.

use super::{Step, Travel};
use crate::base::text::Text;
use crate::language::WordId;
use crate::place::map::Track;
use crate::place::signage::Badge;
use crate::place::station::Station;
use crate::play::context::Viewing;
use crate::play::run::Named;
use crate::profile::settings::Mode;
use crate::transit::guide::Exit;
use crate::transit::routing::Ride;

/// More termini than this are too many to hold against a board.
const MOST_TERMINI: usize = 3;

/// What to do in this station. Whatever it holds stands in the text beside it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Directions<'a> {
    Ride {
        /// A board that sums up many lines shows no more of each.
        badge: Badge,
        line: &'a str,
        /// The name before 方面.
        bound_for: &'a str,
        /// The kinds of train to take, once the party is on a platform.
        take: Vec<&'a str>,
        /// Where it matters: the termini to take, or else those to let go.
        termini: Vec<&'a str>,
        not_for: Vec<&'a str>,
        /// In the week, in the place of those.
        any_will_do: bool,
        /// In list mode.
        track: Option<Track>,
    },
    /// By the exit with this sign, or by any. List mode gives its name in English too.
    Leave { exit: Option<&'a str>, english: Option<&'a str> },
    /// By the exit that the riddle leads to.
    Puzzle,
    /// By any exit, and on foot.
    Walk { to: Named<'a> },
}

impl Travel {
    /// The errand's goal.
    pub fn destination<'a>(&'a self, cx: Viewing<'a>) -> Named<'a> {
        match self.goal().place.map(|place| &cx.content.guide[place]) {
            _ if let Some(brief) = self.brief() => {
                Named { name: brief.title.get(cx.lang()), ja: None }
            }
            Some(place) => Named { name: place.name(cx.lang()), ja: Some(&place.ja) },
            None => named(cx.content.network[self.goal().station].name, cx),
        }
    }

    /// The station to get off at or to walk to next, unless that is the goal itself.
    pub fn next_stop<'a>(&'a self, cx: Viewing<'a>) -> Option<Named<'a>> {
        let network = &cx.content.network;
        let station = match (&self.aboard, self.next_step()) {
            (Some(aboard), _) if aboard.is_astray => return Some(named(aboard.call().station, cx)),
            (aboard, _) if let Some(gap) = self.gap_in_stops() => {
                return aboard.as_ref().map(|_| Named { name: gap.clue.get(cx.lang()), ja: None });
            }
            (_, Step::Ride(ride)) => ride.last_call().id,
            (_, Step::Walk(to)) => to,
            (_, Step::Leave(_)) => return None,
        };
        let is_named_already = self.goal().place.is_none() && self.brief().is_none();
        let is_the_goal = station == self.goal().station && is_named_already;
        let mut stop = named(network[station].name, cx);
        stop.ja.take_if(|ja| self.would_fill_a_gap(ja, cx.content));
        (!is_the_goal).then_some(stop)
    }

    pub fn directions<'a>(
        &'a self,
        station: &'a Station,
        mode: Mode,
        cx: Viewing<'a>,
    ) -> (Directions<'a>, String) {
        match self.next_step() {
            Step::Ride(ride) => self.to_a_train(ride, station, mode, cx),
            Step::Leave(_) if let Some(gap) = self.gap_in_exits() => {
                (Directions::Puzzle, gap.clue.get(cx.lang()).clone())
            }
            Step::Leave(exit) => {
                let english = match exit.and_then(|sign| station.leg.exit(sign)).map(|it| &it.name)
                {
                    Some(Exit::Named { en, .. }) if mode == Mode::List => Some(en.as_str()),
                    _ => None,
                };
                let text = match exit {
                    Some(sign) if let Some(english) = english => format!("{sign} {english}"),
                    Some(sign) => Exit::in_full(sign),
                    None => "出口".into(),
                };
                (
                    Directions::Leave { exit, english },
                    cx.fill(Text::JourneyLeaveBy, &[("exit", &text)]),
                )
            }
            Step::Walk(to) => {
                let to = named(cx.content.network[to].name, cx);
                let text = cx.fill(Text::JourneyWalkTo, &[("station", &to.name)]);
                (Directions::Walk { to: Named { ja: None, ..to } }, text)
            }
        }
    }

    /// It is written as the signs write it, to be compared with them.
    fn to_a_train<'a>(
        &self,
        ride: &Ride,
        station: &Station,
        mode: Mode,
        cx: Viewing<'a>,
    ) -> (Directions<'a>, String) {
        let ja = |word: &WordId| cx.content.dictionary[*word].ja.as_str();
        let all = |words: &[WordId]| words.iter().map(ja).collect::<Vec<_>>();
        let line = ja(&cx.content.network[ride.train.line()].name);
        let signed = self.signed_platform(&station.leg);
        // A board that is short of room has only the first name, so the week keeps to that.
        let names = signed.map_or(&[][..], |platform| &platform.bound_for);
        let is_a_secret = |&&name: &&WordId| self.gap_in_stops().is_some() && name == ride.to();
        let bound_for = match self.brief() {
            Some(_) => names.iter().find(|name| !is_a_secret(name)).or(names.first()),
            None => names.last(),
        };
        let bound_for = bound_for.map_or(ja(&ride.to()), ja);
        let track = signed.map(|platform| platform.track).filter(|_| mode == Mode::List);
        let mut text = format!("{line} {bound_for}方面");
        if let Some(track) = track {
            text = cx.fill(Text::JourneyTrack, &[("track", &track), ("line", &text)]);
        }

        let (mut take, mut termini, mut not_for) = (Vec::new(), Vec::new(), Vec::new());
        let mut any_will_do = false;
        if let Some(gap) = self.gap_at_hand(station) {
            let follows_the_card = self.brief().is_some_and(|brief| brief.follows_the_card);
            let clue = match cx.content.week.card.text.first().filter(|_| follows_the_card) {
                Some(first_row) => &cx.content.dictionary.spelt(first_row),
                None => gap.clue.get(cx.lang()),
            };
            text += &format!("\n{clue}");
        } else if station.platform().is_some() && self.any_train_will_do(station, cx.content) {
            any_will_do = true;
            text = cx.fill(Text::WeekAnyTrain, &[("line", &text)]);
        } else if station.platform().is_some() {
            let boarding = &ride.boarding;
            take = all(&boarding.take);
            let mut trains = take.join("・");
            if boarding.not_for.is_empty() {
            } else if boarding.termini.len() <= MOST_TERMINI.max(boarding.not_for.len()) {
                termini = all(&boarding.termini);
                trains += &format!(" {}行き", termini.join("・"));
            } else {
                not_for = all(&boarding.not_for);
                let blanks = [("kinds", &trains as _), ("termini", &not_for.join("・") as _)];
                trains = cx.fill(Text::JourneyNotFor, &blanks);
            }
            text += &format!("\n{}", cx.fill(Text::JourneyTake, &[("trains", &trains)]));
        }
        let badge = Badge::of(&cx.content.network[ride.train.line()]);
        (
            Directions::Ride { badge, line, bound_for, take, termini, not_for, any_will_do, track },
            text,
        )
    }
}

fn named(station: WordId, cx: Viewing<'_>) -> Named<'_> {
    Named { name: cx.meaning(station), ja: Some(&cx.content.dictionary[station].ja) }
}
