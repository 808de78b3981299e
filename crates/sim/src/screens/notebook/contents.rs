//! Every page at a glance, and how far each has come.

use super::{Leaf, browse};
use crate::base::event::Cue;
use crate::base::input::{Control, Prompt};
use crate::base::menu::Cursor;
use crate::base::text::Text;
use crate::play::context::{Context, Viewing};
use crate::profile::notebook::Standing;
use crate::scenario::notebook::{Drawing, Haunt, Page, PageId};

#[derive(Clone, Debug, Hash)]
pub(super) struct Contents {
    cursor: Cursor,
}

#[derive(Clone, Debug)]
pub struct ContentsView<'a> {
    pub tiles: Vec<TileView<'a>>,
    pub selected: usize,
    /// How many pages are inked.
    pub tally: String,
    /// Of the selected page, as are the rest.
    pub title: &'a str,
    pub drawing: Option<&'a Drawing>,
    pub status: String,
}

impl ContentsView<'_> {
    pub const COLUMNS: usize = 9;
}

#[derive(Clone, Copy, Debug)]
pub struct TileView<'a> {
    pub emblem: &'a Drawing,
    pub standing: Standing,
}

impl Contents {
    pub fn new(cx: Viewing) -> Self {
        Self { cursor: Cursor::at(cx.leafing().open().next().map_or(0, PageId::index)) }
    }

    fn selected<'a>(&self, cx: Viewing<'a>) -> Option<(PageId, &'a Page)> {
        cx.content.pages.iter().nth(self.cursor.index())
    }

    fn can_open(&self, cx: Viewing) -> bool {
        self.selected(cx).is_some_and(|(_, page)| cx.leafing().standing(page).has_appeared())
    }

    /// The page that is opened in this tick.
    pub fn chosen(&self, cx: &mut Context) -> Option<PageId> {
        let (id, _) = self.selected(cx.viewing()).filter(|_| cx.pad.confirm())?;
        let opens = self.can_open(cx.viewing());
        cx.events.sound(if opens { Cue::PageTurn } else { Cue::Denied });
        opens.then_some(id)
    }

    pub fn step(&mut self, cx: &mut Context) -> Leaf {
        browse(&mut self.cursor, cx.content.pages.iter().len(), ContentsView::COLUMNS, cx)
    }

    pub fn view<'a>(&self, cx: Viewing<'a>) -> ContentsView<'a> {
        let tile = |page: &'a Page| TileView {
            emblem: &page.emblem,
            standing: cx.leafing().standing(page),
        };
        let tiles: Vec<_> = cx.content.pages.iter().map(|(_, page)| tile(page)).collect();
        let inked = tiles.iter().filter(|tile| tile.standing == Standing::Inked).count();
        let page = self.selected(cx).map(|(_, page)| page);
        ContentsView {
            tally: cx.fill(Text::NotebookTally, &[("n", &inked), ("of", &tiles.len())]),
            tiles,
            selected: self.cursor.index(),
            title: page.map_or("", |page| page.title.get(cx.lang())),
            drawing: page.map(|page| &page.drawing),
            status: page.map(|page| status(page, cx)).unwrap_or_default(),
        }
    }

    pub fn prompts<'a>(&self, cx: Viewing<'a>) -> Vec<Prompt<'a>> {
        let open = self.can_open(cx).then(|| cx.prompt(Control::Confirm, Text::NotebookOpen));
        let browse = cx.prompt(Control::Arrows, Text::NotebookBrowse);
        [browse]
            .into_iter()
            .chain(open)
            .chain([cx.prompt(Control::Back, Text::NotebookClose)])
            .collect()
    }
}

fn status(page: &Page, cx: Viewing) -> String {
    match cx.leafing().standing(page) {
        Standing::Unfound { met, needed } => {
            let lead = cx.say(lead_to(page.haunt));
            cx.fill(Text::NotebookUnfound, &[("n", &met), ("of", &needed), ("lead", &lead)])
        }
        Standing::Follows(id) => {
            cx.fill(Text::NotebookFollows, &[("page", cx.content.pages[id].title.get(cx.lang()))])
        }
        Standing::Open => cx.say(Text::NotebookReady).into(),
        Standing::Waiting => cx.say(Text::NotebookWaits).into(),
        Standing::Inked => cx.say(Text::NotebookInked).into(),
    }
}

fn lead_to(haunt: Haunt) -> Text {
    match haunt {
        Haunt::Halls => Text::NotebookLeadHalls,
        Haunt::Gates => Text::NotebookLeadGates,
        Haunt::Machines => Text::NotebookLeadMachines,
        Haunt::Platforms => Text::NotebookLeadPlatforms,
        Haunt::Trains => Text::NotebookLeadTrains,
        Haunt::Shops => Text::NotebookLeadShops,
        Haunt::Streets => Text::NotebookLeadStreets,
        Haunt::Airport => Text::NotebookLeadAirport,
        Haunt::Trouble => Text::NotebookLeadTrouble,
        Haunt::Yamanote => Text::NotebookLeadYamanote,
        Haunt::Subway => Text::NotebookLeadSubway,
    }
}
