use std::io::{self, Cursor};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sim::{Key, Keys};

use super::*;

fn read(bytes: impl Into<Vec<u8>>) -> Result<Vec<Step>, String> {
    let steps = Script::new("s", Cursor::new(bytes.into()));
    steps.collect::<Result<_, _>>().map_err(|error| error.to_string())
}

#[test]
fn every_command_becomes_its_steps() {
    let script =
        "# hello\n\npress enter a # both\nhold up+left 30\nwait 5\ntype 新 b\nshot a b.png\nlook";
    let idle = |ticks| Step::Play(Input::default(), ticks);
    let typed = |c| Step::Play(Input { typed: Some(c), ..Input::default() }, 1);
    let steps = [
        Step::Play(Key::Enter.into(), 1),
        idle(1),
        Step::Play(Key::A.into(), 1),
        idle(1),
        Step::Play(Keys::from(Key::Up).with(Key::Left).into(), 30),
        idle(5),
        typed('新'),
        typed(' '),
        typed('b'),
        Step::Shot("a b.png".into()),
        Step::Look,
    ];
    assert_eq!(read(script).unwrap(), steps);
}

#[test]
fn a_tap_is_a_touch_and_a_lift() {
    assert_eq!(read("tap 319 179"), read("touch 319 179\nwait 1\nlift\nwait 2"));
    assert_eq!(read("touch 3 4").unwrap(), [Step::Point(Pointer::At(3, 4))]);
}

#[test]
fn a_script_from_notepad_reads_the_same() {
    let notepad = "\u{feff}type 駅\r\nlook\r\n";
    let utf16: Vec<u8> = notepad.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let clean = read("type 駅\nlook\n").unwrap();
    assert_eq!(read(notepad).unwrap(), clean);
    assert_eq!(read(utf16).unwrap(), clean);
}

#[test]
fn a_mistake_is_named_with_its_line() {
    let cases: [(&[u8], &str); 11] = [
        (b"tap 320 0", "`320 0` is not a pixel from 0 0 to 319 179"),
        (b"touch 5 -1", "`5 -1` is not a pixel"),
        (b"tap 5", "expected `tap X Y`"),
        (b"jump", "`jump` is not a command"),
        (b"press shift", "`shift` is not a key"),
        (b"hold up", "expected `hold KEY[+KEY] TICKS`"),
        (b"wait -1", "`-1` is not a number of ticks"),
        (b"wait 4000000000", "`4000000000` is not a number of ticks"),
        (b"tick U+D800", "`U+D800` is not a character"),
        (b"look twice", "expected `look`"),
        (b"type \xe5", "the line is not UTF-8 text"),
    ];
    for (line, cause) in cases {
        let message = read([b"look\n", line].concat()).unwrap_err();
        assert!(message.starts_with(&format!("s, line 2: {cause}")), "{message}");
    }
}

#[test]
fn a_line_over_the_limit_is_refused_before_it_ends() {
    assert!(read("#".repeat(LONGEST_LINE) + "\r\n").is_ok());
    assert!(read("#".repeat(LONGEST_LINE + 1) + "\n").is_err());
    let endless = Script::new("s", io::repeat(b'#')).next().unwrap();
    assert_eq!(endless.unwrap_err().to_string(), "s, line 1: the line is longer than 4 KiB");
}

fn any_input() -> impl Strategy<Value = Input> {
    let keys = prop::sample::subsequence(Key::ALL, 0..3).prop_map(Keys::from_iter);
    (keys, prop::option::weighted(0.3, any::<char>()), prop::bool::weighted(0.1))
        .prop_map(|(held, typed, interrupted)| Input { held, typed, interrupted })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn a_recording_reads_back_as_its_input(runs in prop::collection::vec((any_input(), 1..4usize), 0..20)) {
        let inputs: Vec<_> = runs.iter().flat_map(|&(input, ticks)| vec![input; ticks]).collect();
        let mut recorder = Recorder::default();
        inputs.iter().for_each(|&input| recorder.record(input));
        let mut steps = read(recorder.to_string()).unwrap();
        prop_assert_eq!(steps.pop(), Some(Step::Look));
        let replayed = steps.into_iter().flat_map(|step| match step {
            Step::Play(input, ticks) => vec![input; ticks as usize],
            other => panic!("{other:?} was not recorded"),
        });
        prop_assert_eq!(replayed.collect::<Vec<_>>(), inputs);
    }
}
