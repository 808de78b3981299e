//! The journey around the levels: title, board, results, ending and endless mode.

#![allow(unused)]
use serde::{Deserialize, Serialize};

use crate::event::Ambience;
use crate::game::{Context, Go, StartError, Viewing};

#[derive(Clone, Debug, Hash)]
pub(crate) struct Screen;

#[derive(Clone, Debug)]
pub struct View<'a>(&'a str);

impl View<'_> {
    pub fn name(&self) -> &'static str {
        "campaign"
    }
}

impl Screen {
    pub fn step(&mut self, cx: &mut Context) -> Go {
        if cx.pad.back() { Go::Pop } else { Go::Stay }
    }

    pub fn view<'a>(&'a self, cx: Viewing<'a>) -> View<'a> {
        View("")
    }

    pub fn ambience(&self) -> Ambience {
        Ambience::default()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub phone: bool,
}

pub(crate) fn first_screen(cx: &mut Context) -> crate::game::Screen {
    Screen.into()
}

pub(crate) fn start_at_level(
    id: &str,
    cx: &mut Context,
) -> Result<(Vec<crate::game::Screen>, crate::game::Screen), StartError> {
    let level =
        cx.content.level(id).ok_or_else(|| StartError(format!("there is no level {id}")))?;
    let mode = cx.session.mode.unwrap_or(crate::settings::Mode::List);
    let plan = crate::run::Plan::new(
        level.clone(),
        cx.session.next_seed(),
        mode,
        crate::run::Occasion::Practice,
    );
    Ok((vec![Screen.into()], crate::run::Run::new(plan, cx).into()))
}

pub(crate) fn start_at_endless(
    cx: &mut Context,
) -> (Vec<crate::game::Screen>, crate::game::Screen) {
    (Vec::new(), Screen.into())
}

/// Settles a run that has ended or been left, and says where to go from it.
pub(crate) fn after_run(report: crate::run::Report, cx: &mut Context) -> Go {
    Go::Pop
}
