//! The trip card: each leg as the real signs will put it, to read before the rehearsal and to keep after it.

use chrono::NaiveDate;

use super::label::Name;
use super::leg::{self, LegView};
use super::page::{Page, Shows};
use super::place::{self, PlaceView};
use super::{daily, keeping, sharing};
use crate::base::event::{Cue, Event};
use crate::base::input::{Control, Prompt};
use crate::base::menu::{Cursor, MenuView};
use crate::base::text::Text;
use crate::base::units::Ticks;
use crate::play::context::{Context, Viewing};
use crate::play::run::{Occasion, Plan};
use crate::play::trip::Trip;
use crate::profile::settings::Mode;
use crate::profile::trips::Trips;
use crate::scenario::level::file::ExitFile;
use crate::screens::go::{Go, To};
use crate::transit::guide::{Place, PlaceKind, Spot};

/// How long the card stands alone on the screen when its picture is taken.
const POSE: Ticks = Ticks(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardAction {
    Rehearse,
    Mode,
    WayBack,
    Keep,
    SavePicture,
    /// The result of a day's errand, once it has one.
    Copy,
}

#[derive(Clone, Debug, Hash)]
pub(crate) struct Card {
    trip: Trip,
    /// The day whose errand it is.
    errand_of: Option<NaiveDate>,
    /// Where the rehearsal of a trip to a station ends. A place has its own way out.
    exit: Option<ExitFile>,
    pages: Vec<Page>,
    mode: Mode,
    page: Cursor,
    action: Cursor,
    posing: Ticks,
    has_copied: bool,
    /// Why the last choice could not be carried out.
    trouble: Option<String>,
}

#[derive(Clone, Debug)]
pub struct CardView<'a> {
    /// What stands before the two ends, if it is a day's errand.
    pub occasion: Option<&'a str>,
    pub from: Name<'a>,
    pub to: Name<'a>,
    /// Over an overview: the time and the fare, and then anything about an extra ticket.
    pub summary: Vec<String>,
    pub sheet: Sheet<'a>,
    /// Under the overview that has the last leg.
    pub way_out: Option<PlaceView<'a>>,
    /// This page, counted from 0, and how many there are.
    pub page: (usize, usize),
    /// What is real and what is not.
    pub small_print: [&'a str; 2],
    /// Nothing while the card's picture is taken.
    pub actions: Option<MenuView<'a, CardAction>>,
    pub trouble: Option<&'a str>,
    pub prompts: Vec<Prompt<'a>>,
}

/// One page. A trip begins with all its legs together.
#[derive(Clone, Debug)]
pub enum Sheet<'a> {
    Overview(Vec<LegView<'a>>),
    Leg(Box<LegView<'a>>),
    Place(Box<PlaceView<'a>>),
}

impl Card {
    pub fn new(trip: Trip, cx: Viewing) -> Self {
        let (page, action, posing, has_copied, trouble) = Default::default();
        let exit = if let Spot::Station(_) = trip.to { trip.exit(cx.content) } else { None };
        let pages = Page::all(&trip, cx.content);
        Self {
            trip,
            errand_of: None,
            exit,
            pages,
            mode: cx.mode(),
            page,
            action,
            posing,
            has_copied,
            trouble,
        }
    }

    pub fn of_the_day(trip: Trip, cx: Viewing) -> Self {
        Self { errand_of: Some(cx.session.today), ..Self::new(trip, cx) }
    }

    fn actions(&self, cx: Viewing) -> &'static [CardAction] {
        use CardAction::{Copy, Keep, Mode, Rehearse, SavePicture, WayBack};
        match self.errand_of {
            None => &[Rehearse, Mode, WayBack, Keep, SavePicture],
            Some(date) if cx.save.trips.errand(date).is_some() => &[Rehearse, Mode, Copy],
            Some(_) => &[Rehearse, Mode],
        }
    }

    pub fn step(&mut self, cx: &mut Context) -> Go {
        self.posing.count_down();
        self.page.column(self.pages.len(), cx.pad, cx.events);
        self.action.row(self.actions(cx.viewing()).len(), cx.pad, cx.events);
        if !cx.pad.presses().is_empty() {
            self.trouble = None;
        }
        if cx.pad.back() {
            cx.events.sound(Cue::MenuBack);
            return Go::Pop;
        }
        if !cx.pad.confirm() {
            return Go::Stay;
        }
        cx.events.sound(Cue::MenuConfirm);
        match self.actions(cx.viewing())[self.action.index()] {
            CardAction::Rehearse => return self.rehearse(cx),
            CardAction::Mode if self.mode == Mode::List => self.mode = Mode::Sign,
            CardAction::Mode => self.mode = Mode::List,
            CardAction::WayBack => self.turn_round(cx),
            CardAction::Keep => self.keep_or_drop(cx),
            CardAction::Copy => {
                self.has_copied = self.errand_of.is_some_and(|date| sharing::copy(date, cx));
            }
            CardAction::SavePicture => {
                self.posing = POSE;
                cx.events.push(Event::ExportPicture { file_name: self.file_name(cx.viewing()) });
            }
        }
        Go::Stay
    }

    fn rehearse(&mut self, cx: &mut Context) -> Go {
        let trip = Trip { route: self.shown().route(&self.trip.route).clone(), ..self.trip };
        let level = match self.errand_of {
            Some(date) => {
                cx.content.journey_level(daily::journey(&trip, date, self.mode, cx.content))
            }
            None => trip.level(self.mode, cx.content),
        };
        match level {
            Ok(level) => {
                let seed = self.errand_of.map_or_else(|| cx.session.next_seed(), daily::seed);
                let plan = Plan::new(level.into(), seed, self.mode, Occasion::Trip);
                Go::Push(To::Run(plan))
            }
            Err(faults) => {
                self.trouble = faults.0.first().map(ToString::to_string);
                Go::Stay
            }
        }
    }

    fn keep_or_drop(&mut self, cx: &mut Context) {
        if self.is_kept(cx.viewing()) {
            cx.save.trips.forget(&keeping::ends(&self.trip, cx.content));
        } else if cx.save.trips.kept().len() < Trips::MOST_KEPT {
            keeping::keep(&self.trip, cx.save, cx.content);
            cx.events.sound(Cue::TicketPrinted);
        } else {
            self.trouble = Some(cx.viewing().fill(Text::TripTooMany, &[("n", &Trips::MOST_KEPT)]));
        }
        cx.events.save();
    }

    fn is_kept(&self, cx: Viewing) -> bool {
        cx.save.trips.is_kept(&keeping::ends(&self.trip, cx.content))
    }

    fn turn_round(&mut self, cx: &Context) {
        if let Some(trip) = Trip::find(self.trip.to, self.trip.from, cx.content) {
            *self = Self { mode: self.mode, action: self.action, ..Self::new(trip, cx.viewing()) };
        }
    }

    /// Such as `trip-shibuya-asakusa.png`, with the leg's number on a leg's own page.
    fn file_name(&self, cx: Viewing) -> String {
        let ends = [self.trip.from, self.trip.to].map(|spot| match spot {
            Spot::Station(id) => &cx.content.dictionary[cx.content.network[id].name].en,
            Spot::Place(id) => &cx.content.guide[id].en,
        });
        let words = ends.iter().flat_map(|name| name.split(|c: char| !c.is_ascii_alphanumeric()));
        let parts: Vec<_> = words
            .filter(|word| !word.is_empty())
            .map(str::to_ascii_lowercase)
            .chain(self.shown().file_name())
            .collect();
        format!("trip-{}.png", parts.join("-"))
    }

    fn shown(&self) -> &Page {
        &self.pages[self.page.index()]
    }

    fn summary(&self, cx: Viewing) -> Vec<String> {
        let page = self.shown();
        if !matches!(page.shows, Shows::Overview(_)) {
            return Vec::new();
        }
        let route = page.route(&self.trip.route);
        let fare = route.fare(cx.content);
        let text = if page.ordinary { Text::TripOrdinary } else { Text::TripSummary };
        let mut whole =
            cx.fill(text, &[("minutes", &route.minutes(cx.content)), ("fare", &fare.total())]);
        let place = cx.content.guide.place(self.trip.to);
        if place.is_some_and(|place| place.kind == PlaceKind::Shinkansen) {
            let station = cx.meaning(route.to);
            whole = cx.fill(Text::TripPlaceAsFarAs, &[("summary", &whole), ("station", &station)]);
        }
        let ticket = route.ordinary().map(|_| {
            let before = self.pages.iter().take_while(|page| !page.ordinary).count();
            cx.fill(Text::TripExtraTicket, &[("extra", &fare.extra), ("page", &(before + 1))])
        });
        std::iter::once(whole).chain(ticket).collect()
    }

    fn sheet<'a>(&self, cx: Viewing<'a>) -> (Sheet<'a>, Option<PlaceView<'a>>) {
        let route = self.shown().route(&self.trip.route);
        let leg = |ride| {
            let mut leg = LegView::new(route, ride, cx);
            if let (0, Some(place)) = (ride, cx.content.guide.place(self.trip.from)) {
                leg.notes.insert(0, place::way_in(place, cx));
            }
            if let Some(exit) = self.exit.as_ref().filter(|_| ride + 1 == route.rides().len()) {
                leg.notes.push(leg::way_out(exit, cx));
            }
            leg
        };
        let way_out = |place: &'a Place| {
            PlaceView::new(place, place.way_out_after(route, &cx.content.network), cx)
        };
        match &self.shown().shows {
            Shows::Overview(rides) => {
                let has_last_leg = rides.end == route.rides().len();
                let place = if has_last_leg { cx.content.guide.place(self.trip.to) } else { None };
                (Sheet::Overview(rides.clone().map(leg).collect()), place.map(way_out))
            }
            Shows::Ride(ride) => (Sheet::Leg(Box::new(leg(*ride))), None),
            Shows::Place(id) => (Sheet::Place(Box::new(way_out(&cx.content.guide[*id]))), None),
        }
    }

    fn label(&self, action: CardAction, cx: Viewing) -> Text {
        match action {
            CardAction::Rehearse if self.errand_of.is_some() => Text::TripSetOff,
            CardAction::Rehearse => Text::TripRehearse,
            CardAction::Mode if self.mode == Mode::List => Text::TripModeList,
            CardAction::Mode => Text::TripModeSign,
            CardAction::WayBack => Text::TripWayBack,
            CardAction::Keep if self.is_kept(cx) => Text::TripDrop,
            CardAction::Keep => Text::TripKeep,
            CardAction::SavePicture => Text::TripSave,
            CardAction::Copy if self.has_copied => Text::ArrivalCopied,
            CardAction::Copy => Text::ArrivalCopy,
        }
    }

    pub fn view<'a>(&'a self, cx: Viewing<'a>) -> CardView<'a> {
        let item = |&action| (action, cx.say(self.label(action, cx)).into());
        let items = self.actions(cx).iter().map(item).collect();
        let enter = match (self.actions(cx).get(self.action.index()), self.mode) {
            (Some(CardAction::Mode), Mode::List) => Text::TripModeToSign,
            (Some(CardAction::Mode), Mode::Sign) => Text::TripModeToList,
            _ => Text::TripChoose,
        };
        let prompts = [
            cx.prompt(Control::UpDown, Text::TripPage),
            cx.prompt(Control::LeftRight, Text::TripMove),
            cx.prompt(Control::Confirm, enter),
            cx.prompt(Control::Back, Text::TripBack),
        ];
        let (sheet, way_out) = self.sheet(cx);
        CardView {
            occasion: self.errand_of.map(|_| cx.say(Text::TripToday)),
            from: Name::of(self.trip.from, cx),
            to: Name::of(self.trip.to, cx),
            summary: self.summary(cx),
            sheet,
            way_out,
            page: (self.page.index(), self.pages.len()),
            small_print: [cx.say(Text::TripReal), cx.say(Text::TripNotReal)],
            actions: (self.posing == Ticks::ZERO)
                .then(|| MenuView { items, selected: self.action.index() }),
            trouble: self.trouble.as_deref(),
            prompts: prompts.into(),
        }
    }
}
