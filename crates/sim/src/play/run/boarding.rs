//! From the platform onto the train, and off it again.

use super::messages::Toast;
use super::{Ending, Loss, Run, WaitKind};
use crate::base::event::Cue;
use crate::base::rng::Seed;
use crate::base::text::Text;
use crate::content::Content;
use crate::language::WordId;
use crate::place::leg::{Platform, Service};
use crate::place::map::Track;
use crate::place::train::Train;
use crate::play::context::Context;
use crate::play::minigame::{
    CarChoice, CarSetup, Load, Minigame, RideSetup, SqueezeSetup, SqueezeView, WomenOnly,
};
use crate::transit::network::{Style, Verdict};
use crate::transit::theme::Theme;

/// The party's dealings with one train. Backing out and trying again goes on from here.
#[derive(Clone, Copy, Debug, Hash)]
pub(super) struct Attempt {
    track: Track,
    train: u32,
    seed: Seed,
    misses: u8,
    car: Option<CarChoice>,
}

impl Run {
    /// The train that the leader could board now.
    pub(super) fn open_train(&self, content: &Content) -> Option<(&Platform, Train)> {
        let platform =
            self.station.platform().filter(|platform| platform.service == Service::Running)?;
        let train =
            self.station.timetable.train(&self.station.leg, platform.track, &content.tuning.trains);
        train.doors_are_open().then_some((platform, train))
    }

    pub(super) fn board(&mut self, cx: &mut Context) {
        let Some((platform, train)) = self.open_train(cx.content) else { return };
        let platform = platform.clone();
        if self.lacks_the_right_ticket() {
            self.log.refused_ticket = self.wallet.ticket();
            self.messages.toast(
                self.wallet.ticket().map_or(Toast::Warning(Text::ToastNeedsSeat), |ticket| {
                    Toast::WrongTicket(ticket.to)
                }),
            );
            return cx.events.sound(Cue::GateRefuse);
        }
        let earlier = self
            .attempt
            .filter(|attempt| (attempt.track, attempt.train) == (platform.track, train.number));
        let seed = self.plan.seed.derive(("train", self.leg, platform.track, train.number));
        let attempt = earlier.unwrap_or(Attempt {
            track: platform.track,
            train: train.number,
            seed,
            misses: 0,
            car: None,
        });
        self.attempt = Some(attempt);
        if platform.edge.cars > 1 && (self.station.leg.cars || platform.women_only.is_some()) {
            self.choose_car(&platform, seed, cx);
        } else {
            self.get_in(cx);
        }
    }

    fn choose_car(&mut self, platform: &Platform, seed: Seed, cx: &Context) {
        let women_only = platform.women_only.map(|hours| WomenOnly {
            in_force: hours.in_force(self.clock),
            hours: hours.until.map(|until| (hours.from, until)),
        });
        let setup = CarSetup {
            seed,
            line: platform.train.line(),
            crowded: platform.full,
            women_only,
            friends: self.party.size(),
        };
        self.begin_minigame(Minigame::car(setup, cx.content), Some(platform.track));
    }

    pub(super) fn take_car(&mut self, car: CarChoice, cx: &mut Context) {
        self.log.pushed = self.log.pushed.saturating_add(car.pushed.into());
        if let Some(attempt) = &mut self.attempt {
            attempt.car = Some(car);
        }
        self.get_in(cx);
    }

    /// The train being boarded or ridden, and how full its car is.
    fn chosen(&self) -> Option<(Attempt, &Platform, Load)> {
        let attempt = self.attempt?;
        let platform = self.station.leg.platform(attempt.track)?;
        Some((attempt, platform, attempt.car.map_or(Load::Busy, |car| car.load)))
    }

    fn get_in(&mut self, cx: &mut Context) {
        let Some((attempt, platform, load)) = self.chosen() else { return };
        if !platform.full && load != Load::Full {
            return self.ride(cx);
        }
        let (seed, line) = (attempt.seed.derive(attempt.misses), platform.train.line());
        let setup = SqueezeSetup {
            seed,
            line,
            load,
            luck: self.effects.luck,
            misses: attempt.misses,
            friends: self.party.size(),
        };
        self.begin_minigame(Minigame::squeeze(setup, cx.content), Some(attempt.track));
    }

    pub(super) fn miss_squeeze(&mut self, cx: &mut Context) {
        let Some(attempt) = &mut self.attempt else { return };
        attempt.misses += 1;
        if attempt.misses < SqueezeView::TRIES {
            return self.get_in(cx);
        }
        // The timetable stood still during the struggle, and now catches up to the doors shutting.
        let train = self.station.timetable.train(
            &self.station.leg,
            attempt.track,
            &cx.content.tuning.trains,
        );
        self.station.timetable.advance(train.countdown);
        self.miss_train(Text::ToastLeftBehind, cx);
        cx.events.sound(Cue::TrainLeave);
    }

    pub(super) fn ride(&mut self, cx: &mut Context) {
        let Some((attempt, platform, load)) = self.chosen() else { return };
        let leg = &self.station.leg;
        let setup = RideSetup {
            seed: attempt.seed,
            train: platform.train.clone(),
            destination: leg.destination,
            verdict: leg.verdict(platform),
            load,
            friends: self.party.size(),
            underground: cx.content.network[platform.train.line()].style == Style::Subway,
            from_airport: matches!(leg.theme, Theme::Airport | Theme::BusTerminal),
            tips: self.plan.tips,
        };
        self.begin_minigame(
            Minigame::ride(setup, self.station.leg.edition, cx.content),
            Some(attempt.track),
        );
        self.messages.clear();
        if let Some(car) = attempt.car {
            self.sit_in(car, cx);
        }
    }

    fn sit_in(&mut self, car: CarChoice, cx: &mut Context) {
        if car.women_only && self.party.has_a_man(cx.content) {
            self.log.women_only = self.log.women_only.saturating_add(1);
            self.messages.toast(Toast::Warning(Text::ToastWomenOnly));
            cx.events.sound(Cue::Denied);
        } else if car.load == Load::Quiet {
            self.log.quiet_car = true;
        }
        self.log.sweaty |= car.load == Load::Full
            && self.mishaps.chance(cx.content.tuning.party.sweaty.lessened_by(self.effects.luck));
    }

    /// The ride is over: the party got off somewhere, or stayed on too long.
    pub(super) fn end_ride(&mut self, got_off: Option<WordId>, cx: &mut Context) {
        let Some((_, platform, _)) = self.chosen() else { return };
        let destination = self.station.leg.destination;
        let loss = match (self.station.leg.verdict(platform), got_off) {
            (Verdict::Right { .. }, Some(at)) if at == destination => return self.arrive(cx),
            (Verdict::Right { stops }, Some(at)) => Loss::WrongStop {
                at,
                destination,
                stops_short: stops.saturating_sub(platform.train.stops_to(at).unwrap_or(0)),
            },
            (Verdict::Right { .. }, None) => Loss::RodePast { destination },
            (verdict, _) => Loss::WrongTrain { line: platform.train.line(), destination, verdict },
        };
        if cx.save.settings.assists.second_chance {
            self.messages.toast(Toast::Lesson(loss));
            self.begin_wait(WaitKind::RidingBack, cx.content.tuning.trains.second_chance);
        } else {
            self.ending = Some(Ending::Lost(loss));
        }
    }
}
