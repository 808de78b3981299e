//! The shop at a kiosk, where pocket money buys items.

use super::Caption;
use crate::base::event::Cue;
use crate::base::input::{Control, Prompt};
use crate::base::menu::Cursor;
use crate::base::reply::Reply;
use crate::base::text::Text;
use crate::base::units::Yen;
use crate::play::context::{Context, Viewing};
use crate::profile::kit::{Item, Outfit};

#[derive(Clone, Debug, Hash)]
pub(crate) struct Shop {
    level: String,
    cursor: Cursor,
    reply: Reply,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stock {
    Affordable,
    TooDear,
    Owned,
}

#[derive(Clone, Copy, Debug)]
pub struct Ware<'a> {
    pub id: &'a str,
    pub price: Yen,
    pub stock: Stock,
}

#[derive(Clone, Debug)]
pub struct ShopView<'a> {
    /// The kiosk's own sign, in Japanese.
    pub sign: &'a str,
    pub title: &'a str,
    pub pocket_money: String,
    /// Shelf by shelf.
    pub wares: Vec<Ware<'a>>,
    pub selected: usize,
    pub caption: Caption<'a>,
    /// The leader with the chosen item on.
    pub trying_on: Outfit,
    pub reply: Reply,
    pub prompts: Vec<Prompt<'a>>,
}

impl ShopView<'_> {
    /// How many wares a shelf holds.
    pub const SHELF: usize = 9;
}

impl Shop {
    pub fn new(level: &str) -> Self {
        Self { level: level.into(), cursor: Cursor::default(), reply: Reply::None }
    }

    pub fn step(&mut self, cx: &mut Context) {
        let kit = &cx.content.kit;
        self.cursor.grid(kit.for_sale().count(), ShopView::SHELF, cx.pad, cx.events);
        self.reply.fade(cx.pad.steers());
        if cx.pad.confirm()
            && let Some((item, _)) = kit.for_sale().nth(self.cursor.index())
        {
            self.reply = Reply::give(cx.save.kit.buy(item, &self.level), Cue::Coins, cx.events);
        }
    }

    pub fn view<'a>(&self, cx: Viewing<'a>) -> ShopView<'a> {
        let (kit, selected) = (&cx.content.kit, self.cursor.index());
        let wares: Vec<_> =
            kit.for_sale().map(|(item, price)| self.ware(item, price, cx)).collect();
        let chosen = kit.for_sale().map(|(item, _)| item).zip(&wares).nth(selected);
        let mut trying_on = cx.save.kit.outfit().clone();
        if let Some((item, _)) = chosen {
            trying_on.put_on(item);
        }
        let affordable = chosen.is_some_and(|(_, ware)| ware.stock == Stock::Affordable);
        let prompts = [
            Some(cx.prompt(Control::Arrows, Text::KitChoose)),
            affordable.then(|| cx.prompt(Control::Confirm, Text::ShopBuy)),
            Some(cx.prompt(Control::Back, Text::KitBack)),
        ];
        ShopView {
            sign: cx.say(Text::ShopSign),
            title: cx.say(Text::ShopTitle),
            pocket_money: cx.fill(Text::ShopPocketMoney, &[("yen", &cx.save.kit.pocket_money())]),
            caption: chosen.map(|(item, ware)| self.caption(item, ware, cx)).unwrap_or_default(),
            wares,
            selected,
            trying_on,
            reply: self.reply,
            prompts: prompts.into_iter().flatten().collect(),
        }
    }

    fn ware<'a>(&self, item: &'a Item, price: Yen, cx: Viewing) -> Ware<'a> {
        let stock = if cx.save.kit.owns(item, &self.level) {
            Stock::Owned
        } else if price > cx.save.kit.pocket_money() {
            Stock::TooDear
        } else {
            Stock::Affordable
        };
        Ware { id: &item.id, price, stock }
    }

    fn caption<'a>(&self, item: &'a Item, ware: &Ware, cx: Viewing<'a>) -> Caption<'a> {
        let kit = &cx.save.kit;
        let status = match ware.stock {
            Stock::Affordable => ware.price.to_string(),
            Stock::TooDear => {
                cx.fill(Text::ShopShort, &[("yen", &(ware.price - kit.pocket_money()))])
            }
            Stock::Owned => cx.say(Text::ShopOwned).into(),
        };
        let caption = Caption::of(item, status, cx);
        let has_perk = |perk| kit.effects(&self.level, &cx.content.kit).has(perk);
        let may_wonder = matches!(self.reply, Reply::No(_)) || kit.pocket_money() == Yen::ZERO;
        let note = match ware.stock {
            Stock::TooDear if may_wonder => cx.say(Text::ShopHowToEarn),
            Stock::Owned => caption.note,
            _ if item.effect.perk.is_some_and(has_perk) => cx.say(Text::ShopNoNeed),
            _ => caption.note,
        };
        Caption { note, ..caption }
    }
}
