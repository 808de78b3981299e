//! The end of a journey: its diary, its stamps, and for a day's errand the lines to copy.

use std::ops::Range;

use chrono::NaiveDate;

use super::diary::{self, DiaryLine};
use super::label::Name;
use super::scroll::Scroll;
use super::stamps::{Award, StampView};
use super::{daily, sharing};
use crate::base::event::Cue;
use crate::base::input::{Action, Control, Prompt};
use crate::base::menu::{Cursor, MenuView};
use crate::base::text::Text;
use crate::base::units::Ticks;
use crate::play::context::{Context, Viewing};
use crate::play::run::{Plan, Report};
use crate::play::tally::Tally;
use crate::profile::diary::{Diary, ErrandReport};
use crate::screens::go::{Go, To};
use crate::transit::guide::Spot;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArrivalAction {
    Done,
    Copy,
    Again,
    Words,
}

fn awards(diary: &Diary) -> [Award; 3] {
    let always = |holds: fn(&ErrandReport) -> bool| diary.errands.iter().all(holds);
    [
        Award { ja: "着", label: Text::ArrivalArrived, is_earned: always(|it| it.done) },
        Award { ja: "正", label: Text::ArrivalFirstTry, is_earned: always(|it| it.first_try) },
        Award { ja: "読", label: Text::ArrivalUnaided, is_earned: always(|it| it.asked == 0) },
    ]
}

#[derive(Clone, Debug, Hash)]
pub(crate) struct Arrival {
    report: Report,
    goal: Spot,
    /// The day whose errand it was.
    errand_of: Option<NaiveDate>,
    scroll: Scroll,
    action: Cursor,
    has_copied: bool,
    age: Ticks,
}

#[derive(Clone, Debug)]
pub struct ArrivalView<'a> {
    pub heading: &'a str,
    pub goal: Name<'a>,
    /// The sprite of a goal that everyone knows by sight.
    pub picture: Option<&'a str>,
    pub diary: Vec<DiaryLine>,
    /// The lines of the diary that have been scrolled to.
    pub page: Range<usize>,
    pub stamps: Vec<StampView<'a>>,
    /// The minutes and the money, and then the days in a row.
    pub figures: Vec<String>,
    /// Of a day's errand as it was first done: whether each train and exit was right.
    pub choices: &'a [bool],
    pub actions: MenuView<'a, ArrivalAction>,
    pub prompts: Vec<Prompt<'a>>,
}

impl Arrival {
    /// Settles a journey that has come to its last goal.
    pub fn new(report: Report, goal: Spot, cx: &mut Context) -> Self {
        let stamps = awards(&report.diary).iter().filter(|award| award.is_earned).count();
        cx.session.tally = Some(Tally { stars: stamps as u32, ..report.tally(cx.content) });
        let errand_of = daily::date_of(&report.plan, cx.session.today);
        if let Some(date) = errand_of {
            cx.save.trips.record_errand(date, sharing::result(&report.diary, report.plan.mode));
            cx.events.save();
        }
        let (scroll, action, has_copied, age) = Default::default();
        Self { report, goal, errand_of, scroll, action, has_copied, age }
    }

    pub fn diary(&self) -> &Diary {
        &self.report.diary
    }

    fn actions(&self) -> &'static [ArrivalAction] {
        use ArrivalAction::{Again, Copy, Done, Words};
        if self.errand_of.is_some() { &[Done, Copy, Again, Words] } else { &[Done, Again, Words] }
    }

    pub fn step(&mut self, cx: &mut Context) -> Go {
        self.age.tick();
        if self.stamps(cx.viewing()).iter().any(StampView::is_landing) {
            cx.events.sound(Cue::Star);
        }
        self.scroll.step(&self.lines(cx.viewing()), cx);
        self.action.row(self.actions().len(), cx.pad, cx.events);
        let Some(action) = self.chosen(cx) else { return Go::Stay };
        cx.events.sound(Cue::MenuConfirm);
        match action {
            ArrivalAction::Done => Go::Pop,
            ArrivalAction::Again => Go::Replace(To::Run(self.again(cx))),
            ArrivalAction::Words => Go::Push(To::WordList),
            ArrivalAction::Copy => {
                self.has_copied = self.errand_of.is_some_and(|date| sharing::copy(date, cx));
                Go::Stay
            }
        }
    }

    fn chosen(&self, cx: &Context) -> Option<ArrivalAction> {
        let keys = [
            (cx.pad.confirm(), self.actions()[self.action.index()]),
            (cx.pad.back(), ArrivalAction::Done),
            (cx.pad.action(Action::Again), ArrivalAction::Again),
            (cx.pad.action(Action::Words), ArrivalAction::Words),
        ];
        keys.into_iter().find_map(|(is_pressed, action)| is_pressed.then_some(action))
    }

    fn again(&self, cx: &mut Context) -> Plan {
        let plan = &self.report.plan;
        let seed = if self.errand_of.is_some() { plan.seed } else { cx.session.next_seed() };
        Plan { seed, ..plan.clone() }
    }

    fn stamps<'a>(&self, cx: Viewing<'a>) -> [StampView<'a>; 3] {
        StampView::row(awards(self.diary()), self.age, cx)
    }

    fn lines(&self, cx: Viewing) -> Vec<DiaryLine> {
        let lines = self.diary().entries.iter().map(|(time, entry)| {
            let (kind, text) = diary::word(entry, cx);
            DiaryLine { time: time.to_string(), kind, text }
        });
        lines.collect()
    }

    fn label(&self, action: ArrivalAction) -> Text {
        match action {
            ArrivalAction::Done => Text::ResultOnward,
            ArrivalAction::Copy if self.has_copied => Text::ArrivalCopied,
            ArrivalAction::Copy => Text::ArrivalCopy,
            ArrivalAction::Again => Text::ResultAgain,
            ArrivalAction::Words => Text::BoardWords,
        }
    }

    pub fn view<'a>(&'a self, cx: Viewing<'a>) -> ArrivalView<'a> {
        let lines = self.lines(cx);
        let minutes = cx.fill(Text::TripMinutes, &[("minutes", &self.diary().minutes())]);
        let mut figures = vec![format!("{minutes}, {}", self.report.spent)];
        figures.extend(self.errand_of.and_then(|date| sharing::streak(date, cx)));
        let result = self.errand_of.and_then(|date| cx.save.trips.errand(date));
        let items = self.actions().iter().map(|&it| (it, cx.say(self.label(it)).into()));
        ArrivalView {
            heading: cx.say(if result.is_some() { Text::TripToday } else { Text::ArrivalHeading }),
            goal: Name::of(self.goal, cx),
            picture: match self.goal {
                Spot::Place(place) => cx.content.guide[place].picture.as_deref(),
                Spot::Station(_) => None,
            },
            page: self.scroll.page(&lines, &cx.content.letters),
            diary: lines,
            stamps: self.stamps(cx).into(),
            figures,
            choices: result.map_or(&[], |result| &result.choices),
            actions: MenuView { items: items.collect(), selected: self.action.index() },
            prompts: vec![
                cx.prompt(Control::UpDown, Text::ArrivalDiary),
                cx.prompt(Control::LeftRight, Text::TripMove),
                cx.prompt(Control::Confirm, Text::TripChoose),
            ],
        }
    }
}
