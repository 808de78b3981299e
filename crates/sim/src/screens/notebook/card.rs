//! The evidence for one word: a picture, where it was met, and what is made of it so far.

use crate::base::text::Text;
use crate::language::kana::{self, Learnt};
use crate::language::{Pictogram, Word, WordId, parts};
use crate::play::context::Viewing;
use crate::scenario::notebook::{Drawing, Evidence, Slip, Surface};

#[derive(Clone, Debug)]
pub struct CardView<'a> {
    pub picture: Picture<'a>,
    pub place: String,
    pub gloss: Gloss<'a>,
}

#[derive(Clone, Debug)]
pub enum Picture<'a> {
    Sketch {
        drawing: Option<&'a Drawing>,
        word: &'a str,
        emblem: Option<Pictogram>,
    },
    Parts(Vec<PartView<'a>>),
    Beats(Vec<BeatView>),
    /// A word and its sound, with one of its kana picked out.
    Letter {
        word: &'a str,
        letter: &'a str,
        sounds: Vec<String>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gloss<'a> {
    Known(&'a str),
    Pencilled(&'a str),
    None,
}

/// A known word, and what it shares with the one at hand.
#[derive(Clone, Debug)]
pub struct PartView<'a> {
    pub shared: &'a str,
    pub ja: &'a str,
    pub meaning: &'a str,
}

#[derive(Clone, Debug)]
pub struct BeatView {
    pub kana: String,
    /// If the charts have it.
    pub sound: Option<String>,
}

impl<'a> CardView<'a> {
    pub(super) fn of_word(id: WordId, cx: Viewing<'a>) -> Self {
        let (word, pages) = (&cx.content.dictionary[id], &cx.content.pages);
        let sighting = cx.save.notebook.sighting(word);
        let surface = sighting.map_or(Surface::Forgotten, |it| it.surface);
        let picture = Picture::Sketch {
            drawing: pages.sketch(word).or(pages.surface(surface)),
            word: &word.ja,
            emblem: sighting.and_then(|it| it.emblem),
        };
        Self { picture, place: place(word, cx), gloss: Gloss::of(word, cx) }
    }

    pub(super) fn of_slip(slip: &'a Slip, evidence: Evidence, cx: Viewing<'a>) -> Self {
        let word = &cx.content.dictionary[slip.word];
        let card = Self::of_word(slip.word, cx);
        let picture = match evidence {
            Evidence::Sights => return card,
            Evidence::Parts => Picture::Parts(PartView::of(word, cx)),
            Evidence::Sounds => {
                Picture::Beats(sounded_out(&slip.text, &cx.save.notebook.kana(&cx.content.pages)))
            }
            Evidence::Letters => {
                let sounds = sounds(word.in_kana());
                Picture::Letter { word: word.in_kana(), letter: &slip.text, sounds }
            }
        };
        // A loanword's meaning, or a station's, is all but its sound.
        let gloss =
            if evidence == Evidence::Sounds { Gloss::pencilled(word, cx) } else { card.gloss };
        Self { picture, gloss, ..card }
    }
}

impl<'a> Gloss<'a> {
    pub(super) fn of(word: &'a Word, cx: Viewing<'a>) -> Self {
        if cx.save.japanese.knows(word) {
            Self::Known(word.meaning(cx.lang()))
        } else {
            Self::pencilled(word, cx)
        }
    }

    fn pencilled(word: &Word, cx: Viewing<'a>) -> Self {
        let guess = cx.save.japanese.pencilled(word);
        guess
            .and_then(|it| it.text(&cx.content.dictionary, cx.lang()))
            .map_or(Self::None, Self::Pencilled)
    }
}

impl<'a> PartView<'a> {
    pub(super) fn of(word: &'a Word, cx: Viewing<'a>) -> Vec<Self> {
        let dictionary = &cx.content.dictionary;
        let parts = parts(word, dictionary, &cx.save.japanese).into_iter();
        parts
            .map(|part| Self {
                shared: part.text,
                ja: &dictionary[part.known_from].ja,
                meaning: cx.meaning(part.known_from),
            })
            .collect()
    }
}

/// One for each beat: to, i, re.
pub(super) fn sounds(kana: &str) -> Vec<String> {
    kana::beats(kana).into_iter().map(|beat| beat.sound).collect()
}

/// A borrowed sound would give away the kana that it is borrowed from, so it is left as a dash.
fn sounded_out(kana: &str, learnt: &Learnt) -> Vec<BeatView> {
    let view = |beat: kana::Beat| {
        let sound = if beat.is_borrowed() { "-" } else { &beat.sound };
        BeatView { sound: learnt.reads(&beat).then(|| sound.into()), kana: beat.kana }
    };
    kana::beats(kana).into_iter().map(view).collect()
}

fn place(word: &Word, cx: Viewing) -> String {
    let Some(sighting) = cx.save.notebook.sighting(word) else {
        let has_met = cx.save.japanese.has_met(word);
        return cx.say(if has_met { Text::NotebookEarlier } else { Text::NotebookUnseen }).into();
    };
    let station = cx.content.dictionary.find(&sighting.station).ok();
    let station = station.map_or(sighting.station.as_str(), |name| cx.meaning(name));
    let place = cx.fill(Text::NotebookSeenAt, &[("station", &station)]);
    sighting.time.iter().fold(place, |place, time| format!("{place}, {time}"))
}
