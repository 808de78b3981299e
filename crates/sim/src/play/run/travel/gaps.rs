//! In the week, which of an errand's gaps are the player's to fill just now.

use super::{Step, Travel};
use crate::content::Content;
use crate::place::leg::RegularTrain;
use crate::place::station::Station;
use crate::scenario::brief::{Brief, Gap, Given, Subject};

impl Travel {
    pub(super) fn brief(&self) -> Option<&Brief> {
        self.way.brief()
    }

    /// After a wrong train or stop the friends work the way out, so that it is soon mended.
    fn brief_as_planned(&self) -> Option<&Brief> {
        self.brief().filter(|_| self.diary.mistakes() == 0)
    }

    /// The one that the directions have in this part of a station.
    pub fn gap_at_hand(&self, station: &Station) -> Option<&Gap> {
        match self.next_step() {
            Step::Ride(_) => station.platforms_at_hand().next().and(self.gap_in_trains()),
            Step::Leave(_) => self.gap_in_exits(),
            Step::Walk(_) => None,
        }
    }

    pub(super) fn gap_in_trains(&self) -> Option<&Gap> {
        self.brief_as_planned()?.gap_in_trains_from(self.here)
    }

    /// Whether a name shows the word that a train is yet to be chosen by, as Haneda's shows 空港.
    pub(super) fn would_fill_a_gap(&self, name: &str, content: &Content) -> bool {
        let gap = self.gap_in_trains().filter(|_| self.aboard.is_none());
        gap.is_some_and(|gap| {
            gap.has.iter().any(|&word| name.contains(&content.dictionary[word].ja))
        })
    }

    /// Where the errand's own exit is shut, the gap is in the way round.
    pub(super) fn gap_in_exits(&self) -> Option<&Gap> {
        self.brief()?.gap(Subject::Exit).filter(|_| !self.has_a_closure_to_find())
    }

    /// Until then the way round is a wrong street too, or misreading the first exit would pay.
    pub(super) fn has_a_closure_to_find(&self) -> bool {
        let is_shut = self.way.open_exit() != self.goal().exit.as_deref();
        self.brief().is_some() && is_shut && !self.way.knows_of_closure
    }

    /// From the station where the last ride begins. A name gets a second try, but a count of stops
    /// means nothing from anywhere else.
    pub fn gap_in_stops(&self) -> Option<&Gap> {
        let Step::Ride(ride) = self.next_step() else { return None };
        let is_the_last = ride.last_call().id == self.goal().station;
        let gap = self.brief()?.gap(Subject::Stop).filter(|_| is_the_last)?;
        let tries = if gap.given == Given::Count { 1 } else { 2 };
        (self.diary.mistakes() < tries).then_some(gap)
    }

    pub fn gap_on_board(&self) -> Option<&Gap> {
        self.aboard.as_ref().and(self.gap_in_stops())
    }

    /// In the week, whether every train that leaves from where the directions point is a right one.
    pub fn any_train_will_do(&self, station: &Station, content: &Content) -> bool {
        let is_right = |train: &RegularTrain| {
            self.way.bearing(&train.itinerary, &train.minutes, content.into()).mistake.is_none()
        };
        self.brief().is_some()
            && self.gap_in_trains().is_none()
            && self
                .signed_platform(&station.leg)
                .is_some_and(|it| !it.trains.is_empty() && it.trains.iter().all(is_right))
    }

    /// The train that the party is on goes the right way, but the errand needs a faster one.
    pub fn is_too_slow(&self, content: &Content) -> bool {
        self.aboard.as_ref().zip(self.brief()).is_some_and(|(aboard, brief)| {
            aboard.course.bearing.mistake.is_none()
                && brief.is_too_slow(&aboard.train, &content.dictionary)
        })
    }

    pub fn has_lost_the_secret(&self) -> bool {
        self.brief().is_some_and(|brief| brief.is_secret) && self.diary.mistakes() > 0
    }
}
