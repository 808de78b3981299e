//! A name in Latin letters as stations write it, with its long vowels marked: Tōkyō.

use super::Word;

impl Word {
    /// The English name, with a macron wherever the reading has a long vowel that the name leaves
    /// out. From where the two part ways, as in Narita Airport, the name stays as it is.
    pub fn with_macrons(&self) -> String {
        let mut reading = self.romaji.chars().filter(char::is_ascii_alphabetic).peekable();
        let mut name = String::new();
        for (offset, letter) in self.en.char_indices() {
            if !letter.is_alphabetic() {
                name.push(letter);
                continue;
            }
            let rest = &self.en[offset..];
            if reading.next_if(|&sound| spells(letter, sound)).is_none() {
                return name + rest;
            }
            let mut later = rest.chars().skip(1).filter(|letter| letter.is_alphabetic());
            let spelt_next = later.next().map(|letter| letter.to_ascii_lowercase());
            let long = long_form(letter).filter(|&(_, lengthened_by)| {
                let is_left_out = |&sound: &char| spelt_next != Some(sound);
                reading
                    .next_if(|sound| lengthened_by.contains(*sound) && is_left_out(sound))
                    .is_some()
            });
            name.push(long.map_or(letter, |(long, _)| long));
        }
        name
    }
}

/// Signs have Shimbashi for shinbashi, and itchome for icchoume.
fn spells(letter: char, sound: char) -> bool {
    let letter = letter.to_ascii_lowercase();
    letter == sound || matches!((letter, sound), ('m', 'n') | ('t', 'c'))
}

/// A vowel with its macron, and the sounds that lengthen it.
fn long_form(vowel: char) -> Option<(char, &'static str)> {
    match vowel {
        'o' => Some(('ō', "ou")),
        'O' => Some(('Ō', "ou")),
        'u' => Some(('ū', "u")),
        'U' => Some(('Ū', "u")),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::content;

    #[test]
    fn long_vowels_get_macrons_and_english_stays_english() {
        let dictionary = &content().dictionary;
        for (ja, written) in [
            ("東京", "Tōkyō"),
            ("大手町", "Ōtemachi"),
            ("新大久保", "Shin-Ōkubo"),
            ("有楽町", "Yūrakuchō"),
            ("神保町", "Jimbōchō"),
            ("青山一丁目", "Aoyama-itchōme"),
            ("丸の内", "Marunouchi"),
            ("京成上野", "Keisei Ueno"),
            ("東京テレポート", "Tōkyō Teleport"),
            ("羽田空港", "Haneda Airport"),
        ] {
            assert_eq!(dictionary[dictionary.find(ja).unwrap()].with_macrons(), written);
        }
    }
}
