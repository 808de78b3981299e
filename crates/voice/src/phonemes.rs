//! From moras to the consonants and vowels that the model knows, by Open JTalk's names for them.

use sim::utterance::{Breath, Mora};

const VOWELS: [&str; 5] = ["a", "i", "u", "e", "o"];
/// The kana of each consonant, under the five vowels.
#[rustfmt::skip]
const ROWS: [(&str, &str); 24] = [
    ("", "アイウエオ"), ("", "ァィゥェォ"), ("", "・・・・ヲ"),
    ("k", "カキクケコ"), ("g", "ガギグゲゴ"),
    ("s", "サ・スセソ"), ("sh", "・シ"), ("z", "ザ・ズゼゾ"), ("j", "・ジ"),
    ("t", "タ・・テト"), ("ch", "・チ"), ("ts", "・・ツ"), ("d", "ダ・・デド"), ("j", "・ヂ"), ("z", "・・ヅ"),
    ("n", "ナニヌネノ"), ("h", "ハヒ・ヘホ"), ("f", "・・フ"), ("b", "バビブベボ"), ("p", "パピプペポ"),
    ("m", "マミムメモ"), ("y", "ヤ・ユ・ヨ"), ("r", "ラリルレロ"), ("w", "ワ"),
];
const VOICELESS: [&str; 11] = ["k", "ky", "s", "sh", "t", "ch", "ts", "h", "hy", "f", "p"];

/// How one mora sounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sounds {
    /// Empty if there is none.
    consonant: &'static str,
    /// In capitals if it is whispered. ン is `N` and ッ is `cl`.
    vowel: &'static str,
}

impl Sounds {
    pub fn phonemes(self) -> impl Iterator<Item = &'static str> {
        [self.consonant, self.vowel].into_iter().filter(|name| !name.is_empty())
    }

    fn of(mora: Mora, before: Option<Self>) -> Self {
        let alone = |vowel| Self { consonant: "", vowel };
        let plain = match mora.kana {
            'ン' => alone("N"),
            'ー' => alone(before.map_or("cl", |before| before.vowel)),
            // The model has no v, and nor have most speakers.
            'ヴ' => Self { consonant: "b", vowel: "u" },
            kana => Self::in_table(kana).unwrap_or(alone("cl")),
        };
        mora.small.map_or(plain, |small| plain.with(small))
    }

    fn in_table(kana: char) -> Option<Self> {
        ROWS.iter().find_map(|&(consonant, row)| {
            Some(Self { consonant, vowel: VOWELS[row.chars().position(|it| it == kana)?] })
        })
    }

    /// With a small kana after it: キョ, ファ, ウェ.
    fn with(self, small: char) -> Self {
        let glide = |vowel| Self { consonant: palatal(self.consonant), vowel };
        let vowel = match small {
            'ャ' => return glide("a"),
            'ュ' => return glide("u"),
            'ョ' => return glide("o"),
            _ => Self::in_table(small).map_or(self.vowel, |small| small.vowel),
        };
        let consonant = match (self.consonant, self.vowel) {
            ("", "u") => "w",
            ("", "i") => "y",
            (consonant, _) => consonant,
        };
        Self { consonant, vowel }
    }

    fn is_voiceless(self) -> bool {
        VOICELESS.contains(&self.consonant)
    }

    fn is_whispered(self) -> bool {
        matches!(self.vowel, "I" | "U")
    }

    fn whisper(&mut self) {
        self.vowel = match self.vowel {
            "i" => "I",
            "u" => "U",
            other => other,
        };
    }
}

fn palatal(consonant: &'static str) -> &'static str {
    let with_y = ["y", "ky", "gy", "ny", "hy", "by", "py", "my", "ry", "dy", "ty"];
    with_y.into_iter().find(|it| it.strip_suffix('y') == Some(consonant)).unwrap_or(consonant)
}

/// The sounds of each mora in a breath.
pub fn of(breath: &Breath) -> Vec<Sounds> {
    let mut sounds = Vec::new();
    let mut accents = Vec::new();
    for phrase in &breath.phrases {
        accents.extend(phrase.accent.map(|accent| sounds.len() + accent - 1));
        for &mora in &phrase.moras {
            sounds.push(Sounds::of(mora, sounds.last().copied()));
        }
    }
    for at in 0..sounds.len() {
        if !accents.contains(&at) && loses_its_voice(&sounds, at) {
            sounds[at].whisper();
        }
    }
    sounds
}

/// Tokyo whispers an i or a u between voiceless consonants and at the end of です and ます, but not
/// twice running.
fn loses_its_voice(sounds: &[Sounds], at: usize) -> bool {
    let before = sounds[..at].last();
    if !sounds[at].is_voiceless() || before.is_some_and(|before| before.is_whispered()) {
        return false;
    }
    match sounds.get(at + 1) {
        Some(next) => next.is_voiceless(),
        None => {
            let stem = before.map(|before| (before.consonant, before.vowel));
            sounds[at].consonant == "s" && matches!(stem, Some(("d", "e") | ("m", "a")))
        }
    }
}
