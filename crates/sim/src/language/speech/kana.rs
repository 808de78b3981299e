//! Kana as sounds.

/// The vowel that each kana ends in.
const COLUMNS: [(char, &str); 5] = [
    ('ア', "アカガサザタダナハバパマヤラワャァ"),
    ('イ', "イキギシジチヂニヒビピミリィ"),
    ('ウ', "ウクグスズツヅヌフブプムユルヴュゥ"),
    ('エ', "エケゲセゼテデネヘベペメレェ"),
    ('オ', "オコゴソゾトドノホボポモヨロヲョォ"),
];
/// From a hiragana to its katakana, in Unicode.
const TO_KATAKANA: u32 = 'ア' as u32 - 'あ' as u32;

pub(super) fn is_katakana(kana: char) -> bool {
    "ンッー".contains(kana) || vowel(kana).is_some()
}

fn vowel(kana: char) -> Option<char> {
    COLUMNS.iter().find(|(_, column)| column.contains(kana)).map(|&(vowel, _)| vowel)
}

fn katakana(kana: char) -> char {
    match kana {
        'ぁ'..='ゔ' => char::from_u32(u32::from(kana) + TO_KATAKANA).unwrap_or(kana),
        _ => kana,
    }
}

/// How a spelling in kana is said, as far as rules can tell: とうきょう is トーキョー.
pub(super) fn by_rule(spelling: &str) -> String {
    let mut said = String::new();
    for kana in spelling.chars().map(katakana) {
        let lengthens = match (said.chars().next_back().and_then(vowel), kana) {
            (Some('オ'), 'ウ') | (Some('エ'), 'イ') => true,
            (before, _) => before == Some(kana),
        };
        said.push(if lengthens { 'ー' } else { kana });
    }
    said
}
