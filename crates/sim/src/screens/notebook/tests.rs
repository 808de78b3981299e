//! The notebook, worked with the arrows, Enter and Esc.

use super::*;
use crate::base::event::Event;
use crate::base::input::{Input, Key, Keys};
use crate::language::Word;
use crate::profile::notebook::Standing;
use crate::scenario::notebook::Page;
use crate::testing::{Bench, content};

const GATE: [&str; 4] = ["入口", "出口", "きっぷうりば", "改札"];
const GATE_MIXED_UP: [&str; 4] = ["出口", "入口", "きっぷうりば", "改札"];

struct Desk {
    bench: Bench,
    screen: Screen,
    is_closed: bool,
}

fn word(ja: &str) -> &'static Word {
    &content().dictionary[content().dictionary.find(ja).unwrap()]
}

fn page(name: &str) -> &'static Page {
    content().pages.iter().map(|(_, page)| page).find(|page| page.name == name).unwrap()
}

impl Desk {
    fn having_met<'a>(words: impl IntoIterator<Item = &'a Word>) -> Self {
        let mut bench = Bench::new();
        words.into_iter().for_each(|word| _ = bench.save.japanese.meet(word));
        let screen = Screen::new(Vec::new(), &mut bench.tick(Keys::NONE));
        Self { bench, screen, is_closed: false }
    }

    fn at_the_first_page() -> Self {
        let mut desk = Self::having_met(GATE.into_iter().chain(["階段", "お手洗い"]).map(word));
        desk.press(&[Key::Enter]);
        desk
    }

    fn tick(&mut self, input: impl Into<Input>) {
        self.is_closed |= matches!(self.screen.step(&mut self.bench.tick(input)), Go::Pop);
    }

    fn press(&mut self, keys: &[Key]) -> &mut Self {
        for &key in keys {
            self.tick(key);
            self.tick(Keys::NONE);
        }
        self
    }

    fn press_until(&mut self, key: Key, is_there: impl Fn(&Self) -> bool) -> &mut Self {
        for _ in 0..20 {
            if is_there(self) {
                return self;
            }
            self.press(&[key]);
        }
        panic!("{key:?} does not lead there");
    }

    fn spread(&self) -> Spread<'_> {
        self.screen.view(self.bench.viewing()).spread
    }

    fn page(&self) -> PageView<'_> {
        let Spread::Page(page) = self.spread() else { panic!("no page is open") };
        page
    }

    fn slip_at_hand(&self) -> &str {
        let Margin::Slips { slips, selected, .. } = self.page().margin else { panic!("inked") };
        slips[selected].text
    }

    fn word(&self) -> WordView<'_> {
        let Spread::Words(words) = self.spread() else { panic!("the words are not open") };
        words.word.unwrap()
    }

    fn fill<'a>(&mut self, slips: impl IntoIterator<Item = &'a str>) -> &mut Self {
        for (blank, slip) in slips.into_iter().enumerate() {
            if self.page().blanks[blank].text != Some(slip) {
                self.press_until(Key::Right, |it| it.page().blanks[blank].is_chosen);
                self.press_until(Key::Down, |it| it.slip_at_hand() == slip).press(&[Key::Enter]);
            }
        }
        self
    }

    fn ink(&mut self) -> &mut Self {
        self.press_until(Key::Right, |it| it.page().ink.is_some_and(|(_, is_chosen)| is_chosen));
        self.press(&[Key::Enter])
    }

    fn standing(&self, name: &str) -> Standing {
        self.bench.viewing().leafing().standing(page(name))
    }
}

#[test]
fn a_placed_word_changes_places_with_the_one_that_it_is_put_on() {
    let mut desk = Desk::at_the_first_page();
    desk.fill(GATE_MIXED_UP).fill([GATE[0]]);
    let placed: Vec<_> = desk.page().blanks.iter().map(|blank| blank.text).collect();
    assert_eq!(placed, GATE.map(Some));
}

#[test]
fn the_arrows_take_the_blanks_of_a_page_row_by_row() {
    let (_, page) = content().pages.iter().find(|(_, it)| it.name == "morning").unwrap();
    let places: Vec<_> = page.blanks.iter().map(|blank| (blank.at.y, blank.at.x)).collect();
    assert!(places.is_sorted() && !places.is_sorted_by_key(|(_, x)| x), "{places:?}");
}

#[test]
fn a_page_appears_once_its_words_and_two_that_do_not_belong_have_been_met() {
    let mut desk = Desk::having_met(GATE.into_iter().chain(["階段"]).map(word));
    assert_eq!(desk.standing("gate"), Standing::Unfound { met: 5, needed: 6 });
    assert!(matches!(desk.press(&[Key::Enter]).spread(), Spread::Contents(_)));
    desk.bench.save.japanese.meet(word("お手洗い"));
    assert_eq!(desk.press(&[Key::Enter]).page().title, "In and out");
}

#[test]
fn inking_a_page_teaches_its_words_reads_them_out_and_stamps_it() {
    let mut desk = Desk::at_the_first_page();
    assert_eq!(desk.fill(GATE).bench.save.japanese.known_count(), 0);
    let said_before = desk.bench.said().len();
    desk.ink();
    assert!(GATE.iter().all(|ja| desk.bench.save.japanese.knows(word(ja))));
    assert_eq!(desk.bench.save.japanese.known_count(), GATE.len());
    (0..600).for_each(|_| desk.tick(Keys::NONE));
    assert_eq!(desk.bench.said().len() - said_before, GATE.len() + 1);
    let is_the_stamp = |event: &&Event| matches!(event, Event::Sound(Cue::PageStamped));
    assert_eq!(desk.bench.events().iter().filter(is_the_stamp).count(), 1);
}

#[test]
fn a_failure_looks_the_same_whichever_blanks_are_wrong() {
    let after = |slips: [&str; 4]| {
        let mut desk = Desk::at_the_first_page();
        let page = desk.fill(slips).ink().page();
        assert!(page.is_refused);
        assert_eq!(Vec::from_iter(page.blanks.iter().flat_map(|it| it.text)), slips);
        let blanks: Vec<_> = page.blanks.iter().map(|it| (it.rect, it.is_chosen)).collect();
        (page.note.to_owned(), blanks, desk.bench.save.japanese.known_count())
    };
    assert_eq!(after(GATE_MIXED_UP), after(["入口", "出口", "きっぷうりば", "階段"]));
}

#[test]
fn after_two_failures_a_page_waits_for_one_of_its_words_to_be_seen_again() {
    let mut desk = Desk::at_the_first_page();
    desk.fill(GATE_MIXED_UP).ink().ink().fill(GATE);
    assert_eq!((desk.standing("gate"), desk.page().ink), (Standing::Waiting, None));
    for (ja, then) in [("急行", Standing::Waiting), ("改札", Standing::Open)] {
        let word = content().dictionary.find(ja).unwrap();
        desk.bench.save.notebook.see_again(word, &content().pages);
        assert_eq!(desk.standing("gate"), then);
    }
    assert_eq!(desk.ink().standing("gate"), Standing::Inked);
}

#[test]
fn the_whole_notebook_can_be_inked_with_arrows_enter_and_esc() {
    let mut desk = Desk::having_met(content().dictionary.iter().map(|(_, word)| word));
    for (id, page) in content().pages.iter() {
        let selected = |it: &Desk| match it.spread() {
            Spread::Contents(contents) => contents.selected,
            _ => panic!("the contents are not open"),
        };
        let (row, columns) = (id.index() / ContentsView::COLUMNS, ContentsView::COLUMNS);
        if id.index() % columns == 0 {
            desk.press_until(Key::Left, |it| selected(it) % columns == 0);
            desk.press_until(Key::Down, |it| selected(it) / columns == row);
        }
        desk.press_until(Key::Right, |it| selected(it) == id.index()).press(&[Key::Enter]);
        desk.fill(page.answers().map(|slip| slip.text.as_str())).ink().press(&[Key::Esc]);
        assert_eq!(desk.standing(&page.name), Standing::Inked, "{}", page.name);
    }
    for chart in ["Hiragana", "Katakana"] {
        let is_open = |it: &Desk| matches!(it.spread(), Spread::Chart(view) if view.name == chart);
        let Spread::Chart(view) = desk.press_until(Key::Right, is_open).spread() else { panic!() };
        assert!(!view.cells.contains(&Some(CellView::Empty)), "{}", view.tally);
    }
    assert!(!desk.is_closed && desk.press(&[Key::Esc]).is_closed);
}

#[test]
fn a_guess_is_chosen_or_typed_and_can_be_rubbed_out() {
    let mut desk = Desk::having_met([word("出口")]);
    desk.press_until(Key::Right, |it| matches!(it.spread(), Spread::Words(_)));
    assert_eq!(desk.word().card.gloss, Gloss::None);
    assert!(matches!(desk.press(&[Key::Enter, Key::Enter]).word().card.gloss, Gloss::Pencilled(_)));

    desk.press(&[Key::Enter]);
    for (key, letter) in [(Key::J, 'j'), (Key::A, 'a')] {
        desk.tick(Input { typed: Some(letter), ..key.into() });
    }
    assert_eq!(desk.press(&[Key::Enter]).word().card.gloss, Gloss::Pencilled("ja"));
    let on_a_sign = desk.bench.viewing().reader().say("出口").pieces.remove(0);
    assert_eq!(on_a_sign.meaning.as_deref(), Some("ja?"));

    assert_eq!(desk.press(&[Key::Enter, Key::Up, Key::Enter]).word().card.gloss, Gloss::None);
    assert!(!desk.is_closed);
}

#[test]
fn a_word_shows_what_it_shares_with_known_ones() {
    let mut desk = Desk::having_met([word("東改札")]);
    desk.bench.save.japanese.learn(word("東口"));
    desk.bench.save.japanese.learn(word("改札"));
    desk.press_until(Key::Right, |it| matches!(it.spread(), Spread::Words(_)));
    let parts: Vec<_> = desk.word().parts.iter().map(|it| (it.shared, it.ja)).collect();
    assert_eq!(parts, [("東", "東口"), ("改札", "改札")]);
}

#[test]
fn the_key_that_turns_a_page_opens_the_next_tab() {
    let mut desk = Desk::having_met([]);
    for section in Section::ALL.into_iter().cycle().skip(1).take(Section::ALL.len()) {
        assert_eq!(desk.press(&[Key::Space]).screen.section, section);
    }
}
