//! Whatever Japanese the party stands near or hears goes into the notebook.

use std::collections::BTreeSet;

use super::{Activity, Exit, Run};
use crate::base::units::Ticks;
use crate::language::{Japanese, Pictogram, WordId};
use crate::place::leg::{Emblem, SignLine};
use crate::place::map::{Pos, TILE};
use crate::play::context::{Context, Viewing};
use crate::play::happening::{Happening, ReadingSpot};
use crate::play::seen::Seen;
use crate::scenario::notebook::Surface;

/// In tiles, along either axis.
const NEAR: u32 = 2;
/// In pixels. A plate hangs well above what it names.
const NEAR_A_PLATE: i32 = 3 * TILE;
const BETWEEN_GLANCES: Ticks = Ticks(20);

#[derive(Clone, Debug, Default, Hash)]
pub(super) struct Sightings {
    /// At the last glance. Staring at a word is not seeing it again.
    in_sight: Vec<WordId>,
    since_glance: Ticks,
}

impl Sightings {
    pub fn has_in_sight(&self, word: WordId) -> bool {
        self.in_sight.contains(&word)
    }
}

fn on_a_sign(line: &SignLine) -> Seen {
    let emblem = match line.emblem {
        Emblem::Pictogram(pictogram) => pictogram,
        Emblem::Line(_) => Pictogram::Train,
    };
    let surface = if emblem == Pictogram::Exit { Surface::ExitSign } else { Surface::Sign };
    Seen { text: line.text.clone(), surface, emblem: Some(emblem) }
}

impl Run {
    pub(super) fn glance_now_and_then(&mut self, cx: &mut Context) {
        self.sightings.since_glance.tick();
        if self.sightings.since_glance >= BETWEEN_GLANCES {
            self.glance(cx);
        }
    }

    /// With what is in sight this very moment in it.
    pub(super) fn open_notebook(&mut self, cx: &mut Context) -> Exit {
        self.glance(cx);
        let has_a_page_to_do = cx.viewing().leafing().open().next().is_some();
        let look_up = if has_a_page_to_do { Vec::new() } else { self.words_at_hand(cx.viewing()) };
        Exit::Notebook { look_up }
    }

    fn glance(&mut self, cx: &mut Context) {
        let seen = self.around(cx.viewing());
        let in_sight = seen.iter().flat_map(|it| it.text.words()).collect();
        let now = Sightings { in_sight, since_glance: Ticks::ZERO };
        let before = std::mem::replace(&mut self.sightings, now);
        let in_sight = self.sightings.in_sight.iter().copied();
        let fresh: Vec<_> = in_sight.filter(|&word| !before.has_in_sight(word)).collect();
        if fresh.is_empty() {
            return;
        }
        let touched: Vec<_> = fresh.iter().flat_map(|&word| cx.content.pages.with(word)).collect();
        let count_open = |cx: Viewing| touched.iter().filter(|it| cx.leafing().is_open(it)).count();
        let were_open = count_open(cx.viewing());
        let (station, time) = (self.station.leg.station, self.station.timetable.time_of_day());
        let mut has_written = false;
        for it in &seen {
            for word in it.text.words().filter(|word| fresh.contains(word)) {
                has_written |= it.jot(word, station, time, cx);
            }
        }
        if has_written {
            self.happenings.push(Happening::MetNewWords);
        }
        // The week opens its pages when the story comes to them.
        if count_open(cx.viewing()) > were_open && !self.is_of_the_week() {
            self.happenings.push(Happening::PageOpened);
        }
    }

    fn around(&self, cx: Viewing) -> Vec<Seen> {
        let heard = self.announcer.captioned().map(|it| Seen::on(Surface::Loudspeaker, it.clone()));
        let mut seen = Vec::from_iter(heard);
        if let Activity::Playing(visit) = &self.activity {
            let surface =
                if visit.game.is_on_a_train() { Surface::Carriage } else { Surface::Machine };
            seen.extend(
                visit.game.words(cx.content).into_iter().map(|it| Seen::on(surface, it.into())),
            );
            return seen;
        }
        let near = self.station.leg.signs.iter().filter(|&(&at, _)| is_near(at, self.leader()));
        seen.extend(near.flat_map(|(_, sign)| &sign.lines).map(on_a_sign));
        if self.is_a_journey() {
            let plates = self.station.signage.plates_near(self.leader(), NEAR_A_PLATE);
            let words = plates.filter_map(|text| cx.content.dictionary.find(text).ok());
            seen.extend(words.map(|word| Seen::on(Surface::Sign, word.into())));
        }
        if let Some(board @ ReadingSpot::Platform(_)) = ReadingSpot::at_hand(&self.station)
            && self.minds_the_trains()
        {
            let lines = board.lines(&self.station, cx.content).into_owned();
            seen.extend(lines.into_iter().map(|line| Seen::on(Surface::Departures, line.text)));
        }
        seen.extend(self.advert(cx).map(|it| Seen::on(Surface::Advert, it.text.clone())));
        seen
    }

    /// The words that are being read or said just now.
    pub(super) fn words_at_hand(&self, cx: Viewing) -> Vec<WordId> {
        let mut words = match (&self.activity, ReadingSpot::at_hand(&self.station)) {
            (Activity::Playing(visit), _) => visit.game.words(cx.content),
            (_, Some(spot)) => spot.words(&self.station, cx.content),
            (_, None) => Vec::new(),
        };
        words.extend(self.announcer.captioned().into_iter().flat_map(Japanese::words));
        let mut listed = BTreeSet::new();
        words.retain(|&word| listed.insert(word));
        words
    }
}

fn is_near(a: Pos, b: Pos) -> bool {
    a.floor == b.floor && u32::from(a.x.abs_diff(b.x).max(a.y.abs_diff(b.y))) <= NEAR
}
