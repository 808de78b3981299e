use super::*;
use crate::base::input::Keys;
use crate::base::pixels::{FRAME, Rect};
use crate::base::units::Yen;
use crate::play::happening::{Objection, Refusal};
use crate::play::loss::Loss;
use crate::testing::{Bench, content};

const LONG_ENOUGH: Ticks = Ticks::seconds(120);

/// Lets time pass, and returns the ids of the lines that began in it.
fn listen(talk: &mut Talk, stage: Stage, time: Ticks, bench: &mut Bench) -> Vec<&'static str> {
    let mut begun = Vec::new();
    for _ in 0..time.0 {
        talk.step(stage, &mut bench.tick(Keys::NONE));
        if let Some(turn) = talk.showing(bench.viewing()).filter(|turn| turn.age == Ticks::ONE) {
            begun.push(content().script[turn.exchange].id.as_str());
        }
    }
    begun
}

/// A party that has been introduced, and has fallen silent.
fn acquainted(friends: u8) -> (Talk, Bench) {
    let mut bench = Bench::new();
    let mut talk = Talk::new(None, friends, bench.viewing());
    listen(&mut talk, Stage::Open, LONG_ENOUGH, &mut bench);
    (talk, bench)
}

#[test]
fn an_introduction_that_is_cut_short_goes_on_in_the_next_run() {
    let mut bench = Bench::new();
    let mut talk = Talk::new(Some("001".into()), 1, bench.viewing());
    assert_eq!(listen(&mut talk, Stage::Open, Ticks::ONE, &mut bench), ["meet-maja"]);
    let mut talk = Talk::new(Some("001".into()), 1, bench.viewing());
    let rest = ["meet-maja", "meet-maja", "meet-maja", "001-start", "001-start"];
    assert_eq!(listen(&mut talk, Stage::Open, LONG_ENOUGH, &mut bench), rest);
}

#[test]
fn a_reaction_cuts_in_after_the_line_that_is_showing() {
    let mut bench = Bench::new();
    let mut talk = Talk::new(None, 1, bench.viewing());
    listen(&mut talk, Stage::Open, Ticks::ONE, &mut bench);
    talk.offer(Trigger::Refused, bench.viewing());
    talk.offer(Trigger::Refused, bench.viewing());
    assert_eq!(talk.speech(bench.viewing()).unwrap().age, Ticks::ONE);
    let rest = ["refused-maja-1", "meet-maja", "meet-maja", "meet-maja"];
    assert_eq!(listen(&mut talk, Stage::Open, LONG_ENOUGH, &mut bench), rest);
}

#[test]
fn only_its_own_blunders_are_talked_about_over_a_minigame() {
    let (mut talk, mut bench) = acquainted(1);
    talk.offer(Trigger::Refused, bench.viewing());
    talk.offer(Trigger::WrongButton, bench.viewing());
    assert_eq!(listen(&mut talk, Stage::Busy, LONG_ENOUGH, &mut bench), ["wrong-button-maja-1"]);
    assert_eq!(listen(&mut talk, Stage::Open, LONG_ENOUGH, &mut bench), ["refused-maja-1"]);
}

#[test]
fn a_need_is_voiced_by_whoever_has_it_until_they_have_no_line_left() {
    let (mut talk, mut bench) = acquainted(3);
    let mut said = Vec::new();
    while talk.voice_need(FriendId(2), Trigger::Hungry, bench.viewing()) {
        assert!(!talk.voice_need(FriendId(0), Trigger::Toilet, bench.viewing()));
        said.extend(listen(&mut talk, Stage::Open, LONG_ENOUGH, &mut bench));
    }
    assert_eq!(said, ["hungry-yuki-1", "hungry-yuki-2"]);
}

#[test]
fn a_long_ride_gets_a_second_exchange_and_no_more() {
    let (mut talk, mut bench) = acquainted(1);
    talk.offer(Trigger::Ride, bench.viewing());
    let mut said = listen(&mut talk, Stage::Ride, LONG_ENOUGH, &mut bench);
    said.dedup();
    assert_eq!(said, ["ride-maja-1", "ride-maja-2"]);
}

#[test]
fn every_blunder_gets_a_reaction() {
    use Happening::*;
    let leg = &content().levels[0].legs()[0];
    let (word, destination) = (leg.station, leg.destination);
    let line = leg.platforms[0].train.line();
    let blunders = [
        Lost(Loss::WrongTrain { line, destination, verdict: crate::network::Verdict::WrongWay }),
        Strayed(Loss::WrongStop { at: word, destination, stops_short: 1 }),
        Lost(Loss::RodePast { destination }),
        Lost(Loss::OutOfTime),
        Lost(Loss::TooManyMissed),
        Lost(Loss::OutOfMoney),
        RefusedAtGate(Refusal::CardShort { card: 0, by: Yen(10) }),
        RefusedAtGate(Refusal::NoReturn),
        PhoneNotRead,
        RefusedAtTrain { ticket_to: Some(word) },
        RefusedAtTrain { ticket_to: None },
        PressedWrongButton(word),
        MissedTrain,
        FailedToSqueezeIn,
        LeftBehind,
        PushedOn,
        TookWomenOnlyCar,
        BlockedTheDoors,
        Guessed { word, right: false },
        PhoneDied,
        Declined(Objection::StreetExit),
        Declined(Objection::CannotAfford),
        Seated { sulking: 1 },
    ];
    let (mut talk, mut bench) = acquainted(2);
    let reactions = blunders.map(|blunder| {
        talk.hear(blunder, bench.viewing());
        listen(&mut talk, Stage::Open, Ticks::ONE, &mut bench);
        let reaction = talk.showing(bench.viewing()).map(|turn| content().script[turn.exchange].on);
        listen(&mut talk, Stage::Open, SAME_BLUNDER, &mut bench);
        reaction
    });
    assert_eq!(reactions, Trigger::BLUNDERS.map(Some));
}

#[test]
fn a_loss_ends_the_small_talk() {
    let (mut talk, mut bench) = acquainted(1);
    talk.offer(Trigger::Ride, bench.viewing());
    listen(&mut talk, Stage::Ride, Ticks::ONE, &mut bench);
    talk.wind_up(Some(Trigger::WrongTrain), bench.viewing());
    assert_eq!(listen(&mut talk, Stage::Open, LONG_ENOUGH, &mut bench), ["wrong-train-maja-1"]);
}

#[test]
fn a_bubble_goes_above_its_speaker_but_not_over_what_it_keeps_off() {
    let speech = Speech { speaker: Figure::Staff, name: "Maja", text: "Here?", age: Ticks::ONE };
    let speaker = Rect::new(150, 90, 12, 18);
    let mut around = Surroundings::new(FRAME, speaker, vec![speaker]);
    let above = speech.place(&around, &content().letters).unwrap();
    assert!((speaker.y - 4..speaker.y).contains(&above.bottom()));

    around.keep_off.push(above);
    let aside = speech.place(&around, &content().letters).unwrap();
    assert!(!aside.touches(above) && !aside.touches(speaker));

    around.keep_off.push(FRAME);
    assert_eq!(speech.place(&around, &content().letters), None);
}
