//! How the trip's screens name a station, a place or a line.

use crate::language::WordId;
use crate::play::context::Viewing;
use crate::transit::guide::{Place, Spot};
use crate::transit::network::{Colour, Line};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name<'a> {
    pub ja: &'a str,
    pub kana: &'a str,
    /// In the player's language.
    pub latin: &'a str,
}

impl<'a> Name<'a> {
    pub(super) fn new(id: WordId, cx: Viewing<'a>) -> Self {
        let word = &cx.content.dictionary[id];
        Self { ja: &word.ja, kana: &word.kana, latin: cx.meaning(id) }
    }

    pub(super) fn of_place(place: &'a Place, cx: Viewing<'a>) -> Self {
        Self { ja: &place.ja, kana: &place.kana, latin: place.name(cx.lang()) }
    }

    pub(super) fn of(spot: Spot, cx: Viewing<'a>) -> Self {
        match spot {
            Spot::Station(id) => Self::new(cx.content.network[id].name, cx),
            Spot::Place(id) => Self::of_place(&cx.content.guide[id], cx),
        }
    }
}

/// A line's letters in its colour, and perhaps a station's number under them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Badge<'a> {
    pub code: &'a str,
    pub number: Option<&'a str>,
    pub colour: Colour,
}

impl<'a> Badge<'a> {
    /// `number` is such as `JY17`. Its letters are not always the line's own.
    pub(super) fn new(line: &'a Line, number: Option<&'a str>) -> Self {
        let parts = number.and_then(|text| Some(text.split_at(text.find(char::is_numeric)?)));
        let (code, number) = parts.unzip();
        Self { code: code.unwrap_or(&line.code), number, colour: line.colour }
    }
}
