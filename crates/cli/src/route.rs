//! `metro-cli route`: the trains from one station to another.

use std::fmt;

use serde::Serialize;
use sim::Content;
use sim::language::{Word, WordId};
use sim::trip::{self, Route};

use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    /// A station, in Latin letters, kana or kanji
    from: String,
    /// Another station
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
}

impl<'a> Journey<'a> {
    fn new(route: &Route, content: &'a Content) -> Self {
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
        });
        Self {
            from: name(route.from),
            to: name(route.to),
            legs: legs.collect(),
            walk_after: walk_before(route.rides().len()),
            walk_instead: route.short_cut(content).map(|walk| walk.minutes),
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
        self.walk_after.map_or(Ok(()), |minutes| write!(f, "\nWalk {minutes} min to {}", self.to))
    }
}

impl fmt::Display for Leg<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { line, from, to, stops, .. } = self;
        if let Some(minutes) = self.walk_before {
            writeln!(f, "Walk {minutes} min to {from}")?;
        }
        let bound_for: Vec<_> = self.bound_for.iter().map(Name::to_string).collect();
        let plural = if *stops == 1 { "" } else { "s" };
        write!(
            f,
            "{line} for {}\n  {stops} stop{plural} from {from} to {to}",
            bound_for.join(", ")
        )?;
        for line in &self.through {
            write!(f, "\n  Stay seated: it runs on as the {line}")?;
        }
        self.warning.map_or(Ok(()), |warning| write!(f, "\n  {warning}"))
    }
}

pub fn run(args: &Args, content: &Content, out: Output) -> anyhow::Result<()> {
    let route = trip::route(&args.from, &args.to, content)?;
    Ok(out.one(&Journey::new(&route, content))?)
}
