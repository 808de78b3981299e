//! The pause menu. It stops every clock, and offers whatever a letter key would do here.

use super::Exit;
use super::{Activity, Deed, Ending, Run};
use crate::base::event::Cue;
use crate::base::input::{Control, Prompt};
use crate::base::menu::{Cursor, MenuView};
use crate::base::text::Text;
use crate::play::context::{Context, Viewing};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PauseItem {
    Continue,
    Ask,
    Shop,
    Map,
    Settings,
    Leave,
    Quit,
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
}

impl Run {
    pub(super) fn open_pause(&mut self, cx: &mut Context) -> Option<Exit> {
        self.pause = Some(Pause::default());
        cx.events.sound(Cue::MenuBack);
        None
    }

    fn pause_items(&self, cx: Viewing) -> Vec<PauseItem> {
        use PauseItem::*;
        let (walking, can_ask) = match &self.activity {
            Activity::Walking => (true, self.can_ask_about_the_sign()),
            Activity::Waiting(_) => (false, false),
            Activity::Playing(visit) => (false, visit.can_ask(cx.content)),
        };
        let here = [(Ask, can_ask), (Shop, walking && self.can_shop()), (Map, walking)];
        let here = here.into_iter().filter_map(|(item, offered)| offered.then_some(item));
        [Continue].into_iter().chain(here).chain([Settings, Leave, Quit]).collect()
    }

    pub(super) fn step_pause(&mut self, cx: &mut Context) -> Option<Exit> {
        let (mut pause, items) = (self.pause.unwrap_or_default(), self.pause_items(cx.viewing()));
        pause.cursor.column(items.len(), cx.pad, cx.events);
        let item = items[pause.cursor.index()];
        pause.armed = pause.armed.filter(|&armed| armed == item);
        self.pause = (!cx.pad.back()).then_some(pause);
        if !cx.pad.confirm() {
            return None;
        }
        cx.events.sound(Cue::MenuConfirm);
        self.choose(item, pause, cx)
    }

    fn choose(&mut self, item: PauseItem, pause: Pause, cx: &mut Context) -> Option<Exit> {
        self.pause = None;
        match item {
            PauseItem::Continue => {}
            PauseItem::Ask if matches!(self.activity, Activity::Playing(_)) => {
                self.ask_in_minigame(cx)
            }
            PauseItem::Ask => return self.perform(Deed::Ask, cx),
            PauseItem::Shop => return self.perform(Deed::Shop, cx),
            PauseItem::Map => self.shows_minimap ^= true,
            PauseItem::Settings => {
                self.pause = Some(pause);
                return Some(Exit::Settings);
            }
            PauseItem::Leave | PauseItem::Quit if pause.armed.is_none() => {
                self.pause = Some(Pause { armed: Some(item), ..pause })
            }
            PauseItem::Leave => self.ending = Some(Ending::Left),
            PauseItem::Quit => return Some(Exit::Quit),
        }
        None
    }

    pub(super) fn pause_view<'a>(&self, cx: Viewing<'a>) -> Option<PauseView<'a>> {
        let pause = self.pause?;
        let label = |item| match item {
            _ if pause.armed == Some(item) => Text::PauseSure,
            PauseItem::Continue => Text::PauseContinue,
            PauseItem::Ask => Text::PauseAsk,
            PauseItem::Shop => Text::PauseShop,
            PauseItem::Map if self.shows_minimap => Text::PauseHideMap,
            PauseItem::Map => Text::PauseShowMap,
            PauseItem::Settings => Text::PauseSettings,
            PauseItem::Leave => Text::PauseLeave,
            PauseItem::Quit => Text::PauseQuit,
        };
        let items = self
            .pause_items(cx)
            .into_iter()
            .map(|item| (item, cx.say(label(item)).into()))
            .collect();
        let keys = [
            (Control::UpDown, Text::PauseChoose),
            (Control::Confirm, Text::PauseConfirm),
            (Control::Back, Text::PauseContinue),
        ];
        Some(PauseView {
            heading: cx.say(Text::PauseHeading),
            menu: MenuView { items, selected: pause.cursor.index() },
            prompts: keys.map(|(control, key)| cx.prompt(control, key)),
        })
    }
}
