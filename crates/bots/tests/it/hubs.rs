//! The hubs' signs are placed by hand, and must lead a stranger between every exit and every track.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use sim::level::Level;
use sim::network::StationId;
use sim::units::{Percent, Ticks};

use super::*;

/// Before a friend shows the way unasked.
const UNAIDED: Ticks = Ticks::seconds(4 * 60);

/// In by each exit to the first stop of each track's trains, and back out by that exit.
fn crossings(hub: StationId) -> Vec<Value> {
    let (network, leg) =
        (&content().network, content().station(hub, Percent::ZERO).expect("a hub"));
    let next_stops: BTreeSet<_> = leg.departures().map(|it| it.train.calls()[0].id).collect();
    let name = |id| content().gazetteer().label(sim::trip::Spot::Station(id));
    let mut journeys = Vec::new();
    for next in next_stops.into_iter().filter(|&it| network[it].name != network[hub].name) {
        for exit in leg.exits.iter().map(|exit| exit.name.sign()) {
            let (hub, next) = (name(hub), name(next));
            journeys.push(
                json!({"from": hub, "entrance": exit, "errands": [{"id": "in", "to": next}]}),
            );
            journeys
                .push(json!({"from": next, "errands": [{"id": "out", "to": hub, "exit": exit}]}));
        }
    }
    journeys
}

fn baffling(journeys: impl Iterator<Item = Value>) -> Vec<String> {
    let mut content = Arc::new(Content::clone(content()));
    let mut is_baffling = |journey: &Value| {
        let mut file = journey.clone();
        (file["version"], file["id"]) = (2.into(), "crossing".into());
        let level = Level::parse("crossing", &file.to_string(), &content).expect("a journey");
        Arc::make_mut(&mut content).adopt(level);
        let options = options(Start::Level("crossing".into()), 0, Mode::Sign);
        let mut in_one_station = (None, Ticks::ZERO);
        let mut longest = Ticks::ZERO;
        let played =
            bots::play(&content, Save::default(), &options, Player::Tourist, |_, game, _| {
                let here = game.run().map(|run| run.leg().station);
                let (before, time) = in_one_station;
                in_one_station =
                    (here, if here == before { time + Ticks::ONE } else { Ticks::ZERO });
                longest = longest.max(time);
            });
        !played.expect("it starts").errands[0].done || longest > UNAIDED
    };
    journeys.filter(|it| is_baffling(it)).map(|it| it.to_string()).collect()
}

#[test]
fn the_signs_lead_through_every_hub() {
    let some = content().hubs.ids().flat_map(|hub| crossings(hub).into_iter().step_by(47));
    assert_eq!(baffling(some), [""; 0]);
}

#[test]
#[ignore = "a thousand journeys"]
fn between_every_exit_and_every_track() {
    assert_eq!(baffling(content().hubs.ids().flat_map(crossings)), [""; 0]);
}
