//! A recording's first line, as the real program obeys it.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use store::Resources;
use tempfile::tempdir;

use crate::program::{complaint, game, look, scripted};

const KEYS: &str = "press enter\nhold right 20\nlook\n";
const FLAGS: &str = "--seed 7 --mode list --lang sv --date 2027-03-04";

fn recording(start: &Value) -> String {
    let header = json!({
        "version": 1, "start": start, "seed": 7, "mode": "list", "lang": "sv", "date": "2027-03-04",
    });
    format!("# metro-puzzle-jp-recording {header}\n{KEYS}")
}

fn level_003() -> String {
    recording(&json!({"level": "003"}))
}

fn played(home: &Path, flags: &str, script: &str) -> Value {
    look(scripted(home, flags, script))
}

#[test]
fn the_first_line_stands_for_the_flags_of_every_kind_of_start() {
    let home = tempdir().unwrap();
    for (start, flags) in [
        (json!("story"), &[][..]),
        (json!("endless"), &["--endless"]),
        (json!({"level": "003"}), &["--level", "003"]),
        (json!({"arcade": "boxwars"}), &["--arcade", "boxwars"]),
        (json!({"trip": ["Narita Airport", "上野"]}), &["--trip", "Narita Airport", "上野"]),
    ] {
        let mut by_flags = scripted(home.path(), FLAGS, KEYS);
        by_flags.args(flags);
        assert_eq!(look(by_flags), played(home.path(), "", &recording(&start)), "{start}");
    }
}

#[test]
fn flags_that_are_given_win() {
    let home = tempdir().unwrap();
    for (given, all) in [
        ("--level 001 --lang en", "--level 001 --seed 7 --mode list --lang en --date 2027-03-04"),
        (
            "--seed 8 --mode sign --date 2028-01-01",
            "--level 003 --seed 8 --mode sign --lang sv --date 2028-01-01",
        ),
    ] {
        assert_eq!(played(home.path(), given, &level_003()), played(home.path(), all, KEYS));
    }
}

#[test]
fn a_copy_from_notepad_or_through_a_pipe_plays_the_same() {
    let home = tempdir().unwrap();
    let clean = played(home.path(), "", &level_003());
    let notepad = format!("\u{feff}{}", level_003().replace('\n', "\r\n"));
    assert_eq!(played(home.path(), "", &notepad), clean);
    let mut piped = game(home.path(), "--headless --script -");
    piped.stdin(fs::File::open(home.path().join("script")).unwrap());
    assert_eq!(look(piped), clean);
}

#[test]
fn a_level_file_is_found_from_the_recording_and_not_from_the_working_directory() {
    let home = tempdir().unwrap();
    let level = Resources::locate().unwrap().read("data/levels/003.json").unwrap();
    fs::create_dir(home.path().join("runs")).unwrap();
    fs::write(home.path().join("runs/mine.json"), level).unwrap();
    fs::write(home.path().join("runs/run"), recording(&json!({"level": "mine.json"}))).unwrap();
    let by_flags = played(home.path(), &format!("--level runs/mine.json {FLAGS}"), KEYS);
    assert_eq!(look(game(home.path(), "--headless --script runs/run")), by_flags);
}

#[test]
fn a_first_line_that_cannot_be_obeyed_is_explained() {
    let home = tempdir().unwrap();
    for (script, cause) in [
        (r#"# metro-puzzle-jp-recording {"version":2,"day":3}"#.into(), "newer version"),
        (level_003()[..40].into(), "line 1: the line that describes the recording is damaged"),
        (level_003().replace("seed", "sead"), "missing field `seed`"),
        (level_003().replace("003", "099"), "099"),
    ] {
        let (status, message) = complaint(scripted(home.path(), "", &script));
        assert!(status != 0 && message.contains(cause), "{message}");
        assert!(message.contains("recording"), "{message}");
    }
}
