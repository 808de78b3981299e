//! One attempt at a level.

mod plan;
mod report;

pub use plan::Occasion;
pub(crate) use plan::Plan;
pub(crate) use report::Report;
pub use report::{Ending, Loss, ScorePart};

use crate::event::Ambience;
use crate::game::{Context, Go, Viewing};

#[derive(Clone, Debug, Hash)]
pub struct Run(Plan);

#[derive(Clone, Debug)]
pub struct RunView<'a>(pub &'a str);

impl RunView<'_> {
    pub fn name(&self) -> &'static str {
        "station"
    }
}

impl Run {
    pub(crate) fn new(plan: Plan, _: &mut Context) -> Self {
        Self(plan)
    }
    pub(crate) fn step(&mut self, _: &mut Context) -> Go {
        Go::Stay
    }
    pub(crate) fn view<'a>(&'a self, _: Viewing<'a>) -> RunView<'a> {
        RunView("")
    }
    pub(crate) fn ambience(&self) -> Ambience {
        Ambience::default()
    }
}
