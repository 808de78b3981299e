//! The wardrobe: a rail for each slot, and one for gadgets.

use super::{Caption, Catalogue, Item, Outfit, Slot, StatView};
use crate::event::Cue;
use crate::game::{Context, Viewing};
use crate::input::{Control, Prompt};
use crate::menu::Cursor;
use crate::reply::Reply;

const RAILS: [(Option<Slot>, &str); 7] = [
    (Some(Slot::Head), "wardrobe.head"),
    (Some(Slot::Face), "wardrobe.face"),
    (Some(Slot::Body), "wardrobe.body"),
    (Some(Slot::Feet), "wardrobe.feet"),
    (Some(Slot::Bag), "wardrobe.bag"),
    (Some(Slot::Skin), "wardrobe.skin"),
    (None, "wardrobe.gadgets"),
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
        self.reply.fade(cx.pad.arrow().is_some());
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
            true => cx.prompt(Control::Confirm, "wardrobe.take_off"),
            false => cx.prompt(Control::Confirm, "wardrobe.put_on"),
        });
        let choose = cx.prompt(Control::Arrows, "kit.choose");
        let back = cx.prompt(Control::Back, "kit.back");
        WardrobeView {
            title: cx.say("wardrobe.title"),
            rails: RAILS.map(rail).into(),
            selected: (self.rail.index(), self.hanger.index()),
            caption: chosen.map(|item| caption(item, cx)).unwrap_or_default(),
            outfit: cx.save.kit.outfit(),
            stats: StatView::all(&cx.save.kit.effects_everywhere(cx.content), cx),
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
        (_, Some(price)) if !kit.has(item) => cx.fill("wardrobe.for_sale", &[("yen", &price)]),
        (_, None) if !kit.has(item) => cx.say("wardrobe.prize").into(),
        (None, _) => cx.say("wardrobe.carried").into(),
        _ if kit.is_at_work(item) => cx.say("wardrobe.worn").into(),
        _ => cx.say("wardrobe.not_worn").into(),
    };
    Caption::of(item, status, cx)
}
