//! The pause menu. It stops every clock, and offers whatever a letter key would do here.

use super::{Activity, Deed, Ending, Run};
use crate::event::Cue;
use crate::game::{Context, Go, Viewing};
use crate::input::{Control, Prompt};
use crate::menu::{Cursor, MenuView};
use crate::settings;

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
    pub(super) fn open_pause(&mut self, cx: &mut Context) -> Go {
        self.pause = Some(Pause::default());
        cx.events.sound(Cue::MenuBack);
        Go::Stay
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

    pub(super) fn step_pause(&mut self, cx: &mut Context) -> Go {
        let (mut pause, items) = (self.pause.unwrap_or_default(), self.pause_items(cx.viewing()));
        pause.cursor.column(items.len(), cx.pad, cx.events);
        let item = items[pause.cursor.index()];
        pause.armed = pause.armed.filter(|&armed| armed == item);
        self.pause = (!cx.pad.back()).then_some(pause);
        if !cx.pad.confirm() {
            return Go::Stay;
        }
        cx.events.sound(Cue::MenuConfirm);
        self.choose(item, pause, cx)
    }

    fn choose(&mut self, item: PauseItem, pause: Pause, cx: &mut Context) -> Go {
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
                return Go::push(settings::Screen::new(cx));
            }
            PauseItem::Leave | PauseItem::Quit if pause.armed.is_none() => {
                self.pause = Some(Pause { armed: Some(item), ..pause })
            }
            PauseItem::Leave => self.ending = Some(Ending::Left),
            PauseItem::Quit => return Go::Quit,
        }
        Go::Stay
    }

    pub(super) fn pause_view<'a>(&self, cx: Viewing<'a>) -> Option<PauseView<'a>> {
        let pause = self.pause?;
        let label = |item| match item {
            _ if pause.armed == Some(item) => "pause.sure",
            PauseItem::Continue => "pause.continue",
            PauseItem::Ask => "pause.ask",
            PauseItem::Shop => "pause.shop",
            PauseItem::Map if self.shows_minimap => "pause.hide_map",
            PauseItem::Map => "pause.show_map",
            PauseItem::Settings => "pause.settings",
            PauseItem::Leave => "pause.leave",
            PauseItem::Quit => "pause.quit",
        };
        let items = self
            .pause_items(cx)
            .into_iter()
            .map(|item| (item, cx.say(label(item)).into()))
            .collect();
        let keys = [
            (Control::UpDown, "pause.choose"),
            (Control::Confirm, "pause.confirm"),
            (Control::Back, "pause.continue"),
        ];
        Some(PauseView {
            heading: cx.say("pause.heading"),
            menu: MenuView { items, selected: pause.cursor.index() },
            prompts: keys.map(|(control, key)| cx.prompt(control, key)),
        })
    }
}
