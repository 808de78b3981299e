//! The real program: its flags, its exit statuses and the files that it touches.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;
use store::Resources;
use tempfile::tempdir;

/// The game in a home of its own, with no display, away from any `resources/`.
pub fn game(home: &Path, flags: &str) -> Command {
    let mut game = Command::new(env!("CARGO_BIN_EXE_metro-puzzle-jp"));
    game.current_dir(home).args(flags.split_whitespace());
    game.env("HOME", home).env("XDG_CONFIG_HOME", home.join("config"));
    game.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("METRO_PUZZLE_RESOURCES");
    game
}

pub fn scripted(home: &Path, flags: &str, script: &str) -> Command {
    fs::write(home.join("script"), script).unwrap();
    game(home, &format!("--headless --script script {flags}"))
}

/// The exit status, and what was said on standard error.
pub fn complaint(mut game: Command) -> (i32, String) {
    let output = game.output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
}

pub fn look(mut game: Command) -> Value {
    let output = game.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn a_wrong_flag_or_value_is_named_and_exits_with_2() {
    let home = tempdir().unwrap();
    for (flags, named) in [
        ("--colour", "--colour"),
        ("--level 099", "099"),
        ("--trip Shinjuku Atlantis", "Atlantis"),
        ("--arcade pong", "pong"),
        ("--date 2026-02-30", "2026-02-30"),
        ("--date 26-12-25", "four digits"),
        ("--date 25-12-2026", "25-12-2026"),
        ("--seed many", "many"),
        ("--lang de", "de"),
        ("--level 001 --endless", "--endless"),
    ] {
        let (status, message) = complaint(scripted(home.path(), flags, ""));
        assert_eq!((status, message.contains(named)), (2, true), "{flags}: {message}");
    }
}

#[test]
fn any_other_failure_is_named_and_exits_with_1() {
    let home = tempdir().unwrap();
    for (flags, script, named) in [
        ("", "wait 1\njump", "script, line 2: `jump`"),
        ("", "shot no/such.png", "no/such.png"),
        ("--level gone.json", "", "gone.json"),
    ] {
        let (status, message) = complaint(scripted(home.path(), flags, script));
        assert_eq!((status, message.contains(named)), (1, true), "{message}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_it_says_so_in_one_line_and_leaves_a_log_beside_the_save() {
    let home = tempdir().unwrap();
    let (status, message) = complaint(game(home.path(), "--mute"));
    assert_eq!((status, message.lines().count()), (1, 1), "{message}");
    let log = fs::read_to_string(home.path().join("config/metro-puzzle-jp/crash.log")).unwrap();
    assert!(message.contains("DISPLAY") && log.contains("DISPLAY"));
}

#[test]
fn a_script_saves_only_where_it_is_told_to() {
    let home = tempdir().unwrap();
    let home = home.path();
    look(scripted(home, "", "press f11\nlook"));
    assert_eq!(fs::read_dir(home).unwrap().count(), 1, "only the script");
    look(scripted(home, "--save-dir Åsa/ゲーム", "press f11\nlook"));
    assert!(store::read_save(&home.join("Åsa/ゲーム")).unwrap().settings.display.full_screen);
}

#[test]
fn a_save_that_is_set_aside_is_told_of_even_if_the_game_cannot_start() {
    for flags in ["--level 099", "--level gone.json", "--trip Shinjuku Atlantis", "--level 001"] {
        let home = tempdir().unwrap();
        fs::write(home.path().join("save.json"), "{").unwrap();
        let (_, message) = complaint(scripted(home.path(), &format!("--save-dir . {flags}"), ""));
        assert_eq!(message.matches("kept as save.damaged-1.json").count(), 1, "{flags}: {message}");
    }
}

#[test]
fn each_line_is_answered_before_the_next_is_read() {
    let home = tempdir().unwrap();
    let mut game = game(home.path(), "--headless --script - --level 001 --lang en");
    let mut game = game.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, output) = (game.stdin.take().unwrap(), game.stdout.take().unwrap());
    let mut answers = BufReader::new(output).lines();
    let mut hash_after = |lines: &str| {
        writeln!(input, "{lines}\nlook").unwrap();
        serde_json::from_str::<Value>(&answers.next().unwrap().unwrap()).unwrap()["hash"].clone()
    };
    let first = hash_after("");
    assert_eq!(first.as_str().unwrap().len(), 16);
    assert_eq!(hash_after("shot frame.png"), first, "no tick passes");
    assert_ne!(hash_after("wait 1"), first);

    drop(answers);
    writeln!(input, "look").unwrap();
    drop(input);
    assert!(game.wait().unwrap().success(), "a closed pipe is no failure");
    let frame =
        png::Decoder::new(BufReader::new(fs::File::open(home.path().join("frame.png")).unwrap()));
    assert_eq!(frame.read_info().unwrap().info().size(), (320, 180));
}

#[test]
fn resources_above_the_working_directory_are_used_and_their_damage_is_named() {
    let (home, real) = (tempdir().unwrap(), Resources::locate().unwrap());
    let (resources, below) = (home.path().join("resources"), home.path().join("a/b"));
    fs::create_dir_all(&below).unwrap();
    for name in real.list("") {
        fs::create_dir_all(resources.join(&name).parent().unwrap()).unwrap();
        fs::write(resources.join(&name), real.read(&name).unwrap()).unwrap();
    }
    fs::write(resources.join("sprites/platform/icon.png"), "not a picture").unwrap();
    let (status, message) = complaint(scripted(&below, "", ""));
    assert!(status == 1 && message.contains("sprites/platform/icon.png"), "{message}");

    let mut elsewhere = scripted(&below, "", "look");
    elsewhere.env("METRO_PUZZLE_RESOURCES", real.folder().unwrap());
    assert!(look(elsewhere)["screen"].is_string());
}

#[test]
fn say_writes_speech_or_names_what_it_cannot_say() {
    let home = tempdir().unwrap();
    let say = |text: &str, file: &str| {
        let mut game = game(home.path(), "--say");
        game.args([text, file]);
        complaint(game)
    };
    assert_eq!(say("1200円です", "plain.wav"), (0, String::new()));
    let wav = hound::WavReader::open(home.path().join("plain.wav")).unwrap();
    assert_eq!((wav.spec().bits_per_sample, wav.spec().channels), (16, 1));
    assert!(wav.into_samples::<i16>().any(|sample| sample.unwrap() > 3_000));
    say("１，２００円 です", "typed.wav");
    let read = |file| fs::read(home.path().join(file)).unwrap();
    assert!(read("plain.wav") == read("typed.wav"));

    let endless = "駅".repeat(301);
    for (text, file, wanted, named) in [
        ("麒麟です", "a.wav", 2, "麒麟"),
        ("、 ", "a.wav", 2, "nothing to say"),
        (&endless, "a.wav", 2, "300"),
        ("駅", "nowhere/a.wav", 1, "nowhere/a.wav"),
    ] {
        let (status, message) = say(text, file);
        assert_eq!((status, message.contains(named)), (wanted, true), "{text}: {message}");
    }
    assert!(!home.path().join("a.wav").exists());
}
