//! The seven days, and the album after them.

use super::course;
use super::snapshot::Snapshot;
use crate::base::event::Cue;
use crate::base::input::{Control, Prompt};
use crate::base::menu::Cursor;
use crate::base::text::Text;
use crate::play::context::{Context, Viewing};
use crate::profile::week::Photo;
use crate::scenario::week::Day;
use crate::screens::go::{Go, To};

#[derive(Clone, Debug, Default, Hash)]
pub(crate) struct Calendar {
    /// Until it is moved, it keeps to the day that is next.
    cursor: Option<Cursor>,
    /// A day has been chosen once, though another is not over.
    is_warned: bool,
}

#[derive(Clone, Debug)]
pub struct CalendarView<'a> {
    pub heading: &'a str,
    pub days: Vec<DayView<'a>>,
    pub album: &'a str,
    /// The album comes after the days.
    pub selected: usize,
    /// Of what is selected.
    pub title: String,
    pub blurb: &'a str,
    pub prompts: Vec<Prompt<'a>>,
}

#[derive(Clone, Debug)]
pub struct DayView<'a> {
    pub number: u8,
    /// Nothing while it is locked.
    pub snapshot: Option<Snapshot<'a>>,
    /// Those won and those to be won, once it is done.
    pub stamps: Option<(u32, u32)>,
}

impl CalendarView<'_> {
    pub const COLUMNS: usize = 4;
}

impl Calendar {
    fn cursor(&self, cx: Viewing) -> Cursor {
        let (days, week) = (cx.content.week.days(), &cx.save.week);
        let is_next = |day: &Day| match &week.today {
            Some(today) => today.day == day.number,
            None => !week.is_done(day.number),
        };
        self.cursor.unwrap_or(Cursor::at(days.iter().position(is_next).unwrap_or(days.len())))
    }

    pub(super) fn step(&mut self, cx: &mut Context) -> Go {
        let days = cx.content.week.days();
        let mut cursor = self.cursor(cx.viewing());
        if cx.pad.steers() {
            let before = cursor;
            cursor.grid(days.len() + 1, CalendarView::COLUMNS, cx.pad, cx.events);
            *self = Self { cursor: Some(cursor), is_warned: self.is_warned && cursor == before };
        }
        if cx.pad.back() {
            cx.events.sound(Cue::MenuBack);
            return Go::Pop;
        }
        if cx.pad.confirm() { self.choose(days.get(cursor.index()), cx) } else { Go::Stay }
    }

    fn choose(&mut self, day: Option<&Day>, cx: &mut Context) -> Go {
        let week = &cx.save.week;
        let is_open = day.map_or(!week.album.is_empty(), |day| week.is_open(day.number));
        cx.events.sound(if is_open { Cue::MenuConfirm } else { Cue::Denied });
        match day {
            _ if !is_open => Go::Stay,
            None => Go::Push(To::Album),
            Some(day)
                if !self.is_warned
                    && week.today.as_ref().is_some_and(|it| it.day != day.number) =>
            {
                self.is_warned = true;
                Go::Stay
            }
            Some(day) => {
                *self = Self::default();
                course::take_up(day, cx);
                Go::Push(To::DayAtHand)
            }
        }
    }

    pub(super) fn view<'a>(&self, cx: Viewing<'a>) -> CalendarView<'a> {
        let (days, week) = (cx.content.week.days(), &cx.save.week);
        let selected = self.cursor(cx).index();
        let (title, blurb, enter) = match days.get(selected) {
            None if week.album.is_empty() => (album(cx), cx.say(Text::WeekAlbumEmpty), None),
            None => (album(cx), cx.say(Text::WeekAlbumBlurb), Some(Text::WeekOpen)),
            Some(day) if !week.is_open(day.number) => {
                (title(day, cx), cx.say(Text::WeekLocked), None)
            }
            Some(day) if self.is_warned => {
                (title(day, cx), cx.say(Text::WeekGiveUp), Some(Text::WeekBegin))
            }
            Some(day) => (title(day, cx), day.blurb.get(cx.lang()).as_str(), Some(verb(day, cx))),
        };
        let enter = enter.map(|label| (Control::Confirm, label));
        let keys = [
            Some((Control::Arrows, Text::PauseChoose)),
            enter,
            Some((Control::Back, Text::NotebookBack)),
        ];
        CalendarView {
            heading: cx.say(Text::WeekName),
            days: days.iter().map(|day| DayView::new(day, cx)).collect(),
            album: cx.say(Text::WeekAlbum),
            prompts: keys.into_iter().flatten().map(|(key, label)| cx.prompt(key, label)).collect(),
            selected,
            title,
            blurb,
        }
    }
}

fn album(cx: Viewing) -> String {
    cx.say(Text::WeekAlbum).into()
}

pub(super) fn title(day: &Day, cx: Viewing) -> String {
    cx.fill(Text::WeekDay, &[("n", &day.number), ("title", day.title.get(cx.lang()))])
}

fn verb(day: &Day, cx: Viewing) -> Text {
    match &cx.save.week.today {
        Some(today) if today.day == day.number => Text::WeekGoOn,
        _ if cx.save.week.is_done(day.number) => Text::ResultAgain,
        _ => Text::WeekBegin,
    }
}

impl<'a> DayView<'a> {
    fn new(day: &'a Day, cx: Viewing<'a>) -> Self {
        let week = &cx.save.week;
        let photos = day.outings.iter().filter_map(|outing| week.album.get(outing.id()));
        let most = Photo::MOST_STAMPS * day.outings.len() as u32;
        let first = day.outings.first().filter(|_| week.is_open(day.number));
        Self {
            number: day.number.0,
            snapshot: first.and_then(|outing| Snapshot::of(outing, day, outing.starts, cx)),
            stamps: week.is_done(day.number).then(|| (photos.map(Photo::stamps).sum(), most)),
        }
    }
}
