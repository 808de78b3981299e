//! Resources and level files as people leave them.

use std::fs;

use sim::Faults;
use store::{Exports, Resources, read_level};
use tempfile::{TempDir, tempdir};

use crate::{from_notepad, put};

const LEVEL: &str = "data/levels/001.json";

/// The game's data, with one level.
fn copy() -> (TempDir, Resources) {
    let (dir, real) = (tempdir().unwrap(), Resources::locate().unwrap());
    for name in [real.list("data"), real.list("text")].concat() {
        if name == LEVEL || !name.starts_with("data/levels/") {
            put(dir.path(), &name, real.read(&name).unwrap());
        }
    }
    let resources = Resources::in_folder(dir.path()).unwrap();
    (dir, resources)
}

fn complaint<T: std::fmt::Debug>(result: Result<T, Faults>) -> String {
    result.unwrap_err().to_string()
}

#[test]
fn another_programs_resources_do_not_count() {
    let dir = tempdir().unwrap();
    put(dir.path(), "data/network.json", "{}");
    assert!(Resources::in_folder(dir.path()).is_none());
}

#[test]
fn a_folder_with_no_pictures_has_the_games_own_and_one_with_any_has_only_those() {
    let (dir, resources) = copy();
    let own = Resources::locate().unwrap().list("sprites");
    assert!(!own.is_empty() && resources.pictures().list("sprites") == own);
    put(dir.path(), "sprites/ui/mine.json", "{}");
    assert_eq!(resources.pictures().list("sprites"), ["sprites/ui/mine.json"]);
}

#[test]
fn a_level_edited_in_notepad_is_the_same_level() {
    let (dir, resources) = copy();
    let clean = resources.content().unwrap();
    let path = dir.path().join(LEVEL);
    for edited in from_notepad(&fs::read_to_string(&path).unwrap()) {
        put(dir.path(), LEVEL, edited);
        let same = |level| format!("{level:?}") == format!("{:?}", clean.levels[0]);
        assert!(same(read_level(&path, &clean).unwrap()));
        assert!(same(resources.content().unwrap().levels[0].as_ref().clone()));
    }
}

#[test]
fn a_level_copied_from_a_web_page_is_the_same_level() {
    let (dir, resources) = copy();
    let level = || format!("{:?}", resources.content().unwrap().levels[0]);
    let (clean, text) = (level(), fs::read_to_string(dir.path().join(LEVEL)).unwrap());
    put(dir.path(), LEVEL, text.replace(' ', "\u{a0}"));
    assert_eq!(level(), clean);
}

#[test]
fn litter_beside_the_data_is_passed_over() {
    let (dir, resources) = copy();
    for litter in ["._001.json", "001.json~", "Thumbs.db"] {
        put(dir.path(), &format!("data/levels/{litter}"), [0xff, 0]);
    }
    assert_eq!(resources.content().unwrap().levels.len(), 1);
}

#[test]
fn a_bad_resource_is_named_with_the_cause() {
    let (dir, resources) = copy();
    put(dir.path(), LEVEL, b"{\"id\": \"\xe5\"}");
    let message = complaint(resources.content());
    assert!(message.starts_with(LEVEL) && message.contains("UTF-8"), "{message}");

    put(dir.path(), LEVEL, vec![b' '; (4 << 20) + 1]);
    assert_eq!(
        complaint(resources.content()),
        format!("{LEVEL}: file: the file is larger than 4 MiB")
    );

    fs::remove_file(dir.path().join(LEVEL)).unwrap();
    fs::remove_file(dir.path().join("data/network.json")).unwrap();
    assert_eq!(complaint(resources.content()), "data/network.json: resources: the file is missing");
}

#[test]
fn an_export_stays_in_its_folder_whatever_it_is_called() {
    let dir = tempdir().unwrap();
    let path = Exports::to(dir.path()).write("../a:b.txt", b"x").unwrap();
    assert_eq!(path, dir.path().join("..-a-b.txt"));
    assert_eq!(fs::read(path).unwrap(), b"x");
}
