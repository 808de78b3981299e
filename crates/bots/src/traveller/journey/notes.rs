//! What a traveller has made of a station's signs, with one aim in mind.

use std::collections::{BTreeMap, BTreeSet};

use sim::input::Direction;
use sim::language::Pictogram;
use sim::rng::Seed;
use sim::run::{Errand, ReadingView};
use sim::signage::Badge;
use sim::station::{Pos, Track};

use super::card::{Aim, Exit, Train};
use super::eyes::{Eyes, Fit};
use super::pointer::{EXIT, Pointer};
use crate::traveller::sight::{Guide, Sight};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Track(Track),
    Line,
    /// The one that is being made for.
    Exit,
    /// Out through the gates.
    WayOut,
    Machine,
    Adjuster,
}

/// An arrow on a sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    pub at: Pos,
    pub arrow: Direction,
    pub subject: Subject,
}

/// What standing at a sign is likely to tell, the least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Promise {
    Nothing,
    /// Its board shows nothing of use, but is only the beginning.
    Little,
    Much,
}

/// What is to be got wrong on purpose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mischief {
    Way,
    Train,
    Exit,
}

#[derive(Clone, Debug)]
pub struct Notes {
    pub aim: Aim,
    pub mischief: Option<Mischief>,
    eyes: Eyes,
    /// It chooses between platforms that look equally good.
    lot: Seed,
    /// The latest last.
    pub clues: Vec<Clue>,
    tracks: BTreeMap<Track, Fit>,
    /// Those whose fit no board can change.
    settled: BTreeSet<Track>,
    pub exits: BTreeMap<Pos, Fit>,
    pub exits_tried: BTreeSet<Pos>,
    /// Arrows agree only if they all point to one thing, so where any will do, the first is kept to.
    some_exit: Option<String>,
    some_line: Option<Badge>,
    /// What each row of a sign's board has promised, once it has been seen.
    boards: BTreeMap<Pos, Vec<Option<Promise>>>,
    pub signs_read: BTreeSet<Pos>,
}

impl Notes {
    pub fn new(aim: Aim, mischief: Option<Mischief>, eyes: Eyes, lot: Seed) -> Self {
        let mut notes = Self {
            aim,
            mischief,
            eyes,
            lot,
            clues: Vec::new(),
            tracks: BTreeMap::new(),
            settled: BTreeSet::new(),
            exits: BTreeMap::new(),
            exits_tried: BTreeSet::new(),
            some_exit: None,
            some_line: None,
            boards: BTreeMap::new(),
            signs_read: BTreeSet::new(),
        };
        if let Aim::Train(Train { track: Some(track), .. }) = notes.aim
            && eyes.choose_trains
        {
            notes.settle(track, Fit::Yes);
        }
        notes
    }

    pub fn settle(&mut self, track: Track, fit: Fit) {
        self.tracks.insert(track, fit);
        self.settled.insert(track);
    }

    pub fn has_judged(&self, track: Track) -> bool {
        self.tracks.contains_key(&track)
    }

    pub fn wanted_track(&self) -> Option<Track> {
        let possible = self.tracks.iter().filter(|&(_, &fit)| fit > Fit::No);
        possible.max_by_key(|&(track, &fit)| (fit, self.lot.derive(track).0)).map(|(&it, _)| it)
    }

    /// What arrows are worth following, the most exact first.
    pub fn subjects(&self, errand: Option<Errand>, is_inside: bool) -> Vec<Subject> {
        let mut subjects = match (errand, &self.aim) {
            (Some(Errand::AdjustFare), _) => vec![Subject::Adjuster],
            (Some(_), _) => vec![Subject::Machine, Subject::Line],
            (None, Aim::Exit(_) | Aim::AnyExit) => vec![Subject::Exit],
            (None, Aim::Puzzle) => Vec::new(),
            (None, Aim::Train(_) | Aim::Unknown) => {
                self.wanted_track().map(Subject::Track).into_iter().chain([Subject::Line]).collect()
            }
        };
        subjects.extend(is_inside.then_some(Subject::WayOut));
        subjects
    }

    pub fn promise(&self, sign: Pos) -> Promise {
        match self.boards.get(&sign) {
            _ if self.signs_read.contains(&sign) => Promise::Nothing,
            Some(rows) => {
                rows.iter().map(|it| it.unwrap_or(Promise::Little)).max().unwrap_or(Promise::Little)
            }
            None => Promise::Much,
        }
    }

    /// Reads whatever hangs in sight, and says whether that was of any use.
    pub fn look_up(&mut self, sight: &Sight) -> bool {
        let before = self.extent();
        sight.guides().for_each(|guide| self.read_board(&guide));
        sight.headings().for_each(|row| _ = self.judge(&Pointer::on_a_board(row)));
        if matches!(self.aim, Aim::Exit(_)) {
            for (at, sign) in sight.exits().filter(|&(_, sign)| sign != EXIT) {
                let fit = self.fit_of_exit(&[sign.into()], None);
                self.exits.entry(at).or_insert(fit);
            }
        }
        self.extent() != before
    }

    fn extent(&self) -> [usize; 3] {
        [self.clues.len(), self.tracks.len(), self.exits.len()]
    }

    fn read_board(&mut self, guide: &Guide) {
        let mut rows = self.boards.remove(&guide.spot).unwrap_or_default();
        rows.resize(guide.rows.len(), None);
        for (seen, row) in rows.iter_mut().zip(&guide.rows) {
            if let (None, Some(row)) = (&seen, row) {
                let is_all = guide.is_whole || row.arrow().is_none();
                let otherwise = if is_all { Promise::Nothing } else { Promise::Little };
                let is_clear = self.read(&Pointer::on_a_board(row), guide.spot);
                *seen = Some(if is_clear { otherwise } else { Promise::Much });
            }
        }
        self.boards.insert(guide.spot, rows);
    }

    /// Takes in a page of the panel, for the sign or the platform at `spot`.
    pub fn read_page(&mut self, page: &ReadingView, spot: Pos) {
        for line in page.lines.iter().filter(|line| !line.is_a_list) {
            self.read(&Pointer::in_the_panel(line), spot);
        }
    }

    /// Says whether it is clear what the line means for the aim.
    fn read(&mut self, pointer: &Pointer, at: Pos) -> bool {
        let (subject, is_clear) = match (pointer.track(), pointer.pictogram()) {
            (Some(track), _) => (Some(Subject::Track(track)), self.judge(pointer)),
            (_, None) => (self.is_our_line(pointer).then_some(Subject::Line), true),
            (_, Some(Pictogram::Exit)) => self.read_exits(pointer),
            (_, Some(Pictogram::Gate)) => (Some(Subject::WayOut), true),
            (_, Some(Pictogram::Ticket)) => (Some(Subject::Machine), true),
            (_, Some(Pictogram::Money)) => (Some(Subject::Adjuster), true),
            (_, Some(_)) => (None, true),
        };
        let clue = pointer.arrow.zip(subject).map(|(arrow, subject)| Clue { at, arrow, subject });
        self.clues.extend(clue.filter(|clue| !self.clues.contains(clue)));
        is_clear
    }

    fn is_our_line(&mut self, pointer: &Pointer) -> bool {
        let ours = match &self.aim {
            Aim::Train(train) => &train.badge,
            Aim::Unknown if let Some(first) = pointer.badges().next() => {
                self.some_line.get_or_insert_with(|| first.clone())
            }
            _ => return false,
        };
        pointer.badges().any(|badge| badge == ours)
    }

    /// Forms an opinion of the track that a line names, and says whether there is one.
    fn judge(&mut self, pointer: &Pointer) -> bool {
        let (Some(track), Aim::Train(train)) = (pointer.track(), &self.aim) else { return true };
        if self.settled.contains(&track) {
            return true;
        }
        let Some(fit) = self.fit_of_track(pointer, train) else { return self.has_judged(track) };
        self.tracks.insert(track, fit);
        self.settled.extend(pointer.is_in_full.then_some(track));
        true
    }

    /// Nothing where a board may have left the name out.
    fn fit_of_track(&self, pointer: &Pointer, train: &Train) -> Option<Fit> {
        let eyes = self.eyes;
        let is_another_line = !pointer.badges().any(|badge| *badge == train.badge)
            || (pointer.is_in_full
                && eyes.find(&train.line, pointer.names(&train.line)) == Fit::No);
        let is_for_getting_off =
            pointer.is_in_full && eyes.tell_shapes && !pointer.has_a_direction();
        let direction = eyes.find(&train.bound_for, pointer.names(&train.bound_for));
        match direction {
            _ if is_another_line || is_for_getting_off => Some(Fit::No),
            _ if !eyes.choose_trains => Some(Fit::Maybe),
            Fit::Yes if self.mischief == Some(Mischief::Way) => Some(Fit::Maybe),
            _ if self.mischief == Some(Mischief::Way) => Some(pointer.has_a_direction().into()),
            _ if train.track.is_some() => Some(Fit::No),
            Fit::No if !pointer.is_in_full => None,
            fit => Some(fit),
        }
    }

    fn read_exits(&mut self, pointer: &Pointer) -> (Option<Subject>, bool) {
        let signs = pointer.exits();
        if signs.is_empty() {
            return (Some(Subject::WayOut), true);
        }
        match self.fit_of_exit(&signs, pointer.english) {
            Fit::Yes => (Some(Subject::Exit), true),
            Fit::No => (None, true),
            Fit::Maybe => {
                (None, !matches!(self.aim, Aim::Puzzle | Aim::Exit(Exit { english: Some(_), .. })))
            }
        }
    }

    fn fit_of_exit(&mut self, signs: &[String], english: Option<&str>) -> Fit {
        let meant = match &self.aim {
            Aim::Exit(exit) if self.mischief.is_none() => exit,
            Aim::Exit(exit) if signs.contains(&exit.sign) && self.some_exit.is_none() => {
                return Fit::No;
            }
            Aim::Exit(_) | Aim::AnyExit => return self.fit_of_some_exit(signs),
            Aim::Puzzle => return Fit::Maybe,
            Aim::Train(_) | Aim::Unknown => return Fit::No,
        };
        let in_english = english.and_then(|text| text.split(": ").next());
        match (self.eyes.find(&meant.sign, signs.contains(&meant.sign)), &meant.english, in_english)
        {
            (Fit::Maybe, Some(meant), Some(name)) => meant.eq_ignore_ascii_case(name).into(),
            (Fit::Maybe, ..) if signs.iter().all(|sign| sign.is_ascii()) => Fit::No,
            (fit, ..) => fit,
        }
    }

    /// The Shinkansen lines share one gate, so one of them is no wrong exit for another.
    fn fit_of_some_exit(&mut self, signs: &[String]) -> Fit {
        if self.some_exit.is_none() {
            let is_whole = |sign: &&String| sign.is_ascii() || sign.ends_with('口');
            self.some_exit = signs.iter().find(is_whole).cloned();
        }
        let Some(chosen) = &self.some_exit else { return Fit::No };
        self.eyes.find(chosen, signs.contains(chosen))
    }
}
