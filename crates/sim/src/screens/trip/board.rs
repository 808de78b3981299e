//! What a leg of the trip card says to look for on the departure board.

use super::label::Name;
use crate::base::text::Text;
use crate::language::WordId;
use crate::play::context::Viewing;
use crate::transit::routing::Ride;

#[derive(Clone, Debug)]
pub struct BoardRow<'a> {
    pub advice: Advice,
    pub label: &'a str,
    /// The most useful first.
    pub words: Vec<BoardWord<'a>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    Take,
    BoundFor,
    LetGo,
}

/// A kind of train or a terminus as the board has it: 急行, or 小田原行き.
#[derive(Clone, Debug)]
pub struct BoardWord<'a> {
    pub ja: String,
    pub latin: &'a str,
}

impl<'a> BoardWord<'a> {
    fn plain(word: WordId, cx: Viewing<'a>) -> Self {
        let Name { ja, latin, .. } = Name::new(word, cx);
        Self { ja: ja.into(), latin }
    }

    fn terminus(word: WordId, cx: Viewing<'a>) -> Self {
        let Name { ja, latin, .. } = Name::new(word, cx);
        Self { ja: format!("{ja}行き"), latin }
    }
}

/// Only those that have something to say.
pub(super) fn rows<'a>(ride: &Ride, cx: Viewing<'a>) -> Vec<BoardRow<'a>> {
    let boarding = &ride.boarding;
    let plain = |&word: &WordId| BoardWord::plain(word, cx);
    let terminus = |&word: &WordId| BoardWord::terminus(word, cx);
    let way_round = cx.content.network[ride.train.line()].heading_name(ride.train.heading);
    let take = boarding.take.iter().map(plain).collect();
    let bound_for = boarding.termini.iter().map(terminus).chain(way_round.iter().map(plain));
    let let_go = boarding.let_go.iter().map(plain).chain(boarding.not_for.iter().map(terminus));
    let rows = [
        (Advice::Take, Text::TripTake, take),
        (Advice::BoundFor, Text::TripBoundFor, bound_for.collect()),
        (Advice::LetGo, Text::TripLetGo, let_go.collect::<Vec<_>>()),
    ];
    let rows = rows.into_iter().filter(|(.., words)| !words.is_empty());
    rows.map(|(advice, label, words)| BoardRow { advice, label: cx.say(label), words }).collect()
}
