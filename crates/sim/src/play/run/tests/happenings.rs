use Happening::*;

use super::*;
use crate::base::units::Yen;
use crate::place::map::Track;
use crate::play::happening::{Objection, Refusal};

/// Without what goes on all the time, or by chance.
fn news(trial: &Trial) -> Vec<Happening> {
    let is_routine = |happening: &Happening| {
        matches!(
            happening,
            SetOff
                | Stepped { .. }
                | Train { .. }
                | MelodyBegan(_)
                | MetNewWords
                | WordProgressed { .. }
                | NeedArose(..)
        )
    };
    trial.happened.iter().copied().filter(|happening| !is_routine(happening)).collect()
}

#[test]
fn a_journey_is_told_in_order_and_each_thing_once() {
    let mut trial = Trial::new(|_| {});
    trial.press(Key::H).board().get_off_at("渋谷");
    let story = [
        Declined(Objection::NothingToAskAbout),
        PassedGate { paid: Some(Yen(200)) },
        StoppedToRead(ReadingSpot::Platform(Track(1))),
        Boarded(Track(1)),
        GotOff { at: word("渋谷") },
        Won,
    ];
    assert_eq!(news(&trial), story);
}

#[test]
fn pushing_at_a_shut_gate_is_one_refusal_every_three_seconds() {
    let mut trial = Trial::new(|file| file["card"] = json!(50));
    trial.walk("u").hold(Key::Up, Ticks::seconds(4).0);
    let refusal = RefusedAtGate(Refusal::CardShort { card: 0, by: Yen(150) });
    assert_eq!(trial.happened.iter().filter(|&&happening| happening == refusal).count(), 2);
    let beeps =
        trial.bench.events().iter().filter(|&event| *event == Event::Sound(Cue::GateRefuse));
    assert_eq!(beeps.count(), 2);
}

#[test]
fn a_wrong_stop_ends_with_the_loss() {
    let mut trial = Trial::new(|_| {});
    trial.board().get_off_at("原宿");
    let loss = Loss::WrongStop { at: word("原宿"), destination: word("渋谷"), stops_short: 1 };
    assert!(news(&trial).ends_with(&[GotOff { at: word("原宿") }, Lost(loss)]));
}
