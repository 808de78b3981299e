use std::collections::BTreeSet;

use super::super::{View, WordListView};
use super::*;
use crate::base::utterance::Speaker;

fn list<'a>(screen: &'a Screen, bench: &'a Bench) -> WordListView<'a> {
    let View::WordList(view) = screen.view(bench.viewing()) else { panic!("not the word list") };
    view
}

#[test]
fn the_pages_hold_every_word_once_the_most_common_first() {
    let bench = &mut Bench::new();
    let screen = &mut Screen::word_list(&mut bench.tick(Input::default()));
    let (mut words, all) = (Vec::new(), content().dictionary.iter().len());
    for _ in 0..all.div_ceil(WordListView::PAGE) {
        words.extend(list(screen, bench).entries.iter().map(|entry| word(entry.ja)));
        press(screen, bench, &[Key::Right]);
    }
    assert!(words.len() == all && words.is_sorted_by(|a, b| a.common >= b.common));
    assert_eq!(words.iter().map(|word| &word.ja).collect::<BTreeSet<_>>().len(), all);
}

#[test]
fn points_buy_a_word_which_then_shows_its_meaning_and_passes_the_known_filter() {
    let bench = &mut Bench::new();
    bench.save.japanese.points = 3;
    let screen = &mut Screen::word_list(&mut bench.tick(Input::default()));
    assert_eq!(list(screen, bench).entries[0].meaning, None);
    press(screen, bench, &[Key::Enter, Key::Enter, Key::Down, Key::Enter]);
    assert_eq!(bench.save.japanese.points, 1);
    press(screen, bench, &[Key::Up, Key::Up, Key::Right]);
    let meanings: Vec<_> = list(screen, bench).entries.iter().map(|entry| entry.meaning).collect();
    assert_eq!(meanings, [Some("station")]);
}

#[test]
fn a_word_is_spoken_when_it_is_chosen() {
    let mut bench = Bench::new();
    let mut screen = Screen::word_list(&mut bench.tick(Input::default()));
    press(&mut screen, &mut bench, &[Key::Down, Key::Up, Key::Up, Key::Down]);
    let entries = list(&screen, &bench).entries;
    let sound =
        |row: usize| content().utter(&id(entries[row].ja).into(), Speaker::Teacher).to_string();
    assert_eq!(bench.said(), [1, 0, 0].map(sound));
}
