//! `cargo xtask listen`: samples of speech with their kana, to measure how well it is understood.

use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::sync::Arc;

use bots::{Bot, Player};
use frontend::audio;
use sim::rng::Seed;
use sim::settings::{Mode, Volumes};
use sim::utterance::{Speaker, Utterance};
use sim::{Ambience, Content, Event, Game, Input, Key, Save, Start};
use store::Resources;

const ANNOUNCEMENTS: usize = 40;
const WORDS: usize = 100;
const SEED: u64 = 1;
/// The mix is played from this many ticks before an announcement, so that loops have faded in.
const RUN_UP: usize = 60;

type Tick = (Vec<Event>, Ambience);

pub fn run(folder: &Path) -> anyhow::Result<()> {
    let resources = Resources::locate()?;
    let content = Arc::new(resources.content()?);
    fs::create_dir_all(folder)?;
    words(&content, &resources, folder)?;
    announcements(&content, &resources, folder)
}

fn words(content: &Content, resources: &Resources, folder: &Path) -> anyhow::Result<()> {
    let voice = audio::load_voice(resources)?;
    let mut words: Vec<_> = content.dictionary.iter().collect();
    Seed(SEED).rng("words").shuffle(&mut words);
    let mut list = String::new();
    for (number, (id, word)) in words.into_iter().take(WORDS).enumerate() {
        let utterance = content.utter(&id.into(), Speaker::Teacher);
        let file = format!("word-{number}.wav");
        audio::write_wav(&folder.join(&file), voice.speak(&utterance))?;
        writeln!(list, "{file}\t{}\t{}", kana(&utterance), word.ja)?;
    }
    Ok(fs::write(folder.join("words.tsv"), list)?)
}

fn announcements(
    content: &Arc<Content>,
    resources: &Resources,
    folder: &Path,
) -> anyhow::Result<()> {
    let ticks = unhurried_story(content)?;
    let mut whole: Vec<_> =
        (RUN_UP..ticks.len()).filter_map(|at| Some((at, announced_whole(&ticks[at..])?))).collect();
    Seed(SEED).rng("announcements").shuffle(&mut whole);
    let mut list = String::new();
    for (number, (at, utterance)) in whole.into_iter().take(ANNOUNCEMENTS).enumerate() {
        let played = &ticks[at - RUN_UP..at + utterance.lasts().0 as usize];
        let mix = audio::render(resources, Volumes::default(), played.iter().cloned())?;
        let run_up = mix.len() / played.len() * RUN_UP;
        let file = format!("announcement-{number}.wav");
        audio::write_wav(&folder.join(&file), mix.into_iter().skip(run_up))?;
        writeln!(list, "{file}\t{}", kana(utterance))?;
    }
    Ok(fs::write(folder.join("announcements.tsv"), list)?)
}

/// The tourist's way through the story, but sitting out every ride.
fn unhurried_story(content: &Arc<Content>) -> anyhow::Result<Vec<Tick>> {
    let options = bots::options(Start::Title, SEED, Mode::Sign);
    let mut save = Save::default();
    save.settings.assists.no_time_limits = true;
    let mut game = Game::new(Arc::clone(content), save, &options)?;
    let mut bot = Bot::new(Player::Tourist, &options);
    let mut ticks = Vec::new();
    while let Some(input) = bot.decide(&game) {
        let hurries = input == Key::Right.into() && game.view().screen.name() == "ride";
        let events = game.step(if hurries { Input::default() } else { input }).to_vec();
        ticks.push((events, game.ambience()));
    }
    Ok(ticks)
}

/// What a loudspeaker begins to say in the first tick, if nothing cuts it off.
fn announced_whole(ticks: &[Tick]) -> Option<&Utterance> {
    let utterance = ticks[0].0.iter().find_map(|event| match event {
        Event::Say { utterance, .. } => Some(utterance),
        _ => None,
    })?;
    let mut meanwhile = ticks.get(1..utterance.lasts().0 as usize)?.iter().flat_map(|it| &it.0);
    let is_cut = meanwhile.any(|event| matches!(event, Event::Say { .. } | Event::Hush));
    let is_announced = matches!(utterance.speaker(), Speaker::Platform | Speaker::Carriage);
    (is_announced && !is_cut).then_some(utterance)
}

fn kana(utterance: &Utterance) -> String {
    utterance.to_string().replace(['\'', '/'], "")
}
