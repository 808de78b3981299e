//! Every page and sketch is drawn without fault, in both languages.

use serde_json::{Value, json};
use sim::notebook::{ContentsView, Margin, Page, Spread};
use sim::text::Lang;
use sim::{Input, ScreenView, Start};

use crate::Session;
use crate::draw::proofreading::{LOADED, after, opened_with, session};
use crate::input::{Button, Gamepad, Layout};

fn pages() -> impl Iterator<Item = &'static Page> {
    LOADED.0.pages.iter().map(|(_, page)| page)
}

/// Every word of a page has been met, and the pages before this one are inked.
fn save_at(index: usize) -> Value {
    let saved = |word| LOADED.0.dictionary[word].saved_as();
    let met: Vec<_> = pages().flat_map(Page::slips).map(|slip| saved(slip.word)).collect();
    let known: Vec<_> = pages().take(index).flat_map(Page::words_taught).map(saved).collect();
    let inked: Vec<_> = pages().take(index).map(|page| &page.name).collect();
    json!({"japanese": {"met": met, "known": known}, "notebook": {"inked": inked}})
}

fn slip_at_hand(session: &Session) -> String {
    let ScreenView::Notebook(view) = session.game().view().screen else { panic!("closed") };
    let Spread::Page(page) = view.spread else { panic!("no page is open") };
    let Margin::Slips { slips, selected, .. } = page.margin else { panic!("inked") };
    slips[selected].text.into()
}

#[test]
fn every_page_is_faultless_from_its_first_slip_to_its_stamp() {
    for lang in [Lang::En, Lang::Sv] {
        for (index, page) in pages().enumerate() {
            let mut session = opened_with("j", lang, &save_at(index));
            after("m", &mut session, "notebook");
            after("enter", &mut session, "notebook_page");
            page.slips().for_each(|_| _ = after("down", &mut session, "notebook_page"));
            for answer in page.answers() {
                while slip_at_hand(&session) != answer.text {
                    session.play("press down").unwrap();
                }
                session.play("press enter").unwrap();
            }
            after("space", &mut session, "notebook_page");
            session.play("press enter\nwait 60\npress enter\nwait 60").unwrap();
            after("space", &mut session, "notebook_page");
            assert!(session.game().save().notebook.is_inked(page), "{}", page.name);
        }
    }
}

#[test]
fn the_contents_have_room_to_say_what_each_page_lacks() {
    for (lang, save) in [Lang::En, Lang::Sv].map(|it| [(it, json!({})), (it, save_at(0))]).concat()
    {
        let mut session = opened_with("j", lang, &save);
        for index in 1..pages().count() {
            let starts_a_row = index % ContentsView::COLUMNS == 0;
            let back = "left ".repeat(ContentsView::COLUMNS - 1) + "down";
            after(if starts_a_row { &back } else { "right" }, &mut session, "notebook");
        }
    }
}

#[test]
fn the_words_the_pencil_and_the_charts_are_faultless() {
    for (lang, inked) in [(Lang::En, 0), (Lang::Sv, pages().count())] {
        let mut session = opened_with("j", lang, &save_at(inked));
        while session.look().screen != "notebook_kana" {
            session.play("press left").unwrap();
        }
        for _ in 0..2 {
            (0..6).for_each(|_| _ = after("down", &mut session, "notebook_kana"));
            session.play("press left").unwrap();
        }
        (0..30).for_each(|_| _ = after("down", &mut session, "notebook_words"));
        after("enter", &mut session, "notebook_words");
    }
}

#[test]
fn a_gamepad_opens_the_notebook_in_a_station_fills_a_blank_and_closes_it() {
    let mut session = session(Start::Level("001".into()), Lang::En, &save_at(0));
    let mut gamepad = Gamepad::default();
    session.show_gamepad(true);
    for (button, screen) in [
        (Button::Select, "notebook"),
        (Button::South, "notebook_page"),
        (Button::South, "notebook_page"),
        (Button::East, "notebook"),
        (Button::Select, "station"),
    ] {
        gamepad.press(button, Layout::of(session.game()));
        session.step(Input::from(gamepad.keys()));
        gamepad.release(button);
        session.step(Input::from(gamepad.keys()));
        let look = session.look();
        assert_eq!((look.screen, look.faults), (screen, Vec::new()));
    }
    let notebook = serde_json::to_value(&session.game().save().notebook).unwrap();
    assert!(notebook["drafts"]["gate"]["placed"]["0"].is_string());
}
