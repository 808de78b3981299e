use super::*;
use crate::testing::{content, files, files_with};

fn with_german(texts: &str) -> Result<Texts, Fault> {
    Texts::load(&files_with(&[("text/de/mine.json", texts)]))
}

#[test]
fn what_is_filled_in_stays_text() {
    assert_eq!(fill("{a} and {b}", &[("a", &"{b}"), ("b", &2)]), "{b} and 2");
}

#[test]
fn a_text_is_found_by_its_type_and_by_its_key() {
    assert_eq!(Text::TitleQuit.key(), "title.quit");
    assert_eq!(content().texts.say(Lang::Sv, Text::TitleQuit), "Avsluta");
    assert_eq!(content().texts.get(Lang::Sv, "title.quit"), "Avsluta");
}

#[test]
fn a_new_folder_is_a_language_that_falls_back_on_english() {
    let texts = with_german(r#"{"title.quit": "Beenden"}"#).unwrap();
    let german = "de".parse().unwrap();
    assert_eq!(Vec::from_iter(texts.languages().map(Lang::code)), ["en", "sv", "de"]);
    assert_eq!(texts.say(german, Text::TitleQuit), "Beenden");
    assert_eq!(texts.say(german, Text::TitleSettings), "Settings");
}

#[test]
fn a_language_is_saved_as_its_code() {
    for code in [r#""en""#, r#""sv""#, r#""aa""#, r#""de""#, r#""zz""#] {
        let lang: Lang = serde_json::from_str(code).unwrap();
        assert_eq!(serde_json::to_string(&lang).unwrap(), code);
    }
    assert!(["", "EN", "deu", "é"].iter().all(|code| code.parse::<Lang>().is_err()));
}

#[test]
fn a_translation_keeps_the_placeholders() {
    let fault = with_german(r#"{"campaign.level": "Stufe {m}"}"#).unwrap_err();
    assert_eq!(
        fault.to_string(),
        "text/de/: campaign.level: its {placeholders} differ from the English text's"
    );
}

#[test]
fn a_missing_english_text_does_not_load() {
    let fault = Texts::load(&files_with(&[("text/en/trip.json", "{}")])).unwrap_err();
    assert_eq!((fault.file.as_str(), fault.cause.as_str()), ("text/en/", "the text is missing"));
}

#[test]
fn the_swedish_is_complete() {
    let swedish = read_folder(Lang::Sv, &files()).unwrap();
    let missing = KEYS.iter().zip(swedish).filter(|(_, text)| text.is_none());
    assert_eq!(Vec::from_iter(missing.map(|(&key, _)| key)), [""; 0]);
}
