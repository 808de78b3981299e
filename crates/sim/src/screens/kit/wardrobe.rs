//! The wardrobe: a rail for each slot, and one for gadgets.

use super::{Caption, StatView};
use crate::base::event::Cue;
use crate::base::input::{Control, Prompt};
use crate::base::menu::Cursor;
use crate::base::reply::Reply;
use crate::base::text::Text;
use crate::play::context::{Context, Viewing};
use crate::profile::kit::{Catalogue, Item, Outfit, Slot};

const RAILS: [(Option<Slot>, Text); 7] = [
    (Some(Slot::Head), Text::WardrobeHead),
    (Some(Slot::Face), Text::WardrobeFace),
    (Some(Slot::Body), Text::WardrobeBody),
    (Some(Slot::Feet), Text::WardrobeFeet),
    (Some(Slot::Bag), Text::WardrobeBag),
    (Some(Slot::Skin), Text::WardrobeSkin),
    (None, Text::WardrobeGadgets),
];

#[derive(Clone, Debug, Default, Hash)]
pub(crate) struct Wardrobe {
    rail: Cursor,
    hanger: Cursor,
    reply: Reply,
}

/// The place of one item. What is not owned yet shows as an outline.
#[derive(Clone, Copy, Debug)]
pub struct Hanger<'a> {
    pub id: &'a str,
    pub owned: bool,
    /// It is worn, or it is a gadget.
    pub at_work: bool,
}

#[derive(Clone, Debug)]
pub struct Rail<'a> {
    pub name: &'a str,
    pub hangers: Vec<Hanger<'a>>,
}

#[derive(Clone, Debug)]
pub struct WardrobeView<'a> {
    pub title: &'a str,
    pub rails: Vec<Rail<'a>>,
    /// The rail, and the hanger on it.
    pub selected: (usize, usize),
    pub caption: Caption<'a>,
    pub outfit: &'a Outfit,
    pub stats: [StatView<'a>; 5],
    pub reply: Reply,
    pub prompts: Vec<Prompt<'a>>,
}

impl Wardrobe {
    pub fn step(&mut self, cx: &mut Context) {
        let kit = &cx.content.kit;
        self.rail.column(RAILS.len(), cx.pad, cx.events);
        self.hanger.row(on_rail(self.slot(), kit).count(), cx.pad, cx.events);
        self.reply.fade(cx.pad.steers());
        if cx.pad.confirm() {
            let owned = self.chosen(kit).filter(|item| cx.save.kit.has(item));
            let changed = owned.is_some_and(|item| cx.save.kit.put_on_or_take_off(item));
            self.reply = Reply::give(changed, Cue::MenuConfirm, cx.events);
        }
    }

    fn slot(&self) -> Option<Slot> {
        RAILS[self.rail.index()].0
    }

    fn chosen<'a>(&self, kit: &'a Catalogue) -> Option<&'a Item> {
        on_rail(self.slot(), kit).nth(self.hanger.index())
    }

    pub fn view<'a>(&self, cx: Viewing<'a>) -> WardrobeView<'a> {
        let rail = |(slot, key)| Rail {
            name: cx.say(key),
            hangers: on_rail(slot, &cx.content.kit).map(|item| hanger(item, cx)).collect(),
        };
        let chosen = self.chosen(&cx.content.kit);
        let change = chosen.filter(|item| item.slot.is_some() && cx.save.kit.has(item));
        let change = change.map(|item| match cx.save.kit.outfit().has_on(item) {
            true => cx.prompt(Control::Confirm, Text::WardrobeTakeOff),
            false => cx.prompt(Control::Confirm, Text::WardrobePutOn),
        });
        let choose = cx.prompt(Control::Arrows, Text::KitChoose);
        let back = cx.prompt(Control::Back, Text::KitBack);
        WardrobeView {
            title: cx.say(Text::WardrobeTitle),
            rails: RAILS.map(rail).into(),
            selected: (self.rail.index(), self.hanger.index()),
            caption: chosen.map(|item| caption(item, cx)).unwrap_or_default(),
            outfit: cx.save.kit.outfit(),
            stats: StatView::all(&cx.save.kit.effects_everywhere(&cx.content.kit), cx),
            reply: self.reply,
            prompts: [Some(choose), change, Some(back)].into_iter().flatten().collect(),
        }
    }
}

fn on_rail(slot: Option<Slot>, kit: &Catalogue) -> impl Iterator<Item = &Item> {
    kit.items.iter().filter(move |item| item.slot == slot && !item.one_level)
}

fn hanger<'a>(item: &'a Item, cx: Viewing) -> Hanger<'a> {
    let kit = &cx.save.kit;
    Hanger { id: &item.id, owned: kit.has(item), at_work: kit.is_at_work(item) }
}

fn caption<'a>(item: &'a Item, cx: Viewing<'a>) -> Caption<'a> {
    let kit = &cx.save.kit;
    let status = match (item.slot, item.price) {
        (_, Some(price)) if !kit.has(item) => cx.fill(Text::WardrobeForSale, &[("yen", &price)]),
        (_, None) if !kit.has(item) => cx.say(Text::WardrobePrize).into(),
        (None, _) => cx.say(Text::WardrobeCarried).into(),
        _ if kit.is_at_work(item) => cx.say(Text::WardrobeWorn).into(),
        _ => cx.say(Text::WardrobeNotWorn).into(),
    };
    Caption::of(item, status, cx)
}
