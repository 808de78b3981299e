//! A skit with a picture behind it: a morning, an evening, or either end of an errand.

use std::sync::Arc;

use super::course;
use crate::base::event::Ambience;
use crate::play::context::{Context, Viewing};
use crate::play::skit::{Backdrop, Next, Performance, SkitView};
use crate::profile::week::Stage;
use crate::screens::go::{Go, To};

/// How loud a scene's crowd is, from 0 to 100. It is low, as there is Japanese to be heard.
const MURMUR: u8 = 10;

#[derive(Clone, Debug, Hash)]
pub(crate) struct Scene {
    stage: Stage,
    skit: Performance,
}

impl Scene {
    /// That of the stage which the day has come to.
    pub(super) fn new(cx: &mut Context) -> Option<Self> {
        let week = &cx.content.week;
        let today = cx.save.week.today.clone()?;
        let day = week.day(today.day)?;
        let outing = |id| week.outing(id).map(|(_, outing)| outing);
        let (first, last) = (day.outings.first()?, day.outings.last()?);
        let is_secret = matches!(&today.stage, Stage::There(id) if course::is_early(id, day));
        let (skit, station) = match &today.stage {
            Stage::Morning => (&day.morning, first.from),
            Stage::Evening => (&day.evening, last.goal.station),
            Stage::NotFound => (&week.card.not_found, first.from),
            Stage::Before(id) => outing(id).map(|it| (&it.before, it.from))?,
            Stage::There(id) if is_secret => (&week.card.found_early, outing(id)?.goal.station),
            Stage::There(id) => outing(id).map(|it| (&it.there, it.goal.station))?,
            Stage::Planning | Stage::OnTheWay(_) | Stage::Photo(_) | Stage::Bedtime => return None,
        };
        let station = cx.content.network[station].name;
        let backdrop = Backdrop {
            station,
            time: today.time,
            is_raining: day.is_raining,
            absent: None,
            is_secret,
        };
        let mut skit = Performance::at(today.beat, Arc::clone(skit), backdrop, cx);
        (skit.has_fumbled, skit.has_misread) = (today.has_fumbled, today.has_misread);
        Some(Self { stage: today.stage, skit })
    }

    pub(super) fn step(&mut self, cx: &mut Context) -> Go {
        let next = self.skit.step(cx);
        if let Some(today) = cx.save.week.today.as_mut().filter(|it| it.beat != self.skit.beat) {
            today.beat = self.skit.beat;
            (today.has_fumbled, today.has_misread) = (self.skit.has_fumbled, self.skit.has_misread);
            cx.events.save();
        }
        let week = &cx.content.week;
        match (next, &self.stage) {
            (Next::Stay, _) => Go::Stay,
            (Next::Page(page), _) => Go::Push(To::Page(page)),
            (Next::Over, Stage::Morning) => course::after_the_morning(cx),
            (Next::Over, Stage::Evening) => course::after_the_evening(cx),
            (Next::Over, Stage::There(id)) => course::after_arriving(id, &self.skit, cx),
            (Next::Over, Stage::Before(id)) if let Some((_, outing)) = week.outing(id) => {
                course::set_out(outing, cx)
            }
            (Next::Over | Next::GivenUp, _) => course::go_on_to(Stage::Planning, cx),
        }
    }

    pub(super) fn view<'a>(&'a self, cx: Viewing<'a>) -> SkitView<'a> {
        self.skit.view(cx)
    }

    pub(super) fn ambience(&self) -> Ambience {
        Ambience { music: None, murmur: MURMUR }
    }
}
