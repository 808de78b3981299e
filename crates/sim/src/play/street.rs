//! What the party sees on coming out of an exit.

use crate::base::rng::Seed;
use crate::base::text::Lang;
use crate::base::units::Ticks;
use crate::content::Content;
use crate::place::leg::{Leg, Street, StreetExit};
use crate::play::party::Figure;
use crate::transit::guide::PlaceId;

/// The signpost has room for so many.
const MOST_PLACES: usize = 2;
const NIGHTLIFE: [&str; 6] = ["カラオケ", "ラーメン", "アニメ", "カメラ", "ホテル", "セール"];
const DAYLIFE: [&str; 8] = ["そば", "パン", "お茶", "薬", "カフェ", "おにぎり", "ケーキ", "銀行"];

#[derive(Clone, Debug)]
pub struct StreetView<'a> {
    pub street: Street,
    /// Tells this street from the others of its kind.
    pub looks: Seed,
    /// The sprite of a place that everyone knows by sight.
    pub picture: Option<&'a str>,
    /// What stands over the exit.
    pub station: &'a str,
    pub exit: &'a str,
    /// What the signpost points to, in Japanese and in the player's language.
    pub places: Vec<(&'a str, &'a str)>,
    /// The words on the shops.
    pub trades: Vec<&'static str>,
    pub party: Vec<Figure<'a>>,
    pub age: Ticks,
    pub is_dark: bool,
    pub is_raining: bool,
}

impl<'a> StreetView<'a> {
    /// With nobody in it yet. `goal` is the place that the party has come out here for.
    pub fn new(
        leg: &Leg,
        exit: &'a StreetExit,
        goal: Option<PlaceId>,
        content: &'a Content,
        lang: Lang,
    ) -> Self {
        let others = exit.places.iter().copied().filter(|&place| Some(place) != goal);
        let places: Vec<_> = goal.into_iter().chain(others).map(|id| &content.guide[id]).collect();
        let station = &content.dictionary[leg.station].ja;
        let looks = Seed(0).derive((station, exit.name.sign()));
        let street = places.first().and_then(|place| Street::of(place)).unwrap_or(exit.street);
        let mut trades = if street == Street::Neon { NIGHTLIFE.to_vec() } else { DAYLIFE.to_vec() };
        looks.rng("trades").shuffle(&mut trades);
        let named = places.iter().map(|place| (place.ja.as_str(), place.name(lang)));
        let in_sight = if goal.is_some() { &places[..1] } else { &places[..] };
        Self {
            picture: in_sight.iter().find_map(|place| place.picture.as_deref()),
            places: named.take(MOST_PLACES).collect(),
            exit: exit.name.sign(),
            party: Vec::new(),
            age: Ticks::ZERO,
            is_dark: false,
            is_raining: false,
            street,
            looks,
            station,
            trades,
        }
    }
}
