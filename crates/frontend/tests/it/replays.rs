//! What a bot pressed gives the same game through a script, and through a gamepad.

use std::sync::LazyLock;

use bots::{Player, Playthrough};
use commands::Fingerprint;
use commands::script::Recorder;
use frontend::input::{Button, Controls, Gamepad, Layout};
use sim::arcade::Cabinet;
use sim::input::Direction;
use sim::{Input, Key, Keys, Outcome, Save, Start};

use crate::{CONTENT, options, session};

struct Recording {
    start: Start,
    inputs: Vec<Input>,
    end: Playthrough,
}

static STORY: LazyLock<Recording> = LazyLock::new(|| record(Start::Title, Player::Oracle));

fn record(start: Start, player: Player) -> Recording {
    let (options, mut inputs) = (options(start), Vec::new());
    let end =
        bots::play(&CONTENT, Save::default(), &options, player, |input, _, _| inputs.push(input));
    Recording { start: options.start, inputs, end: end.unwrap() }
}

fn replays_as_a_script(recording: &Recording) {
    let mut recorder = Recorder::default();
    recording.inputs.iter().for_each(|&input| recorder.record(input));
    let mut session = session(Save::default(), &options(recording.start.clone()));
    session.play(&recorder.to_string()).unwrap();
    assert_eq!(session.look().hash, Fingerprint(recording.end.hash), "{:?}", recording.start);
}

#[test]
fn a_level_replays_to_the_same_hash() {
    replays_as_a_script(&record(Start::Level("001".into()), Player::Tourist));
}

#[test]
fn the_cabinets_replay_to_the_same_hash() {
    for cabinet in [Cabinet::Zombies, Cabinet::BoxWars] {
        replays_as_a_script(&record(Start::Arcade(cabinet), Player::Monkey));
    }
}

#[test]
fn the_story_replays_to_the_same_hash() {
    replays_as_a_script(&STORY);
}

#[test]
fn the_story_is_won_with_arrows_enter_and_esc_alone() {
    let pressed = STORY.inputs.iter().fold(Keys::NONE, |keys, input| keys.union(input.held));
    let plain = Keys::from_iter([Key::Up, Key::Down, Key::Left, Key::Right, Key::Enter, Key::Esc]);
    assert_eq!(Vec::from_iter(pressed.without(plain).iter()), []);
    assert!(STORY.inputs.iter().all(|input| input.typed.is_none()));
    assert_eq!(STORY.end.tally.outcome, Outcome::Won);
}

/// Left and right are on the stick, and up and down on the direction pad, so that both are used.
fn work(gamepad: &mut Gamepad, wanted: Keys, layout: Layout) {
    let sideways = i8::from(wanted.contains(Key::Right)) - i8::from(wanted.contains(Key::Left));
    gamepad.lean(Direction::Right, sideways.into());
    for (key, button) in [
        (Key::Up, Button::Pad(Direction::Up)),
        (Key::Down, Button::Pad(Direction::Down)),
        (Key::Enter, Button::South),
        (Key::Esc, Button::East),
    ] {
        if wanted.contains(key) {
            gamepad.press(button, layout);
        } else {
            gamepad.release(button);
        }
    }
}

#[test]
fn the_story_is_won_with_a_gamepad_alone() {
    let mut session = session(Save::default(), &options(Start::Title));
    let (mut gamepad, mut controls) = (Gamepad::default(), Controls::default());
    for input in &STORY.inputs {
        if input.held != gamepad.keys() {
            work(&mut gamepad, input.held, Layout::of(session.game()));
            controls.gamepad(gamepad.keys());
        }
        session.step(controls.next_tick());
    }
    assert_eq!(session.game().tally().unwrap().outcome, Outcome::Won);
    assert_eq!(session.game().hash(), STORY.end.hash);
}

/// The board's tools are reached by their place, since a gamepad has no letters.
#[test]
fn the_reading_test_and_a_review_are_taken_with_a_gamepad_alone() {
    let save = store::read_save(&crate::pinned::path("")).unwrap();
    let mut session = session(save, &options(Start::Title));
    let (mut gamepad, mut controls) = (Gamepad::default(), Controls::default());
    let mut press = |keys: &[Key]| {
        for wanted in keys.iter().flat_map(|&key| [key.into(), Keys::NONE]) {
            work(&mut gamepad, wanted, Layout::of(session.game()));
            controls.gamepad(gamepad.keys());
            session.step(controls.next_tick());
        }
        (session.look().screen, session.game().save().clone())
    };
    let (screen, before) =
        press(&[Key::Enter, Key::Down, Key::Down, Key::Right, Key::Right, Key::Enter]);
    assert_eq!(screen, "reading_test");
    press(&[Key::Enter]);
    let (_, tested) = press(&[Key::Down, Key::Right, Key::Enter, Key::Enter].repeat(20));
    assert!(tested.reading_tests.best.is_some());
    let (screen, reviewed) = press(&[Key::Enter; 10]);
    assert!(screen == "review" && reviewed.reviews != before.reviews);
    assert_eq!(press(&[Key::Esc]).0, "board");
}

#[test]
fn start_pauses_a_cabinet_and_is_esc_elsewhere() {
    let start_in = |start| {
        let mut session = session(Save::default(), &options(start));
        session.play("wait 30\npress enter\nwait 30").unwrap();
        let mut gamepad = Gamepad::default();
        gamepad.press(Button::Start, Layout::of(session.game()));
        gamepad.keys()
    };
    assert_eq!(start_in(Start::Arcade(Cabinet::Zombies)), Key::P.into());
    assert_eq!(start_in(Start::Level("001".into())), Key::Esc.into());
}

#[test]
fn with_a_gamepad_prompts_show_no_key_caps() {
    let mut session = session(Save::default(), &options(Start::Title));
    for inputs in STORY.inputs.chunks(199) {
        inputs.iter().for_each(|&input| session.step(input));
        session.show_gamepad(true);
        let look = session.look();
        let is_cap = |text: &&String| ["Enter", "Esc", "Space"].contains(&text.as_str());
        assert_eq!(look.text.iter().find(is_cap), None, "{look:?}");
    }
}
