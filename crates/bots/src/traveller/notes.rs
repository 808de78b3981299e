//! What a traveller has made of the signs and boards that it has read.

use std::collections::{BTreeMap, BTreeSet};

use sim::input::Direction;
use sim::language::{Grasp, Pictogram, Piece};
use sim::level::Emblem;
use sim::network::LineId;
use sim::run::{Hint, LineView, Place, ReadingView, RunView};
use sim::station::{Pos, Track};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Track(Track),
    Line(LineId),
    Machine,
    Gate,
}

/// An arrow on a sign.
#[derive(Clone, Copy, Debug)]
pub struct Clue {
    pub at: Pos,
    pub arrow: Direction,
    subject: Subject,
}

/// What is thought of a platform.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Opinion {
    /// Its own board does not list the destination.
    Wrong,
    /// Signs give it other stations.
    Doubtful,
    /// A sign gives it the destination.
    Promising,
    Right,
}

#[derive(Clone, Debug, Default)]
pub struct Notes {
    pub opinions: BTreeMap<Track, Opinion>,
    /// The destination's characters, once they have been seen with their meaning.
    pub destination_ja: Option<String>,
    lines: BTreeMap<Track, LineId>,
    /// The latest last.
    clues: Vec<Clue>,
    pages_read: BTreeSet<(Track, usize)>,
}

/// Where this leg of the journey ends.
pub fn destination<'a>(view: &RunView<'a>) -> Place<'a> {
    view.hud.via.map_or(view.hud.destination, |(_, via)| via)
}

impl Notes {
    /// The best that is thought of any platform, if it is worth going to.
    pub fn best_opinion(&self) -> Option<Opinion> {
        self.opinions.values().copied().max().filter(|&best| best >= Opinion::Promising)
    }

    pub fn wants(&self, track: Track) -> bool {
        self.best_opinion().is_some_and(|best| self.opinions.get(&track) == Some(&best))
    }

    /// Whether a line's badge could be on the way to the right train.
    pub fn may_want(&self, line: LineId) -> bool {
        let mut wanted = self
            .lines
            .iter()
            .filter(|(track, _)| self.wants(**track))
            .map(|(_, &line)| line)
            .peekable();
        wanted.peek().is_none() || wanted.any(|other| other == line)
    }

    /// The latest arrow that points the right way, or failing that towards the gates.
    pub fn lead(&self, needs_machine: bool) -> Option<Clue> {
        let latest = |fits: &dyn Fn(Subject) -> bool| {
            self.clues.iter().rev().find(|clue| fits(clue.subject)).copied()
        };
        let to_train = |subject| match subject {
            Subject::Track(track) => self.wants(track),
            Subject::Line(line) => {
                self.lines.iter().any(|(&track, &other)| other == line && self.wants(track))
            }
            Subject::Machine | Subject::Gate => false,
        };
        let to_machine = latest(&|subject| needs_machine && subject == Subject::Machine);
        to_machine
            .or_else(|| latest(&to_train))
            .or_else(|| latest(&|subject| subject == Subject::Gate))
    }

    /// Once inside, an arrow to the gates is an arrow to the way out.
    pub fn forget_gates(&mut self) {
        self.clues.retain(|clue| clue.subject != Subject::Gate);
    }

    /// Whether a page has names on it that might be the destination, and cannot be read.
    pub fn needs_help(&self, page: &ReadingView, view: &RunView) -> bool {
        let is_open = |line: &&LineView| match track(line) {
            Some(track) => {
                !page.is_board
                    && self.best_opinion().is_none()
                    && !self.opinions.contains_key(&track)
            }
            None => page.is_board && matches!(line.emblem, Emblem::Line(_)),
        };
        page.lines.iter().filter(is_open).any(|line| self.names_the_way(line, view).is_none())
    }

    /// Takes in a page of a sign, and says whether it pointed the way.
    pub fn read_sign(&mut self, page: &ReadingView, view: &RunView, needs_machine: bool) -> bool {
        self.learn_characters(page, view);
        let mut found = false;
        for line in &page.lines {
            let subject = match (line.emblem, track(line)) {
                (Emblem::Line(id), Some(track)) => {
                    self.judge(track, id, line, view);
                    Subject::Track(track)
                }
                (Emblem::Line(id), None) => Subject::Line(id),
                (Emblem::Pictogram(Pictogram::Ticket), _) => Subject::Machine,
                (Emblem::Pictogram(Pictogram::Gate), _) if !view.hud.inside_gates => Subject::Gate,
                (Emblem::Pictogram(_), _) => continue,
            };
            self.clues.extend(line.arrow.map(|arrow| Clue {
                at: view.scene.leader,
                arrow,
                subject,
            }));
            found |= if needs_machine {
                subject == Subject::Machine
            } else {
                matches!(subject, Subject::Track(t) if self.wants(t))
            };
        }
        found
    }

    fn judge(&mut self, track: Track, id: LineId, line: &LineView, view: &RunView) {
        self.lines.insert(track, id);
        match (self.opinions.get(&track), self.names_the_way(line, view)) {
            (None | Some(Opinion::Doubtful), Some(true)) => {
                self.opinions.insert(track, Opinion::Promising)
            }
            (None, Some(false)) => self.opinions.insert(track, Opinion::Doubtful),
            _ => None,
        };
    }

    /// Takes in a page of a platform's board.
    pub fn read_board(&mut self, platform: Track, page: &ReadingView, view: &RunView) {
        self.learn_characters(page, view);
        self.pages_read.insert((platform, page.page));
        let mut stops = page
            .lines
            .iter()
            .filter(|line| track(line).is_none())
            .flat_map(|line| &line.phrase.pieces);
        if stops.any(|stop| self.is(destination(view), stop, view)) {
            self.opinions.insert(platform, Opinion::Right);
        } else if (0..page.pages).all(|page| self.pages_read.contains(&(platform, page))) {
            self.opinions.insert(platform, Opinion::Wrong);
        }
    }

    /// The pages are laid out anew once they have been explained.
    pub fn forget_pages(&mut self) {
        self.pages_read.clear();
    }

    fn learn_characters(&mut self, page: &ReadingView, view: &RunView) {
        let mut pieces = page.lines.iter().flat_map(|line| &line.phrase.pieces);
        if let Some(piece) =
            pieces.find(|piece| piece.meaning.as_deref() == Some(destination(view).name))
        {
            self.destination_ja = Some(piece.ja.to_string());
        }
    }

    fn is(&self, place: Place, piece: &Piece, view: &RunView) -> bool {
        let remembered = self.destination_ja.as_deref().filter(|_| place == destination(view));
        piece.meaning.as_deref() == Some(place.name) || place.ja.or(remembered) == Some(&piece.ja)
    }

    /// Whether a line of a sign names the destination, or the train on the trip card, if that can be told.
    fn names_the_way(&self, line: &LineView, view: &RunView) -> Option<bool> {
        let (pieces, goal) = (&line.phrase.pieces, destination(view));
        let names = |place: Place| pieces.iter().any(|piece| self.is(place, piece, view));
        if let Some(Hint { line, bound_for: Some(bound_for), .. }) = view.hint {
            return Some(names(line) && names(bound_for));
        }
        let in_english = |text: &String| {
            text.rsplit(" for ")
                .next()
                .is_some_and(|names| names.split(", ").any(|name| name == goal.name))
        };
        let is_legible = goal.ja.is_some()
            || self.destination_ja.is_some()
            || line.translation.is_some()
            || pieces.iter().all(|piece| piece.meaning.is_some() || piece.grasp == Grasp::Plain);
        let named = names(goal) || line.translation.as_ref().is_some_and(in_english);
        (named || is_legible).then_some(named)
    }
}

/// The number that a line of a sign begins with, which needs no Japanese.
fn track(line: &LineView) -> Option<Track> {
    let first = line.phrase.pieces.first().filter(|_| matches!(line.emblem, Emblem::Line(_)))?;
    first.ja.trim_end_matches(|c: char| !c.is_ascii_digit()).parse().ok().map(Track)
}
