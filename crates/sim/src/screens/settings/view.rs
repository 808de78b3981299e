//! What the settings screen shows.

use super::rows::{Dial, Page, Row, SPEED_NOTCH};
use super::{Rebinding, Screen};
use crate::base::input::{Control, Prompt};
use crate::base::text::Text;

use crate::play::context::Viewing;

#[derive(Clone, Debug)]
pub struct View<'a> {
    pub title: &'a str,
    pub tabs: [(Page, &'a str); 4],
    pub page: Page,
    pub rows: Vec<RowView<'a>>,
    /// Nothing while the cursor is on the tabs.
    pub selected: Option<usize>,
    /// About the chosen row, or what has just happened.
    pub help: String,
    pub prompts: Vec<Prompt<'a>>,
}

impl View<'_> {
    pub fn name(&self) -> &'static str {
        "settings"
    }
}

#[derive(Clone, Debug)]
pub struct RowView<'a> {
    pub label: &'a str,
    pub widget: Widget<'a>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Widget<'a> {
    /// It stands at `notch` of `0..=last`.
    Slider {
        notch: u8,
        last: u8,
        reading: String,
    },
    Switch {
        on: bool,
        reading: &'a str,
    },
    /// Each option, and whether it is the one in use.
    Choice(Vec<(&'a str, bool)>),
    /// There is no cap while a new key is awaited.
    Key(Option<&'static str>),
    Button,
}

impl Screen {
    pub fn view<'a>(&'a self, cx: Viewing<'a>) -> View<'a> {
        let row =
            |row: Row| RowView { label: cx.say(row.wording().label), widget: self.widget(row, cx) };
        View {
            title: cx.say(Text::SettingsTitle),
            tabs: Page::ALL.map(|page| (page, cx.say(page.wording().label))),
            page: self.page(),
            rows: self.page().rows().into_iter().map(row).collect(),
            selected: self.line.index().checked_sub(1),
            help: self.help(cx),
            prompts: self.prompts(cx),
        }
    }

    fn widget<'a>(&self, row: Row, cx: Viewing<'a>) -> Widget<'a> {
        let settings = &cx.save.settings;
        match row {
            Row::Dial(dial) => slider(dial, cx),
            Row::Switch(switch) => {
                let on = switch.is_on(settings);
                Widget::Switch {
                    on,
                    reading: cx.say(if on { Text::SettingsOn } else { Text::SettingsOff }),
                }
            }
            Row::Language => {
                let own_name = |lang| cx.content.texts.say(lang, Text::SettingsOwnLanguage);
                Widget::Choice(
                    cx.content
                        .texts
                        .languages_near(cx.lang())
                        .map(|lang| (own_name(lang), lang == cx.lang()))
                        .collect(),
                )
            }
            Row::Key(action) if self.keys == Rebinding::Listening(action) => Widget::Key(None),
            Row::Key(action) => Widget::Key(Some(settings.bindings.key(action).cap())),
            Row::ResetKeys => Widget::Button,
        }
    }

    fn help(&self, cx: Viewing) -> String {
        match (self.keys, self.row()) {
            (Rebinding::Listening(_), _) => cx.say(Text::SettingsListening).into(),
            (Rebinding::Swapped(other), _) => {
                let (name, key) =
                    (cx.say(Row::Key(other).wording().label), cx.save.settings.bindings.key(other));
                cx.fill(Text::SettingsSwapped, &[("action", &name), ("key", &key.cap())])
            }
            (Rebinding::Reset, _) => cx.say(Text::SettingsKeysReset).into(),
            (Rebinding::Idle, None) => cx.say(self.page().wording().help).into(),
            (Rebinding::Idle, Some(row)) => cx.say(row.wording().help).into(),
        }
    }

    fn prompts<'a>(&self, cx: Viewing<'a>) -> Vec<Prompt<'a>> {
        if let Rebinding::Listening(_) = self.keys {
            return vec![cx.prompt(Control::Back, Text::SettingsCancel)];
        }
        let work = match self.row() {
            None => cx.prompt(Control::LeftRight, Text::SettingsTurnPage),
            Some(Row::Dial(_)) => cx.prompt(Control::LeftRight, Text::SettingsChange),
            Some(Row::ResetKeys) => cx.prompt(Control::Confirm, Text::SettingsReset),
            Some(_) => cx.prompt(Control::Confirm, Text::SettingsChange),
        };
        let choose = cx.prompt(Control::UpDown, Text::SettingsChoose);
        vec![choose, work, cx.prompt(Control::Back, Text::SettingsBack)]
    }
}

fn slider<'a>(dial: Dial, cx: Viewing) -> Widget<'a> {
    let (notch, (first, last)) = (dial.notch(&cx.save.settings), dial.notches().into_inner());
    let reading = match dial {
        Dial::Scale => format!("{notch}×"),
        Dial::Speed => cx.fill(Text::SettingsPerCent, &[("n", &notch.saturating_mul(SPEED_NOTCH))]),
        Dial::Master | Dial::Effects | Dial::Music | Dial::Murmur | Dial::Speech => {
            notch.to_string()
        }
    };
    Widget::Slider { notch: notch.saturating_sub(first), last: last - first, reading }
}
