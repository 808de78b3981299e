//! Maja's plan for the day, with Yuki's card tucked in behind it.

use super::{calendar, course};
use crate::base::event::Cue;
use crate::base::input::{Action, Control, Prompt};
use crate::base::menu::Cursor;
use crate::base::order::Order;
use crate::base::text::Text;
use crate::place::signage::Badge;
use crate::play::context::{Context, Viewing};
use crate::play::skit::{CardWord, yukis_card};
use crate::profile::week::{Stage, Today};
use crate::scenario::week::{Day, Outing};
use crate::screens::go::Go;

#[derive(Clone, Debug, Hash)]
pub(crate) struct Binder {
    cursor: Cursor,
}

#[derive(Clone, Debug)]
pub struct BinderView<'a> {
    pub heading: String,
    /// The time played and par, on a day that is played again.
    pub par: Option<String>,
    pub entries: Vec<EntryView<'a>>,
    pub selected: usize,
    pub leaf: Leaf<'a>,
    pub prompts: Vec<Prompt<'a>>,
}

#[derive(Clone, Debug)]
pub struct EntryView<'a> {
    /// Nothing for Yuki's card.
    pub time: Option<String>,
    pub title: &'a str,
    pub standing: Standing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Done,
    Open,
    Later,
}

/// The page of the entry that is selected.
#[derive(Clone, Debug)]
pub enum Leaf<'a> {
    Note { text: &'a str, lines: Vec<(Badge, &'a str)> },
    YukisCard(Vec<Vec<CardWord>>),
}

struct Entry<'a> {
    outing: &'a Outing,
    is_the_card: bool,
    standing: Standing,
}

/// Those that are done come first, in the order that they were done in.
fn entries<'a>(day: &'a Day, today: &Today, cx: Viewing<'a>) -> Vec<Entry<'a>> {
    let week = &cx.content.week;
    let card = week.outing(&week.card.outing).map(|(_, outing)| outing);
    let card = card.filter(|card| course::is_early(card.id(), day) && !today.is_again);
    let open = course::open_outings(day, today);
    let standing = |outing: &Outing, is_the_card: bool| match &today.stage {
        Stage::OnTheWay(id) if id == outing.id() => Standing::Open,
        _ if today.has_done(outing.id()) => Standing::Done,
        _ if is_the_card && cx.save.week.memories.contains(course::CARD_FOUND) => Standing::Done,
        Stage::OnTheWay(id) if week.outing(id).is_some() => Standing::Later,
        _ if is_the_card || open.iter().any(|it| it.id() == outing.id()) => Standing::Open,
        _ => Standing::Later,
    };
    let mut outings: Vec<_> = day.outings.iter().collect();
    let turn = |outing: &Outing| today.done.iter().position(|errand| errand.id == outing.id());
    outings.order_by(|outing| turn(outing).unwrap_or(usize::MAX));
    let all = outings.into_iter().map(|it| (it, false)).chain(card.map(|it| (it, true)));
    all.map(|(outing, is_the_card)| Entry {
        outing,
        is_the_card,
        standing: standing(outing, is_the_card),
    })
    .collect()
}

impl Binder {
    pub(super) fn new(cx: Viewing) -> Self {
        let entries = course::day_at_hand(cx).map(|(day, today)| entries(day, today, cx));
        let open = entries.iter().flatten().position(|entry| entry.standing == Standing::Open);
        Self { cursor: Cursor::at(open.unwrap_or(0)) }
    }

    pub(super) fn step(&mut self, cx: &mut Context) -> Go {
        let Some((day, today)) = course::day_at_hand(cx.viewing()) else {
            return course::go_to_bed(cx);
        };
        if course::open_outings(day, today).is_empty() {
            return course::go_on_to(Stage::Evening, cx);
        }
        let entries = entries(day, today, cx.viewing());
        let open = entries
            .iter()
            .map(|it| (it.standing == Standing::Open).then(|| it.outing.id().to_owned()));
        let open: Vec<_> = open.collect();
        self.cursor.column(open.len(), cx.pad, cx.events);
        if cx.pad.back() {
            cx.events.sound(Cue::MenuBack);
            return course::leave(cx);
        }
        if !cx.pad.confirm() {
            return Go::Stay;
        }
        let week = &cx.content.week;
        let chosen = open[self.cursor.index()].as_ref().and_then(|id| week.outing(id));
        cx.events.sound(if chosen.is_some() { Cue::MenuConfirm } else { Cue::Denied });
        chosen.map_or(Go::Stay, |(_, outing)| course::choose(outing, cx))
    }

    pub(super) fn view<'a>(&self, cx: Viewing<'a>) -> BinderView<'a> {
        let at_hand = course::day_at_hand(cx);
        let entries = at_hand.map(|(day, today)| entries(day, today, cx)).unwrap_or_default();
        let times =
            at_hand.iter().flat_map(|(day, _)| &day.outings).map(|it| it.starts.to_string());
        let mut times = times.fuse();
        let chosen = entries.get(self.cursor.index());
        let again = at_hand.filter(|(_, today)| today.is_again);
        let enter = chosen.filter(|entry| entry.standing == Standing::Open).map(|entry| {
            let has_begun = at_hand.is_some_and(|(_, it)| matches!(it.stage, Stage::OnTheWay(_)));
            let label = match entry.is_the_card {
                _ if has_begun => Text::WeekGoOn,
                true => Text::WeekFollow,
                false => Text::WeekSetOff,
            };
            cx.prompt(Control::Confirm, label)
        });
        let keys = [
            Some(cx.prompt(Control::UpDown, Text::PauseChoose)),
            enter,
            Some(cx.prompt(Action::Notebook, Text::NotebookName)),
            Some(cx.prompt(Control::Back, Text::NotebookBack)),
        ];
        BinderView {
            heading: at_hand.map(|(day, _)| calendar::title(day, cx)).unwrap_or_default(),
            par: again.map(|(day, today)| {
                cx.fill(Text::WeekPar, &[("time", &today.played), ("par", &day.par)])
            }),
            entries: entries.iter().map(|entry| entry.view(times.next(), cx)).collect(),
            selected: self.cursor.index(),
            leaf: chosen.map_or(Leaf::YukisCard(Vec::new()), |it| it.leaf(again.is_some(), cx)),
            prompts: keys.into_iter().flatten().collect(),
        }
    }
}

impl<'a> Entry<'a> {
    fn view(&self, time: Option<String>, cx: Viewing<'a>) -> EntryView<'a> {
        let title = match self.is_the_card {
            true => cx.say(Text::WeekYukisCard),
            false => self.outing.brief.title.get(cx.lang()),
        };
        EntryView { time, title, standing: self.standing }
    }

    fn leaf(&self, is_again: bool, cx: Viewing<'a>) -> Leaf<'a> {
        if self.outing.id() == cx.content.week.card.outing {
            return Leaf::YukisCard(yukis_card(cx));
        }
        // A note may tell what only the errands before it lead up to.
        if self.standing == Standing::Later {
            return Leaf::Note { text: cx.say(Text::WeekNoteLater), lines: Vec::new() };
        }
        let lines = self.outing.brief.lines.iter().map(|&line| &cx.content.network[line]);
        let named =
            lines.map(|line| (Badge::of(line), cx.content.dictionary[line.name].ja.as_str()));
        let text =
            if is_again { cx.say(Text::WeekNoteAgain) } else { self.outing.note.get(cx.lang()) };
        Leaf::Note { text, lines: named.collect() }
    }
}
