//! The stack of screens, and all movement between them.

use super::screen::Screen;
use crate::base::event::Event;
use crate::base::input::Action;
use crate::play::context::Context;
use crate::play::options::{Start, StartError};
use crate::play::run::{Occasion, Run};
use crate::play::trip::Trip;
use crate::screens::go::{Go, To};
use crate::screens::{arcade, campaign, kit, notebook, settings, study, trip, week};

#[derive(Clone, Debug, Hash)]
pub(super) struct Stack {
    pub top: Screen,
    /// The screens to go back to, the nearest last.
    beneath: Vec<Screen>,
}

impl Stack {
    pub fn new(start: &Start, cx: &mut Context) -> Result<Self, StartError> {
        let (beneath, top) = match start {
            Start::Title => (Vec::new(), campaign::Screen::first(cx).into()),
            Start::Level(id) => {
                let plan = campaign::start_level(id, cx)?;
                let board = campaign::Screen::board_at(id, cx).into();
                (vec![open(To::Title, cx), board], open(To::Run(plan), cx))
            }
            Start::Endless => {
                (vec![open(To::Title, cx), open(To::Board, cx)], open(To::Endless, cx))
            }
            Start::Arcade(cabinet) => (Vec::new(), open(To::Cabinet(*cabinet), cx)),
            Start::Today => (vec![campaign::Screen::first(cx).into()], open(To::TodaysErrand, cx)),
            Start::Week => (vec![campaign::Screen::first(cx).into()], open(To::Week, cx)),
            Start::Day(number) => {
                let title = campaign::Screen::first(cx).into();
                let calendar = week::start_day(*number, cx)?.then(|| open(To::Week, cx));
                (std::iter::once(title).chain(calendar).collect(), open(To::DayAtHand, cx))
            }
            Start::Trip { from, to } => {
                let trip = Trip::named(from, to, cx.content)?;
                (vec![campaign::Screen::first(cx).into()], open(To::TripCard(trip), cx))
            }
        };
        Ok(Self { top, beneath })
    }

    /// Plays a tick of the top screen, and says whether that has been left.
    pub fn step(&mut self, cx: &mut Context) -> bool {
        let go = if cx.pad.action(Action::Notebook) && self.top.gives_way_to_the_notebook() {
            Go::Push(To::Notebook(Vec::new()))
        } else {
            self.top.step(cx)
        };
        match go {
            Go::Stay => return false,
            Go::Push(to) => self.beneath.push(std::mem::replace(&mut self.top, open(to, cx))),
            Go::Replace(to) => self.top = open(to, cx),
            Go::Pop => self.pop(cx),
            Go::Finish(report) if report.plan.occasion == Occasion::Week => {
                week::after_errand(*report, cx);
                self.top = open(To::DayAtHand, cx);
            }
            Go::Finish(report) if let Some(goal) = report.arrived_at() => {
                self.top = trip::Screen::arrival(*report, goal, cx).into();
            }
            Go::Finish(report) => match campaign::after_run(*report, cx) {
                Some(screen) => self.top = screen.into(),
                None => self.pop(cx),
            },
            Go::Quit => {
                cx.events.push(Event::Quit);
                return false;
            }
        }
        true
    }

    fn pop(&mut self, cx: &mut Context) {
        match self.beneath.pop() {
            Some(screen) => self.top = screen,
            None => cx.events.push(Event::Quit),
        }
    }
}

fn open(to: To, cx: &mut Context) -> Screen {
    match to {
        To::Title => campaign::Screen::title().into(),
        To::Tutorial => campaign::Screen::tutorial().into(),
        To::Board => campaign::Screen::board(cx).into(),
        To::Run(plan) => Run::new(plan, cx).into(),
        To::Credits => campaign::Screen::credits().into(),
        To::Ending => campaign::Screen::ending(cx).into(),
        To::Endless => campaign::Screen::endless(cx).into(),
        To::Notebook(look_up) => notebook::Screen::new(look_up, cx).into(),
        To::Page(page) => notebook::Screen::at_page(page, cx).into(),
        To::WordList => study::Screen::word_list(cx).into(),
        To::Review => study::Screen::review(cx).into(),
        To::ReadingTest => study::Screen::reading_test().into(),
        To::Skills => kit::Screen::skills(cx).into(),
        To::Wardrobe => kit::Screen::wardrobe().into(),
        To::Shop(level) => kit::Screen::shop(&level).into(),
        To::Settings => settings::Screen::default().into(),
        To::MyTrips => trip::Screen::first(cx).into(),
        To::TodaysErrand => trip::Screen::today(cx).into(),
        To::Planner => trip::Screen::planner(cx).into(),
        To::TripCard(trip) => trip::Screen::card(trip, cx).into(),
        To::Week => week::Screen::calendar().into(),
        To::DayAtHand => week::Screen::of_the_day(cx).into(),
        To::Album => week::Screen::album().into(),
        To::GameCentre => arcade::Screen::centre(cx).into(),
        To::Cabinet(cabinet) => arcade::Screen::cabinet(cabinet, cx).into(),
    }
}
