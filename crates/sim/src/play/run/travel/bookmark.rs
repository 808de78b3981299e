//! Writing down how far a journey has come, and going on from there.

use std::sync::Arc;

use super::fares::Passage;
use super::{Travel, time};
use crate::base::input::Direction;
use crate::base::rng::Seed;
use crate::base::units::Ticks;
use crate::content::Content;
use crate::language::WordId;
use crate::place::leg::{Leg, RegularTrain};
use crate::place::map::{Pos, Tile};
use crate::place::station::Station;
use crate::play::minigame::{Ride, RideSetup};
use crate::play::run::{Occasion, Plan};
use crate::play::wallet::{Ticket, Wallet};
use crate::profile::diary::{Entry, Mistake};
use crate::profile::save::Save;
use crate::profile::travels::{self, Bookmark, Money, Outset, Way, Whereabouts};
use crate::scenario::journey::{Disruption, Goal, Journey};
use crate::scenario::level::Level;
use crate::transit::guide::PlaceId;
use crate::transit::network::{CompanyId, LineId, Network};

/// A journey as it begins, or as it was left.
pub(in crate::play::run) struct UnderWay {
    pub travel: Travel,
    pub station: Station,
    pub wallet: Wallet,
    pub ride: Option<Ride>,
    pub played: Ticks,
}

/// Whether [`unfinished`] has a journey, without building its first station.
pub(crate) fn can_resume(save: &Save, content: &Content) -> bool {
    save.travels.bookmark.as_ref().is_some_and(|Bookmark { outset, .. }| {
        let is_at_hand =
            content.level(&outset.level).is_some_and(|it| is_outset_of(outset, it, content));
        is_at_hand || (!outset.is_designed && journey(outset, content).is_some())
    })
}

/// The journey that was not finished, if it can still be played.
pub(crate) fn unfinished(save: &Save, content: &Content) -> Option<Plan> {
    let Bookmark { outset, mode, seed, .. } = save.travels.bookmark.as_ref()?;
    let from_a_file = content.level(&outset.level).filter(|it| is_outset_of(outset, it, content));
    let level = match from_a_file {
        Some(level) => Arc::clone(level),
        None if outset.is_designed => return None,
        None => {
            let mut level = content.journey_level(journey(outset, content)?).ok()?;
            (level.id, level.friends) = (outset.level.clone(), outset.friends);
            Arc::new(level)
        }
    };
    Some(Plan::new(level, Seed(*seed), *mode, Occasion::Trip))
}

/// A place or a disruption that this version does not know is no reason to begin again.
fn is_outset_of(written: &Outset, level: &Level, content: &Content) -> bool {
    let Some(journey) = &level.journey else { return false };
    let (mut written, ours) = (written.clone(), outset(level, journey, content));
    for (goal, our_goal) in written.goals.iter_mut().zip(&ours.goals) {
        goal.place = goal.place.take().and_then(|name| match place(&name, content) {
            Some(place) => Some(content.guide[place].ja.clone()),
            None => our_goal.place.clone(),
        });
    }
    written.disruptions.retain(|it| disruption(it, &content.network).is_some());
    written == ours
}

/// Older saves have its English name.
fn place(name: &str, content: &Content) -> Option<PlaceId> {
    let mut places = content.guide.places();
    places.find(|(_, place)| place.ja == name || place.en == name).map(|(id, _)| id)
}

fn disruption(written: &Disruption<String, String>, network: &Network) -> Option<Disruption> {
    written.renamed(|id| network.find(id), |key| network.station(key))
}

fn outset(level: &Level, journey: &Journey, content: &Content) -> Outset {
    let network = &content.network;
    let goal = |goal: &Goal| Goal {
        id: goal.id.clone(),
        station: network.key(goal.station).into(),
        exit: goal.exit.clone(),
        place: goal.place.map(|place| content.guide[place].ja.clone()),
    };
    let disruptions = journey.disruptions.iter().filter_map(|it| {
        it.renamed(|&line| Some(network[line].id.clone()), |&id| Some(network.key(id).into()))
    });
    Outset {
        level: level.id.clone(),
        is_designed: !journey.designed.is_empty(),
        friends: level.friends,
        from: network.key(journey.from).into(),
        entrance: journey.entrance.clone(),
        goals: journey.goals.iter().map(goal).collect(),
        starts: journey.starts,
        card: journey.card,
        express: journey.express,
        english: journey.english,
        disruptions: disruptions.collect(),
    }
}

fn journey(outset: &Outset, content: &Content) -> Option<Journey> {
    let network = &content.network;
    let goal = |goal: &Goal<String, String>| {
        Some(Goal {
            id: goal.id.clone(),
            station: network.station(&goal.station)?,
            exit: goal.exit.clone(),
            place: goal.place.as_ref().and_then(|name| place(name, content)),
        })
    };
    Some(Journey {
        from: network.station(&outset.from)?,
        entrance: outset.entrance.clone(),
        goals: outset
            .goals
            .iter()
            .map(goal)
            .collect::<Option<Vec<_>>>()
            .filter(|it| !it.is_empty())?,
        starts: outset.starts,
        card: outset.card,
        express: outset.express,
        disruptions: outset.disruptions.iter().filter_map(|it| disruption(it, network)).collect(),
        english: outset.english,
        designed: Default::default(),
        brief: None,
    })
}

impl Travel {
    pub fn bookmark(
        &self,
        plan: &Plan,
        station: &Station,
        wallet: &Wallet,
        played: Ticks,
        content: &Content,
    ) -> Bookmark {
        let network = &content.network;
        let by_names = |passage: &Passage| travels::Passage {
            from: network.key(passage.from).into(),
            companies: passage.companies.iter().map(|&it| network[it].name.clone()).collect(),
            by_ticket: passage.by_ticket,
            paid: passage.paid,
            is_inside: passage.is_inside,
        };
        Bookmark {
            outset: outset(&plan.level, &self.journey, content),
            mode: plan.mode,
            seed: self.seed.0,
            played,
            time: time(station),
            station: network.key(self.here).into(),
            whereabouts: self.whereabouts(station, content),
            way: Way {
                planned_from: network.key(self.way.planned_from).into(),
                rides_done: self.way.rides_done,
                avoided: self.way.avoided.iter().map(|&line| network[line].id.clone()).collect(),
                knows_of_closure: self.way.knows_of_closure,
            },
            money: Money {
                cash: wallet.balance(crate::play::wallet::Purse::Cash),
                cards: wallet.cards().to_vec(),
                ticket: wallet.ticket().map(|ticket| ticket.paid),
                spent: wallet.spent(),
                borrowed: wallet.borrowed(),
            },
            passage: self.fares.passage.as_ref().map(by_names),
            broken_off: self.fares.broken_off.as_ref().map(by_names),
            diary: self.diary.clone(),
        }
    }

    fn whereabouts(&self, station: &Station, content: &Content) -> Whereabouts {
        let Some(aboard) = &self.aboard else {
            let Pos { floor, x, y } = station.walker.at();
            return Whereabouts::Standing { floor, x, y };
        };
        let key = |call: &crate::transit::network::Call| content.network.key(call.id).to_string();
        Whereabouts::Riding {
            line: content.network[aboard.train.line()].id.clone(),
            kind: aboard.train.kind().map(|kind| content.dictionary[kind].ja.clone()),
            terminus: content.dictionary[aboard.train.terminus()].ja.clone(),
            number: trains(&station.leg).position(|it| it.itinerary == aboard.train),
            left_at: aboard.course.left_at,
            stops_made: aboard.stop,
            next: key(&aboard.call()),
        }
    }

    /// Nothing if the bookmark is in another journey, or in a station that is no more.
    pub fn resume(bookmark: &Bookmark, plan: &Plan, content: &Content) -> Option<UnderWay> {
        let (journey, network) = (plan.level.journey.as_ref()?, &content.network);
        let goal = bookmark.diary.errands.iter().take_while(|errand| errand.done).count();
        let fits = is_outset_of(&bookmark.outset, &plan.level, content)
            && bookmark.diary.errands.len() == journey.goals.len()
            && goal < journey.goals.len()
            && bookmark.money.cards.len() == usize::from(plan.level.payers(plan.friends));
        if !fits {
            return None;
        }
        let here = network.station(&bookmark.station)?;
        let mut travel = Self::new(journey, Seed(bookmark.seed), plan, content);
        travel.diary = bookmark.diary.clone();
        travel.way.take_up(goal, &bookmark.way, here, content.into());
        travel.fares.passage = bookmark.passage.as_ref().and_then(|it| passage(it, network));
        travel.fares.broken_off = bookmark.broken_off.as_ref().and_then(|it| passage(it, network));
        travel.fares.reckon(here, content.into());

        let inside = travel.fares.inside();
        let place = |leg: &Leg| {
            (footing(&bookmark.whereabouts, inside, leg, network), Direction::default())
        };
        let station = travel.enter(here, bookmark.time, place, content)?;
        let ride = travel.take_up_the_ride(&bookmark.whereabouts, &station, plan, content);
        let Money { cash, ref cards, ticket, spent, borrowed } = bookmark.money;
        let ticket = ticket.map(|paid| Ticket { to: station.leg.station, paid });
        let wallet = Wallet::new(cash, cards.clone()).with_history(ticket, spent, borrowed);
        Some(UnderWay { travel, station, wallet, ride, played: bookmark.played })
    }

    /// If the train runs no more, the party is back on the platform where it boarded.
    fn take_up_the_ride(
        &mut self,
        whereabouts: &Whereabouts,
        station: &Station,
        plan: &Plan,
        content: &Content,
    ) -> Option<Ride> {
        let Whereabouts::Riding { line, kind, terminus, number, left_at, stops_made, next } =
            whereabouts
        else {
            return None;
        };
        let (line, next) = (content.network.find(line)?, content.network.station(next)?);
        let ja = |word: WordId| &content.dictionary[word].ja;
        let with_its_stop = |train: &'_ RegularTrain| {
            let it = &train.itinerary;
            let is_alike = it.line() == line
                && it.kind().map(ja) == kind.as_ref()
                && ja(it.terminus()) == terminus;
            let stops = (0u16..).zip(it.calls()).filter(|(_, call)| is_alike && call.id == next);
            stops.map(|(stop, _)| stop).min_by_key(|stop| stop.abs_diff(*stops_made))
        };
        let alike = trains(&station.leg).enumerate();
        let alike = alike.filter_map(|(nth, train)| Some((nth, train, with_its_stop(train)?)));
        let (_, train, stop) = alike
            .min_by_key(|&(nth, _, stop)| (stop.abs_diff(*stops_made), Some(nth) != *number))?;
        let mut aboard = self.aboard(train, *left_at, content);
        aboard.stop = stop;
        let this_ride = self.diary.entries.iter().rev().map(|(_, entry)| entry);
        aboard.is_astray = this_ride
            .take_while(|entry| !matches!(entry, Entry::Boarded { .. }))
            .any(|entry| matches!(entry, Entry::WentAstray { mistake, .. } if *mistake != Mistake::TooSlow));
        let setup = RideSetup::plain(train.itinerary.clone(), self.seed, plan.friends);
        Some(self.ride(aboard, setup, content))
    }
}

fn trains(leg: &Leg) -> impl Iterator<Item = &RegularTrain> {
    leg.platforms.iter().flat_map(|platform| &platform.trains)
}

fn passage(written: &travels::Passage, network: &Network) -> Option<Passage> {
    let company = |name: &String| {
        let mut companies = network.lines().map(|(_, line)| line.company);
        companies.find(|&company| network[company].name == *name)
    };
    Some(Passage {
        from: network.station(&written.from)?,
        companies: written.companies.iter().map(company).collect::<Option<_>>()?,
        by_ticket: written.by_ticket,
        paid: written.paid,
        is_inside: written.is_inside,
    })
}

/// Where the party stood. If the station has been rebuilt, it is somewhere on the same side of the gates.
fn footing(
    whereabouts: &Whereabouts,
    inside: Option<CompanyId>,
    leg: &Leg,
    network: &Network,
) -> Pos {
    let is_on_our_side = |at: &Pos| match (leg.paid[*at], inside) {
        _ if leg.map[*at] == Tile::Gate => true,
        (Some(there), Some(ours)) => network.share_gates(there, ours),
        (there, ours) => there == ours,
    };
    let is_in_reach = |at: &Pos| leg.map.ways_to([leg.start]).leads_from(*at);
    let (stood, line): (_, Option<LineId>) = match whereabouts {
        &Whereabouts::Standing { floor, x, y } => (Some(Pos { floor, x, y }), None),
        Whereabouts::Riding { line, .. } => (None, network.find(line)),
    };
    let platforms =
        leg.platforms.iter().filter(|it| line.is_none_or(|line| it.train.line() == line));
    let elsewhere = std::iter::once(leg.start).chain(platforms.map(|it| it.edge.middle()));
    let mut places = stood
        .filter(|at| leg.map[*at].is_walkable() && is_in_reach(at))
        .into_iter()
        .chain(elsewhere);
    places.find(is_on_our_side).unwrap_or(leg.start)
}
