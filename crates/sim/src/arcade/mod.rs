//! The game centre and its two cabinets.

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
        "arcade"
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
    pub fn centre(cx: &mut Context) -> Self {
        Self
    }
    pub fn cabinet(cabinet: Cabinet, cx: &mut Context) -> Self {
        Self
    }
    pub fn title(&self, cx: Viewing) -> Option<String> {
        None
    }
}

#[derive(Clone, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Cabinet {
    Zombies,
    BoxWars,
}
