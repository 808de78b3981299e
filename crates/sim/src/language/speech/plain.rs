//! What is not a word, in marked katakana: digits, times of day, Latin letters and punctuation.

use super::numbers::{counted, number};

#[rustfmt::skip]
const LETTERS: [&str; 26] = [
    "エ'ー", "ビ'ー", "シ'ー", "ディ'ー", "イ'ー", "エ'フ", "ジ'ー", "エ'イチ", "ア'イ", "ジェ'ー", "ケ'ー", "エ'ル", "エ'ム",
    "エ'ヌ", "オ'ー", "ピ'ー", "キュ'ー", "ア'ール", "エ'ス", "ティ'ー", "ユ'ー", "ブ'イ", "ダ'ブリュー", "エ'ックス", "ワ'イ", "ゼ'ット",
];

pub(super) fn read(mut text: &str) -> String {
    let mut said = String::new();
    let mut previous = None;
    while let Some(first) = text.chars().next() {
        let (marks, rest) = match first {
            '0'..='9' => figure(text),
            '¥' => price(&text[first.len_utf8()..]),
            _ => (character(first, previous), &text[first.len_utf8()..]),
        };
        said += &marks;
        (previous, text) = (Some(first), rest);
    }
    said
}

fn character(character: char, previous: Option<char>) -> String {
    let marks = match character {
        'A'..='Z' | 'a'..='z' => {
            let name = LETTERS[usize::from(character.to_ascii_uppercase() as u8 - b'A')];
            let runs_on = previous.is_some_and(|it| it.is_ascii_alphabetic());
            return format!("{}{name}", if runs_on { '+' } else { '/' });
        }
        '-' if previous.is_some_and(|it| it.is_ascii_digit()) => "-カラ",
        '~' | '～' => "-カラ",
        '%' => "+パーセ'ント",
        '、' | ',' | '・' | '：' | '（' | '）' | '(' | ')' | '/' => "、",
        '。' | '.' | '!' | '！' | '?' | '？' => "。",
        _ => "",
    };
    marks.into()
}

/// A number or a time at the start of a text, and the rest of the text.
fn figure(text: &str) -> (String, &str) {
    let (digits, rest) = digits(text);
    if let Some((minutes, rest)) = rest.strip_prefix(':').map(self::digits)
        && let (Ok(hour), Ok(minute)) = (digits.parse(), minutes.parse())
    {
        return (time(hour, minute), rest);
    }
    let said = match digits.parse() {
        Ok(value) if !digits.starts_with('0') => format!("/{}", number(value)),
        _ => digits.bytes().map(|digit| format!("/{}", number((digit - b'0').into()))).collect(),
    };
    (said, rest)
}

fn price(text: &str) -> (String, &str) {
    let (digits, rest) = digits(text);
    match digits.parse() {
        Ok(yen) => (format!("/{}", counted(yen, "円", "エン")), rest),
        Err(_) => (String::new(), text),
    }
}

fn time(hour: u32, minute: u32) -> String {
    let hour = counted(hour, "時", "'ジ");
    let minutes = match minute % 10 {
        _ if minute == 0 => return format!("/{hour}"),
        2 | 5 | 7 | 9 => "'フン",
        _ => "'プン",
    };
    format!("/{hour}/{}", counted(minute, "分", minutes))
}

/// The digits at the start of a text, and the rest of the text.
fn digits(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()))
}
