//! What is said on board. Stops come quickly, so each announcement is the fullest that there is time for.

use super::sentence::Sentence;
use crate::base::order::Order;
use crate::base::text::fill;
use crate::base::units::Ticks;
use crate::base::utterance::Speaker;
use crate::content::Content;
use crate::play::minigame::{Ride, RidePhase, Side};
use crate::transit::network::Style;

/// The most lines that are named to change to.
const MOST_CHANGES: usize = 3;

pub(super) fn announce(ride: &Ride, content: &Content) -> Vec<Sentence> {
    let formulas = &content.formulas;
    let time = ride.phase_time(content);
    if ride.phase() == RidePhase::Moving {
        return Vec::from_iter(fullest(next_stop(ride, content), time, content));
    }
    let excuse_me = ride.is_in_the_way().then(|| {
        let words = content.dictionary.phrase(&formulas.excuse_me);
        Sentence::read_out(&words, Speaker::Person, content)
    });
    let time = time - excuse_me.as_ref().map_or(Ticks::ZERO, Sentence::lasts);
    excuse_me.into_iter().chain(fullest(this_stop(ride, content), time, content)).collect()
}

/// The first wording that fits the time, or else the last.
fn fullest(wordings: Vec<String>, time: Ticks, content: &Content) -> Option<Sentence> {
    let mut sentence = None;
    for wording in wordings {
        let latest = sentence.insert(Sentence::captioned(&wording, Speaker::Carriage, content));
        if latest.utterance.sounds_for() <= time {
            break;
        }
    }
    sentence
}

fn next_stop(ride: &Ride, content: &Content) -> Vec<String> {
    let formulas = &content.formulas;
    let name = &content.dictionary[ride.call().station].ja;
    let in_full = match ride.ends_at_this_call(&content.network) {
        true => fill(&formulas.last_stop, &[("station", name)]),
        false => format!("{name}、{name}"),
    };
    let doors = match ride.doors(&content.network) {
        _ if content.network[ride.call().line].style == Style::Bus => "",
        Side::Left => formulas.doors_left.as_str(),
        Side::Right => formulas.doors_right.as_str(),
    };
    let next = |station: &str| fill(&formulas.next, &[("station", &station)]);
    let wordings = [next(&in_full) + doors, next(name) + doors, next(name)];
    let with_news = change_of_line(ride, content).map(|news| news + &next(name));
    with_news.into_iter().chain(wordings).collect()
}

/// Said as a train runs through onto a line of another name.
fn change_of_line(ride: &Ride, content: &Content) -> Option<String> {
    let before = ride.train().calls().get(usize::from(ride.passed()).checked_sub(1)?)?;
    let [was, is] = [before.line, ride.call().line].map(|line| content.network[line].name);
    let line = &content.dictionary[is].ja;
    (ride.goes_where_it_goes() && was != is)
        .then(|| fill(&content.formulas.now_on, &[("line", line)]))
}

fn this_stop(ride: &Ride, content: &Content) -> Vec<String> {
    let formulas = &content.formulas;
    let name = &content.dictionary[ride.call().station].ja;
    if ride.ends_at_this_call(&content.network) {
        let terminus = fill(&formulas.terminus, &[("station", name)]);
        return vec![terminus.clone() + &formulas.thanks, terminus];
    }
    if let Some(overtaking) = ride.overtaking() {
        let waits = fill(&formulas.waits_for, &[("kind", &content.dictionary[overtaking.by].ja)]);
        return vec![format!("{name}。{waits}"), waits];
    }
    let lines = other_lines(ride, content);
    let with_changes = (1..=lines.len().min(MOST_CHANGES)).rev().map(|count| {
        format!("{name}。{}", fill(&formulas.change, &[("lines", &lines[..count].join("、"))]))
    });
    with_changes.chain([format!("{name}、{name}。"), format!("{name}。")]).collect()
}

/// The railways to change to at the ride's stop, the best known first.
fn other_lines<'a>(ride: &Ride, content: &'a Content) -> Vec<&'a str> {
    let (network, call) = (&content.network, ride.call());
    let here = network[call.id].lines.iter().map(|&line| &network[line]);
    let others =
        here.filter(|line| line.name != network[call.line].name && line.style != Style::Bus);
    let mut names: Vec<_> = others.map(|line| &content.dictionary[line.name]).collect();
    names.order_by(|name| (std::cmp::Reverse(name.common), &name.ja));
    names.dedup_by_key(|name| &name.ja);
    names.into_iter().map(|name| name.ja.as_str()).collect()
}
