//! What the player, not the character, knows: the word list, reviews and the export.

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
        "study"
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
    pub fn word_list(cx: &mut Context) -> Self {
        Self
    }
    pub fn review(cx: &mut Context) -> Self {
        Self
    }
}

#[derive(Clone, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Reviews {}

impl Reviews {
    pub(crate) fn is_mastered(&self, spelling: &str) -> bool {
        false
    }
}
