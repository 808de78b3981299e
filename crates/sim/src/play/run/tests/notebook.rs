//! What a run writes in the notebook.

use super::*;
use crate::scenario::notebook::Surface;

#[test]
fn a_word_goes_into_the_notebook_when_the_party_comes_near_it() {
    let mut trial = Trial::new(|file| {
        set_row(file, 6, "#@................#");
    });
    let bound_for = &content().dictionary[word("方面")];
    assert_eq!(trial.wait(1).bench.save.notebook.sighting(bound_for), None);
    let sighting = trial.walk("rrrrrr").wait(1).bench.save.notebook.sighting(bound_for).unwrap();
    assert_eq!((sighting.station.as_str(), sighting.surface), ("新宿", Surface::Sign));
    assert!(sighting.line.ends_with("渋谷 方面"), "{}", sighting.line);
}

#[test]
fn a_page_that_has_got_its_words_is_announced_once() {
    let mut bench = Bench::new();
    let (_, page) = content().pages.iter().find(|(_, page)| page.name == "loop").unwrap();
    let others = page.slips().filter(|slip| slip.word != word("渋谷"));
    others.for_each(|slip| _ = bench.save.japanese.meet(&content().dictionary[slip.word]));
    let mut trial = Trial::on(bench, 1, |_| {});
    trial.until(|view| view.toast().is_some_and(|it| it.text.contains("A page to solve")));
    trial.walk("llllrrrr").wait(1);
    assert_eq!(trial.happened.iter().filter(|&&it| it == Happening::PageOpened).count(), 1);
}
