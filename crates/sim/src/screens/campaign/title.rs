//! The title screen.

use crate::base::event::Cue;
use crate::base::input::{Control, Prompt};
use crate::base::menu::{Cursor, MenuView};
use crate::base::text::Text;
use crate::play::context::{Context, Viewing};
use crate::play::party::Figure;
use crate::play::run;
use crate::screens::go::{Go, To};

/// How many friends wait with the leader in the picture.
pub(super) const FRIENDS: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Play,
    /// Offered while a journey is unfinished.
    Resume,
    Trip,
    Tutorial,
    GameCentre,
    Today,
    Settings,
    Quit,
    Week,
}

const CHOICES: [Choice; 9] = [
    Choice::Play,
    Choice::Week,
    Choice::Resume,
    Choice::Trip,
    Choice::Tutorial,
    Choice::GameCentre,
    Choice::Today,
    Choice::Settings,
    Choice::Quit,
];

fn taglines(cx: Viewing) -> [(Choice, Text); 3] {
    let is_new = cx.save.week.album.is_empty() && cx.save.progress.cleared.is_empty();
    [
        (Choice::Play, Text::TitleLevelsTag),
        (Choice::Week, if is_new { Text::TitleWeekTagNew } else { Text::TitleWeekTag }),
        (Choice::Trip, Text::TitleTripTag),
    ]
}

fn about(choice: Choice) -> Text {
    match choice {
        Choice::Play => Text::TitlePremise,
        Choice::Week => Text::TitleAboutWeek,
        Choice::Resume => Text::TitleAboutResume,
        Choice::Trip => Text::TitleAboutTrip,
        Choice::Tutorial => Text::TitleAboutTutorial,
        Choice::GameCentre => Text::TitleAboutGameCentre,
        Choice::Today => Text::TitleAboutToday,
        Choice::Settings => Text::TitleAboutSettings,
        Choice::Quit => Text::TitleAboutQuit,
    }
}

fn choices(cx: Viewing) -> Vec<Choice> {
    let can_resume = run::can_resume(cx.save, cx.content);
    CHOICES.into_iter().filter(|&choice| choice != Choice::Resume || can_resume).collect()
}

#[derive(Clone, Debug, Default, Hash)]
pub(crate) struct Title {
    cursor: Cursor,
    /// Quit has been chosen once.
    quitting: bool,
}

#[derive(Clone, Debug)]
pub struct TitleView<'a> {
    pub name: &'a str,
    /// What the choice that is selected is.
    pub premise: &'a str,
    /// A few words under the name of each of the three ways to play.
    pub taglines: [(Choice, &'a str); 3],
    pub menu: MenuView<'a, Choice>,
    pub party: Vec<Figure<'a>>,
    pub prompts: Vec<Prompt<'a>>,
}

impl Title {
    pub(super) fn step(&mut self, cx: &mut Context) -> Go {
        let choices = choices(cx.viewing());
        self.cursor.row(choices.len(), cx.pad, cx.events);
        let was_on_the_week = choices[self.cursor.index()] == Choice::Week;
        self.cursor.column(choices.len(), cx.pad, cx.events);
        // The week stands beside the levels, so the arrows up and down pass it by.
        let is_passing = !was_on_the_week && cx.pad.pick().is_none();
        if is_passing && choices[self.cursor.index()] == Choice::Week {
            self.cursor.column(choices.len(), cx.pad, cx.events);
        }
        if cx.pad.back() {
            *self = Self { cursor: Cursor::at(choices.len() - 1), quitting: false };
            cx.events.sound(Cue::MenuBack);
        }
        let choice = choices[self.cursor.index()];
        self.quitting &= choice == Choice::Quit;
        if cx.pad.confirm() { self.choose(choice, cx) } else { Go::Stay }
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) -> Go {
        cx.events.sound(Cue::MenuConfirm);
        match choice {
            Choice::Play => Go::Push(To::Board),
            Choice::Week => Go::Push(To::Week),
            Choice::Resume => run::unfinished(cx.save, cx.content)
                .map_or(Go::Stay, |plan| Go::Push(To::Run(plan))),
            Choice::Trip => Go::Push(To::MyTrips),
            Choice::Tutorial => Go::Push(To::Tutorial),
            Choice::GameCentre => Go::Push(To::GameCentre),
            Choice::Today => Go::Push(To::TodaysErrand),
            Choice::Settings => Go::Push(To::Settings),
            Choice::Quit if self.quitting => Go::Quit,
            Choice::Quit => {
                self.quitting = true;
                Go::Stay
            }
        }
    }

    pub(super) fn view<'a>(&self, cx: Viewing<'a>) -> TitleView<'a> {
        let items = choices(cx).into_iter().map(|it| (it, cx.say(self.label(it)).into()));
        let confirm = if self.quitting { Text::TitleQuitAgain } else { Text::CampaignOk };
        TitleView {
            name: cx.say(Text::GameName),
            premise: cx.say(
                choices(cx).get(self.cursor.index()).map_or(Text::TitlePremise, |&it| about(it)),
            ),
            taglines: taglines(cx).map(|(choice, text)| (choice, cx.say(text))),
            menu: MenuView { items: items.collect(), selected: self.cursor.index() },
            party: Figure::party(FRIENDS, None, cx),
            prompts: vec![
                cx.prompt(Control::Arrows, Text::CampaignChoose),
                cx.prompt(Control::Confirm, confirm),
            ],
        }
    }

    fn label(&self, choice: Choice) -> Text {
        match choice {
            Choice::Play => Text::TitleLevels,
            Choice::Week => Text::TitleWeek,
            Choice::Resume => Text::JourneyResume,
            Choice::Trip => Text::TitleTrip,
            Choice::Tutorial => Text::TitleTutorial,
            Choice::GameCentre => Text::TitleGameCentre,
            Choice::Today => Text::TripToday,
            Choice::Settings => Text::TitleSettings,
            Choice::Quit if self.quitting => Text::TitleReallyQuit,
            Choice::Quit => Text::TitleQuit,
        }
    }
}
