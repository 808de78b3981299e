mod anki;
mod reading_test;
mod review;
mod word_list;

use super::Screen;
use crate::base::input::{Input, Key};
use crate::language::{Word, WordId};
use crate::testing::{Bench, content};

fn id(ja: &str) -> WordId {
    content().dictionary.find(ja).unwrap()
}

fn word(ja: &str) -> &'static Word {
    &content().dictionary[id(ja)]
}

fn knowing(words: &[&str]) -> Bench {
    let mut bench = Bench::new();
    for ja in words {
        bench.save.japanese.learn(word(ja));
    }
    bench
}

fn press(screen: &mut Screen, bench: &mut Bench, keys: &[Key]) {
    for input in keys.iter().flat_map(|&key| [key.into(), Input::default()]) {
        let _ = screen.step(&mut bench.tick(input));
    }
}

/// Gives the answer in this place, and goes on.
fn answer(screen: &mut Screen, bench: &mut Bench, place: usize) {
    press(screen, bench, &[vec![Key::Right; place], vec![Key::Enter; 2]].concat());
}
