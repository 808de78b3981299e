//! What a traveller has made of the signs and boards that it has read.

use std::collections::{BTreeMap, BTreeSet};

use sim::input::Direction;
use sim::language::{Grasp, Pictogram, Piece};
use sim::run::{Hint, LineView, Named, ReadingView};
use sim::signage::{Badge, Mark, Row};
use sim::station::{Pos, Track};
use sim::units::Ticks;

use crate::traveller::atlas::Survey;
use crate::traveller::sight::Sight;

/// How long a newcomer takes over a line of a sign.
pub const A_LINE: Ticks = Ticks(30);
/// Looking only for a number or a picture, as when the track is known, is quicker than reading names.
const A_GLANCE: Ticks = Ticks(10);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    Track(Track),
    Line(Badge),
    Machine,
    Gate,
}

/// What came of reading a row of a board overhead.
#[derive(Clone, Debug)]
pub enum Finding {
    Points(Subject),
    /// It would take a closer look, or help, to know whether it matters.
    Unclear,
}

/// An arrow on a sign.
#[derive(Clone, Debug)]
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
    lines: BTreeMap<Track, Badge>,
    /// The latest last.
    clues: Vec<Clue>,
    pages_read: BTreeSet<(Track, usize)>,
}

impl Notes {
    /// The best that is thought of any platform, if it is worth going to.
    pub fn best_opinion(&self) -> Option<Opinion> {
        self.opinions.values().copied().max().filter(|&best| best >= Opinion::Promising)
    }

    pub fn wants(&self, track: Track) -> bool {
        self.best_opinion().is_some_and(|best| self.opinions.get(&track) == Some(&best))
    }

    pub fn time_for_a_line(&self) -> Ticks {
        if self.best_opinion().is_some() { A_GLANCE } else { A_LINE }
    }

    fn wanted_lines(&self) -> impl Iterator<Item = &Badge> {
        self.lines.iter().filter(|(track, _)| self.wants(**track)).map(|(_, line)| line)
    }

    /// Whether what stands beside this picture could be of use.
    pub fn cares_about(&self, mark: &Mark, sight: &Sight) -> bool {
        match mark {
            Mark::Badge(line) => {
                self.wanted_lines().next().is_none() || self.wanted_lines().any(|it| it == line)
            }
            Mark::Pictogram(Pictogram::Ticket) => sight.has_errand(),
            Mark::Pictogram(Pictogram::Gate) => !sight.hud.inside_gates,
            Mark::Pictogram(_) => false,
        }
    }

    /// Whether this is the next thing to find.
    pub fn is_after(&self, subject: &Subject, sight: &Sight) -> bool {
        if sight.has_errand() { *subject == Subject::Machine } else { self.is_the_train(subject) }
    }

    fn is_the_train(&self, subject: &Subject) -> bool {
        match subject {
            Subject::Track(track) => self.wants(*track),
            Subject::Line(line) => self.wanted_lines().any(|it| it == line),
            Subject::Machine | Subject::Gate => false,
        }
    }

    /// The latest arrow that points the right way, or failing that towards the gates. One that was
    /// read across a wall is no help until there is a known way to it.
    pub fn lead(&self, sight: &Sight, survey: &Survey) -> Option<&Clue> {
        let latest = |fits: &dyn Fn(&Subject) -> bool| {
            self.clues.iter().rev().find(|clue| fits(&clue.subject) && survey.reaches(clue.at))
        };
        latest(&|subject| self.is_after(subject, sight))
            .or_else(|| latest(&|subject| self.is_the_train(subject)))
            .or_else(|| latest(&|subject| *subject == Subject::Gate))
    }

    /// Once inside, an arrow to the gates is an arrow to the way out.
    pub fn forget_gates(&mut self) {
        self.clues.retain(|clue| clue.subject != Subject::Gate);
    }

    /// Whether a page has names on it that might be the destination, and cannot be read.
    pub fn needs_help(&self, page: &ReadingView, sight: &Sight) -> bool {
        let is_open = |line: &&LineView| match track(line) {
            Some(track) => {
                !page.is_board
                    && self.best_opinion().is_none()
                    && !self.opinions.contains_key(&track)
            }
            None => page.is_board && matches!(line.mark, Mark::Badge(_)),
        };
        page.lines.iter().filter(is_open).any(|line| self.names_the_way(line, sight).is_none())
    }

    /// Takes in a page of a sign, and says whether it pointed the way.
    pub fn read_sign(&mut self, page: &ReadingView, sight: &Sight) -> bool {
        self.learn_characters(page, sight);
        let mut found = false;
        for line in &page.lines {
            let names_the_way = self.names_the_way(line, sight);
            if let Some(subject) = self.identify(&line.mark, track(line), names_the_way, sight) {
                found |= self.is_after(&subject, sight) && !matches!(subject, Subject::Line(_));
                self.clues.extend(line.arrow.map(|arrow| Clue {
                    at: sight.leader,
                    arrow,
                    subject,
                }));
            }
        }
        found
    }

    /// Takes in a row of the board over a sign. It has no meanings, so a name must be known by sight.
    pub fn read_row(&mut self, row: &Row, spot: Pos, sight: &Sight) -> Finding {
        let track = row.texts().next().and_then(|text| text.parse().ok()).map(Track);
        let goal = sight.destination().ja.or(self.destination_ja.as_deref());
        let names_the_way = match sight.hint {
            Some(Hint { bound_for: Some(_), .. }) => None,
            _ if row.texts().nth(1).is_none() => None,
            _ => goal.map(|goal| row.texts().any(|text| names(text).any(|name| name == goal))),
        };
        let subject = row.mark().and_then(|mark| self.identify(mark, track, names_the_way, sight));
        let Some(subject) = subject else { return Finding::Unclear };
        self.clues.extend(row.arrow().map(|arrow| Clue {
            at: spot,
            arrow,
            subject: subject.clone(),
        }));
        match subject {
            Subject::Track(track) if !self.opinions.contains_key(&track) => Finding::Unclear,
            subject => Finding::Points(subject),
        }
    }

    /// What a line of a sign is about, if that matters. A track is judged as well.
    fn identify(
        &mut self,
        mark: &Mark,
        track: Option<Track>,
        names_the_way: Option<bool>,
        sight: &Sight,
    ) -> Option<Subject> {
        match (mark, track) {
            (Mark::Badge(line), Some(track)) => {
                self.lines.insert(track, line.clone());
                self.judge(track, names_the_way);
                Some(Subject::Track(track))
            }
            (Mark::Badge(line), None) => Some(Subject::Line(line.clone())),
            (Mark::Pictogram(Pictogram::Ticket), _) => Some(Subject::Machine),
            (Mark::Pictogram(Pictogram::Gate), _) if !sight.hud.inside_gates => Some(Subject::Gate),
            (Mark::Pictogram(_), _) => None,
        }
    }

    fn judge(&mut self, track: Track, names_the_way: Option<bool>) {
        match (self.opinions.get(&track), names_the_way) {
            (None | Some(Opinion::Doubtful), Some(true)) => {
                self.opinions.insert(track, Opinion::Promising)
            }
            (None, Some(false)) => self.opinions.insert(track, Opinion::Doubtful),
            _ => None,
        };
    }

    /// Takes in a page of a platform's board.
    pub fn read_board(&mut self, platform: Track, page: &ReadingView, sight: &Sight) {
        self.learn_characters(page, sight);
        self.pages_read.insert((platform, page.page));
        let mut stops = page
            .lines
            .iter()
            .filter(|line| track(line).is_none())
            .flat_map(|line| &line.phrase.pieces);
        if stops.any(|stop| self.is(sight.destination(), stop, sight)) {
            self.opinions.insert(platform, Opinion::Right);
        } else if (0..page.pages).all(|page| self.pages_read.contains(&(platform, page))) {
            self.opinions.insert(platform, Opinion::Wrong);
        }
    }

    /// The pages are laid out anew once they have been explained.
    pub fn forget_pages(&mut self) {
        self.pages_read.clear();
    }

    fn learn_characters(&mut self, page: &ReadingView, sight: &Sight) {
        let mut pieces = page.lines.iter().flat_map(|line| &line.phrase.pieces);
        if let Some(piece) =
            pieces.find(|piece| piece.meaning.as_deref() == Some(sight.destination().name))
        {
            self.destination_ja = Some(piece.ja.to_string());
        }
    }

    fn is(&self, place: Named, piece: &Piece, sight: &Sight) -> bool {
        let remembered = self.destination_ja.as_deref().filter(|_| place == sight.destination());
        piece.meaning.as_deref() == Some(place.name) || place.ja.or(remembered) == Some(&piece.ja)
    }

    /// Whether a line of a sign names the destination, or the train on the trip card, if that can be told.
    fn names_the_way(&self, line: &LineView, sight: &Sight) -> Option<bool> {
        let (pieces, goal) = (&line.phrase.pieces, sight.destination());
        let names = |place: Named| pieces.iter().any(|piece| self.is(place, piece, sight));
        if let Some(&Hint { line, bound_for: Some(bound_for), .. }) = sight.hint {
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

/// The names in 渋谷・品川方面.
fn names(text: &str) -> impl Iterator<Item = &str> {
    text.trim_end_matches("方面").split('・')
}

/// The number that a line of a sign begins with, which needs no Japanese.
fn track(line: &LineView) -> Option<Track> {
    let first = line.phrase.pieces.first().filter(|_| matches!(line.mark, Mark::Badge(_)))?;
    first.ja.trim_end_matches(|c: char| !c.is_ascii_digit()).parse().ok().map(Track)
}
