//! What the coming and going of trains does to a run: sounds, people getting off, trains missed.

use super::Run;
use super::messages::{Tip, Toast};
use crate::base::event::{Cue, Event};
use crate::base::text::Text;
use crate::base::units::Ticks;
use crate::place::leg::{Leg, Platform};
use crate::place::map::Tile;
use crate::place::train::{Phase, Train};
use crate::play::context::Context;

impl Run {
    pub(super) fn run_trains(&mut self, cx: &mut Context) {
        let tuning = &cx.content.tuning;
        self.station.timetable.advance(Ticks::ONE);
        match self.station.underfoot() {
            Tile::Platform(_) => self.on_platform_for.tick(),
            _ => self.on_platform_for = Ticks::ZERO,
        }
        let is_news = |train: Train| {
            train.elapsed == Ticks::ZERO || starts_melody(train, tuning.trains.melody)
        };
        let news: Vec<_> = self
            .station
            .timetable
            .trains(&self.station.leg, &tuning.trains)
            .filter(|&(_, train)| is_news(train))
            .map(|(platform, train)| (platform.track, train))
            .collect();
        for (track, train) in news {
            let leg = std::sync::Arc::clone(&self.station.leg);
            if let Some(platform) = leg.platform(track) {
                self.hear(&leg, platform, train, cx);
                self.witness(&leg, platform, train, cx);
            }
        }
        if self.messages.wants_tips() && self.is_standing() && self.open_train(cx.content).is_some()
        {
            self.messages.tip(Tip::TrainIn);
        }
    }

    fn hear(&self, leg: &Leg, platform: &Platform, train: Train, cx: &mut Context) {
        if !self.station.is_near(platform) {
            return;
        }
        let event = match train.phase {
            Phase::Approaching => Event::Sound(Cue::TrainApproach),
            Phase::Arriving => Event::Sound(Cue::TrainArrive),
            Phase::Leaving => Event::Sound(Cue::TrainLeave),
            Phase::Away => return,
            Phase::Dwelling | Phase::Closing if train.empty => return,
            Phase::Dwelling if train.elapsed == Ticks::ZERO => Event::Sound(Cue::DoorsOpen),
            // Two melodies at once are a din, so only the platform underfoot plays one.
            Phase::Dwelling if self.station.underfoot() != Tile::Platform(platform.track) => return,
            Phase::Dwelling => Event::Melody(leg.melody.clone()),
            Phase::Closing => Event::Sound(Cue::DoorSignal),
        };
        cx.events.push(event);
    }

    fn witness(&mut self, leg: &Leg, platform: &Platform, train: Train, cx: &mut Context) {
        if train.empty {
            return;
        }
        if train.begins(Phase::Dwelling) {
            self.station.crowd.alight(leg, platform, &cx.content.tuning.walking);
        }
        let stands_here = self.station.underfoot() == Tile::Platform(platform.track);
        if train.begins(Phase::Leaving)
            && stands_here
            && self.on_platform_for >= cx.content.tuning.trains.time_to_board
            && leg.right_platforms().any(|right| right.track == platform.track)
        {
            self.miss_train(Text::ToastMissed, cx);
        }
    }

    pub(super) fn miss_train(&mut self, why: Text, cx: &mut Context) {
        self.log.missed = self.log.missed.saturating_add(1);
        self.messages.toast(Toast::Warning(why));
        cx.events.sound(Cue::Denied);
    }
}

fn starts_melody(train: Train, before_closing: Ticks) -> bool {
    train.phase == Phase::Dwelling && train.elapsed + before_closing == train.lasts
}
