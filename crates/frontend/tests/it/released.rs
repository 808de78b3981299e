//! A program written against version 1.0.0. When this stops compiling, mend the crate and not the test.

use std::fs;
use std::sync::Arc;

use bots::{Bot, Player, Playthrough};
use clap::Parser;
use commands::{Setup, Summary, What};
use frontend::Session;
use frontend::gfx::Art;
use sim::rng::Seed;
use sim::settings::Mode;
use sim::{Game, Input, Keys, Options, Outcome, Start};
use store::{Exports, Resources, SaveFile};
use tempfile::tempdir;

/// The root exports that the tests below do not name.
#[expect(unused_imports, reason = "that they can be imported is the test")]
mod the_rest {
    use bots::{arcade as _, campaign as _, minigames, trip as _};
    use commands::{Fingerprint, WrongValue, exit_status, one_of, script, warn};
    use frontend::{Look, audio, draw, input as _, window};
    use sim::{
        Ambience, Content, Cue, Event, Fault, Faults, Files, Key, Music, Save, ScreenView,
        StartError, Tally, View, arcade, campaign, input, kit, language, level, minigame, network,
        party, reply, run, station, study, text, train, trip, units,
    };
    use store::{
        ResourceError, SaveError, Trouble, decoded, default_save_dir, parse_save, read_level,
    };
}

#[derive(Parser)]
#[command(no_binary_name = true)]
struct Flags {
    #[command(flatten)]
    what: What,
    #[command(flatten)]
    setup: Setup,
}

#[test]
fn a_level_file_is_started_played_and_shown() {
    let (dir, resources) = (tempdir().unwrap(), Resources::locate().unwrap());
    let file = dir.path().join("mine.json");
    fs::write(&file, resources.read("data/levels/001.json").unwrap()).unwrap();
    let flags = Flags::parse_from(["--level", file.to_str().unwrap()]);

    let mut content = resources.content().unwrap();
    let story = content.levels.clone();
    let start = flags.what.start(&mut content).unwrap();
    let Start::Level(id) = &start else { panic!("not a level: {start:?}") };
    let listed = content.levels.iter().find(|level| level.id == *id).unwrap();
    assert!(Arc::ptr_eq(listed, content.level(id).unwrap()));
    assert!(!story.iter().any(|level| Arc::ptr_eq(level, listed)));

    let (content, options) = (Arc::new(content), bots::options(start, 0, Mode::List));
    let save = store::read_save(dir.path()).unwrap();
    let played = bots::play(&content, save.clone(), &options, Player::Oracle, |_, _, _| {});
    let Playthrough { tally, .. } = played.unwrap();
    assert_eq!(Summary::from(tally).outcome, Outcome::Won);

    let game = Game::new(content, save, &options).unwrap();
    let mut session = Session::new(game, Art::load(&resources).unwrap());
    session.save_to(SaveFile::open(dir.path()).0);
    session.export_to(Exports::to(dir.path()));
    session.step(Input { held: Keys::NONE, typed: None, interrupted: false });
    assert!(session.game().run().is_some());
    assert!(Bot::new(Player::Oracle, &options).decide(session.game()).is_some());
}

#[test]
fn any_year_of_four_digits_is_a_date() {
    let today = Options::default().today;
    let defaults = Options { start: Start::Title, seed: Seed(0), lang: None, mode: None, today };
    let flags = Flags::parse_from(["--date", "0999-01-01"]);
    assert_eq!(flags.setup.over(defaults).today.to_string(), "0999-01-01");
    assert!(Flags::try_parse_from(["--date", "999-01-01"]).is_err());
}
