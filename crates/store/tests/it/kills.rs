//! Killing a process while it saves.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use sim::rng::Seed;
use store::SaveFile;

use crate::with_points;

const FOLDER: &str = "SAVE_UNTIL_KILLED";

#[test]
#[ignore = "a soak of about a minute"]
fn a_thousand_kills_lose_no_completed_save() {
    if let Some(dir) = env::var_os(FOLDER) {
        save_until_killed(SaveFile::open(dir.as_ref()).0);
    }
    let (dir, mut rng) = (tempfile::tempdir().unwrap(), Seed(1).rng("kills"));
    let mut caught_writing = 0;
    for _ in 0..1000 {
        let mut saver = Command::new(env::current_exe().unwrap())
            .args(["--ignored", "--nocapture", "a_thousand_kills"])
            .env(FOLDER, dir.path())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let reports = BufReader::new(saver.stderr.take().unwrap()).lines();
        let mut completed = reports.filter_map(|line| line.unwrap().parse::<u32>().ok());
        let first = completed.next().unwrap();
        thread::sleep(Duration::from_micros(rng.below(20_000).into()));
        saver.kill().unwrap();
        saver.wait().unwrap();

        let last = completed.last().unwrap_or(first);
        caught_writing += u32::from(dir.path().join("save.draft").exists());
        let (file, trouble) = SaveFile::open(dir.path());
        assert!(trouble.is_none(), "{trouble:?}");
        assert!([last, last + 1].contains(&file.save().japanese.points), "after save {last}");
    }
    println!("{caught_writing} of 1000 kills came in the middle of a write");
    assert!(caught_writing > 100);
}

fn save_until_killed(mut file: SaveFile) -> ! {
    loop {
        let points = file.save().japanese.points + 1;
        file.write(&with_points(points)).unwrap();
        eprintln!("{points}");
    }
}
