//! A platform's departure board: a Japanese sign like any other.

use super::{Halt, Phase, Timetable, Train};
use crate::base::edition::Edition;
use crate::base::text::Text;
use crate::base::text::{Blanks, Localised, fill};
use crate::language::{Japanese, Pictogram};
use crate::place::leg::{Emblem, Leg, Platform, Service, SignLine, Trouble, WomenOnlyHours};
use crate::transit::network::{Itinerary, Style};
use crate::transit::world::World;

pub(crate) fn departure_board(
    leg: &Leg,
    platform: &Platform,
    timetable: &Timetable,
    world: World,
) -> Vec<SignLine> {
    let pen = Pen { edition: leg.edition, world };
    let mut lines = vec![platform.heading.clone()];
    match platform.service {
        Service::ArrivalOnly => {}
        Service::Suspended => {
            lines.push(pen.line("運転見合わせ", Text::BoardSuspended, &[], Pictogram::Warning))
        }
        Service::Running if timetable.time_of_day().is_some() => {
            lines.extend(by_the_clock(leg, platform, timetable, pen));
        }
        Service::Running => {
            let train = timetable.train(leg, platform.track, &world.tuning.trains);
            lines.push(countdown(platform, train, pen));
            lines.extend(platform.women_only.map(|hours| women_only(hours, pen)));
            lines.push(stops(&platform.train, leg.most_stops(platform), platform, world));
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

/// What is wrong, the next train and where it goes, and then the later ones.
fn by_the_clock(leg: &Leg, platform: &Platform, timetable: &Timetable, pen: Pen) -> Vec<SignLine> {
    let tuning = &pen.world.tuning.trains;
    let warning = |ja: &str, text, blanks: &Blanks| pen.line(ja, text, blanks, Pictogram::Warning);
    let mut lines = match (timetable.halt(leg, platform.track, tuning), platform.trouble) {
        (Some(Halt::Suspension { .. }), Some(Trouble::Suspended { until })) => {
            let resumes = format!("運転 再開 見込み {until}");
            return vec![
                warning("運転見合わせ", Text::BoardSuspended, &[]),
                pen.line(&resumes, Text::BoardResumes, &[("time", &until)], Pictogram::Clock),
            ];
        }
        (Some(_), _) => {
            return vec![warning("本日 の 運転 は 終了しました", Text::BoardNight, &[])];
        }
        (None, Some(Trouble::Delayed(n))) => {
            vec![warning(&format!("遅れ 約 {n}分"), Text::BoardDelay, &[("n", &n)])]
        }
        (None, Some(Trouble::MovedTo(n))) => {
            vec![warning(&format!("番線 変更 {n}番線"), Text::BoardMoved, &[("n", &n)])]
        }
        (None, _) => Vec::new(),
    };
    let trains = timetable.listing(leg, platform.track, tuning).trains;
    let Some((&first, later)) = trains.split_first() else { return lines };
    lines.push(departure(platform, first, pen));
    if let Some(time) = trains.iter().find(|train| train.is_last).and_then(|train| train.due) {
        lines.push(warning(&format!("終電 {time}"), Text::BoardLast, &[("time", &time)]));
    }
    lines.extend(through(first.itinerary(platform), pen));
    lines.push(stops(first.itinerary(platform), u16::MAX, platform, pen.world));
    // A page that named a later train would be taken for the one that is coming in.
    if matches!(first.phase, Phase::Away | Phase::Leaving) {
        lines.extend(later.iter().map(|&train| departure(platform, train, pen)));
    }
    lines
}

fn departure(platform: &Platform, train: Train, pen: Pen) -> SignLine {
    let World { dictionary, network, texts, .. } = pen.world;
    let (itinerary, time) = (train.itinerary(platform), train.due.unwrap_or_default());
    let way_round = itinerary.way_round(network);
    let (kind, terminus) = (itinerary.kind(), way_round.unwrap_or(itinerary.terminus()));
    let (bound, key) =
        if way_round.is_some() { ("", Text::BoardLoop) } else { ("行き", Text::BoardTrain) };
    let translation = Localised::from_fn(|lang| {
        let kind = kind.map_or("", |kind| dictionary[kind].meaning(lang));
        let terminus = dictionary[terminus].meaning(lang);
        fill(texts.say(lang, key), &[("kind", &kind), ("terminus", &terminus), ("time", &time)])
    });
    let text = kind.into_iter().collect::<Japanese>().then(dictionary.phrase(&time.to_string()));
    SignLine {
        text: text.then(Japanese::from(terminus)).then(dictionary.phrase(bound)),
        translation,
        emblem: Emblem::Pictogram(Pictogram::Train),
        arrow: None,
    }
}

fn through(train: &Itinerary, pen: Pen) -> Option<SignLine> {
    let World { dictionary, network, texts, .. } = pen.world;
    let onto = train.runs_through_onto(network)?;
    let name = network[onto].name;
    Some(SignLine {
        text: Japanese::from(name).then(dictionary.phrase("直通")),
        translation: Localised::from_fn(|lang| {
            fill(texts.say(lang, Text::BoardThrough), &[("line", &dictionary[name].meaning(lang))])
        }),
        emblem: Emblem::Line(onto),
        arrow: None,
    })
}

fn countdown(platform: &Platform, train: Train, pen: Pen) -> SignLine {
    let is_bus = pen.world.network[platform.train.line()].style == Style::Bus;
    let (event, key) = match train.phase {
        Phase::Leaving | Phase::Away if is_bus => ("次のバス", Text::BoardNextBus),
        Phase::Leaving | Phase::Away => ("次の電車", Text::BoardNextTrain),
        _ if train.empty => return pen.line("回送", Text::BoardEmpty, &[], Pictogram::Forbidden),
        Phase::Approaching | Phase::Arriving | Phase::Passing => ("到着", Text::BoardArrives),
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
fn stops(train: &Itinerary, most: u16, platform: &Platform, world: World) -> SignLine {
    let stations = train.calls().iter().take(most.into()).map(|call| call.station);
    SignLine {
        text: world.dictionary.phrase("停車駅").then(stations.collect::<Japanese>()),
        translation: Localised::default(),
        emblem: platform.heading.emblem,
        arrow: None,
    }
}
