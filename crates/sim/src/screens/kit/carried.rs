//! What the player carries, as the board, the result and the ending show it.

use super::effect::describe;
use crate::play::context::Viewing;
use crate::profile::kit::DebuffId;

#[derive(Clone, Debug)]
pub struct DebuffView<'a> {
    /// Its icon is `kit/ID`.
    pub id: &'a str,
    pub name: &'a str,
    /// What it does, in a sentence or two.
    pub effect: String,
    pub runs_left: u8,
}

#[derive(Clone, Copy, Debug)]
pub struct Souvenir<'a> {
    /// Its icon is `kit/ID`.
    pub id: &'a str,
    pub name: &'a str,
}

pub(crate) fn debuff_views<'a>(cx: Viewing<'a>) -> Vec<DebuffView<'a>> {
    let views = cx.content.kit.debuff_ids().map(|id| debuff_view(id, cx));
    views.filter(|view| view.runs_left > 0).collect()
}

pub(crate) fn debuff_view<'a>(id: DebuffId, cx: Viewing<'a>) -> DebuffView<'a> {
    let debuff = &cx.content.kit[id];
    DebuffView {
        id: &debuff.id,
        name: debuff.name.get(cx.lang()),
        effect: describe(&debuff.effect, cx),
        runs_left: cx.save.kit.runs_left(&debuff.id),
    }
}

/// Every item that goes home with the player.
pub(crate) fn souvenirs<'a>(cx: Viewing<'a>) -> Vec<Souvenir<'a>> {
    let items = cx.content.kit.items.iter().filter(|item| cx.save.kit.has(item));
    items.map(|item| Souvenir { id: &item.id, name: item.name.get(cx.lang()) }).collect()
}
