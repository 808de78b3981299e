//! The two syllabaries: their charts, and how a word in them is sounded out.

use std::collections::BTreeSet;

use unicode_normalization::UnicodeNormalization;
use wana_kana::ConvertJapanese;

const LONG: char = 'ー';
const DOUBLING: [char; 2] = ['っ', 'ッ'];
/// These share a beat with the kana before them.
const GLIDES: &str = "ゃゅょぁぃぅぇぉャュョァィゥェォ";
/// Each mark as it is written on a kana, and on its own.
const MARKS: [(char, char); 2] = [('\u{3099}', '゛'), ('\u{309a}', '゜')];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Syllabary {
    Hiragana,
    Katakana,
}

impl Syllabary {
    pub const ALL: [Self; 2] = [Self::Hiragana, Self::Katakana];
    pub const COLUMNS: usize = 11;

    /// A row for each vowel, and one for the marks and the small kana. A dot is a gap.
    #[rustfmt::skip]
    const fn rows(self) -> [&'static str; 6] {
        match self {
            Self::Hiragana => [
                "あかさたなはまやらわん",
                "いきしちにひみ・り・・",
                "うくすつぬふむゆる・・",
                "えけせてねへめ・れ・・",
                "おこそとのほもよろを・",
                "゛゜っゃゅょ・・・・・",
            ],
            Self::Katakana => [
                "アカサタナハマヤラワン",
                "イキシチニヒミ・リ・・",
                "ウクスツヌフムユル・・",
                "エケセテネヘメ・レ・・",
                "オコソトノホモヨロヲ・",
                "゛゜ッャュョェォー・・",
            ],
        }
    }

    /// The chart's cells, row by row.
    pub fn chart(self) -> impl Iterator<Item = Option<char>> {
        self.rows().into_iter().flat_map(str::chars).map(|cell| (cell != '・').then_some(cell))
    }
}

pub fn is_kana(letter: char) -> bool {
    matches!(letter, 'ぁ'..='ゖ' | 'ァ'..='ヺ' | LONG)
}

pub fn is_glide(letter: char) -> bool {
    GLIDES.contains(letter)
}

/// The plain kana and the mark that a voiced one is made of: ガ is カ and ゛.
fn unvoiced(letter: char) -> Option<(char, char)> {
    let mut parts = letter.nfd();
    let (plain, mark) = (parts.next()?, parts.next()?);
    MARKS.into_iter().find(|&(on_kana, _)| on_kana == mark).map(|(_, alone)| (plain, alone))
}

/// Whether a cell of a chart is used in writing this.
pub fn uses(text: &str, cell: char) -> bool {
    text.chars().any(|it| it == cell || unvoiced(it).is_some_and(|(_, mark)| mark == cell))
}

/// What a kana says on its own. Marks, ー and the small っ only change their neighbours.
pub fn sound(letter: char) -> Option<String> {
    let speaks = is_kana(letter) && letter != LONG && !DOUBLING.contains(&letter);
    speaks.then(|| letter.to_string().to_romaji())
}

/// One unit of a word's rhythm: a kana, with any small one that leans on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Beat {
    pub kana: String,
    pub sound: String,
}

impl Beat {
    /// Whether its sound is borrowed from the beat beside it.
    pub fn is_borrowed(&self) -> bool {
        self.kana.starts_with(LONG) || self.kana.starts_with(DOUBLING)
    }

    fn glide(&mut self, small: char) {
        let glide = sound(small).unwrap_or_default();
        self.kana.push(small);
        self.sound.pop();
        let has_its_y =
            self.sound.ends_with("sh") || self.sound.ends_with("ch") || self.sound == "j";
        self.sound += if has_its_y { glide.trim_start_matches('y') } else { &glide };
    }
}

pub fn beats(kana: &str) -> Vec<Beat> {
    let mut beats: Vec<Beat> = Vec::new();
    for letter in kana.chars() {
        let own = sound(letter).unwrap_or_default();
        let sound = match beats.last_mut() {
            Some(last) if is_glide(letter) => {
                last.glide(letter);
                continue;
            }
            Some(last) if letter == LONG => last.sound.chars().last().into_iter().collect(),
            Some(last) if last.kana.starts_with(DOUBLING) => {
                last.sound = own.replace("ch", "t").chars().take(1).collect();
                own
            }
            _ => own,
        };
        beats.push(Beat { kana: letter.into(), sound });
    }
    beats
}

/// The kana and marks that have been learnt.
#[derive(Clone, Debug, Default)]
pub struct Learnt(BTreeSet<char>);

impl FromIterator<char> for Learnt {
    /// A voiced kana teaches its mark too.
    fn from_iter<I: IntoIterator<Item = char>>(letters: I) -> Self {
        let with_mark = |letter| [Some(letter), unvoiced(letter).map(|(_, mark)| mark)];
        Self(letters.into_iter().flat_map(with_mark).flatten().collect())
    }
}

impl Learnt {
    pub fn has(&self, letter: char) -> bool {
        let has_both = |(plain, mark)| self.0.contains(&plain) && self.0.contains(&mark);
        self.0.contains(&letter) || unvoiced(letter).is_some_and(has_both)
    }

    pub fn reads(&self, beat: &Beat) -> bool {
        beat.kana.chars().all(|letter| self.has(letter))
    }

    /// The cells that are filled in on the two charts, each once.
    pub fn on_the_charts(&self) -> BTreeSet<char> {
        let cells = Syllabary::ALL.into_iter().flat_map(Syllabary::chart).flatten();
        cells.filter(|&cell| self.has(cell)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_sounded_out_beat_by_beat() {
        for (kana, sounds) in [
            ("コーヒー", "ko o hi i"),
            ("チャージ", "cha a ji"),
            ("タッチ", "ta t chi"),
            ("ユニフォーム", "yu ni fo o mu"),
            ("しんじゅく", "shi n ju ku"),
            ("とうきょう", "to u kyo u"),
            ("にっぽり", "ni p po ri"),
        ] {
            let said: Vec<_> = beats(kana).into_iter().map(|beat| beat.sound).collect();
            assert_eq!(said.join(" "), sounds);
        }
    }

    #[test]
    fn a_mark_learnt_on_one_kana_can_be_read_on_any_that_is_known() {
        let learnt: Learnt = "ガタ".chars().collect();
        assert_eq!(
            ['ガ', 'ダ', '゛', 'カ', 'ザ'].map(|it| learnt.has(it)),
            [true, true, true, false, false]
        );
    }
}
