//! The real `metro-cli`: what it prints, and how it exits.

#![allow(clippy::unwrap_used, reason = "a helper fails the test that called it")]

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use serde_json::{Value, json};
use tempfile::tempdir;

fn command(dir: &Path, args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_metro-cli"));
    command.current_dir(dir).args(args.split_whitespace());
    command
}

fn run(dir: &Path, args: &str) -> (i32, String, String) {
    let Output { status, stdout, stderr } = command(dir, args).output().unwrap();
    (status.code().unwrap(), String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
}

fn json_lines(dir: &Path, args: &str) -> Vec<Value> {
    let (status, printed, complaint) = run(dir, &format!("{args} --json"));
    assert_eq!(status, 0, "{complaint}");
    printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn find<'a>(list: &'a Value, ja: &str) -> &'a Value {
    list.as_array().unwrap().iter().find(|row| row["ja"] == ja).unwrap()
}

#[test]
fn places_are_listed_and_a_route_to_one_has_its_exit() {
    let here = Path::new(".");
    let places = json_lines(here, "places");
    let temple = find(&places[0], "浅草寺");
    let fields = ["en", "station", "exit", "walk"].map(|field| &temple[field]);
    assert_eq!(json!(fields), json!(["Senso-ji", "浅草", "1", 5]));
    let trip = &json_lines(here, "route Tawaramachi sensoji")[0];
    assert_eq!(json!([trip["to"], trip["to_place"], trip["exit"]]), json!(["浅草", "浅草寺", "1"]));
    let (status, _, complaint) = run(here, "route Ueno Paris");
    assert!(status == 2 && complaint.contains("`Paris` is not covered"), "{complaint}");
}

#[test]
fn the_network_and_the_words_have_their_fields() {
    let here = Path::new(".");
    let (network, words) = (json_lines(here, "network"), json_lines(here, "words"));
    let yamanote = find(&network[0], "山手線");
    assert_eq!((&yamanote["kind"], &yamanote["loop"]), (&json!("train"), &json!(true)));
    let shinjuku = json!({"ja": "新宿", "kana": "しんじゅく", "en": "Shinjuku", "number": "JY17"});
    assert_eq!(find(&yamanote["stations"], "新宿"), &shinjuku);
    let exit = json!({"ja": "出口", "kana": "でぐち", "en": "exit", "sv": "utgång", "name": false, "headword": "出口"});
    assert_eq!(find(&words[0], "出口"), &exit);
    assert_eq!(find(&words[0], "新宿")["name"], true);
    for spelling in ["のりかえ", "乗換", "乗り換え"] {
        assert_eq!(find(&words[0], spelling)["headword"], "のりかえ");
    }
}

#[test]
fn lines_and_routes_say_which_trains_stop_where() {
    let here = Path::new(".");
    let network = json_lines(here, "network");
    let odakyu = find(&network[0], "小田急線");
    let stops = |kind| find(&odakyu["services"], kind)["stops"].as_array().unwrap();
    assert_eq!(odakyu["company"], "小田急");
    assert_eq!(stops("快速急行")[..3], ["新宿", "代々木上原", "下北沢"]);
    assert!(stops("各駅停車").contains(&json!("豪徳寺")));

    let route = &json_lines(here, "route Shinjuku Gotokuji")[0];
    let leg = &route["legs"][0];
    assert_eq!((&leg["service"], &leg["minutes"]), (&json!("各駅停車"), &route["minutes"]));
    assert_eq!((&route["fare"], &route["ordinary"]), (&json!(200), &json!(null)));
}

#[test]
fn check_gives_each_faulty_file_its_line() {
    let dir = tempdir().unwrap();
    let level = store::Resources::locate_content().unwrap().read("data/levels/001.json").unwrap();
    fs::write(dir.path().join("good.json"), &level).unwrap();
    fs::write(dir.path().join("cut.json"), "{\n").unwrap();
    assert_eq!(run(dir.path(), "check good.json").0, 0);
    let (status, printed, _) = run(dir.path(), "check cut.json good.json gone.json");
    let files: Vec<_> = printed.lines().map(|line| line.split(':').next().unwrap()).collect();
    assert_eq!((status, files), (1, vec!["cut.json", "gone.json"]));
}

#[test]
fn the_games_own_data_keeps_every_rule() {
    let (status, printed, _) = run(Path::new("."), "check");
    assert_eq!(status, 0, "{printed}");
}

#[test]
fn check_knows_the_melodies_and_names_a_wrong_encoding() {
    let dir = tempdir().unwrap();
    let mut level: Value = serde_json::from_str(include_str!("level-version-1.json")).unwrap();
    for (melody, status) in [("extra1", 0), ("nosuch", 1)] {
        level["legs"][0]["melody"] = json!(melody);
        fs::write(dir.path().join("level.json"), level.to_string()).unwrap();
        assert_eq!(run(dir.path(), "check level.json").0, status, "{melody}");
    }
    fs::write(dir.path().join("shift-jis.json"), b"{\"station\": \"\x90\x5f\x93\x63\"}").unwrap();
    assert!(run(dir.path(), "check shift-jis.json").1.trim().ends_with("save it as UTF-8"));
}

#[test]
fn runs_follow_the_seeds_and_write_nothing_unless_told_to() {
    let dir = tempdir().unwrap();
    let runs = json_lines(dir.path(), "bot --level 001 --player oracle --seed 7 --runs 2");
    assert_eq!([&runs[0]["seed"], &runs[1]["seed"]], [7, 8]);
    assert_eq!(fs::read_dir(dir.path()).unwrap().count(), 0);

    let recorded = json_lines(dir.path(), "bot --level 001 --player oracle --seed 8 --record r");
    assert_eq!(recorded, runs[1..]);
    assert!(fs::read_to_string(dir.path().join("r")).unwrap().ends_with("\nlook\n"));

    json_lines(dir.path(), "bot --level 001 --player oracle --save-dir saves");
    assert_ne!(store::read_save(&dir.path().join("saves")).unwrap(), sim::Save::default());
}

#[test]
fn a_recording_names_its_game_on_the_first_line() {
    let dir = tempdir().unwrap();
    let level = store::Resources::locate_content().unwrap().read("data/levels/001.json").unwrap();
    fs::create_dir(dir.path().join("runs")).unwrap();
    fs::write(dir.path().join("runs/mine.json"), &level).unwrap();
    fs::write(dir.path().join("apart.json"), &level).unwrap();
    let apart = dir.path().canonicalize().unwrap().join("apart.json");
    for (what, start) in [
        ("--level 001", json!({"level": "001"})),
        ("--level runs/mine.json", json!({"level": "mine.json"})),
        ("--level apart.json", json!({"level": apart})),
        ("--trip Ueno 東京", json!({"trip": ["Ueno", "東京"]})),
    ] {
        let rest = "--player oracle --seed 7 --mode sign --record runs/run";
        json_lines(dir.path(), &format!("bot {what} {rest}"));
        let recording = fs::read_to_string(dir.path().join("runs/run")).unwrap();
        let first = recording.lines().next().unwrap();
        let header = first.strip_prefix("# metro-puzzle-jp-recording ").unwrap();
        let expected = json!({
            "version": 1, "start": start, "seed": 7, "mode": "sign", "lang": "en", "date": "2026-01-01",
        });
        assert_eq!(serde_json::from_str::<Value>(header).unwrap(), expected);
    }
}

#[test]
fn a_wrong_value_is_named_and_exits_with_2() {
    for (args, named) in [
        ("bot --player oracle", "--story"),
        ("bot --story --player nobody", "nobody"),
        ("bot --level 099 --player oracle", "099"),
        ("bot --story --player oracle --runs 0", "--runs"),
        ("bot --story --player oracle --runs 2 --record r", "--record"),
        ("words --all", "--anki"),
    ] {
        let (status, _, complaint) = run(tempdir().unwrap().path(), args);
        assert_eq!((status, complaint.contains(named)), (2, true), "{args}: {complaint}");
    }
}

#[test]
fn the_anki_export_says_when_it_finds_no_folder_or_no_save() {
    let dir = tempdir().unwrap();
    let (status, printed, complaint) = run(dir.path(), "words --anki --save-dir gone");
    assert_eq!((status, printed.as_str()), (1, ""));
    assert!(complaint.contains("no folder gone"), "{complaint}");
    let (status, printed, complaint) = run(dir.path(), "words --anki --all --save-dir gone");
    assert_eq!((status, printed.contains("出口")), (0, true));
    assert!(complaint.contains("no folder gone"), "{complaint}");
    let (status, _, complaint) = run(dir.path(), "words --anki --save-dir .");
    assert_eq!((status, complaint.contains("nothing is saved")), (0, true), "{complaint}");
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = command(Path::new("."), "words").stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

fn the_oracle_wins(level: &str) {
    let dir = tempdir().unwrap();
    fs::write(dir.path().join("level.json"), level).unwrap();
    assert_eq!(run(dir.path(), "check level.json").0, 0);
    let played = &json_lines(dir.path(), "bot --level level.json --player oracle")[0];
    assert_eq!((&played["outcome"], &played["stars"]), (&json!("won"), &json!(3)));
}

#[test]
fn a_level_file_of_version_1_still_plays() {
    the_oracle_wins(include_str!("level-version-1.json"));
}

#[test]
fn a_level_file_of_version_2_still_plays() {
    the_oracle_wins(include_str!("level-version-2.json"));
}

#[test]
fn the_levels_in_the_manual_play() {
    let pages = [
        include_str!("../../../../docs/developers/making-a-level.md"),
        include_str!("../../../../docs/developers/making-a-journey.md"),
    ];
    let blocks = pages.iter().flat_map(|page| page.split("```"));
    let examples: Vec<_> = blocks.filter_map(|block| block.strip_prefix("json")).collect();
    assert_eq!(examples.len(), 3);
    examples.into_iter().for_each(the_oracle_wins);
}
