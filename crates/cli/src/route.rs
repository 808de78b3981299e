//! `metro-cli route`: the trains from one station or place to another.

use std::fmt;

use serde::Serialize;
use sim::Content;
use sim::language::{Word, WordId};
use sim::network::Minutes;
use sim::trip::{Exit, Ride, Route, Trip};
use sim::units::Yen;

use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    /// A station or a place, in Latin letters, kana or kanji
    from: String,
    /// Another
    to: String,
}

/// Japanese in JSON, and both for people.
#[derive(Clone, Copy)]
struct Name<'a>(&'a Word);

#[derive(Serialize)]
struct Journey<'a> {
    from: Name<'a>,
    to: Name<'a>,
    legs: Vec<Leg<'a>>,
    /// From the last train to `to`, where that is another station.
    walk_after: Option<u8>,
    /// The whole way, where the two stations are an interchange.
    walk_instead: Option<u8>,
    /// Where the trip begins or ends at a place, and not at the station itself.
    from_place: Option<&'a str>,
    to_place: Option<&'a str>,
    /// The way out to `to_place`, and the minutes from there.
    exit: Option<&'a str>,
    walk: Option<u8>,
    bus: Option<u8>,
    #[serde(skip)]
    directions: Option<String>,
    minutes: Minutes,
    /// In all, and the part of it that is for extra tickets.
    fare: Yen,
    extra_fare: Yen,
    /// The quickest way without an extra ticket, if this one needs any.
    ordinary: Option<Box<Journey<'a>>>,
}

#[derive(Serialize)]
struct Leg<'a> {
    line: Name<'a>,
    from: Name<'a>,
    to: Name<'a>,
    stops: u16,
    bound_for: Vec<Name<'a>>,
    /// The lines that the train runs on along.
    through: Vec<Name<'a>>,
    /// Minutes to `from`, where that is another station than the one before.
    walk_before: Option<u8>,
    warning: Option<&'a str>,
    minutes: Minutes,
    #[serde(flatten)]
    trains: Trains<'a>,
}

/// What to look for on the departure board.
#[derive(Serialize)]
struct Trains<'a> {
    /// The kind to take, and others that do as well.
    service: Option<Name<'a>>,
    also: Vec<Name<'a>>,
    termini: Vec<Name<'a>>,
    every: Minutes,
    extra_ticket: bool,
    /// Kinds that never stop at `to`, and termini of those to take that do not get there.
    let_go: Vec<Name<'a>>,
    not_for: Vec<Name<'a>>,
    some_pass: bool,
}

impl<'a> Trains<'a> {
    fn new(Ride { boarding, .. }: &Ride, content: &'a Content) -> Self {
        let name = |&id: &WordId| Name(&content.dictionary[id]);
        Self {
            service: boarding.take.first().map(name),
            also: boarding.take.iter().skip(1).map(name).collect(),
            termini: boarding.termini.iter().map(name).collect(),
            every: boarding.every,
            extra_ticket: boarding.extra_ticket,
            let_go: boarding.let_go.iter().map(name).collect(),
            not_for: boarding.not_for.iter().map(name).collect(),
            some_pass: boarding.some_pass,
        }
    }
}

impl<'a> Journey<'a> {
    fn new(trip: &Trip, route: &Route, content: &'a Content) -> Self {
        let name = |id: WordId| Name(&content.dictionary[id]);
        let walk_before = |ride| route.walk_before(ride, content).map(|walk| walk.minutes);
        let legs = route.rides().iter().enumerate().map(|(index, ride)| Leg {
            line: name(content.network[ride.train.line()].name),
            from: name(ride.from()),
            to: name(ride.to()),
            stops: ride.stops,
            bound_for: ride.bound_for(content).into_iter().map(name).collect(),
            through: ride.joints().map(|(_, call)| name(content.network[call.line].name)).collect(),
            walk_before: walk_before(index),
            warning: ride.warning(content).map(|text| text.en.as_str()),
            minutes: ride.minutes,
            trains: Trains::new(ride, content),
        });
        let fare = route.fare(content);
        let place = content.guide.place(trip.to);
        let way_out = place.map(|place| place.way_out_after(route, &content.network));
        Self {
            from: name(route.from),
            to: name(route.to),
            legs: legs.collect(),
            walk_after: walk_before(route.rides().len()),
            walk_instead: route.short_cut(content).map(|walk| walk.minutes),
            from_place: content.guide.place(trip.from).map(|place| place.ja.as_str()),
            to_place: place.map(|place| place.ja.as_str()),
            exit: way_out.and_then(|way_out| way_out.exit.as_ref()).map(Exit::sign),
            walk: way_out.map(|way_out| way_out.walk),
            bus: place.and_then(|place| place.bus),
            directions: place.zip(way_out).map(|(place, way_out)| place.directions(way_out)),
            minutes: route.minutes(content),
            fare: fare.total(),
            extra_fare: fare.extra,
            ordinary: route.ordinary().map(|way| Box::new(Self::new(trip, way, content))),
        }
    }
}

impl Serialize for Name<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.ja.serialize(serializer)
    }
}

impl fmt::Display for Name<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} ({})", self.0.en, self.0.ja)
    }
}

impl fmt::Display for Journey<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} to {}", self.from, self.to)?;
        if let Some(minutes) = self.walk_instead {
            write!(f, "\nYou need no train: it is a {minutes} min walk. By train:")?;
        }
        self.legs.iter().try_for_each(|leg| write!(f, "\n{leg}"))?;
        if let Some(minutes) = self.walk_after {
            write!(f, "\nWalk {minutes} min to {}", self.to)?;
        }
        if let Some(directions) = &self.directions {
            write!(f, "\n{directions}")?;
        }
        write!(f, "\nAbout {} min, about {}", self.minutes, self.fare)?;
        if let Some(ordinary) = &self.ordinary {
            write!(f, ", of which {} for an extra ticket", self.extra_fare)?;
            write!(f, "\n\nThe ordinary way: {ordinary}")?;
        }
        Ok(())
    }
}

impl fmt::Display for Leg<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { line, from, to, stops, minutes, trains, .. } = self;
        if let Some(walk) = self.walk_before {
            writeln!(f, "Walk {walk} min to {from}")?;
        }
        let plural = if *stops == 1 { "" } else { "s" };
        write!(
            f,
            "{line} for {}\n  {stops} stop{plural} from {from} to {to}, {minutes} min{trains}",
            listed(&self.bound_for)
        )?;
        for line in &self.through {
            write!(f, "\n  Stay seated: it runs on as the {line}")?;
        }
        self.warning.map_or(Ok(()), |warning| write!(f, "\n  {warning}"))
    }
}

impl fmt::Display for Trains<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let take: Vec<_> = self.service.iter().chain(&self.also).copied().collect();
        let lists = [
            ("Take", &take),
            ("Bound for", &self.termini),
            ("Let go", &self.let_go),
            ("Let go of those for", &self.not_for),
        ];
        for (label, names) in lists.into_iter().filter(|(_, names)| !names.is_empty()) {
            write!(f, "\n  {label}: {}", listed(names))?;
        }
        if self.some_pass {
            write!(f, "\n  Some of these pass your stop: look for its name on the board")?;
        }
        if self.extra_ticket {
            write!(f, "\n  Buy a ticket for this train first")?;
        }
        Ok(())
    }
}

fn listed(names: &[Name]) -> String {
    names.iter().map(Name::to_string).collect::<Vec<_>>().join(", ")
}

pub fn run(args: &Args, content: &Content, out: Output) -> anyhow::Result<()> {
    let trip = Trip::named(&args.from, &args.to, content)?;
    Ok(out.one(&Journey::new(&trip, &trip.route, content))?)
}
