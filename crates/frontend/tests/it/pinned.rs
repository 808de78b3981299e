//! What version 1.0.0 made still plays and opens. `pinned/README.md` says what there is.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Parser;
use commands::script::{Script, Step};
use commands::{Setup, Summary, What};
use serde::Deserialize;
use serde_json::json;
use sim::edition::Edition;
use sim::network::Itinerary;
use sim::{Content, Game, Input, Options, Save, Start};

use crate::{CONTENT, options};

pub fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../pinned").join(name)
}

/// One line of `outcomes.jsonl`.
#[derive(Debug, Deserialize)]
pub struct Recording {
    #[serde(rename = "recording")]
    pub name: String,
    flags: String,
    outcome: String,
    stars: u32,
    reached: Option<u32>,
}

#[derive(Parser)]
#[command(no_binary_name = true)]
struct Flags {
    #[command(flatten)]
    what: What,
    #[command(flatten)]
    setup: Setup,
}

impl Recording {
    pub fn all() -> Vec<Self> {
        let lines = fs::read_to_string(path("outcomes.jsonl")).unwrap();
        lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub fn of_levels() -> Vec<Self> {
        Self::all().into_iter().filter(|it| it.flags.starts_with("--level")).collect()
    }

    pub fn options(&self) -> Options {
        let flags = Flags::parse_from(self.flags.split(' '));
        let start = flags.what.start(&mut Content::clone(&CONTENT)).unwrap();
        flags.setup.over(options(start))
    }

    /// One for each tick.
    pub fn inputs(&self) -> impl Iterator<Item = Input> + use<> {
        let file = File::open(path("recordings").join(&self.name)).unwrap();
        Script::new(&self.name, file).flat_map(|step| match step.unwrap() {
            Step::Play(input, ticks) => vec![input; ticks as usize],
            _ => Vec::new(),
        })
    }

    fn replay(&self, content: &Arc<Content>) -> Game {
        let mut game = Game::new(Arc::clone(content), Save::default(), &self.options()).unwrap();
        for input in self.inputs() {
            game.step(input);
        }
        game
    }

    fn ends_as_it_did(&self, content: &Arc<Content>) -> bool {
        let now = json!(self.replay(content).tally().cloned().map(Summary::from));
        [&now["outcome"], &now["stars"], &now["reached"]]
            == [&json!(self.outcome), &json!(self.stars), &json!(self.reached)]
    }
}

fn changed(recordings: &[Recording], content: &Arc<Content>) -> Vec<String> {
    let changed = recordings.iter().filter(|it| !it.ends_as_it_did(content));
    changed.map(|it| it.name.clone()).collect()
}

#[test]
fn every_recording_ends_as_it_did() {
    let recordings = Recording::all();
    assert_eq!(recordings.len(), (10 * 2 + 2) * 20);
    assert_eq!(changed(&recordings, &CONTENT), [""; 0]);
}

#[test]
fn the_released_level_files_open_and_play_as_they_did() {
    let mut content = Content::clone(&CONTENT);
    content.levels = fs::read_dir(path("levels"))
        .unwrap()
        .map(|file| Arc::new(store::read_level(&file.unwrap().path(), &content).unwrap()))
        .collect();
    content.levels.sort_by(|a, b| a.id.cmp(&b.id));
    assert_eq!(content.levels.len(), 10);

    let mut first_seeds = Recording::of_levels();
    first_seeds.retain(|it| it.name.ends_with("/00.txt"));
    assert_eq!(first_seeds.len(), 10 * 2);
    assert_eq!(changed(&first_seeds, &Arc::new(content)), [""; 0]);
}

#[test]
fn a_levels_trains_make_the_stops_that_their_lines_were_released_with() {
    let Content { network, dictionary, .. } = &**CONTENT;
    let released = network.lines().filter(|(_, line)| line.since == Edition::FIRST);
    let listed = released.map(|(id, line)| {
        let [first, second] = [0, 1].map(|at| line.stops[at].station);
        let train = Itinerary::new(network, id, first, second).unwrap();
        let stops = [first].into_iter().chain(train.calls().iter().map(|call| call.station));
        let names: Vec<_> = stops.map(|stop| dictionary[stop].saved_as()).collect();
        format!("{}: {}", line.id, names.join(" "))
    });
    let pinned = fs::read_to_string(path("lists/lines.txt")).unwrap();
    assert_eq!(listed.collect::<Vec<_>>(), pinned.lines().collect::<Vec<_>>());
}

#[test]
fn starting_the_game_changes_nothing_in_the_released_save() {
    let save = store::read_save(&path("")).unwrap();
    assert_ne!(save, Save::default());
    let game = Game::new(Arc::clone(&CONTENT), save.clone(), &options(Start::Title)).unwrap();
    assert_eq!(*game.save(), save);
}

#[test]
fn every_word_of_the_released_save_is_still_known_met_or_due_under_its_spelling() {
    let file: serde_json::Value =
        serde_json::from_str(&fs::read_to_string(path("save.json")).unwrap()).unwrap();
    let spellings = |list: &str| {
        file["japanese"][list].as_array().unwrap().iter().map(|ja| ja.as_str().unwrap())
    };
    let reviewed = file["reviews"]["words"].as_object().unwrap().keys().map(String::as_str);
    for ja in spellings("known").chain(spellings("met")).chain(reviewed) {
        let word = &CONTENT.dictionary[CONTENT.dictionary.find(ja).unwrap()];
        assert_eq!(word.saved_as(), ja);
    }
}
