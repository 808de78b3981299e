//! Comparing names as people type and paste them, in any script.

use crate::base::order::Order;
use unicode_normalization::UnicodeNormalization;
use wana_kana::ConvertJapanese;
use wana_kana::utils::{is_char_hiragana, is_char_kanji, katakana_to_hiragana};

/// No name is this long, so the rest of what is typed is not looked at.
pub const LONGEST_NAME: usize = 48;
const MOST_SUGGESTIONS: usize = 5;
/// The most kana that one kanji is read as: 承 is うけたまわ.
const LONGEST_READING: usize = 5;
/// Between two kanji these are written in several ways, or left out: 四ツ谷, 四ッ谷, 四谷.
const JOINERS: [char; 7] = ['け', 'が', 'つ', 'っ', 'の', '之', '乃'];

/// Spellings that stand for the same sound, and the one that they are compared as.
#[rustfmt::skip]
const SOUNDS: &[(&str, &str)] = &[
    ("1chome", "itchome"), ("2chome", "nichome"), ("3chome", "sanchome"), ("4chome", "yonchome"), ("5chome", "gochome"),
    ("cch", "tch"), ("tokio", "tokyo"), ("kioto", "kyoto"),
    ("mb", "nb"), ("mp", "np"), ("mm", "nm"),
    ("ou", "o"), ("oo", "o"), ("oh", "o"), ("uu", "u"), ("aa", "a"), ("ii", "i"), ("ei", "e"), ("ee", "e"),
    ("sy", "sh"), ("ty", "ch"), ("zy", "j"), ("jy", "j"),
    ("si", "shi"), ("ti", "chi"), ("tu", "tsu"), ("zi", "ji"), ("fu", "hu"),
];

/// Characters that are compared as another: numerals, and old forms of kanji.
#[rustfmt::skip]
const VARIANTS: &[(char, char)] = &[
    ('一', '1'), ('二', '2'), ('三', '3'), ('四', '4'), ('五', '5'), ('六', '6'), ('七', '7'), ('八', '8'), ('九', '9'),
    ('麴', '麹'), ('澁', '渋'), ('﨑', '崎'), ('龍', '竜'), ('國', '国'), ('澤', '沢'), ('濱', '浜'),
];

/// How strictly two names are compared, the strictest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Form {
    /// Without case, accents, spaces and punctuation, and with katakana as hiragana.
    Letters,
    /// Also with kana as Latin letters, and the usual variants made one.
    Sounds,
}

impl Form {
    pub const ALL: [Self; 2] = [Self::Letters, Self::Sounds];
}

/// A name in both forms. One that is half typed needs its letters: "shim" is not yet "shin".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spelling {
    letters: String,
    sounds: String,
}

impl Spelling {
    pub fn of(text: &str) -> Self {
        let letters = letters(text);
        Self { sounds: sounds(&letters), letters }
    }

    /// Of text from outside, which may be of any length.
    pub fn typed(text: &str) -> Self {
        Self::of(beginning(text))
    }

    pub fn as_str(&self, form: Form) -> &str {
        match form {
            Form::Letters => &self.letters,
            Form::Sounds => &self.sounds,
        }
    }

    /// Whether it is this name with some of its kanji spelt out: しん宿 for 新宿, read しんじゅく.
    pub fn spells_out(&self, name: &Self, reading: &Self) -> bool {
        let typed = self.letters.strip_suffix('駅').unwrap_or(&self.letters);
        typed.contains(is_char_kanji) && spells_out(typed, &name.letters, &reading.letters)
    }

    /// How many slips of the finger lie between it and a name, if they are few enough for it to
    /// be that name misspelt. Two slips turn Kyoto into Aoto, so a short name is allowed only one.
    pub fn slips_from(&self, name: &Self) -> Option<usize> {
        Form::ALL.into_iter().filter_map(|form| slips(self.as_str(form), name.as_str(form))).min()
    }

    /// Whether it is the beginning of a name, but for a slip.
    pub fn nearly_begins(&self, name: &Self) -> bool {
        let length = self.letters.chars().count();
        let begins_alike = self.letters.chars().next() == name.letters.chars().next();
        let is_near = |length| slips(&self.letters, first(&name.letters, length)) == Some(1);
        length >= 6 && begins_alike && (is_near(length) || is_near(length + 1))
    }
}

/// Of these names, the few that `typed` may be a misspelling of, the nearest first.
pub fn nearest<'a, T>(
    typed: &Spelling,
    candidates: impl IntoIterator<Item = (T, &'a [Spelling])>,
) -> Vec<T> {
    let slips = |names: &[Spelling]| names.iter().filter_map(|name| typed.slips_from(name)).min();
    let near = candidates.into_iter().filter_map(|(item, names)| Some((slips(names)?, item)));
    let mut near: Vec<_> = near.collect();
    near.order_by(|&(slips, _)| slips);
    near.into_iter().take(MOST_SUGGESTIONS).map(|(_, item)| item).collect()
}

/// The same, among names that are only looked through once.
pub fn suggestions<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let names: Vec<_> = names.into_iter().map(|name| (name, [Spelling::of(name)])).collect();
    nearest(&Spelling::typed(typed), names.iter().map(|(name, spelling)| (*name, &spelling[..])))
}

/// As much of a text as can be a name.
pub fn beginning(text: &str) -> &str {
    first(text.trim(), LONGEST_NAME)
}

fn first(text: &str, count: usize) -> &str {
    text.char_indices().nth(count).map_or(text, |(end, _)| &text[..end])
}

fn letters(text: &str) -> String {
    if text.is_ascii() {
        return text.replace(|c: char| !c.is_ascii_alphanumeric(), "").to_ascii_lowercase();
    }
    let is_voicing_mark = |c| matches!(c, '\u{3099}' | '\u{309a}');
    let kept = text.nfkd().filter(|&c| (c.is_alphanumeric() && c != 'ー') || is_voicing_mark(c));
    let lower: String = kept.flat_map(char::to_lowercase).nfc().collect();
    katakana_to_hiragana(&lower).replace(['ヶ', 'ゖ', 'ヵ', 'ゕ'], "け")
}

fn sounds(letters: &str) -> String {
    let latin = if letters.is_ascii() { letters.into() } else { romanised(letters) };
    SOUNDS.iter().fold(
        latin,
        |text, (from, to)| {
            if text.contains(from) { text.replace(from, to) } else { text }
        },
    )
}

/// Kanji stay as they are.
fn romanised(letters: &str) -> String {
    let letters: Vec<_> = letters.chars().collect();
    let is_joiner = |at: usize| match letters[at.saturating_sub(1)..] {
        [before, this, after, ..] if at > 0 => {
            is_char_kanji(before) && JOINERS.contains(&this) && is_char_kanji(after)
        }
        _ => false,
    };
    let usual = |c| VARIANTS.iter().find(|&&(variant, _)| variant == c).map_or(c, |&(_, to)| to);
    let kept = (0..letters.len()).filter(|&at| !is_joiner(at)).map(|at| usual(letters[at]));
    kept.collect::<String>().replace('十', "10").to_romaji().replace('\'', "")
}

/// Which part of the reading belongs to which kanji is not known, so every share is tried.
fn spells_out(typed: &str, name: &str, reading: &str) -> bool {
    let mut rest_of_name = name.chars();
    let Some(letter) = rest_of_name.next() else { return typed.is_empty() && reading.is_empty() };
    let longest = if is_char_hiragana(letter) { 1 } else { LONGEST_READING };
    let ends = reading.char_indices().map(|(at, kana)| at + kana.len_utf8()).take(longest);
    ends.map(|end| reading.split_at(end)).any(|(sound, rest_of_reading)| {
        let rest = typed.strip_prefix(letter).or_else(|| typed.strip_prefix(sound));
        rest.is_some_and(|rest| spells_out(rest, rest_of_name.as_str(), rest_of_reading))
    })
}

fn slips(typed: &str, name: &str) -> Option<usize> {
    let length = typed.chars().count();
    let allowed = match length {
        0..=2 => 0,
        3..=4 => usize::from(typed.chars().next() == name.chars().next()),
        5..=8 => 1,
        _ => 2,
    };
    if length.abs_diff(name.chars().count()) > allowed {
        return None;
    }
    Some(strsim::osa_distance(typed, name)).filter(|&slips| slips <= allowed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn variants_sound_the_same() {
        let alike: [&[&str]; 6] = [
            &["おおさき", "おーさき", "オーサキ", "ｵｰｻｷ", "Ōsaki", "Ohsaki"],
            &["四ツ谷", "四ッ谷", "四つ谷", "四谷"],
            &["霞ケ関", "霞ヶ関", "霞が関", "霞関"],
            &["新宿三丁目", "新宿3丁目", "新宿３丁目"],
            &["Shinjuku-sanchome", "Shinjuku 3-chome", "しんじゅくさんちょうめ"],
            &["Aoyama-itchome", "Aoyama 1-chōme", "aoyama icchome"],
        ];
        for names in alike {
            for name in names {
                assert_eq!(Spelling::of(name).sounds, Spelling::of(names[0]).sounds, "{name}");
            }
        }
    }

    #[test]
    fn kanji_may_be_spelt_out_but_only_by_their_own_reading() {
        let (name, reading) = (Spelling::of("品川"), Spelling::of("しながわ"));
        let fits = |typed| Spelling::of(typed).spells_out(&name, &reading);
        assert!(fits("しな川") && fits("品がわ") && fits("シナ川駅"));
        assert!(!fits("あら川") && !fits("品") && !fits("しな川口"));
    }

    #[test]
    fn only_what_is_really_near_is_a_slip() {
        let slips = |typed, name| Spelling::of(typed).slips_from(&Spelling::of(name));
        assert_eq!(slips("Shibyua", "Shibuya"), Some(1));
        assert_eq!(slips("秋葉腹", "秋葉原"), Some(1));
        assert_eq!(slips("Kyoto", "Aoto"), None);
        assert_eq!(slips("京都", "京橋"), None);
        assert_eq!(slips("Rome", "Ome"), None);
        assert_eq!(suggestions("yamanotte", ["ginza", "yamanote"]), ["yamanote"]);
    }
}
