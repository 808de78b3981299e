//! The directions, as a traveller remembers them while something else has their place on the screen.

use sim::run::{About, Directions, Errand};
use sim::signage::Badge;
use sim::station::Track;

use crate::traveller::sight::Sight;
use crate::week::Solution;

/// What is to be found in a station.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Aim {
    #[default]
    Unknown,
    Train(Train),
    Exit(Exit),
    AnyExit,
    /// An exit, which is yet to be told from the others.
    Puzzle,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Train {
    pub badge: Badge,
    pub line: String,
    pub bound_for: String,
    pub track: Option<Track>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exit {
    pub sign: String,
    pub english: Option<String>,
}

/// Which of a platform's trains to take.
#[derive(Clone, Debug)]
pub struct Trains {
    kinds: Vec<String>,
    termini: Vec<String>,
    not_for: Vec<String>,
}

impl Trains {
    pub fn include(&self, kind: &str, terminus: &str) -> bool {
        let has = |names: &[String], name| names.iter().any(|it| it == name);
        has(&self.kinds, kind)
            && (self.termini.is_empty() || has(&self.termini, terminus))
            && !has(&self.not_for, terminus)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Card {
    pub aim: Aim,
    pub trains: Option<Trains>,
    /// In the week, what a clue says of the train, in the place of `trains`.
    pub train_clue: Option<Solution>,
    pub any_train_will_do: bool,
    pub errand: Option<Errand>,
    /// The station to get off at, in the player's language and in Japanese.
    pub stop: String,
    pub stop_ja: Option<String>,
}

impl Card {
    pub fn read(&mut self, sight: &Sight) {
        self.read_the_bar(sight);
        let directions = sight.hud.directions.as_ref();
        // Away from signs, the directions show only once the errand is done.
        if sight.has_errand() || (directions.is_some() && sight.reading.is_none()) {
            self.errand = sight.errand;
        }
        let Some(directions) = directions else { return };
        let aim = Aim::of(directions);
        if aim != self.aim {
            (self.aim, self.trains, self.train_clue) = (aim, None, None);
        }
        if let Some(solution) = sight.solution_about(About::Train) {
            self.train_clue = Some(solution.clone());
        }
        self.any_train_will_do = matches!(directions, Directions::Ride { any_will_do: true, .. });
        if let Directions::Ride { take, termini, not_for, .. } = directions
            && !take.is_empty()
        {
            let [kinds, termini, not_for] =
                [take, termini, not_for].map(|names| names.iter().map(|&it| it.into()).collect());
            self.trains = Some(Trains { kinds, termini, not_for });
        }
    }

    /// Says whether it names another stop than it did.
    pub fn read_the_bar(&mut self, sight: &Sight) -> bool {
        let (stop, named_one) = (sight.destination(), !self.stop.is_empty());
        let is_new = stop.name != self.stop;
        if is_new {
            (self.stop, self.stop_ja) = (stop.name.into(), None);
        }
        if self.stop_ja.is_none() {
            self.stop_ja = stop.ja.map(String::from);
        }
        is_new && named_one && sight.solution_about(About::Stop).is_none()
    }
}

impl Aim {
    fn of(directions: &Directions) -> Self {
        match directions {
            Directions::Ride { badge, line, bound_for, track, .. } => Self::Train(Train {
                badge: badge.clone(),
                line: line.to_string(),
                bound_for: bound_for.to_string(),
                track: *track,
            }),
            Directions::Leave { exit: Some(sign), english } => {
                Self::Exit(Exit { sign: sign.to_string(), english: english.map(String::from) })
            }
            Directions::Puzzle => Self::Puzzle,
            Directions::Leave { exit: None, .. } | Directions::Walk { .. } => Self::AnyExit,
        }
    }
}
