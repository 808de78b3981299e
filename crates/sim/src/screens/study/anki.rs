//! Words as a text file that Anki imports without asking anything.

use std::cmp::Reverse;

use super::example::{Example, examples};
use crate::base::order::Order;
use crate::base::text::{Blanks, Lang, Text, fill};
use crate::content::Content;
use crate::language::{Knowledge, Topic, Word};

pub(super) const FILE_NAME: &str = "metro-puzzle-jp-anki.txt";

const DECK: &str = "Metro Puzzle JP";

/// What Anki calls its note type Basic, in each of its languages. It passes over the names that a
/// collection lacks and takes the last that it has.
const NOTE_TYPES: &str = include_str!("anki-note-types.txt");

/// Anki matches notes by their guid, so a later export updates these and leaves alone any note of
/// the player's own that has the same front. Older versions create a deck only if a column names it.
const COLUMNS: &str = "\
#tags column:3
#guid column:4
#deck column:5
#if matches:update current
";

/// One note for each word that has been met, or for every word, the most common first.
pub fn anki_file(content: &Content, met: Option<&Knowledge>, lang: Lang) -> String {
    let is_wanted = |(_, word): &(_, &Word)| met.is_none_or(|met| met.has_met(word));
    let mut words: Vec<_> = content.dictionary.iter().filter(is_wanted).collect();
    words.order_by(|(_, word)| Reverse(word.common));
    let examples = examples(content, lang);

    let mut file = Vec::from(headers());
    let mut writer =
        csv::WriterBuilder::new().delimiter(b'\t').comment(Some(b'#')).from_writer(&mut file);
    for (id, word) in words {
        let back = back(word, examples.get(&id), content, lang);
        // Writing records of one length to memory cannot fail.
        let _ = writer.write_record(note(word, back));
    }
    drop(writer);
    String::from_utf8_lossy(&file).into_owned()
}

fn headers() -> String {
    let note_types: String = NOTE_TYPES.lines().map(|name| format!("#notetype:{name}\n")).collect();
    format!("#separator:Tab\n#html:false\n{note_types}#deck:{DECK}\n{COLUMNS}")
}

/// The meaning, the reading, any other spellings and a sign.
fn back(word: &Word, example: Option<&Example>, content: &Content, lang: Lang) -> String {
    let say = |text, blanks: &Blanks| fill(content.texts.say(lang, text), blanks);
    let mut parts = vec![format!("{} – {} ({})", word.meaning(lang), word.kana, word.romaji)];
    if !word.also.is_empty() {
        parts.push(say(Text::ExampleAlso, &[("spellings", &word.also.join(", "))]));
    }
    if let Some(Example { ja, translation }) = example {
        parts.push(say(Text::ExampleSign, &[("ja", ja), ("translation", translation)]));
    }
    parts.join(" · ")
}

fn note(word: &Word, back: String) -> [String; 5] {
    [
        word.ja.clone(),
        back,
        format!("metro-puzzle-jp::{}", topic_name(word.topic)),
        format!("metro-puzzle-jp:{}", word.saved_as()),
        DECK.into(),
    ]
}

/// In tags.
const fn topic_name(topic: Topic) -> &'static str {
    match topic {
        Topic::Way => "way",
        Topic::Tickets => "tickets",
        Topic::Trains => "trains",
        Topic::Buses => "buses",
        Topic::Airport => "airport",
        Topic::Notices => "notices",
        Topic::Facilities => "facilities",
        Topic::Town => "town",
        Topic::Grammar => "grammar",
        Topic::Station => "station",
        Topic::Line => "line",
        Topic::Place => "place",
    }
}
