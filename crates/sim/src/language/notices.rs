//! The notices, announcements and advertisements that fill a real station.

use serde::Deserialize;

use super::{Circumstances, Condition, Dictionary, Japanese, Pictogram, UnknownWord, WordId};
use crate::base::edition::Edition;
use crate::base::files::{Fault, Files};
use crate::base::text::Localised;

const FILE: &str = "data/notices.json";
/// In characters.
const SHORT_TRANSLATION: usize = 40;

/// Where a notice is found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Venue {
    Concourse,
    Platform,
    Train,
    Bus,
    Airport,
    Advert,
    Street,
    Gate,
    /// At the ticket machines.
    Machine,
    Lift,
    Toilet,
}

#[derive(Clone, Debug)]
pub struct Notice {
    /// As the file spells it.
    pub ja: String,
    pub text: Japanese,
    pub translation: Localised,
    pub venue: Venue,
    pub pictogram: Option<Pictogram>,
    pub since: Edition,
    /// The spelling that it was released with, if that has been corrected.
    was: Option<String>,
    when: Vec<Condition>,
    /// If there are any, it is true only of these lines, by id.
    lines: Vec<String>,
    /// If there are any, it is true only at these stations.
    stations: Vec<WordId>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Row {
    ja: String,
    en: String,
    sv: String,
    place: Venue,
    pictogram: Option<Pictogram>,
    #[serde(default)]
    since: Edition,
    was: Option<String>,
    #[serde(default)]
    when: Vec<Condition>,
    #[serde(default)]
    lines: Vec<String>,
    #[serde(default)]
    stations: Vec<String>,
}

impl Notice {
    fn new(row: Row, dictionary: &Dictionary) -> Result<Self, UnknownWord> {
        let stations = row.stations.iter().map(|ja| dictionary.find(ja));
        Ok(Self {
            text: dictionary.split_in(row.since, &row.ja)?,
            stations: stations.collect::<Result<_, _>>()?,
            ja: row.ja,
            translation: Localised { en: row.en, sv: row.sv },
            venue: row.place,
            pictogram: row.pictogram,
            since: row.since,
            was: row.was,
            when: row.when,
            lines: row.lines,
        })
    }

    pub(crate) fn holds(&self, here: &Circumstances) -> bool {
        let of_a_line = self.lines.iter().any(|line| here.lines.contains(&line.as_str()));
        let at_a_station = here.station.is_some_and(|station| self.stations.contains(&station));
        self.when.iter().all(|condition| here.conditions.contains(condition))
            && (self.venue != Venue::Platform || here.conditions.contains(&Condition::Trains))
            && (self.lines.is_empty() || of_a_line)
            && (self.stations.is_empty() || at_a_station)
    }

    /// Its translation fits on a button.
    pub(crate) fn is_short(&self) -> bool {
        let Localised { en, sv } = &self.translation;
        [en, sv].iter().all(|text| text.chars().count() <= SHORT_TRANSLATION)
    }

    /// It is about certain lines or stations.
    pub(crate) fn is_local(&self) -> bool {
        !self.lines.is_empty() || !self.stations.is_empty()
    }
}

#[derive(Clone, Debug)]
pub struct Notices(Vec<Notice>);

impl Notices {
    pub(crate) fn load(files: &Files, dictionary: &Dictionary) -> Result<Self, Fault> {
        let notices = files.json::<Vec<Row>>(FILE)?.into_iter().map(|row| {
            let ja = row.ja.clone();
            Notice::new(row, dictionary).map_err(|cause| Fault::new(FILE, ja, cause))
        });
        notices.collect::<Result<_, _>>().map(Self)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Notice> {
        self.0.iter()
    }

    pub fn at(&self, venue: Venue) -> impl Iterator<Item = &Notice> {
        self.iter().filter(move |notice| notice.venue == venue)
    }

    /// By its spelling, or by the one that it was released with.
    pub fn find(&self, ja: &str) -> Option<&Notice> {
        self.iter().find(|notice| notice.ja == ja || notice.was.as_deref() == Some(ja))
    }

    /// One of a venue's notices, for any number.
    pub fn nth(&self, venue: Venue, number: u64) -> Option<&Notice> {
        self.nth_in(Edition::LATEST, venue, number)
    }

    /// As [`Self::nth`], among those of one edition.
    pub fn nth_in(&self, edition: Edition, venue: Venue, number: u64) -> Option<&Notice> {
        self.round_from(edition, venue, number).next()
    }

    /// The notices of a venue that are true here, beginning where a number falls among them all.
    pub(crate) fn true_ones(
        &self,
        edition: Edition,
        venue: Venue,
        number: u64,
        here: &Circumstances,
    ) -> impl Iterator<Item = &Notice> {
        self.round_from(edition, venue, number).filter(|notice| notice.holds(here))
    }

    fn round_from(
        &self,
        edition: Edition,
        venue: Venue,
        number: u64,
    ) -> impl Iterator<Item = &Notice> {
        let notices = || self.at(venue).filter(move |notice| edition.has(notice.since));
        let first = number.checked_rem(notices().count() as u64).unwrap_or(0) as usize;
        notices().skip(first).chain(notices().take(first))
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::content;

    #[test]
    fn every_line_that_a_notice_is_about_exists() {
        let lines = content().notices.iter().flat_map(|notice| &notice.lines);
        let unknown: Vec<_> = lines.filter(|id| content().network.find(id).is_none()).collect();
        assert_eq!(unknown, [""; 0]);
    }
}
