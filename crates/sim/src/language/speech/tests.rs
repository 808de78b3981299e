//! Every pronunciation against its kana, and numbers as Japanese reads them.

use super::kana::{by_rule, is_katakana};
use crate::base::units::Ticks;
use crate::base::utterance::{Speaker, Utterance};
use crate::testing::content;

const MARKS: [char; 6] = ['\'', '/', '-', '+', '、', '。'];

fn utter(text: &str) -> Utterance {
    content().utter(&content().dictionary.split(text).unwrap(), Speaker::Platform)
}

fn sounds(text: &str) -> String {
    utter(text).to_string().replace(MARKS, "")
}

/// Whether katakana are a way to say a spelling. As particles, は and へ are said ワ and エ.
fn agrees(said: &str, kana: &str) -> bool {
    let level = |kana: char| match kana {
        'ハ' => 'ワ',
        'ヘ' => 'エ',
        'ヲ' => 'オ',
        'ヂ' => 'ジ',
        'ヅ' => 'ズ',
        other => other,
    };
    let levelled = |text| by_rule(&by_rule(text).chars().map(level).collect::<String>());
    said.chars().all(is_katakana) && levelled(said) == levelled(kana)
}

#[test]
fn every_word_is_said_as_its_kana_spell_it() {
    assert!(agrees("トーキョー", "とうきょう") && !agrees("トキョー", "とうきょう"));
    for (id, word) in content().dictionary.iter() {
        let said = content().utter(&id.into(), Speaker::Teacher).to_string().replace(MARKS, "");
        assert!(agrees(&said, &word.kana), "{} ({}) is said {said}", word.ja, word.kana);
        if word.kana.ends_with('は') {
            assert_eq!(said.ends_with('ワ'), word.romaji.ends_with("wa"), "{}", word.ja);
        }
    }
}

#[test]
fn every_pronunciation_belongs_to_a_word() {
    for spelling in content().pronunciations.0.keys() {
        assert!(content().dictionary.find(spelling).is_ok(), "{spelling}");
    }
}

#[test]
fn a_word_without_marks_is_read_by_rule() {
    let read = ["とうきょう", "けいせい", "おおさき", "いいだばし", "ほーむ"].map(by_rule);
    assert_eq!(read, ["トーキョー", "ケーセー", "オーサキ", "イーダバシ", "ホーム"]);
}

#[test]
fn particles_lean_and_suffixes_take_over_the_accent() {
    for (text, said) in [
        ("次は、代々木。出口は 左側です", "ツギ'ワ、ヨヨギ。デ'グチワ/ヒダリガワデ'ス"),
        ("目黒です", "メ'グロデス"),
        ("目黒行きが まいります", "メグロユキガ/マイリマ'ス"),
        ("目黒 渋谷 方面", "メ'グロ、シブヤホ'ーメン"),
        ("は", "ワ"),
        ("、。・", ""),
    ] {
        assert_eq!(utter(text).to_string(), said);
    }
}

#[test]
fn numbers_change_their_sound_with_their_place_and_their_counter() {
    #[rustfmt::skip]
    let readings = [
        ("0", "ゼロ"), ("14", "ジューヨン"), ("300", "サンビャク"), ("608", "ロッピャクハチ"), ("8000", "ハッセン"),
        ("3800", "サンゼンハッピャク"), ("10000", "イチマン"), ("120500", "ジューニマンゴヒャク"), ("007", "ゼロゼロナナ"),
        ("1分", "イップン"), ("2分", "ニフン"), ("3分", "サンプン"), ("4分", "ヨンプン"), ("6分", "ロップン"), ("7分", "ナナフン"),
        ("8分", "ハップン"), ("10分", "ジュップン"), ("25分", "ニジューゴフン"), ("30分", "サンジュップン"), ("100分", "ヒャップン"),
        ("1階", "イッカイ"), ("3階", "サンガイ"), ("6階", "ロッカイ"), ("10階", "ジュッカイ"), ("1番線", "イチバンセン"),
        ("4円", "ヨエン"), ("140円", "ヒャクヨンジューエン"), ("¥1204", "センニヒャクヨエン"), ("4号車", "ヨンゴーシャ"),
        ("4時", "ヨジ"), ("7時", "シチジ"), ("19時", "ジュークジ"), ("0:05", "レージゴフン"), ("14:41", "ジューヨジヨンジューイップン"),
        ("7:00-9:30", "シチジカラクジサンジュップン"), ("10%", "ジューパーセント"), ("ICカード", "アイシーカード"), ("A3", "エーサン"),
    ];
    for (text, said) in readings {
        assert_eq!(sounds(text), said, "{text}");
    }
    assert_eq!(utter("30分").to_string(), "サンジュ'ップン");
    assert_eq!(sounds("99999999999"), "キュー".repeat(11));
}

#[test]
fn the_word_being_said_follows_the_time() {
    let utterance = utter("次は、代々木");
    let words: Vec<_> = (0..utterance.lasts().0).map(|at| utterance.word_at(Ticks(at))).collect();
    assert!(words.is_sorted());
    assert_eq!((words[0], words[words.len() - 1]), (0, 2));
}
