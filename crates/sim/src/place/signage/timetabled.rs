//! The lamps of a departure board whose trains run by the clock: kind, time and terminus.

use super::row::{Align, Lettering, Paint, Row, Tone};
use crate::base::pixels::Face;
use crate::place::leg::{Platform, Trouble};
use crate::place::train::{Halt, Listing, Train};
use crate::transit::network::Itinerary;
use crate::transit::world::World;

pub(super) const DISPLAY_HEIGHT: i32 = Face::Body.height() + 1;
pub(super) const COLUMN_GAP: i32 = 3;
/// The widest that a time and a notice are.
const LATEST_TIME: &str = "20:00";
const LONGEST_NOTICE: &str = "再開見込み 20:00";

/// Whatever is wrong, then the trains, and then unlit rows without end.
pub(super) fn rows<'a>(
    platform: &'a Platform,
    listing: &'a Listing,
    world: World<'a>,
) -> impl Iterator<Item = Row> {
    let width = move |text: &str| world.letters.width(text, Face::Body) + COLUMN_GAP;
    let widest = |column: usize| {
        let trains = platform.trains.iter().map(|train| service(&train.itinerary, world));
        trains.map(|shown| width(&shown[column].text)).max().unwrap_or(0)
    };
    let (kinds, termini) = (widest(0), widest(1));
    let departure = move |train: &Train| {
        let [kind, terminus] = service(train.itinerary(platform), world);
        let time = Lettering::new(train.due.unwrap_or_default().to_string());
        let time = time.tone(if train.is_last { Tone::Alert } else { Tone::Time });
        Row::new(Paint::Display)
            .with_column(kind, kinds)
            .with_column(time, width(LATEST_TIME))
            .with_column(terminus, termini.max(width(LONGEST_NOTICE) - kinds - width(LATEST_TIME)))
    };
    let notice = move |text: String| {
        let lettering = Lettering::new(text).tone(Tone::Alert).align(Align::Centre);
        Row::new(Paint::Display).with_column(lettering, width(LONGEST_NOTICE))
    };
    let trains = listing.trains.iter().filter(|_| listing.halt.is_none()).map(departure);
    let unlit = std::iter::repeat_with(String::new).map(notice);
    let rows = notices(platform, listing).into_iter().map(notice).chain(trains).chain(unlit);
    rows.map(|row| row.with_height(DISPLAY_HEIGHT))
}

fn notices(platform: &Platform, listing: &Listing) -> Vec<String> {
    match (listing.halt, platform.trouble) {
        (Some(Halt::Suspension { .. }), Some(Trouble::Suspended { until })) => {
            vec!["運転見合わせ".into(), format!("再開見込み {until}")]
        }
        (Some(_), _) => vec!["本日の運転は".into(), "終了しました".into()],
        (None, Some(Trouble::Delayed(minutes))) => vec![format!("遅れ 約{minutes}分")],
        (None, Some(Trouble::MovedTo(track))) => vec!["番線変更".into(), format!("{track}番線")],
        (None, _) if listing.trains.first().is_some_and(|it| it.is_last) => vec!["終電".into()],
        (None, _) => Vec::new(),
    }
}

/// The kind of train, and where it goes. A train on a loop goes only one way round or the other.
pub(super) fn service(train: &Itinerary, world: World) -> [Lettering; 2] {
    // Only a bus has no kind.
    let kind = train.kind().map_or("バス", |kind| &world.dictionary[kind].ja);
    let way_round = train.way_round(world.network);
    let destination = &world.dictionary[way_round.unwrap_or(train.terminus())].ja;
    [
        Lettering::new(kind).tone(Tone::of_kind(kind)),
        Lettering::new(destination).tone(Tone::Destination),
    ]
}
