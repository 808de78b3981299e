use super::super::anki_file;
use super::super::example::examples;
use super::*;
use crate::Event;
use crate::base::text::Lang;

fn notes(file: &str) -> Vec<Vec<&str>> {
    let lines = file.lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| line.split('\t').collect()).collect()
}

#[test]
fn the_export_has_a_note_for_each_word_met() {
    let bench = &mut Bench::new();
    bench.save.japanese.meet(word("乗換"));
    let screen = &mut Screen::word_list(&mut bench.tick(Input::default()));
    press(screen, bench, &[Key::Up, Key::Up, Key::Enter]);
    let text = bench.events().iter().find_map(|event| match event {
        Event::ExportText { text, .. } => Some(text),
        _ => None,
    });
    let back = "transfer – のりかえ (norikae) · also written 乗換, 乗り換え, 乗換え · \
                as in 新幹線のりかえ (Change here for the bullet train)";
    let note =
        ["のりかえ", back, "metro-puzzle-jp::way", "metro-puzzle-jp:のりかえ", "Metro Puzzle JP"];
    assert_eq!(notes(text.unwrap()), [note]);
}

#[test]
fn every_headword_has_one_note_with_its_readings_and_a_sign_that_it_is_on() {
    let file = anki_file(content(), None, Lang::En);
    let (notes, examples) = (notes(&file), examples(content(), Lang::En));
    let mut fronts: Vec<_> = notes.iter().map(|note| note[0]).collect();
    let mut headwords: Vec<_> = content().dictionary.iter().map(|(_, it)| &it.ja).collect();
    fronts.sort_unstable();
    headwords.sort_unstable();
    assert_eq!(fronts, headwords);

    let is_whole = |note: &Vec<&str>| {
        let (word, back) = (word(note[0]), note[1]);
        let on_a_sign = examples.get(&id(note[0])).is_some_and(|sign| {
            back.contains(&sign.ja) && word.spellings().any(|it| sign.ja.contains(it))
        });
        back.contains(&word.kana) && back.contains(&word.romaji) && on_a_sign
    };
    let lacking: Vec<_> = notes.iter().filter(|it| !is_whole(it)).map(|it| it[0]).collect();
    assert_eq!(lacking, [""; 0]);
}

#[test]
fn the_export_names_its_note_type_in_the_languages_of_anki_and_its_deck_in_a_column() {
    let file = anki_file(content(), None, Lang::Sv);
    let note_types: Vec<_> = file.lines().filter_map(|it| it.strip_prefix("#notetype:")).collect();
    assert!(["Grundläggande", "Einfach", "基本"].iter().all(|name| note_types.contains(name)));
    assert_eq!(note_types.last(), Some(&"Basic"), "earlier imports used it, so it must win");
    assert!(file.contains("\n#deck column:5\n"));
    let mut notes = file.lines().filter(|line| !line.starts_with('#'));
    assert!(notes.all(|note| note.split('\t').nth(4) == Some("Metro Puzzle JP")));
}
