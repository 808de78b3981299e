//! The illustrated pages that explain the game.

use super::party;
use crate::event::Cue;
use crate::game::{Context, Go, Viewing};
use crate::input::{Action, Control, Direction, Prompt};
use crate::language::Word;
use crate::party::Figure;
use crate::units::Ticks;

const FRIENDS: u8 = 3;

#[derive(Clone, Copy, Debug)]
enum Page {
    Goal,
    Signs,
    Gates,
    Party,
    Keys,
}

const PAGES: [Page; 5] = [Page::Goal, Page::Signs, Page::Gates, Page::Party, Page::Keys];

#[derive(Clone, Debug, Default, Hash)]
pub(crate) struct Tutorial {
    page: u8,
    age: Ticks,
}

#[derive(Clone, Debug)]
pub struct TutorialView<'a> {
    /// Counted from 0.
    pub page: usize,
    pub pages: usize,
    /// How long this page has been open.
    pub age: Ticks,
    pub heading: &'a str,
    pub text: &'a str,
    pub picture: Picture<'a>,
    pub party: Vec<Figure<'a>>,
    pub prompts: Vec<Prompt<'a>>,
}

/// What a page shows, with the words that belong in it.
#[derive(Clone, Debug)]
pub enum Picture<'a> {
    Goal { sign: &'a str, gate: &'a str, train: &'a str },
    Signs { sign: Vec<SignWord<'a>>, destination: &'a str, glossary: Vec<Gloss<'a>> },
    Gates { machine: &'a str, top_up_ja: &'a str, card: &'a str, ticket: &'a str },
    Party { toilet: &'a str, kiosk: &'a str, board: Prompt<'a> },
    Keys { modes: [ModeCard<'a>; 2], keys: Vec<Prompt<'a>> },
}

#[derive(Clone, Copy, Debug)]
pub struct SignWord<'a> {
    pub ja: &'a str,
    /// It is the destination.
    pub marked: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Gloss<'a> {
    pub word: &'a Word,
    pub meaning: &'a str,
}

/// A navigation mode, and what the screen tells you in it.
#[derive(Clone, Copy, Debug)]
pub struct ModeCard<'a> {
    pub name: &'a str,
    pub example: &'a str,
}

impl Tutorial {
    fn is_on_the_last_page(&self) -> bool {
        usize::from(self.page) + 1 == PAGES.len()
    }

    pub(super) fn step(&mut self, cx: &mut Context) -> Go {
        self.age.tick();
        if cx.pad.back() || (cx.pad.confirm() && self.is_on_the_last_page()) {
            cx.events.sound(Cue::MenuBack);
            return Go::Pop;
        }
        let page = match cx.pad.arrow().or(cx.pad.confirm().then_some(Direction::Right)) {
            Some(Direction::Right) if !self.is_on_the_last_page() => self.page + 1,
            Some(Direction::Left) if self.page > 0 => self.page - 1,
            _ => return Go::Stay,
        };
        *self = Self { page, age: Ticks::ZERO };
        cx.events.sound(Cue::MenuMove);
        Go::Stay
    }

    pub(super) fn view<'a>(&self, cx: Viewing<'a>) -> TutorialView<'a> {
        let page = PAGES[usize::from(self.page)];
        let (heading, text) = page.text_keys();
        let onward = if self.is_on_the_last_page() { "tutorial.done" } else { "campaign.next" };
        TutorialView {
            page: self.page.into(),
            pages: PAGES.len(),
            age: self.age,
            heading: cx.say(heading),
            text: cx.say(text),
            picture: page.picture(cx),
            party: party(FRIENDS, cx),
            prompts: vec![
                cx.prompt(Control::LeftRight, "tutorial.turn"),
                cx.prompt(Control::Confirm, onward),
                cx.prompt(Control::Back, "campaign.back"),
            ],
        }
    }
}

impl Page {
    fn text_keys(self) -> (&'static str, &'static str) {
        match self {
            Self::Goal => ("tutorial.goal", "tutorial.goal.text"),
            Self::Signs => ("tutorial.signs", "tutorial.signs.text"),
            Self::Gates => ("tutorial.gates", "tutorial.gates.text"),
            Self::Party => ("tutorial.party", "tutorial.party.text"),
            Self::Keys => ("tutorial.keys", "tutorial.keys.text"),
        }
    }

    fn picture(self, cx: Viewing<'_>) -> Picture<'_> {
        match self {
            Self::Goal => Picture::Goal {
                sign: cx.say("tutorial.goal.sign"),
                gate: cx.say("tutorial.goal.gate"),
                train: cx.say("tutorial.goal.train"),
            },
            Self::Signs => signs(cx),
            Self::Gates => Picture::Gates {
                machine: cx.say("tutorial.gates.machine"),
                top_up_ja: cx.say("tutorial.gates.top_up_ja"),
                card: cx.say("tutorial.gates.card"),
                ticket: cx.say("tutorial.gates.ticket"),
            },
            Self::Party => Picture::Party {
                toilet: cx.say("tutorial.party.toilet"),
                kiosk: cx.say("tutorial.party.kiosk"),
                board: cx.prompt(Control::Confirm, "tutorial.party.board"),
            },
            Self::Keys => keys(cx),
        }
    }
}

fn signs(cx: Viewing<'_>) -> Picture<'_> {
    let destination = cx.say("tutorial.signs.destination_ja");
    let words = cx.say("tutorial.signs.sign_ja").split_whitespace();
    let dictionary = &cx.content.dictionary;
    let gloss = |id| Gloss { word: &dictionary[id], meaning: cx.meaning(id) };
    Picture::Signs {
        sign: words.map(|ja| SignWord { ja, marked: ja == destination }).collect(),
        destination: dictionary.find(destination).map_or(destination, |id| cx.meaning(id)),
        glossary: dictionary.phrase(cx.say("tutorial.signs.words_ja")).words().map(gloss).collect(),
    }
}

fn keys(cx: Viewing<'_>) -> Picture<'_> {
    let card = |name, example| ModeCard { name: cx.say(name), example: cx.say(example) };
    Picture::Keys {
        modes: [
            card("board.navigation.list", "tutorial.keys.list"),
            card("board.navigation.sign", "tutorial.keys.sign"),
        ],
        keys: vec![
            cx.prompt(Control::Arrows, "tutorial.keys.walk"),
            cx.prompt(Control::Confirm, "tutorial.keys.use"),
            cx.prompt(Control::Back, "tutorial.keys.pause"),
            cx.prompt(Action::Ask, "tutorial.keys.ask"),
            cx.prompt(Action::Shop, "tutorial.keys.shop"),
            cx.prompt(Action::Map, "tutorial.keys.map"),
        ],
    }
}
