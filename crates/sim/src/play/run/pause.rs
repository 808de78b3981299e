//! The pause menu. It stops every clock, and offers whatever a letter key would do here.

use crate::base::event::{Cue, Events};
use crate::base::input::{Control, Pad, Prompt};
use crate::base::menu::{Cursor, MenuView};
use crate::base::text::Text;
use crate::play::context::Viewing;
use crate::play::skit::CardWord;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PauseItem {
    Continue,
    Ask,
    Shop,
    Map,
    Settings,
    Leave,
    Quit,
    Notebook,
    Peek,
}

#[derive(Clone, Copy, Debug, Default, Hash)]
pub(super) struct Pause {
    cursor: Cursor,
    /// Leaving or quitting has been chosen once, and must be chosen again.
    armed: Option<PauseItem>,
}

#[derive(Clone, Debug)]
pub struct PauseView<'a> {
    pub heading: &'a str,
    pub menu: MenuView<'a, PauseItem>,
    pub prompts: [Prompt<'a>; 3],
    /// The rows of Yuki's card, while it is being followed.
    pub card: Option<Vec<Vec<CardWord>>>,
}

/// Which of the letter keys would do something now.
#[derive(Clone, Copy, Default)]
pub(super) struct Offer {
    pub ask: bool,
    pub shop: bool,
    pub map: bool,
    pub peek: bool,
}

impl Offer {
    /// Recordings ask by moving down once, so a new item goes after Ask.
    fn items(self) -> Vec<PauseItem> {
        use PauseItem::*;
        let here = [(Ask, self.ask), (Shop, self.shop), (Map, self.map), (Peek, self.peek)];
        let here = here.into_iter().filter_map(|(item, offered)| offered.then_some(item));
        [Continue].into_iter().chain(here).chain([Notebook, Settings, Leave, Quit]).collect()
    }
}

impl Pause {
    /// What has been chosen in this tick, if anything.
    pub fn step(&mut self, offer: Offer, pad: &Pad, events: &mut Events) -> Option<PauseItem> {
        let items = offer.items();
        self.cursor.column(items.len(), pad, events);
        let item = items[self.cursor.index()];
        self.armed.take_if(|armed| *armed != item);
        if !pad.confirm() {
            return pad.back().then_some(PauseItem::Continue);
        }
        events.sound(Cue::MenuConfirm);
        if matches!(item, PauseItem::Leave | PauseItem::Quit) && self.armed.is_none() {
            self.armed = Some(item);
            return None;
        }
        Some(item)
    }

    pub fn view<'a>(self, offer: Offer, shows_minimap: bool, cx: Viewing<'a>) -> PauseView<'a> {
        let label = |item| match item {
            _ if self.armed == Some(item) => Text::PauseSure,
            PauseItem::Continue => Text::PauseContinue,
            PauseItem::Ask => Text::PauseAsk,
            PauseItem::Shop => Text::PauseShop,
            PauseItem::Map if shows_minimap => Text::PauseHideMap,
            PauseItem::Map => Text::PauseShowMap,
            PauseItem::Peek => Text::NotebookPeekKey,
            PauseItem::Notebook => Text::NotebookName,
            PauseItem::Settings => Text::PauseSettings,
            PauseItem::Leave => Text::PauseLeave,
            PauseItem::Quit => Text::PauseQuit,
        };
        let items =
            offer.items().into_iter().map(|item| (item, cx.say(label(item)).into())).collect();
        let keys = [
            (Control::UpDown, Text::PauseChoose),
            (Control::Confirm, Text::PauseConfirm),
            (Control::Back, Text::PauseContinue),
        ];
        PauseView {
            heading: cx.say(Text::PauseHeading),
            menu: MenuView { items, selected: self.cursor.index() },
            prompts: keys.map(|(control, key)| cx.prompt(control, key)),
            card: None,
        }
    }
}
