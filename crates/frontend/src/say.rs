//! `--say`: a word or a sentence, spoken into a WAV file.

use std::path::Path;

use anyhow::Context;
use commands::WrongValue;
use frontend::audio;
use sim::utterance::Speaker;
use store::Resources;
use unicode_normalization::UnicodeNormalization;

/// In characters: about a minute of speech.
const LONGEST: usize = 300;

pub fn say(text: &str, file: &Path, resources: &Resources) -> anyhow::Result<()> {
    if text.chars().count() > LONGEST {
        return Err(WrongValue("--say: the text is longer than 300 characters").into());
    }
    let content = resources.content()?;
    let text = content.dictionary.split(&plainly_typed(text));
    let text = text.context(WrongValue("--say"))?;
    let utterance = content.utter(&text, Speaker::Teacher);
    if utterance.breaths().is_empty() {
        return Err(WrongValue("--say: there is nothing to say in the text").into());
    }
    let samples = audio::load_voice(resources)?.speak(&utterance);
    audio::write_wav(file, samples).with_context(|| file.display().to_string())
}

/// As the dictionary spells: without full-width digits, or commas in numbers.
fn plainly_typed(text: &str) -> String {
    let characters: Vec<char> = text.nfkc().collect();
    let is_in_a_number = |comma: usize| {
        let before = characters[..comma].last();
        let after = characters[comma + 1..].get(..3);
        before.is_some_and(char::is_ascii_digit)
            && after.is_some_and(|digits| digits.iter().all(char::is_ascii_digit))
    };
    let kept = characters.iter().enumerate().filter(|&(at, &it)| it != ',' || !is_in_a_number(at));
    kept.map(|(_, character)| character).collect()
}
