//! Numbers, alone and before their counters, in marked katakana.

#[rustfmt::skip]
const PLACES: [(u32, [&str; 9]); 4] = [
    (1000, ["セ'ン", "ニセ'ン", "サンゼ'ン", "ヨンセ'ン", "ゴセ'ン", "ロクセ'ン", "ナナセ'ン", "ハッセ'ン", "キューセ'ン"]),
    (100, ["ヒャク'", "ニヒャク'", "サ'ンビャク", "ヨ'ンヒャク", "ゴヒャク'", "ロッピャク'", "ナナ'ヒャク", "ハッピャク'", "キュ'ーヒャク"]),
    (10, ["ジュ'ー", "ニ'ジュー", "サ'ンジュー", "ヨ'ンジュー", "ゴジュ'ー", "ロクジュ'ー", "ナナ'ジュー", "ハチジュ'ー", "キュ'ージュー"]),
    (1, ["イチ'", "ニ'", "サン", "ヨ'ン", "ゴ'", "ロク'", "ナ'ナ", "ハチ'", "キュ'ー"]),
];
/// Japanese counts in myriads where English counts in thousands.
const MYRIADS: [(u32, &str); 3] = [(100_000_000, "+'オク"), (10_000, "+マ'ン"), (1, "")];

/// The counters before which a number ends in its other reading.
const OTHER_READINGS: [(&[&str], &str, &str); 5] = [
    (&["円", "時", "時間", "人", "年"], "ヨン", "ヨ"),
    (&["月"], "ヨン", "シ"),
    (&["時", "月"], "ナナ", "シチ"),
    (&["時", "時間", "月"], "キュー", "ク"),
    (&["時", "分"], "ゼロ", "レー"),
];
/// The endings that are cut short to ッ, and the kana before which they are.
const CLIPPED: [(&[&str], &str); 2] = [
    (&["イチ", "ハチ", "ジュー"], "カキクケコサシスセソタチツテトパピプペポ"),
    (&["ロク", "ャク"], "カキクケコパピプペポ"),
];

pub(super) fn number(number: u32) -> String {
    if number == 0 {
        return "ゼ'ロ".into();
    }
    let groups = MYRIADS.map(|(size, name)| (number / size % 10_000, name));
    let spoken = groups.into_iter().filter(|&(count, _)| count > 0);
    spoken.map(|(count, name)| below_a_myriad(count) + name).collect::<Vec<_>>().join("/")
}

fn below_a_myriad(number: u32) -> String {
    let place = |&(size, digits): &(u32, [&'static str; 9])| {
        (number / size % 10).checked_sub(1).map(|digit| digits[digit as usize])
    };
    let places: Vec<_> = PLACES.iter().filter_map(place).collect();
    // A ten that is accented on its ジュ runs on into the ones.
    places.join("/").replace("ジュ'ー/", "ジュー+")
}

/// A number with its counter, which is given as it is written and as it is said after that number.
pub(super) fn counted(count: u32, written: &str, said: &str) -> String {
    match (count, written) {
        (1, "人") => return "ヒト'リ".into(),
        (2, "人") => return "フタリ'".into(),
        _ => {}
    }
    let number = number(count);
    let last_word = number.rfind(['/', '+']).map_or(0, |mark| mark + 1);
    let (start, ending) = number.split_at(last_word);
    let counter = said.trim_start_matches('+');
    format!("{start}{}+{counter}", before_counter(ending.replace('\'', ""), written, counter))
}

fn before_counter(mut ending: String, written: &str, said: &str) -> String {
    for (counters, usual, other) in OTHER_READINGS {
        if counters.contains(&written) && ending == usual {
            return other.into();
        }
    }
    let is_clipped = CLIPPED.iter().any(|(endings, before)| {
        endings.iter().any(|clipped| ending.ends_with(clipped))
            && said.trim_start_matches('\'').starts_with(|kana| before.contains(kana))
    });
    if is_clipped {
        ending.pop();
        ending.push('ッ');
    }
    ending
}
