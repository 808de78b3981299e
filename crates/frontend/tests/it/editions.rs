//! A level of version 1 plays the same however much is added to the dictionary and the notices.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde_json::{Value, json};
use sim::edition::Edition;
use sim::language::{Japanese, Topic};
use sim::{Content, Game, Input, Key, Save, Start};
use store::Resources;

use crate::pinned::{self, Recording};
use crate::{CONTENT, options};

const WORDS: &str = "data/jp-dictionary.json";
const NOTICES: &str = "data/notices.json";

/// The game's content, with rows added to the end of some of its lists.
fn content_with(added: [(&str, Vec<Value>); 2]) -> Arc<Content> {
    let resources = Resources::locate().unwrap();
    let names = ["data", "text"].into_iter().flat_map(|folder| resources.list(folder));
    let text = |name: &str| String::from_utf8(resources.read(name).unwrap()).unwrap();
    let mut files: BTreeMap<_, _> = names.map(|name| (name.clone(), text(&name))).collect();
    for (name, rows) in added {
        let mut list: Vec<Value> = serde_json::from_str(&files[name]).unwrap();
        list.extend(rows);
        files.insert(name.into(), json!(list).to_string());
    }
    Arc::new(Content::load(&files.into_iter().collect()).unwrap())
}

/// Words that would be drawn if they could: one like each that there is, and some that swallow two.
fn tempting_words(since: u8) -> Vec<Value> {
    let dictionary = &CONTENT.dictionary;
    let twins =
        dictionary.words_in(Edition::FIRST).map(|(_, word)| (format!("{}駅", word.ja), word.topic));
    let pairs = |text: &Japanese| {
        let words: Vec<_> = text.words().map(|word| dictionary[word].ja.as_str()).collect();
        Vec::from_iter(words.windows(2).map(<[&str]>::concat))
    };
    let joined = CONTENT.notices.iter().flat_map(|notice| pairs(&notice.text));
    let joined = joined.chain(["発車まで".into(), "到着まで".into()]).map(|ja| (ja, Topic::Way));
    let mut words: BTreeMap<_, _> = twins.chain(joined).collect();
    // These are worded from the whole dictionary, and no rule of a level depends on them.
    let read = |name| Resources::locate().unwrap().read(&format!("data/{name}.json")).unwrap();
    let worded = ["announcements", "examples", "reading-test", "amenities"].map(read).concat();
    let worded = String::from_utf8(worded).unwrap();
    words.retain(|ja, _| dictionary.find(ja).is_err() && !worded.contains(ja));
    let row = |(ja, topic)| json!({"ja": ja, "kana": "あ", "romaji": "a", "en": ja, "sv": ja, "common": 100, "topic": topic, "since": since});
    words.into_iter().map(row).collect()
}

fn tempting_notices(since: u8) -> Vec<Value> {
    let venues: BTreeSet<_> =
        CONTENT.notices.iter().map(|it| json!(it.venue).to_string()).collect();
    let row = |venue: String| json!({"ja": "出口 方面", "en": "New", "sv": "Ny", "place": venue.trim_matches('"'), "since": since});
    venues.into_iter().map(row).collect()
}

fn enlarged(since: u8) -> Arc<Content> {
    content_with([(WORDS, tempting_words(since)), (NOTICES, tempting_notices(since))])
}

/// The whole state, now and then during a recording of each level and during a guess.
fn hashes(content: &Arc<Content>) -> Vec<u64> {
    let recordings =
        Recording::of_levels().into_iter().filter(|it| it.name.ends_with("sign/00.txt"));
    let mut plays: Vec<_> =
        recordings.map(|it| (it.options(), Vec::from_iter(it.inputs()))).collect();
    let to_a_guess =
        [vec![Key::Right.into(); 40], vec![Input::default(); 40], vec![Key::Enter.into(); 60]];
    plays.push((options(Start::Level("001".into())), to_a_guess.concat()));

    let mut hashes = Vec::new();
    let mut screens = BTreeSet::new();
    for (options, inputs) in plays {
        let mut game = Game::new(Arc::clone(content), Save::default(), &options).unwrap();
        for second in inputs.chunks(60) {
            second.iter().for_each(|&input| _ = game.step(input));
            hashes.push(game.hash());
            screens.insert(game.view().screen.name());
        }
    }
    assert!(screens.is_superset(&["machine", "ride", "guess"].into()), "{screens:?}");
    hashes
}

#[test]
fn later_entries_change_nothing_in_the_released_levels() {
    let released = hashes(&CONTENT);
    assert!(hashes(&enlarged(2)) == released);
    assert!(hashes(&enlarged(1)) != released, "the same entries in the first edition must matter");
}

fn released(list: &str) -> Vec<String> {
    let text = std::fs::read_to_string(pinned::path("lists").join(list)).unwrap();
    text.lines().map(String::from).collect()
}

#[test]
fn the_first_edition_is_the_released_words_in_their_places() {
    let released = released("words.txt");
    let first = CONTENT.dictionary.words_in(Edition::FIRST).map(|(_, word)| word.saved_as());
    assert_eq!(Vec::from_iter(first), released);
    for (spelling, (id, _)) in released.iter().zip(CONTENT.dictionary.iter()) {
        assert_eq!(CONTENT.dictionary.find(spelling).unwrap(), id, "{spelling}");
    }
}

#[test]
fn the_first_edition_is_the_released_notices_in_their_places() {
    let first = CONTENT.notices.iter().filter(|notice| notice.since == Edition::FIRST);
    let released = released("notices.txt");
    let found = released.iter().map(|spelling| &CONTENT.notices.find(spelling).unwrap().ja);
    assert_eq!(Vec::from_iter(found), Vec::from_iter(first.map(|notice| &notice.ja)));
}
