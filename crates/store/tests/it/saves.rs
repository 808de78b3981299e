//! What can happen to a save.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use sim::Save;
use store::{SaveError, SaveFile, Trouble, read_save};
use tempfile::{TempDir, tempdir};

use crate::{from_notepad, put, with_points};

fn saved(points: u32) -> TempDir {
    let dir = tempdir().unwrap();
    SaveFile::open(dir.path()).0.write(&with_points(points)).unwrap();
    dir
}

fn holding(json: &Value) -> TempDir {
    let dir = tempdir().unwrap();
    put(dir.path(), "save.json", json.to_string());
    dir
}

fn bytes(dir: &Path, name: &str) -> Vec<u8> {
    fs::read(dir.join(name)).unwrap()
}

fn json_in(dir: &Path) -> Value {
    serde_json::from_slice(&bytes(dir, "save.json")).unwrap()
}

fn opens_cleanly(dir: &Path) -> SaveFile {
    let (file, trouble) = SaveFile::open(dir);
    assert!(trouble.is_none(), "{trouble:?}");
    file
}

#[test]
fn a_save_comes_back_from_a_folder_that_did_not_exist() {
    let top = tempdir().unwrap();
    let dir = top.path().join("Åsa/ゲーム");
    opens_cleanly(&dir).write(&with_points(3)).unwrap();
    assert_eq!(opens_cleanly(&dir).save(), &with_points(3));
    assert_eq!(json_in(&dir)["version"], 1);
}

#[test]
fn a_damaged_save_is_set_aside_unchanged_and_the_backup_takes_over() {
    let dir = saved(7);
    let dir = dir.path();
    let good = bytes(dir, "save.json");
    let too_large = [good.clone(), vec![b' '; 4 << 20]].concat();
    let too_deep = "[".repeat(100_000);
    let wrong_type = br#"{"version": 1, "japanese": {"points": -1}}"#;
    let damages: [&[u8]; 9] = [
        b"",
        &good[..good.len() / 2],
        &[0; 512],
        b"\xe5\xe4\xf6",
        b"{}",
        b"[1]",
        wrong_type,
        too_deep.as_bytes(),
        &too_large,
    ];
    for (n, damage) in (1..).zip(damages) {
        put(dir, "save.json", damage);
        let (file, trouble) = SaveFile::open(dir);
        let Some(Trouble::Restored { kept_as, .. }) = trouble else { panic!("{n}: {trouble:?}") };
        assert_eq!(kept_as, format!("save.damaged-{n}.json"));
        assert_eq!(bytes(dir, &kept_as), damage);
        assert_eq!(file.save(), &with_points(7));
        assert_eq!(read_save(dir).unwrap(), with_points(7), "the repair is on the disk at once");
    }
}

#[test]
fn with_no_good_backup_the_game_starts_over() {
    let dir = saved(7);
    put(dir.path(), "save.json", "{");
    put(dir.path(), "save.backup.json", "{");
    let (file, trouble) = SaveFile::open(dir.path());
    assert!(matches!(trouble, Some(Trouble::StartedOver { .. })), "{trouble:?}");
    assert_eq!(file.save(), &Save::default());
}

#[test]
fn a_newer_save_or_backup_is_never_written_over() {
    let newer = json!({"version": 2, "japanese": "a new shape"});
    for (name, save) in [("save.json", newer.to_string()), ("save.backup.json", "{".into())] {
        let dir = tempdir().unwrap();
        put(dir.path(), "save.json", &save);
        put(dir.path(), name, newer.to_string());
        let (mut file, trouble) = SaveFile::open(dir.path());
        assert!(matches!(trouble, Some(Trouble::Untouchable(SaveError::Newer(2)))), "{trouble:?}");
        file.write(&with_points(1)).unwrap();
        assert_eq!(bytes(dir.path(), name), newer.to_string().as_bytes());
        assert_eq!(bytes(dir.path(), "save.json"), save.as_bytes());
    }
}

#[test]
fn unknown_words_items_levels_and_fields_are_kept() {
    let dir = holding(&json!({
        "version": 1,
        "pets": ["cat"],
        "japanese": {"known": ["麒麟"]},
        "kit": {"items": ["hoverboard"]},
        "progress": {"cleared": {"999": {"stars": 2, "medal": "gold"}}},
    }));
    let mut file = opens_cleanly(dir.path());
    let mut save = file.save().clone();
    save.japanese.points = 5;
    file.write(&save).unwrap();
    let json = json_in(dir.path());
    assert_eq!(json["japanese"]["points"], 5);
    assert_eq!(json["pets"], json!(["cat"]));
    assert_eq!(json["japanese"]["known"], json!(["麒麟"]));
    assert_eq!(json["kit"]["items"], json!(["hoverboard"]));
    assert_eq!(json["progress"]["cleared"]["999"]["stars"], 2);
    assert_eq!(json["progress"]["cleared"]["999"]["medal"], "gold");
}

#[test]
fn an_unknown_field_does_not_bring_back_an_entry_that_the_game_removed() {
    let dir = holding(&json!({"version": 1, "progress": {"cleared": {"001": {"medal": "gold"}}}}));
    opens_cleanly(dir.path()).write(&Save::default()).unwrap();
    assert_eq!(read_save(dir.path()).unwrap(), Save::default());
}

#[test]
fn damaged_records_cost_nothing_else() {
    for records in [json!("junk"), json!({"zombies": [1, {}], "boxwars": -1})] {
        let dir = holding(&json!({"version": 1, "japanese": {"points": 4}, "records": records}));
        let save = opens_cleanly(dir.path()).save().clone();
        assert_eq!(Save { records: Default::default(), ..save }, with_points(4));
    }
}

#[test]
fn a_save_edited_in_notepad_reads_as_usual() {
    let dir = saved(9);
    for edited in from_notepad(&String::from_utf8(bytes(dir.path(), "save.json")).unwrap()) {
        put(dir.path(), "save.json", edited);
        assert_eq!(opens_cleanly(dir.path()).save(), &with_points(9));
    }
}

#[test]
fn a_word_with_its_voicing_mark_apart_is_the_same_word() {
    let knowing = |word| holding(&json!({"version": 1, "japanese": {"known": [word]}}));
    let (apart, joined) = (knowing("ハ\u{3099}ス"), knowing("バス"));
    assert_eq!(read_save(apart.path()).unwrap(), read_save(joined.path()).unwrap());
}

#[test]
fn only_the_first_of_two_copies_writes() {
    let dir = saved(1);
    let mut first = opens_cleanly(dir.path());
    let (mut second, trouble) = SaveFile::open(dir.path());
    assert!(matches!(trouble, Some(Trouble::InUse)), "{trouble:?}");
    assert_eq!(second.save(), &with_points(1));
    first.write(&with_points(2)).unwrap();
    drop(first);
    second.write(&with_points(3)).unwrap();
    assert_eq!(opens_cleanly(dir.path()).save(), &with_points(2));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_keeps_the_old_save_and_the_next_write_tries_again() {
    let dir = saved(1);
    let mut file = opens_cleanly(dir.path());
    std::os::unix::fs::symlink("/dev/full", dir.path().join("save.draft")).unwrap();
    let Err(Trouble::NotWritten(error)) = file.write(&with_points(2)) else { panic!("it fitted") };
    assert_eq!(error.kind(), std::io::ErrorKind::StorageFull);
    assert_eq!(read_save(dir.path()).unwrap(), with_points(1));
    file.write(&with_points(2)).unwrap();
    assert_eq!(read_save(dir.path()).unwrap(), with_points(2));
}

/// Whether `whole` has every value of `part`, in the same place.
fn includes(whole: &Value, part: &Value) -> bool {
    match (whole, part) {
        (_, Value::Object(part)) => part.iter().all(|(key, part)| includes(&whole[key], part)),
        (Value::Array(whole), Value::Array(part)) => {
            whole.len() == part.len() && whole.iter().zip(part).all(|(a, b)| includes(a, b))
        }
        (Value::Number(a), Value::Number(b)) if b.is_f64() => {
            a.as_f64().map(|a| a as f32) == b.as_f64().map(|b| b as f32)
        }
        _ => whole == part,
    }
}

/// Version 1.0.0 wrote the files. If this fails, add a migration and leave them alone.
#[test]
fn a_save_of_version_1_opens_whole() {
    for file in [include_str!("save-version-1.json"), include_str!("../../../../pinned/save.json")]
    {
        let opened = serde_json::to_value(store::parse_save(file).unwrap()).unwrap();
        let sections: serde_json::Map<_, _> = serde_json::from_str(file).unwrap();
        for (name, section) in sections.iter().filter(|(name, _)| *name != "version") {
            assert!(includes(&opened[name], section), "{name}");
        }
    }
}

#[test]
fn every_save_that_an_import_replaces_is_kept() {
    let dir = saved(1);
    let [first, second, third] = [1, 2, 3].map(|points| bytes(saved(points).path(), "save.json"));
    let mut file = opens_cleanly(dir.path());
    for imported in [&second, &second, &third] {
        file.import(imported).unwrap();
    }
    let names = ["save.replaced-1.json", "save.replaced-2.json"];
    assert_eq!(file.put_by(), names);
    assert_eq!(names.map(|name| bytes(dir.path(), name)), [first, second]);
    assert_eq!(file.save(), &with_points(3));
}
