//! The notices, announcements and advertisements that fill a real station.

use serde::Deserialize;

use super::{Dictionary, Japanese, Pictogram};
use crate::base::edition::Edition;
use crate::base::files::{Fault, Files};
use crate::base::text::Localised;

const FILE: &str = "data/notices.json";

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
}

#[derive(Clone, Debug)]
pub struct Notices(Vec<Notice>);

impl Notices {
    pub(crate) fn load(files: &Files, dictionary: &Dictionary) -> Result<Self, Fault> {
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
        }

        let notices = files.json::<Vec<Row>>(FILE)?.into_iter().map(
            |Row { ja, en, sv, place, pictogram, since, was }| {
                let text = dictionary
                    .split_in(since, &ja)
                    .map_err(|cause| Fault::new(FILE, &ja, cause))?;
                Ok(Notice {
                    ja,
                    text,
                    translation: Localised { en, sv },
                    venue: place,
                    pictogram,
                    since,
                    was,
                })
            },
        );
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
        let notices = || self.at(venue).filter(|notice| edition.has(notice.since));
        notices().nth(number.checked_rem(notices().count() as u64)? as usize)
    }
}
