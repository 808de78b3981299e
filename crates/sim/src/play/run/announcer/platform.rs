//! What a platform's loudspeakers say.

use super::sentence::Sentence;
use crate::base::text::{Blanks, fill};
use crate::base::utterance::Speaker;
use crate::content::Content;
use crate::language::WordId;
use crate::place::leg::{Platform, Service, Trouble};
use crate::place::train::{Halt, Train};
use crate::transit::network::Style;

/// How many stations tell which way round a loop a train goes.
const NAMED_ON_A_LOOP: usize = 2;

#[derive(Clone, Copy)]
pub(super) struct Loudspeaker<'a> {
    pub platform: &'a Platform,
    /// The one that is here, or comes next.
    pub train: Train,
    /// Where the party is going.
    pub destination: WordId,
    pub content: &'a Content,
}

impl<'a> Loudspeaker<'a> {
    pub fn approaching(self) -> Sentence {
        if self.train.passes {
            return self.say(&self.content.formulas.passing, &[]);
        }
        self.say(&self.content.formulas.approaching, &[("train", &self.description())])
    }

    pub fn standing(self) -> Sentence {
        self.say(&self.content.formulas.standing, &[("train", &self.description())])
    }

    /// What to know before getting on, if anything.
    pub fn warning(self) -> Option<Sentence> {
        let formulas = &self.content.formulas;
        if self.train.empty || self.platform.service == Service::ArrivalOnly {
            return Some(self.say(&formulas.no_boarding, &[]));
        }
        if self.train.passes {
            return None;
        }
        if self.train.is_last {
            return Some(self.say(&formulas.last_train, &[]));
        }
        if let Some(station) = self.passed_station() {
            return Some(self.say(&formulas.passes, &[("station", &self.name(station))]));
        }
        let train = &self.platform.trains.get(self.train.working?)?.itinerary;
        let onto = self.content.network[train.runs_through_onto(&self.content.network)?].name;
        Some(self.say(&formulas.through, &[("line", &self.name(onto))]))
    }

    pub fn closing(self) -> Sentence {
        self.say(&self.content.formulas.closing, &[])
    }

    /// Nothing where all is well.
    pub fn trouble(self, halt: Option<Halt>) -> Option<Sentence> {
        let formulas = &self.content.formulas;
        let line = self.name(self.content.network[self.platform.train.line()].name);
        let suspended = || self.say(&formulas.suspended, &[("line", &line)]);
        match (halt, self.platform.trouble) {
            _ if self.platform.service == Service::Suspended => Some(suspended()),
            (Some(Halt::Suspension { .. }), _) => Some(suspended()),
            (Some(Halt::Night { .. }), _) => Some(self.say(&formulas.no_more_trains, &[])),
            (None, Some(Trouble::Delayed(n))) => {
                Some(self.say(&formulas.delayed, &[("line", &line), ("n", &n)]))
            }
            (None, Some(Trouble::MovedTo(track))) => {
                Some(self.say(&formulas.moved, &[("line", &line), ("n", &track)]))
            }
            (None, _) => None,
        }
    }

    fn say(self, formula: &str, blanks: &Blanks) -> Sentence {
        let formulas = &self.content.formulas;
        let track = if self.is_bus() { &formulas.bus_stop } else { &formulas.track };
        let track = fill(track, &[("n", &self.platform.track)]);
        let text = fill(&fill(formula, blanks), &[("track", &track), ("vehicle", &self.vehicle())]);
        Sentence::captioned(&text, Speaker::Platform, self.content)
    }

    /// Such as 快速、東京行き.
    fn description(self) -> String {
        let formulas = &self.content.formulas;
        let train = self.train.itinerary(self.platform);
        if self.train.empty {
            return formulas.empty.clone();
        }
        if self.platform.service == Service::ArrivalOnly {
            return formulas.ends_here.clone();
        }
        if self.content.network[train.line()].is_loop {
            let named = self.platform.bound_for.iter().take(NAMED_ON_A_LOOP);
            let stations: Vec<_> = named.map(|&station| self.name(station)).collect();
            return fill(&formulas.by_way_of, &[("stations", &stations.join("・"))]);
        }
        let bound_for = fill(&formulas.bound_for, &[("station", &self.name(train.terminus()))]);
        match train.kind() {
            Some(kind) => format!("{}、{bound_for}", self.name(kind)),
            None => bound_for,
        }
    }

    /// A station that the train runs through: the party's own, or else the first.
    fn passed_station(self) -> Option<WordId> {
        let train = self.train.itinerary(self.platform);
        let way = train.track_to(train.calls().len() as u16).iter().skip(1);
        let stations = way.map(|call| call.station);
        let passed: Vec<_> = stations.filter(|&it| train.stops_to(it).is_none()).collect();
        if passed.contains(&self.destination) {
            Some(self.destination)
        } else {
            passed.first().copied()
        }
    }

    fn vehicle(self) -> &'a str {
        let formulas = &self.content.formulas;
        if self.is_bus() { &formulas.bus } else { &formulas.train }
    }

    fn is_bus(self) -> bool {
        self.content.network[self.platform.train.line()].style == Style::Bus
    }

    fn name(self, word: WordId) -> &'a str {
        &self.content.dictionary[word].ja
    }
}
