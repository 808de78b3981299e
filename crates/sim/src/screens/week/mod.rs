//! The week's screens: the calendar, Maja's binder, the scenes and the album. `course` says which
//! follows which.

mod again;
mod album;
mod binder;
mod calendar;
mod course;
mod practice;
mod scene;
mod snapshot;
#[cfg(test)]
mod tests;

pub use album::{AlbumView, PhotoView};
pub use binder::{BinderView, EntryView, Leaf, Standing};
pub use calendar::{CalendarView, DayView};
pub(crate) use course::after_errand;
pub use snapshot::Snapshot;

use album::Album;
use binder::Binder;
use calendar::Calendar;
use scene::Scene;

use crate::base::event::{Ambience, Music};
use crate::play::context::{Context, Viewing};
use crate::play::options::StartError;
use crate::play::skit::SkitView;
use crate::profile::week::Stage;
use crate::scenario::week::DayNumber;
use crate::screens::go::Go;

#[derive(Clone, Debug, Hash)]
pub(crate) enum Screen {
    Calendar(Calendar),
    Binder(Binder),
    Scene(Scene),
    Album(Album),
}

#[derive(Clone, Debug)]
pub enum View<'a> {
    Calendar(CalendarView<'a>),
    Binder(BinderView<'a>),
    Scene(Box<SkitView<'a>>),
    Album(AlbumView<'a>),
}

impl View<'_> {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Calendar(_) => "week",
            Self::Binder(_) => "binder",
            Self::Scene(_) => "scene",
            Self::Album(_) => "album",
        }
    }
}

impl Screen {
    pub fn calendar() -> Self {
        Self::Calendar(Calendar::default())
    }

    pub fn album() -> Self {
        Self::Album(Album::whole())
    }

    /// Whatever the day at hand has come to.
    pub fn of_the_day(cx: &mut Context) -> Self {
        let Some(today) = &cx.save.week.today else { return Self::calendar() };
        let screen = match &today.stage {
            Stage::Photo(id) => Album::at_a_new_photo(id, cx.viewing()).map(Self::Album),
            Stage::Bedtime => Album::at_bedtime(cx.viewing()).map(Self::Album),
            Stage::Planning | Stage::OnTheWay(_) => None,
            _ => Scene::new(cx).map(Self::Scene),
        };
        // A save may name an errand that this release does not have.
        screen.unwrap_or_else(|| Self::Binder(Binder::new(cx.viewing())))
    }

    pub fn step(&mut self, cx: &mut Context) -> Go {
        match self {
            Self::Calendar(screen) => screen.step(cx),
            Self::Binder(screen) => screen.step(cx),
            Self::Scene(screen) => screen.step(cx),
            Self::Album(screen) => screen.step(cx),
        }
    }

    pub fn view<'a>(&'a self, cx: Viewing<'a>) -> View<'a> {
        match self {
            Self::Calendar(screen) => View::Calendar(screen.view(cx)),
            Self::Binder(screen) => View::Binder(screen.view(cx)),
            Self::Scene(screen) => View::Scene(Box::new(screen.view(cx))),
            Self::Album(screen) => View::Album(screen.view(cx)),
        }
    }

    pub fn ambience(&self) -> Ambience {
        match self {
            Self::Scene(screen) => screen.ambience(),
            _ => Ambience { music: Some(Music::Board), ..Ambience::default() },
        }
    }
}

/// Takes up the day that was asked for at the start, and says whether it is open to the player.
pub(crate) fn start_day(number: u8, cx: &mut Context) -> Result<bool, StartError> {
    let (week, number) = (&cx.content.week, DayNumber(number));
    let day = week.day(number).ok_or_else(|| {
        StartError(format!("there is no day {number}: choose from 1 to {}", week.days().len()))
    })?;
    let is_open = cx.save.week.is_open(number);
    if !is_open {
        practice::begin(number, cx);
    }
    course::take_up(day, cx);
    Ok(is_open)
}
