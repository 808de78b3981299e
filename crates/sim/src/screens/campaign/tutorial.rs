//! The illustrated pages that explain the game.

use crate::base::event::Cue;
use crate::base::input::{Action, Control, Direction, Prompt};
use crate::base::text::Text;
use crate::base::units::Ticks;
use crate::language::{Pictogram, Word};
use crate::place::leg::Emblem;
use crate::place::signage::{Lettering, Mark, Paint, Row};
use crate::play::context::{Context, Viewing};
use crate::play::party::Figure;
use crate::screens::go::Go;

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
    /// For the pictures that have a sign in them.
    pub signboard: Row,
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
        let onward =
            if self.is_on_the_last_page() { Text::TutorialDone } else { Text::CampaignNext };
        TutorialView {
            page: self.page.into(),
            pages: PAGES.len(),
            age: self.age,
            heading: cx.say(heading),
            text: cx.say(text),
            picture: page.picture(cx),
            signboard: signboard(cx),
            party: Figure::party(FRIENDS, None, cx),
            prompts: vec![
                cx.prompt(Control::LeftRight, Text::TutorialTurn),
                cx.prompt(Control::Confirm, onward),
                cx.prompt(Control::Back, Text::CampaignBack),
            ],
        }
    }
}

impl Page {
    fn text_keys(self) -> (Text, Text) {
        match self {
            Self::Goal => (Text::TutorialGoal, Text::TutorialGoalText),
            Self::Signs => (Text::TutorialSigns, Text::TutorialSignsText),
            Self::Gates => (Text::TutorialGates, Text::TutorialGatesText),
            Self::Party => (Text::TutorialParty, Text::TutorialPartyText),
            Self::Keys => (Text::TutorialKeys, Text::TutorialKeysText),
        }
    }

    fn picture(self, cx: Viewing<'_>) -> Picture<'_> {
        match self {
            Self::Goal => Picture::Goal {
                sign: cx.say(Text::TutorialGoalSign),
                gate: cx.say(Text::TutorialGoalGate),
                train: cx.say(Text::TutorialGoalTrain),
            },
            Self::Signs => signs(cx),
            Self::Gates => Picture::Gates {
                machine: cx.say(Text::TutorialGatesMachine),
                top_up_ja: cx.say(Text::TutorialGatesTopUpJa),
                card: cx.say(Text::TutorialGatesCard),
                ticket: cx.say(Text::TutorialGatesTicket),
            },
            Self::Party => Picture::Party {
                toilet: cx.say(Text::TutorialPartyToilet),
                kiosk: cx.say(Text::TutorialPartyKiosk),
                board: cx.prompt(Control::Confirm, Text::TutorialPartyBoard),
            },
            Self::Keys => keys(cx),
        }
    }
}

fn signboard(cx: Viewing) -> Row {
    let network = &cx.content.network;
    let badge = network.find("yamanote").map(|line| Mark::of(Emblem::Line(line), network));
    let text = Lettering::new(format!("{}方面", cx.say(Text::TutorialSignsDestinationJa)));
    Row::new(Paint::Trains)
        .with_mark(badge.unwrap_or(Mark::Pictogram(Pictogram::Train)))
        .with_text(text, &cx.content.letters)
        .with_arrow(Some(Direction::Right))
}

fn signs(cx: Viewing<'_>) -> Picture<'_> {
    let destination = cx.say(Text::TutorialSignsDestinationJa);
    let words = cx.say(Text::TutorialSignsSignJa).split_whitespace();
    let dictionary = &cx.content.dictionary;
    let gloss = |id| Gloss { word: &dictionary[id], meaning: cx.meaning(id) };
    Picture::Signs {
        sign: words.map(|ja| SignWord { ja, marked: ja == destination }).collect(),
        destination: dictionary.find(destination).map_or(destination, |id| cx.meaning(id)),
        glossary: dictionary
            .phrase(cx.say(Text::TutorialSignsWordsJa))
            .words()
            .map(gloss)
            .collect(),
    }
}

fn keys(cx: Viewing<'_>) -> Picture<'_> {
    let card = |name, example| ModeCard { name: cx.say(name), example: cx.say(example) };
    let walk = (!cx.by_touch()).then(|| cx.prompt(Control::Arrows, Text::TutorialKeysWalk));
    Picture::Keys {
        modes: [
            card(Text::BoardNavigationList, Text::TutorialKeysList),
            card(Text::BoardNavigationSign, Text::TutorialKeysSign),
        ],
        keys: walk
            .into_iter()
            .chain([
                cx.prompt(Control::Confirm, Text::TutorialKeysUse),
                cx.prompt(Control::Back, Text::TutorialKeysPause),
                cx.prompt(Action::Ask, Text::TutorialKeysAsk),
                cx.prompt(Action::Shop, Text::TutorialKeysShop),
                cx.prompt(Action::Map, Text::TutorialKeysMap),
            ])
            .collect(),
    }
}
