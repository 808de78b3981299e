//! What the player sees when the disk misbehaves.

use std::io::ErrorKind;

use sim::text::Lang;
use sim::{Options, Save, Start};
use store::{SaveError, SaveFile, Trouble};

use crate::{options, session};

fn troubles() -> [Trouble; 7] {
    let kept_as = || "save.damaged-1.json".into();
    [
        Trouble::Restored { kept_as: kept_as(), cause: SaveError::NoVersion },
        Trouble::StartedOver { kept_as: kept_as(), cause: SaveError::NoVersion },
        Trouble::Untouchable(SaveError::Newer(2)),
        Trouble::Untouchable(SaveError::Io(ErrorKind::PermissionDenied.into())),
        Trouble::InUse,
        Trouble::NotWritten(ErrorKind::StorageFull.into()),
        Trouble::NotWritten(ErrorKind::ReadOnlyFilesystem.into()),
    ]
}

#[test]
fn every_trouble_has_a_message_of_its_own_that_fits() {
    let mut messages = std::collections::BTreeSet::new();
    for lang in Lang::ALL {
        for trouble in troubles() {
            let mut session =
                session(Save::default(), &Options { lang: Some(lang), ..options(Start::Title) });
            session.report(&trouble);
            let message = session.game().view().banner.unwrap().to_owned();
            assert!(!message.starts_with("disk.") && !message.contains('{'), "{message}");
            assert_eq!(session.look().faults, [""; 0]);
            assert!(messages.insert(message));
        }
    }
}

#[test]
fn the_game_plays_on_when_it_cannot_save() {
    let dir = tempfile::tempdir().unwrap();
    let mut session = session(Save::default(), &options(Start::Level("001".into())));
    session.save_to(SaveFile::open(dir.path()).0);
    std::fs::create_dir(dir.path().join("save.draft")).unwrap();
    session.play("press f11\nwait 60").unwrap();
    assert!(session.game().view().banner.unwrap().starts_with("Could not save"));
    assert!(session.game().run().is_some());
}

#[test]
fn an_export_is_written_and_its_place_is_shown_however_long() {
    let top = tempfile::tempdir().unwrap();
    let dir = top.path().join("Åsa/ゲーム/".repeat(8));
    let save = store::parse_save(include_str!("../../../store/tests/it/save-version-1.json"));
    let mut session = session(save.unwrap(), &options(Start::Title));
    session.export_to(store::Exports::to(&dir));
    session.play("press enter l up up enter").unwrap();
    let file = std::fs::read_dir(&dir).unwrap().next().unwrap().unwrap().path();
    assert!(std::fs::read_to_string(&file).unwrap().contains("改札"));
    assert_eq!(session.game().view().banner.unwrap(), format!("Saved as {}", file.display()));
    assert_eq!(session.look().faults, [""; 0]);
}
