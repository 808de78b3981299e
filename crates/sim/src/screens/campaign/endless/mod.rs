//! Endless mode: the screen between one destination and the next, and after the last.

mod tour;
mod view;

use std::sync::Arc;

pub use crate::profile::tours::Tour;
#[doc(hidden)]
pub use view::NextStop as Errand;
pub use view::{EndlessView, NextStop, Stage};

use super::story;
use crate::base::event::Cue;
use crate::play::context::{Context, Viewing};
use crate::play::loss::Loss;
use crate::play::run::{Ending, Report};
use crate::play::talk::{self, Talk};
use crate::play::tally::{Outcome, Tally};
use crate::profile::tours::Tours;
use crate::scenario::level::Level;
use crate::screens::go::{Go, To};

#[derive(Clone, Debug, Hash)]
pub(crate) struct Endless {
    tour: Tour,
    state: State,
    /// What the friends have to say about the loss that ended the tour.
    talk: Option<Box<Talk>>,
}

#[derive(Clone, Debug, Hash)]
enum State {
    Next {
        level: Arc<Level>,
        /// The score and stars of the destination just reached.
        arrival: Option<(u32, u8)>,
        /// Esc has been pressed, and waits to be confirmed.
        ending: bool,
    },
    Over {
        /// Nothing if the player ended it.
        loss: Option<Loss>,
        place: Option<usize>,
    },
}

impl Endless {
    /// Goes on with the tour in progress, or begins one.
    pub(super) fn resume(cx: &mut Context) -> Self {
        Self::go_on(current(cx), None, cx)
    }

    pub(super) fn after(report: &Report, cx: &mut Context) -> Self {
        let mut tour = current(cx);
        if report.ending != Ending::Left && story::has_been_told(cx.viewing()) {
            cx.save.kit.settle(report.strain(), &cx.content.kit);
        }
        match report.ending {
            Ending::Won => {
                tour.arrive(report.score(), report.stars);
                cx.events.sound(Cue::Star);
                Self::go_on(tour, Some((report.score(), report.stars)), cx)
            }
            Ending::Lost(loss) => {
                let reason = report.tally(cx.content).reason;
                let over = Self::over(tour, Some(loss), cx);
                cx.session.tally = Some(Tally { outcome: Outcome::Lost, reason, ..tally(tour) });
                Self { talk: Some(Box::new(report.talk.clone())), ..over }
            }
            Ending::Left => Self::over(tour, None, cx),
        }
    }

    fn go_on(tour: Tour, arrival: Option<(u32, u8)>, cx: &mut Context) -> Self {
        tours_to_change(cx).current = Some(tour);
        cx.session.tally = Some(tally(tour));
        match tour.next_level(cx.content) {
            Some(level) => {
                Self { tour, state: State::Next { level, arrival, ending: false }, talk: None }
            }
            None => Self::over(tour, None, cx),
        }
    }

    fn over(tour: Tour, loss: Option<Loss>, cx: &mut Context) -> Self {
        let place = tours_to_change(cx).finish();
        if place == Some(0) {
            cx.events.sound(Cue::Record);
        }
        cx.session.tally = Some(tally(tour));
        Self { tour, state: State::Over { loss, place }, talk: None }
    }

    pub(super) fn step(&mut self, cx: &mut Context) -> Go {
        if let Some(talk) = &mut self.talk {
            talk.step(talk::Stage::Open, cx);
        }
        let confirmed = cx.pad.confirm();
        if !confirmed && !cx.pad.back() {
            return Go::Stay;
        }
        cx.events.sound(if confirmed { Cue::MenuConfirm } else { Cue::MenuBack });
        match &mut self.state {
            State::Next { ending: true, .. } if confirmed => {
                *self = Self::over(self.tour, None, cx)
            }
            State::Next { level, .. } if confirmed => {
                let plan = self.tour.plan(level.clone(), cx.viewing().mode());
                return Go::Replace(To::Run(plan));
            }
            State::Next { ending, .. } if self.tour.reached > 0 => *ending ^= true,
            State::Next { .. } => {
                tours_to_change(cx).current = None;
                return Go::Pop;
            }
            State::Over { .. } if confirmed => *self = Self::resume(cx),
            State::Over { .. } => return Go::Pop,
        }
        Go::Stay
    }
}

fn tally(tour: Tour) -> Tally {
    Tally {
        outcome: Outcome::Unfinished,
        reason: None,
        stars: tour.stars,
        reached: Some(tour.reached),
    }
}

fn current(cx: &mut Context) -> Tour {
    tours(cx.viewing()).current.unwrap_or_else(|| Tour::new(cx.session.next_seed()))
}

/// Until the story has been told, tours are practice and last only as long as the program runs.
fn tours(cx: Viewing<'_>) -> &Tours {
    if story::has_been_told(cx) { &cx.save.progress.endless } else { &cx.session.practice_tours }
}

fn tours_to_change<'a>(cx: &'a mut Context) -> &'a mut Tours {
    if story::has_been_told(cx.viewing()) {
        cx.events.save();
        &mut cx.save.progress.endless
    } else {
        &mut cx.session.practice_tours
    }
}
