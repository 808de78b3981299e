//! The album: a photo of each errand, with its stamps and the wrong turns on the way there.

use super::snapshot::Snapshot;
use super::{calendar, course};
use crate::base::event::Cue;
use crate::base::input::{Control, Prompt};
use crate::base::menu::Cursor;
use crate::base::order::Order;
use crate::base::text::Text;
use crate::base::units::Ticks;
use crate::play::context::{Context, Viewing};
use crate::profile::diary::Entry;
use crate::profile::week::Photo;
use crate::scenario::week::{Day, Outing};
use crate::screens::go::{Go, To};
use crate::screens::trip::{Award, StampView, word_entry};

/// At the end the week's photos develop one after another.
const PHOTO_BEAT: Ticks = Ticks(8);
const LONG_AGO: Ticks = Ticks::seconds(60);

#[derive(Clone, Debug, Hash)]
pub(crate) struct Album {
    /// Among all the photos that there are.
    cursor: Cursor,
    reason: Reason,
    age: Ticks,
}

/// Why it is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Reason {
    /// This photo has just been taken.
    NewPhoto(Cursor),
    Bedtime,
    /// The last day is over.
    TheEnd,
    Browsing,
}

#[derive(Clone, Debug)]
pub struct AlbumView<'a> {
    /// Of the day that it lies open at.
    pub heading: String,
    /// Of the whole week so far.
    pub figures: String,
    /// That day's.
    pub photos: Vec<PhotoView<'a>>,
    /// How many more the page has room for.
    pub gaps: usize,
    /// How many come before them in the album, and whether any come after.
    pub before: usize,
    pub has_more: bool,
    /// Among that day's.
    pub selected: usize,
    pub caption: &'a str,
    pub wrong_turns: Vec<String>,
    pub truth: &'a str,
    /// The last day is over, and it shows the whole week at once.
    pub is_the_end: bool,
    pub prompts: Vec<Prompt<'a>>,
}

impl AlbumView<'_> {
    /// Of the whole week's photos.
    pub const COLUMNS: usize = 8;
}

#[derive(Clone, Debug)]
pub struct PhotoView<'a> {
    pub snapshot: Option<Snapshot<'a>>,
    pub stamps: [StampView<'a>; 3],
    pub went_astray: bool,
    /// Since it was taken.
    pub age: Ticks,
}

/// Day by day, and within a day by the clock.
fn photos(cx: Viewing<'_>) -> Vec<(&Day, &Outing, &Photo)> {
    let outings = cx.content.week.outings();
    let taken = outings.filter_map(|(day, it)| Some((day, it, cx.save.week.album.get(it.id())?)));
    let mut photos: Vec<_> = taken.collect();
    photos.order_by(|(day, _, photo)| (day.number, photo.time));
    photos
}

impl Album {
    pub(super) fn whole() -> Self {
        Self { cursor: Cursor::default(), reason: Reason::Browsing, age: LONG_AGO }
    }

    pub(super) fn at_a_new_photo(id: &str, cx: Viewing) -> Option<Self> {
        let cursor = Cursor::at(photos(cx).iter().position(|(_, outing, _)| outing.id() == id)?);
        Some(Self { cursor, reason: Reason::NewPhoto(cursor), age: Ticks::ZERO })
    }

    /// At the day's first photo, and after the last day at the week's.
    pub(super) fn at_bedtime(cx: Viewing) -> Option<Self> {
        let (today, _) = course::day_at_hand(cx)?;
        if usize::from(today.number.0) == cx.content.week.days().len() {
            return Some(Self { reason: Reason::TheEnd, age: Ticks::ZERO, ..Self::whole() });
        }
        let first = photos(cx).iter().position(|(day, ..)| day.number == today.number);
        Some(Self {
            cursor: Cursor::at(first.unwrap_or(0)),
            reason: Reason::Bedtime,
            age: LONG_AGO,
        })
    }

    pub(super) fn step(&mut self, cx: &mut Context) -> Go {
        self.age = (self.age + Ticks::ONE).min(LONG_AGO);
        let photos = photos(cx.viewing());
        let (count, fresh) = (photos.len(), photos.get(self.cursor.index()));
        let fresh = fresh.filter(|_| self.reason == Reason::NewPhoto(self.cursor));
        let stamps = fresh.map(|(.., photo)| stamps(photo, self.age, cx.viewing()));
        if stamps.iter().flatten().any(StampView::is_landing) {
            cx.events.sound(Cue::Star);
        }
        match self.reason {
            Reason::TheEnd => self.cursor.grid(count, AlbumView::COLUMNS, cx.pad, cx.events),
            _ => self.cursor.row(count, cx.pad, cx.events),
        }
        if !cx.pad.confirm() && !cx.pad.back() {
            return Go::Stay;
        }
        cx.events.sound(Cue::PageTurn);
        match self.reason {
            Reason::NewPhoto(_) => course::after_the_photo(cx),
            Reason::Bedtime => course::go_to_bed(cx),
            Reason::TheEnd => {
                _ = course::go_to_bed(cx);
                Go::Replace(To::Credits)
            }
            Reason::Browsing => Go::Pop,
        }
    }

    fn age_of(&self, photo: Cursor) -> Ticks {
        match self.reason {
            Reason::NewPhoto(new) if new == photo => self.age,
            Reason::TheEnd => {
                Ticks(self.age.0.saturating_sub((PHOTO_BEAT * photo.index() as u32).0))
            }
            _ => LONG_AGO,
        }
    }

    pub(super) fn view<'a>(&self, cx: Viewing<'a>) -> AlbumView<'a> {
        let photos = photos(cx);
        let chosen = photos.get(self.cursor.index()).copied();
        let is_the_end = self.reason == Reason::TheEnd;
        let is_of_the_day =
            |day: &Day| is_the_end || chosen.is_some_and(|(open, ..)| open.number == day.number);
        let before = photos.iter().take_while(|(day, ..)| !is_of_the_day(day)).count();
        let of_the_day = photos.iter().enumerate().filter(|(_, (day, ..))| is_of_the_day(day));
        let shown = Vec::from_iter(of_the_day.map(|(place, &(day, outing, photo))| {
            let age = self.age_of(Cursor::at(place));
            let snapshot = Snapshot::of(outing, day, photo.time, cx);
            let went_astray = !photo.wrong_turns.is_empty();
            PhotoView { snapshot, went_astray, stamps: stamps(photo, age, cx), age }
        }));
        let wrong_turns = chosen.iter().flat_map(|(.., photo)| &photo.wrong_turns);
        let onward = match self.reason {
            Reason::NewPhoto(_) => Text::SkitNext,
            Reason::TheEnd => Text::WeekTheEnd,
            Reason::Bedtime => Text::WeekGoodNight,
            Reason::Browsing => Text::NotebookBack,
        };
        let browse = (photos.len() > 1).then(|| cx.prompt(Control::LeftRight, Text::WeekPhotos));
        let room = match chosen {
            _ if is_the_end => cx.content.week.outings().count(),
            Some((day, ..)) => day.outings.len(),
            None => 0,
        };
        AlbumView {
            heading: match chosen {
                Some((day, ..)) if !is_the_end => calendar::title(day, cx),
                _ => cx.say(Text::WeekYours).into(),
            },
            figures: figures(&photos, cx),
            gaps: room.saturating_sub(shown.len()),
            has_more: before + shown.len() < photos.len(),
            selected: self.cursor.index().saturating_sub(before),
            caption: chosen.map_or("", |(_, outing, _)| outing.caption.get(cx.lang())),
            wrong_turns: wrong_turns.map(|entry| wrong_turn(entry, cx)).collect(),
            truth: chosen.map_or("", |(_, outing, _)| outing.truth.get(cx.lang())),
            is_the_end,
            prompts: browse.into_iter().chain([cx.prompt(Control::Confirm, onward)]).collect(),
            photos: shown,
            before,
        }
    }
}

fn wrong_turn(entry: &Entry, cx: Viewing) -> String {
    match entry {
        Entry::CameOut { exit, .. } => cx.fill(Text::WeekWrongExit, &[("exit", exit)]),
        entry => word_entry(entry, cx).1,
    }
}

fn stamps<'a>(photo: &Photo, age: Ticks, cx: Viewing<'a>) -> [StampView<'a>; 3] {
    let awards = [
        Award { ja: "着", label: Text::ArrivalArrived, is_earned: true },
        Award { ja: "読", label: Text::WeekStampRead, is_earned: photo.was_read },
        Award { ja: "心", label: Text::WeekStampKind, is_earned: photo.was_kind },
    ];
    StampView::row(awards, age, cx)
}

fn figures(photos: &[(&Day, &Outing, &Photo)], cx: Viewing) -> String {
    let stamps: u32 = photos.iter().map(|(.., photo)| photo.stamps()).sum();
    let most = Photo::MOST_STAMPS * photos.len() as u32;
    let words = cx.save.notebook.words(&cx.content.pages).len();
    cx.fill(Text::WeekFigures, &[("stamps", &stamps), ("most", &most), ("words", &words)])
}
