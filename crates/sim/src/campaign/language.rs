//! The question that the first start asks: English or Swedish?

use super::Screen;
use super::title::Title;
use crate::event::Cue;
use crate::game::{Context, Go, Viewing};
use crate::input::{Control, Prompt};
use crate::menu::{Cursor, MenuView};
use crate::party::Figure;
use crate::text::Lang;

#[derive(Clone, Debug, Default, Hash)]
pub(crate) struct LanguageQuestion {
    cursor: Cursor,
}

/// It speaks the language under the cursor.
#[derive(Clone, Debug)]
pub struct LanguageView<'a> {
    pub welcome_ja: &'a str,
    pub question: &'a str,
    /// Each language under its own name.
    pub menu: MenuView<'a, Lang>,
    pub party: Vec<Figure<'a>>,
    pub prompts: Vec<Prompt<'a>>,
}

impl LanguageQuestion {
    fn lang(&self) -> Lang {
        Lang::ALL[self.cursor.index()]
    }

    pub(super) fn step(&mut self, cx: &mut Context) -> Go {
        self.cursor.row(Lang::ALL.len(), cx.pad, cx.events);
        self.cursor.column(Lang::ALL.len(), cx.pad, cx.events);
        if !cx.pad.confirm() {
            return Go::Stay;
        }
        cx.save.settings.lang = Some(self.lang());
        cx.events.sound(Cue::MenuConfirm);
        cx.events.save();
        Go::replace(Screen::Title(Title::default()))
    }

    pub(super) fn view<'a>(&self, cx: Viewing<'a>) -> LanguageView<'a> {
        let texts = &cx.content.texts;
        let say = |key| texts.get(self.lang(), key);
        let prompt = |control, key| Prompt { label: say(key), ..cx.prompt(control, key) };
        let items = Lang::ALL.map(|lang| (lang, texts.get(lang, "language.name").into()));
        LanguageView {
            welcome_ja: say("language.welcome_ja"),
            question: say("language.question"),
            menu: MenuView { items: items.into(), selected: self.cursor.index() },
            party: super::party(super::title::FRIENDS, cx),
            prompts: vec![
                prompt(Control::LeftRight, "campaign.choose"),
                prompt(Control::Confirm, "campaign.ok"),
            ],
        }
    }
}
