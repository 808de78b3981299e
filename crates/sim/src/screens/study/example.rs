//! A sign on which a word can be seen, for its flash card.

use std::collections::BTreeMap;

use crate::base::order::Order;
use crate::base::text::{Lang, Text, fill};
use crate::content::Content;
use crate::language::{Topic, WordId};

#[derive(Clone, Debug)]
pub(super) struct Example {
    pub ja: String,
    pub translation: String,
}

/// For each word the shortest sign that says more than the word alone, if there is one.
pub(super) fn examples(content: &Content, lang: Lang) -> BTreeMap<WordId, Example> {
    let notices = content.notices.iter().map(|notice| (&notice.text, &notice.translation));
    let legs = content.levels.iter().flat_map(|level| level.legs());
    let lines = legs.flat_map(|leg| leg.signs.values()).flat_map(|sign| &sign.lines);
    let lines = lines.map(|line| (&line.text, &line.translation));
    let mut signs: Vec<_> = notices.chain(lines).chain(content.examples.iter()).collect();
    signs.order_by(|(text, _)| (text.words().count() == 1, text.0.len()));

    let mut examples = BTreeMap::new();
    for (text, translation) in signs {
        for word in text.words() {
            examples.entry(word).or_insert_with(|| Example {
                ja: content.dictionary.spelt(text),
                translation: translation.get(lang).clone(),
            });
        }
    }
    for (word, example) in trains(content, lang).chain(names(content, lang)) {
        examples.entry(word).or_insert(example);
    }
    examples
}

/// What the front of a train of each kind says.
fn trains(content: &Content, lang: Lang) -> impl Iterator<Item = (WordId, Example)> {
    content.network.services().iter().flat_map(move |service| {
        let kinds = service.calls().filter_map(|call| call.kind);
        kinds.filter_map(move |id| {
            let kind = &content.dictionary[id];
            let terminus = &content.dictionary[service.terminus(&content.network)?];
            let translation = fill(
                content.texts.say(lang, Text::ExampleTrain),
                &[("kind", &kind.meaning(lang)), ("name", &terminus.meaning(lang))],
            );
            Some((id, Example { ja: format!("{} {}行き", kind.ja, terminus.ja), translation }))
        })
    })
}

/// What points the way to a line, a station or a place.
fn names(content: &Content, lang: Lang) -> impl Iterator<Item = (WordId, Example)> {
    content.dictionary.iter().filter(|(_, word)| word.is_name()).map(move |(id, word)| {
        let (ending, text) = match word.topic {
            Topic::Line => ("のりば", Text::ExampleLine),
            _ => ("方面", Text::ExamplePlace),
        };
        let translation = fill(content.texts.say(lang, text), &[("name", &word.meaning(lang))]);
        (id, Example { ja: format!("{}{ending}", word.ja), translation })
    })
}
