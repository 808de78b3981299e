//! Which things are spoken of, and how urgently.

use super::carriage;
use super::message::{Message, Urgency};
use super::platform::Loudspeaker;
use super::sentence::Sentence;
use super::subject::{Subject, Whereabouts};
use crate::base::utterance::Speaker;
use crate::content::Content;
use crate::language::WordId;
use crate::place::leg::SignLine;
use crate::place::map::{Tile, Track};
use crate::place::station::Station;
use crate::place::train::Phase;
use crate::play::happening::{Happening, ReadingSpot, Refusal};

/// What is said as the party comes to a sign, a platform or a stage of the ride.
pub(super) fn on_arrival(whereabouts: Whereabouts, content: &Content) -> Option<Message> {
    let subject = whereabouts.subject()?;
    match whereabouts {
        Whereabouts::Riding(ride) => {
            Some(Message::new(subject, Urgency::Announced, carriage::announce(ride, content)))
        }
        Whereabouts::Station { station, wanted, reading: Some(spot) } => Some(
            state_of_the_platform(spot, station, wanted, content)
                .unwrap_or_else(|| sign(spot, station, content)),
        ),
        _ => None,
    }
}

fn sign(spot: ReadingSpot, station: &Station, content: &Content) -> Message {
    let (urgency, count) = match spot {
        ReadingSpot::Sign(_) => (Urgency::Reading, usize::MAX),
        // Below its heading, a departure board would be out of date before it had been read out.
        ReadingSpot::Platform(_) => (Urgency::Overheard, 1),
    };
    let lines = spot.lines(station, content);
    let read_out = |line: &SignLine| Sentence::read_out(&line.text, Speaker::Teacher, content);
    Message::new(Subject::Sign(spot), urgency, lines.iter().take(count).map(read_out))
}

/// What is wrong, or else the train that stands at the platform.
fn state_of_the_platform(
    spot: ReadingSpot,
    station: &Station,
    wanted: WordId,
    content: &Content,
) -> Option<Message> {
    let ReadingSpot::Platform(track) = spot else { return None };
    let loudspeaker = loudspeaker(track, station, wanted, content)?;
    let trouble =
        loudspeaker.trouble(station.timetable.halt(&station.leg, track, &content.tuning.trains));
    if trouble.is_some() {
        return Some(Message::new(Subject::Trouble, Urgency::Announced, trouble));
    }
    if loudspeaker.train.phase != Phase::Dwelling {
        return None;
    }
    let sentences = [loudspeaker.standing()].into_iter().chain(loudspeaker.warning());
    Some(Message::new(Subject::Train(track), Urgency::Announced, sentences))
}

/// What is said of one among all the happenings of a tick.
pub(super) fn of(
    happening: Happening,
    all: &[Happening],
    whereabouts: Whereabouts,
    content: &Content,
) -> Option<Message> {
    let at_the_gate = |formula: &str, speaker| {
        let sentence = Sentence::captioned(formula, speaker, content);
        Some(Message::new(Subject::Gate, Urgency::Addressed, [sentence]))
    };
    match (happening, whereabouts) {
        (Happening::Train { track, phase, .. }, Whereabouts::Station { station, wanted, .. }) => {
            train_news(track, phase, station, wanted, content)
        }
        (Happening::RefusedAtGate(Refusal::CardShort { .. }), _) => {
            at_the_gate(&content.formulas.top_up, Speaker::Carriage)
        }
        (Happening::RefusedAtGate(Refusal::FareShort { .. }), _) => {
            at_the_gate(&content.formulas.adjust, Speaker::Carriage)
        }
        (Happening::LetOutByStaff, _) => {
            at_the_gate(&content.formulas.let_through, Speaker::Person)
        }
        (Happening::Answered, _) => answer(all, content),
        _ => None,
    }
}

fn train_news(
    track: Track,
    phase: Phase,
    station: &Station,
    wanted: WordId,
    content: &Content,
) -> Option<Message> {
    let loudspeaker = loudspeaker(track, station, wanted, content)?;
    let is_underfoot = station.underfoot() == Tile::Platform(track);
    // Where trains share a platform, another track's news would pass for this one's.
    let is_listening = station.leg.id.is_none() || station.platform().is_none();
    match phase {
        Phase::Approaching if is_underfoot => {
            let sentences = [loudspeaker.approaching()].into_iter().chain(loudspeaker.warning());
            Some(Message::new(Subject::Train(track), Urgency::Announced, sentences))
        }
        Phase::Approaching if is_listening && station.is_near(loudspeaker.platform) => Some(
            Message::new(Subject::Train(track), Urgency::Overheard, [loudspeaker.approaching()]),
        ),
        Phase::Closing if is_underfoot && !loudspeaker.train.empty => Some(Message::new(
            Subject::Departure(track),
            Urgency::Announced,
            [loudspeaker.closing()],
        )),
        _ => None,
    }
}

/// A passer-by says the words that they have just taught.
fn answer(happenings: &[Happening], content: &Content) -> Option<Message> {
    let taught = happenings.iter().filter_map(|happening| match *happening {
        Happening::WordLearnt(word) => {
            Some(Sentence::read_out(&word.into(), Speaker::Person, content))
        }
        _ => None,
    });
    Some(Message::new(Subject::Answer, Urgency::Addressed, taught)).filter(Message::is_sounding)
}

fn loudspeaker<'a>(
    track: Track,
    station: &'a Station,
    wanted: WordId,
    content: &'a Content,
) -> Option<Loudspeaker<'a>> {
    let leg = &station.leg;
    let train = station.timetable.train(leg, track, &content.tuning.trains);
    Some(Loudspeaker { platform: leg.platform(track)?, train, destination: wanted, content })
}
