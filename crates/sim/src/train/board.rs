//! A platform's departure board: a Japanese sign like any other.

use super::{Phase, Train};
use crate::Content;
use crate::language::{Japanese, Pictogram};
use crate::level::{Emblem, Leg, Platform, Service, SignLine, WomenOnlyHours};
use crate::network::Style;
use crate::text::{Blanks, Localised, fill};

const STOPS_A_LINE: usize = 4;

pub(crate) fn departure_board(
    leg: &Leg,
    platform: &Platform,
    train: Train,
    content: &Content,
) -> Vec<SignLine> {
    let mut lines = vec![platform.heading.clone()];
    match platform.service {
        Service::ArrivalOnly => {}
        Service::Suspended => {
            lines.push(line("運転見合わせ", "board.suspended", &[], Pictogram::Warning, content))
        }
        Service::Running => {
            lines.push(countdown(platform, train, content));
            lines.extend(platform.women_only.map(|hours| women_only(hours, content)));
            lines.extend(stops(leg, platform, content));
        }
    }
    lines
}

fn line(ja: &str, key: &str, blanks: &Blanks, pictogram: Pictogram, content: &Content) -> SignLine {
    let translation = Localised::from_fn(|lang| fill(content.texts.get(lang, key), blanks));
    SignLine {
        text: content.dictionary.phrase(ja),
        translation,
        emblem: Emblem::Pictogram(pictogram),
        arrow: None,
    }
}

fn countdown(platform: &Platform, train: Train, content: &Content) -> SignLine {
    let is_bus = content.network[platform.train.line()].style == Style::Bus;
    let (event, key) = match train.phase {
        Phase::Leaving | Phase::Away if is_bus => ("次のバス", "board.next_bus"),
        Phase::Leaving | Phase::Away => ("次の電車", "board.next_train"),
        _ if train.empty => return line("回送", "board.empty", &[], Pictogram::Forbidden, content),
        Phase::Approaching | Phase::Arriving => ("到着", "board.arrives"),
        Phase::Dwelling | Phase::Closing => ("発車", "board.leaves"),
    };
    let seconds = train.countdown.seconds_left();
    line(&format!("{event}まで {seconds}秒"), key, &[("n", &seconds)], Pictogram::Clock, content)
}

fn women_only(WomenOnlyHours { from, until }: WomenOnlyHours, content: &Content) -> SignLine {
    match until {
        Some(until) => {
            let ja = format!("女性専用車 ラッシュ時 {from}-{until}");
            line(
                &ja,
                "board.women_rush",
                &[("from", &from), ("until", &until)],
                Pictogram::Woman,
                content,
            )
        }
        None if from.0 > 0 => line(
            &format!("女性専用車 {from}-"),
            "board.women_from",
            &[("from", &from)],
            Pictogram::Woman,
            content,
        ),
        None => line("女性専用車 終日", "board.women_always", &[], Pictogram::Woman, content),
    }
}

/// A list of names needs no sentence to translate it.
fn stops(leg: &Leg, platform: &Platform, content: &Content) -> Vec<SignLine> {
    let stations = platform
        .train
        .calls()
        .iter()
        .take(leg.most_stops(platform).into())
        .map(|call| call.station);
    let words = content.dictionary.phrase("停車駅").then(stations.collect::<Japanese>()).0;
    let emblem = platform.heading.emblem;
    let line = |words: &[_]| SignLine {
        text: Japanese(words.to_vec()),
        translation: Localised::default(),
        emblem,
        arrow: None,
    };
    words.chunks(STOPS_A_LINE).map(line).collect()
}
