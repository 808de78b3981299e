//! A platform's departure board: a Japanese sign like any other.

use super::{Phase, Train};
use crate::base::edition::Edition;
use crate::base::text::Text;
use crate::base::text::{Blanks, Localised, fill};
use crate::language::{Japanese, Pictogram};
use crate::place::leg::{Emblem, Leg, Platform, Service, SignLine, WomenOnlyHours};
use crate::transit::network::Style;
use crate::transit::world::World;

pub(crate) fn departure_board(
    leg: &Leg,
    platform: &Platform,
    train: Train,
    world: World,
) -> Vec<SignLine> {
    let pen = Pen { edition: leg.edition, world };
    let mut lines = vec![platform.heading.clone()];
    match platform.service {
        Service::ArrivalOnly => {}
        Service::Suspended => {
            lines.push(pen.line("運転見合わせ", Text::BoardSuspended, &[], Pictogram::Warning))
        }
        Service::Running => {
            lines.push(countdown(platform, train, pen));
            lines.extend(platform.women_only.map(|hours| women_only(hours, pen)));
            lines.push(stops(leg, platform, world));
        }
    }
    lines
}

/// Writes the lines of a board in the words of one edition.
#[derive(Clone, Copy)]
struct Pen<'a> {
    edition: Edition,
    world: World<'a>,
}

impl Pen<'_> {
    fn line(self, ja: &str, text: Text, blanks: &Blanks, pictogram: Pictogram) -> SignLine {
        SignLine {
            text: self.world.dictionary.phrase_in(self.edition, ja),
            translation: Localised::from_fn(|lang| fill(self.world.texts.say(lang, text), blanks)),
            emblem: Emblem::Pictogram(pictogram),
            arrow: None,
        }
    }
}

fn countdown(platform: &Platform, train: Train, pen: Pen) -> SignLine {
    let is_bus = pen.world.network[platform.train.line()].style == Style::Bus;
    let (event, key) = match train.phase {
        Phase::Leaving | Phase::Away if is_bus => ("次のバス", Text::BoardNextBus),
        Phase::Leaving | Phase::Away => ("次の電車", Text::BoardNextTrain),
        _ if train.empty => return pen.line("回送", Text::BoardEmpty, &[], Pictogram::Forbidden),
        Phase::Approaching | Phase::Arriving => ("到着", Text::BoardArrives),
        Phase::Dwelling | Phase::Closing => ("発車", Text::BoardLeaves),
    };
    let seconds = train.countdown.seconds_left();
    pen.line(&format!("{event}まで {seconds}秒"), key, &[("n", &seconds)], Pictogram::Clock)
}

fn women_only(WomenOnlyHours { from, until }: WomenOnlyHours, pen: Pen) -> SignLine {
    match until {
        Some(until) => {
            let ja = format!("女性専用車 ラッシュ時 {from}-{until}");
            pen.line(
                &ja,
                Text::BoardWomenRush,
                &[("from", &from), ("until", &until)],
                Pictogram::Woman,
            )
        }
        None if from.0 > 0 => pen.line(
            &format!("女性専用車 {from}-"),
            Text::BoardWomenFrom,
            &[("from", &from)],
            Pictogram::Woman,
        ),
        None => pen.line("女性専用車 終日", Text::BoardWomenAlways, &[], Pictogram::Woman),
    }
}

/// A list of names needs no sentence to translate it.
fn stops(leg: &Leg, platform: &Platform, world: World) -> SignLine {
    let stations = platform
        .train
        .calls()
        .iter()
        .take(leg.most_stops(platform).into())
        .map(|call| call.station);
    SignLine {
        text: world.dictionary.phrase("停車駅").then(stations.collect::<Japanese>()),
        translation: Localised::default(),
        emblem: platform.heading.emblem,
        arrow: None,
    }
}
