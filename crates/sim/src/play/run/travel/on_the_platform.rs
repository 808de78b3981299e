//! What the party makes of a platform and its trains.

use super::wayfinder::Wayfinder;
use super::{Step, Travel, time};
use crate::base::input::Pad;
use crate::base::units::Ticks;
use crate::content::Content;
use crate::place::leg::{Leg, Platform, Service, Trouble};
use crate::place::map::Track;
use crate::place::station::Station;
use crate::place::train::{Halt, Phase, Train};
use crate::play::happening::{Happening, Hindrance};
use crate::transit::network::Itinerary;
use crate::transit::routing::Ride;

impl Travel {
    /// Looks round the platform, and says how much of the clock's time this tick takes.
    pub fn wait(
        &mut self,
        station: &Station,
        pad: Option<&Pad>,
        content: &Content,
        happenings: &mut Vec<Happening>,
    ) -> Ticks {
        let platform = station.platform().filter(|_| !station.walker.is_walking());
        self.queue.step(platform.is_some() && pad.is_some());
        let (Some(platform), Some(pad)) = (platform, pad) else { return Ticks::ONE };
        let (timetable, tuning) = (&station.timetable, &content.tuning);
        let halt = timetable.halt(&station.leg, platform.track, &tuning.trains);
        // Night is the one trouble that can fall while the party stands there.
        let is_night = matches!(halt, Some(Halt::Night { .. }));
        if self.queue.stood_for == tuning.reading.settle || is_night {
            happenings.extend(self.find_trouble(station, platform, halt, content));
        }
        let train = timetable.train(&station.leg, platform.track, &tuning.trains);
        if halt.is_some() || train.due.is_none() {
            return Ticks::ONE;
        }
        let hurry = self.queue.is_joined(station, tuning).then_some(pad);
        let way = &self.way;
        self.queue.pace(train, hurry, || is_right(way, platform, train, content), tuning)
    }

    pub fn is_queueing(&self, station: &Station, content: &Content) -> bool {
        self.queue.is_joined(station, &content.tuning)
    }

    fn find_trouble(
        &mut self,
        station: &Station,
        platform: &Platform,
        halt: Option<Halt>,
        content: &Content,
    ) -> Option<Happening> {
        let hindrance = match (halt, platform.trouble) {
            (Some(Halt::Suspension { .. }), _) => {
                self.way.avoid(platform.train.line(), self.here, time(station), content.into());
                Hindrance::Suspension
            }
            // A party that has come in on the last train has missed nothing.
            (Some(Halt::Night { .. }), _) if !matches!(self.next_step(), Step::Ride(_)) => {
                return None;
            }
            (Some(Halt::Night { .. }), _) => Hindrance::LastTrainGone,
            (None, Some(Trouble::Delayed(_))) => Hindrance::Delay,
            (None, Some(Trouble::MovedTo(_))) => Hindrance::ChangedTrack,
            (None, _) => return None,
        };
        self.find(hindrance)
    }

    fn find(&mut self, hindrance: Hindrance) -> Option<Happening> {
        let is_news = !self.found.contains(&hindrance);
        self.found.extend(is_news.then_some(hindrance));
        is_news.then_some(Happening::Hindered(hindrance))
    }

    /// Why the train that the party needs will not come for long, once it has stood and seen that.
    pub fn long_wait(&self, station: &Station, content: &Content) -> Option<Halt> {
        if self.queue.stood_for < content.tuning.journey.patience {
            return None;
        }
        let track = station.platform()?.track;
        let halt = station.timetable.halt(&station.leg, track, &content.tuning.trains)?;
        (self.track(&station.leg) == Some(track)).then_some(halt)
    }

    /// The platform that the signs give for the train that the directions name.
    pub(super) fn signed_platform<'a>(&self, leg: &'a Leg) -> Option<&'a Platform> {
        let Step::Ride(Ride { train: meant, .. }) = self.next_step() else { return None };
        let way = |train: &Itinerary| (train.line(), train.track().get(1).map(|next| next.id));
        let mut platforms = leg.platforms.iter().filter(|it| it.service != Service::ArrivalOnly);
        let has_it = |it: &&Platform| it.trains.iter().any(|train| train.itinerary == *meant);
        let own = platforms.clone().find(|it| has_it(it) && way(&it.train) == way(meant));
        own.or_else(|| platforms.clone().find(|it| way(&it.train) == way(meant)))
            .or_else(|| platforms.find(has_it))
    }

    /// Where that train really leaves from.
    pub fn track(&self, leg: &Leg) -> Option<Track> {
        let platform = self.signed_platform(leg)?;
        match platform.trouble {
            Some(Trouble::MovedTo(track)) => Some(track),
            _ => Some(platform.track),
        }
    }

    /// Whether the train at a platform goes where the party means to get off next.
    pub fn is_right(&self, platform: &Platform, train: Train, content: &Content) -> bool {
        is_right(&self.way, platform, train, content)
    }

    /// What the party makes of a train that has shut its doors before them.
    pub fn see_off(&self, station: &Station, content: &Content) -> Option<Happening> {
        let (platform, tuning) = (station.platform()?, &content.tuning.trains);
        let train = station.timetable.train(&station.leg, platform.track, tuning);
        if !train.begins(Phase::Leaving) || self.queue.stood_for < tuning.time_to_board {
            return None;
        }
        let working = platform.trains.get(train.working?)?;
        match self.next_step() {
            Step::Ride(ride) if self.is_right(platform, train, content) => {
                let is_named =
                    working.itinerary.kind().is_some_and(|it| ride.boarding.take.contains(&it));
                is_named.then_some(Happening::MissedTrain)
            }
            _ => {
                (self.track(&station.leg) == Some(platform.track)).then_some(Happening::LetTrainGo)
            }
        }
    }
}

fn is_right(way: &Wayfinder, platform: &Platform, train: Train, content: &Content) -> bool {
    let working = train.working.and_then(|working| platform.trains.get(working));
    working.is_some_and(|it| {
        way.bearing(&it.itinerary, &it.minutes, content.into()).mistake.is_none()
            && !way
                .brief()
                .is_some_and(|brief| brief.is_too_slow(&it.itinerary, &content.dictionary))
    })
}
