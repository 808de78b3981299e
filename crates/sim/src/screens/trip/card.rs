//! The trip card: each leg as the real signs will put it, to read before the rehearsal and to keep after it.

use super::label::Name;
use super::leg::LegView;
use super::page::{Page, Shows};
use crate::base::event::{Cue, Event};
use crate::base::input::{Control, Prompt};
use crate::base::menu::{Cursor, MenuView};
use crate::base::text::Text;
use crate::base::units::Ticks;
use crate::play::context::{Context, Viewing};
use crate::play::run::{Occasion, Plan};
use crate::profile::settings::Mode;
use crate::screens::go::{Go, To};
use crate::transit::routing::Route;

/// How long the card stands alone on the screen when its picture is taken.
const POSE: Ticks = Ticks(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardAction {
    Rehearse,
    Mode,
    WayBack,
    SavePicture,
}

impl CardAction {
    const ALL: [Self; 4] = [Self::Rehearse, Self::Mode, Self::WayBack, Self::SavePicture];
}

#[derive(Clone, Debug, Hash)]
pub(crate) struct Card {
    route: Route,
    pages: Vec<Page>,
    mode: Mode,
    page: Cursor,
    action: Cursor,
    posing: Ticks,
    /// Why the stations could not be built from the data.
    trouble: Option<String>,
}

#[derive(Clone, Debug)]
pub struct CardView<'a> {
    pub from: Name<'a>,
    pub to: Name<'a>,
    /// Over an overview: the time and the fare, and then anything about an extra ticket.
    pub summary: Vec<String>,
    pub sheet: Sheet<'a>,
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
}

impl Card {
    pub fn new(route: Route, cx: Viewing) -> Self {
        let (page, action, posing, trouble) = Default::default();
        let pages = Page::all(&route, cx.content);
        Self { route, pages, mode: cx.mode(), page, action, posing, trouble }
    }

    pub fn step(&mut self, cx: &mut Context) -> Go {
        self.posing.count_down();
        self.page.column(self.pages.len(), cx.pad, cx.events);
        self.action.row(CardAction::ALL.len(), cx.pad, cx.events);
        if cx.pad.back() {
            cx.events.sound(Cue::MenuBack);
            return Go::Pop;
        }
        if !cx.pad.confirm() {
            return Go::Stay;
        }
        cx.events.sound(Cue::MenuConfirm);
        match CardAction::ALL[self.action.index()] {
            CardAction::Rehearse => return self.rehearse(cx),
            CardAction::Mode if self.mode == Mode::List => self.mode = Mode::Sign,
            CardAction::Mode => self.mode = Mode::List,
            CardAction::WayBack => self.turn_round(cx),
            CardAction::SavePicture => {
                self.posing = POSE;
                cx.events.push(Event::ExportPicture { file_name: self.file_name(cx.viewing()) });
            }
        }
        Go::Stay
    }

    fn rehearse(&mut self, cx: &mut Context) -> Go {
        match self.shown().route(&self.route).rehearsal(cx.content) {
            Ok(level) => {
                let plan =
                    Plan::new(level.into(), cx.session.next_seed(), self.mode, Occasion::Trip);
                Go::Push(To::Run(plan))
            }
            Err(faults) => {
                self.trouble = faults.0.first().map(ToString::to_string);
                Go::Stay
            }
        }
    }

    fn turn_round(&mut self, cx: &Context) {
        if let Some(route) = Route::find(self.route.end, self.route.start, cx.content.into()) {
            *self = Self { mode: self.mode, action: self.action, ..Self::new(route, cx.viewing()) };
        }
    }

    /// Such as `trip-shibuya-asakusa.png`, with the leg's number on a leg's own page.
    fn file_name(&self, cx: Viewing) -> String {
        let ends = [self.route.from, self.route.to].map(|id| &cx.content.dictionary[id].en);
        let words = ends.iter().flat_map(|name| name.split(|c: char| !c.is_ascii_alphanumeric()));
        let parts: Vec<_> =
            words.map(str::to_ascii_lowercase).chain(self.shown().file_name()).collect();
        format!("trip-{}.png", parts.join("-"))
    }

    fn shown(&self) -> &Page {
        &self.pages[self.page.index()]
    }

    fn summary(&self, cx: Viewing) -> Vec<String> {
        let page = self.shown();
        if matches!(page.shows, Shows::Ride(_)) {
            return Vec::new();
        }
        let route = page.route(&self.route);
        let fare = route.fare(cx.content);
        let text = if page.ordinary { Text::TripOrdinary } else { Text::TripSummary };
        let whole =
            cx.fill(text, &[("minutes", &route.minutes(cx.content)), ("fare", &fare.total())]);
        let ticket = route.ordinary().map(|_| {
            let before = self.pages.iter().take_while(|page| !page.ordinary).count();
            cx.fill(Text::TripExtraTicket, &[("extra", &fare.extra), ("page", &(before + 1))])
        });
        std::iter::once(whole).chain(ticket).collect()
    }

    pub fn view<'a>(&'a self, cx: Viewing<'a>) -> CardView<'a> {
        let label = |action| match (action, self.mode) {
            (CardAction::Rehearse, _) => Text::TripRehearse,
            (CardAction::Mode, Mode::List) => Text::TripModeList,
            (CardAction::Mode, Mode::Sign) => Text::TripModeSign,
            (CardAction::WayBack, _) => Text::TripWayBack,
            (CardAction::SavePicture, _) => Text::TripSave,
        };
        let items = CardAction::ALL.map(|action| (action, cx.say(label(action)).into())).to_vec();
        let prompts = [
            cx.prompt(Control::UpDown, Text::TripPage),
            cx.prompt(Control::LeftRight, Text::TripMove),
            cx.prompt(Control::Confirm, Text::TripChoose),
            cx.prompt(Control::Back, Text::TripBack),
        ];
        let leg = |ride| LegView::new(self.shown().route(&self.route), ride, cx);
        CardView {
            from: Name::new(self.route.from, cx),
            to: Name::new(self.route.to, cx),
            summary: self.summary(cx),
            sheet: match &self.shown().shows {
                Shows::Overview(rides) => Sheet::Overview(rides.clone().map(leg).collect()),
                Shows::Ride(ride) => Sheet::Leg(Box::new(leg(*ride))),
            },
            page: (self.page.index(), self.pages.len()),
            small_print: [cx.say(Text::TripReal), cx.say(Text::TripNotReal)],
            actions: (self.posing == Ticks::ZERO)
                .then(|| MenuView { items, selected: self.action.index() }),
            trouble: self.trouble.as_deref(),
            prompts: prompts.into(),
        }
    }
}
