//! A save that is a link into a folder which is synced.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::PathBuf;

use store::{SaveFile, Trouble, read_save};
use tempfile::{TempDir, tempdir};

use crate::{put, with_points};

/// The game's folder, whose save and backup link to those in `cloud`, which is not made.
fn linked() -> (TempDir, PathBuf, PathBuf) {
    let top = tempdir().unwrap();
    let (game, cloud) = (top.path().join("game"), top.path().join("cloud"));
    fs::create_dir(&game).unwrap();
    symlink("../second-link", game.join("save.json")).unwrap();
    symlink("cloud/save.json", top.path().join("second-link")).unwrap();
    symlink(cloud.join("save.backup.json"), game.join("save.backup.json")).unwrap();
    (top, game, cloud)
}

#[test]
fn saving_writes_through_the_links_and_keeps_them() {
    let (_top, game, cloud) = linked();
    fs::create_dir(&cloud).unwrap();
    for points in [1, 2] {
        SaveFile::open(&game).0.write(&with_points(points)).unwrap();
        assert_eq!(read_save(&cloud).unwrap(), with_points(points));
    }
    assert!(game.join("save.json").is_symlink() && game.join("save.backup.json").is_symlink());
    assert_eq!(fs::read_dir(&cloud).unwrap().count(), 2, "the save and its backup");
}

#[test]
fn a_damaged_save_is_restored_behind_its_link() {
    let (_top, game, cloud) = linked();
    SaveFile::open(&cloud).0.write(&with_points(5)).unwrap();
    put(&cloud, "save.json", "{");
    assert!(matches!(SaveFile::open(&game).1, Some(Trouble::Restored { .. })));
    assert!(game.join("save.json").is_symlink());
    assert_eq!(read_save(&cloud).unwrap(), with_points(5));
}

#[test]
fn a_save_whose_drive_comes_late_is_not_written_over() {
    let (_top, game, cloud) = linked();
    let (mut file, trouble) = SaveFile::open(&game);
    assert!(trouble.unwrap().to_string().contains("cloud/save.json, whose folder is missing"));
    SaveFile::open(&cloud).0.write(&with_points(5)).unwrap();
    file.write(&with_points(1)).unwrap();
    assert_eq!(read_save(&game).unwrap(), with_points(5));
}
