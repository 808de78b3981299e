//! The question that the first start asks: which language?

use crate::base::event::Cue;
use crate::base::input::{Control, Prompt};
use crate::base::menu::{Cursor, MenuView};
use crate::base::text::Lang;
use crate::base::text::Text;
use crate::play::context::{Context, Viewing};
use crate::play::party::Figure;
use crate::screens::go::{Go, To};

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
    fn lang(&self, cx: Viewing) -> Lang {
        cx.content.texts.languages().nth(self.cursor.index()).unwrap_or_default()
    }

    pub(super) fn step(&mut self, cx: &mut Context) -> Go {
        let languages = cx.content.texts.languages().count();
        let texts = &cx.content.texts;
        // A tap counts among the few that are shown.
        let tapped = |place| texts.languages_near(self.lang(cx.viewing())).nth(place);
        if let Some(lang) = cx.pad.picked_across(languages).and_then(tapped) {
            self.cursor = Cursor::at(texts.languages().take_while(|&it| it != lang).count());
        } else {
            self.cursor.row(languages, cx.pad, cx.events);
            self.cursor.column(languages, cx.pad, cx.events);
        }
        if !cx.pad.confirm() {
            return Go::Stay;
        }
        cx.save.settings.lang = Some(self.lang(cx.viewing()));
        cx.events.sound(Cue::MenuConfirm);
        cx.events.save();
        Go::Replace(To::Title)
    }

    pub(super) fn view<'a>(&self, cx: Viewing<'a>) -> LanguageView<'a> {
        let texts = &cx.content.texts;
        let say = |key| texts.say(self.lang(cx), key);
        let prompt = |control, key| Prompt { label: say(key), ..cx.prompt(control, key) };
        let shown = || texts.languages_near(self.lang(cx));
        let selected = shown().take_while(|&lang| lang != self.lang(cx)).count();
        let items = shown().map(|lang| (lang, texts.say(lang, Text::LanguageName).into()));
        LanguageView {
            welcome_ja: say(Text::LanguageWelcomeJa),
            question: say(Text::LanguageQuestion),
            menu: MenuView { items: items.collect(), selected },
            party: Figure::party(super::title::FRIENDS, None, cx),
            prompts: vec![
                prompt(Control::LeftRight, Text::CampaignChoose),
                prompt(Control::Confirm, Text::CampaignOk),
            ],
        }
    }
}
