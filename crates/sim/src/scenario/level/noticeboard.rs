//! Chooses the notices that a station posts, from those that are true where they stand.

use serde::Deserialize;
use serde::de::IntoDeserializer;

use super::names;
use crate::base::edition::Edition;
use crate::base::input::Direction;
use crate::base::order::Order;
use crate::language::{Circumstances, Condition, Notice, Venue, WordId};
use crate::place::leg::{Leg, Pay, Platform, Service};
use crate::place::map::{Pos, Tile};
use crate::transit::network::Style;
use crate::transit::world::World;

pub(super) struct Noticeboard<'a> {
    leg: &'a Leg,
    world: World<'a>,
    /// What has been drawn so far, so that the station does not repeat itself.
    posted: Vec<&'a str>,
}

impl<'a> Noticeboard<'a> {
    pub fn new(leg: &'a Leg, world: World<'a>) -> Self {
        Self { leg, world, posted: Vec::new() }
    }

    /// `which` is what follows `notice` in a sign's entry: a venue, one of the notices, or nothing.
    pub fn post(&mut self, which: &str, at: Pos, row: u8) -> Result<&'a Notice, String> {
        let venue: Result<_, serde::de::value::Error> =
            Venue::deserialize(which.into_deserializer());
        let notice = match venue {
            Ok(venue) => self.draw(venue, at, row),
            Err(_) if which.is_empty() => self.draw(Venue::Concourse, at, row),
            Err(_) => self.world.notices.find(which),
        };
        notice.ok_or_else(|| {
            let known = self.world.notices.iter().map(|it| (it.ja.as_str(), it.ja.as_str()));
            let meant = names::did_you_mean(which, known);
            format!("`{which}` is neither a venue nor one of the notices{meant}")
        })
    }

    /// When a venue has nothing more to say that is true, an advertisement takes the place.
    fn draw(&mut self, venue: Venue, at: Pos, row: u8) -> Option<&'a Notice> {
        let edition = self.leg.edition;
        let lot = self.leg.looks.derive(("notice", at, row)).0;
        let here = circumstances(self.leg, at, self.world);
        let true_ones = |venue| self.world.notices.true_ones(edition, venue, lot, &here);
        let mut candidates: Vec<_> = true_ones(venue).collect();
        // Levels of the first edition keep the notices that they were released with.
        if edition != Edition::FIRST {
            candidates.order_by(|notice| !notice.is_local());
        }
        candidates.extend(true_ones(Venue::Advert));
        let new = candidates.iter().find(|notice| !self.posted.contains(&notice.ja.as_str()));
        self.posted.extend(new.map(|notice| notice.ja.as_str()));
        new.or(candidates.first()).copied()
    }
}

/// A notice on a platform speaks of that platform's trains, and any other of the whole station's.
fn circumstances<'a>(leg: &Leg, at: Pos, world: World<'a>) -> Circumstances<'a> {
    let is_beside = |platform: &&Platform| {
        Direction::ALL
            .iter()
            .any(|&side| leg.map[at.beside(side)] == Tile::Platform(platform.track))
    };
    let mut platforms: Vec<_> = leg.platforms.iter().filter(is_beside).collect();
    if platforms.is_empty() {
        platforms.extend(leg.platforms.iter().filter(|it| it.service != Service::ArrivalOnly));
    }
    let lines: Vec<_> = platforms.iter().map(|it| &world.network[it.train.line()]).collect();
    let trains = lines.iter().any(|line| line.style != Style::Bus);
    let suspension = leg.platforms.iter().any(|it| it.service == Service::Suspended);
    let mut subways = world.network.lines().filter(|(_, line)| line.style == Style::Subway);
    let is_airport = |station: WordId| world.dictionary[station].ja.contains("空港");
    let mut calls = platforms.iter().flat_map(|platform| platform.train.calls());
    let to_airport = !is_airport(leg.station) && calls.any(|call| is_airport(call.station));
    Circumstances {
        conditions: Condition::met([
            (Condition::Station, true),
            (Condition::OutsideGates, leg.outside[at]),
            (Condition::Trains, trains),
            (Condition::Buses, lines.iter().any(|line| line.style == Style::Bus)),
            (Condition::Jr, lines.iter().any(|line| line.code.starts_with('J'))),
            (Condition::Subway, subways.any(|(_, line)| line.serves(leg.station))),
            (Condition::NormalService, trains && !suspension),
            (Condition::Suspension, suspension),
            (Condition::Card, leg.pay == Pay::Card),
            (Condition::Seats, leg.seats),
            (Condition::ToAirport, to_airport),
            (Condition::WomenOnly, platforms.iter().any(|it| it.women_only.is_some())),
            (Condition::EmptyTrains, platforms.iter().any(|it| it.empty_every.is_some())),
        ]),
        station: Some(leg.station),
        lines: lines.iter().map(|line| line.id.as_str()).collect(),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use serde_json::{Value, json};

    use super::*;
    use crate::scenario::level::Level;
    use crate::testing::{content, small_level};

    /// Every notice of a venue that the small level's sign can come to show.
    fn drawn(venue: &str, change: impl Fn(&mut Value)) -> BTreeSet<&'static str> {
        let mut file = small_level();
        change(&mut file);
        let level = Level::parse("small", &file.to_string(), content()).unwrap();
        let leg = &level.legs()[0];
        let mut board = Noticeboard::new(leg, content().world());
        let drawn = (0..100).map(|row| &board.post(venue, leg.start, row).unwrap().ja);
        drawn.map(|ja| content().notices.find(ja).unwrap().ja.as_str()).collect()
    }

    #[test]
    fn a_station_whose_trains_run_posts_no_bad_news_and_nothing_of_other_lines() {
        let posted = ["concourse", "platform", "bus", "airport"].map(|venue| drawn(venue, |_| ()));
        let posted: Vec<_> = posted.iter().flatten().collect();
        let untrue = "運休 遅れ 遅延 見合わせ 振替 欠航 バス スカイライナー 自由席 女性専用 満席";
        for word in untrue.split(' ') {
            assert_eq!(posted.iter().find(|ja| ja.contains(word)), None);
        }
        assert!(posted.contains(&&"運行情報 平常運転"));
    }

    #[test]
    fn what_is_posted_follows_the_station() {
        let women_only =
            |file: &mut Value| file["legs"][0]["platforms"]["1"]["women_only"] = json!({});
        assert!(drawn("platform", women_only).contains("1号車は 女性専用車"));
        let tickets = |file: &mut Value| file["legs"][0]["pay"] = json!("ticket");
        assert!(drawn("concourse", |_| ()).contains("カードを タッチ"));
        assert!(!drawn("concourse", tickets).contains("カードを タッチ"));
    }

    #[test]
    fn every_notice_in_the_story_is_true_where_it_stands() {
        let mut untrue = Vec::new();
        for level in &content().levels {
            let signs =
                level.legs().iter().flat_map(|leg| leg.signs.iter().map(move |it| (leg, it)));
            for (leg, (&at, sign)) in signs {
                let mut here = circumstances(leg, at, content().world());
                here.conditions.push(Condition::Named);
                let is_posted = |it: &&Notice| sign.lines.iter().any(|line| line.text == it.text);
                let wrong =
                    content().notices.iter().filter(is_posted).filter(|it| !it.holds(&here));
                untrue.extend(wrong.map(|notice| format!("{} at {at}: {}", level.id, notice.ja)));
            }
        }
        assert_eq!(untrue, [""; 0]);
    }
}
