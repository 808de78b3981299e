//! The title screen.

use super::board::Board;
use super::tutorial::Tutorial;
use super::{Screen, party};
use crate::event::Cue;
use crate::game::{Context, Go, Viewing};
use crate::input::{Control, Prompt};
use crate::menu::{Cursor, MenuView};
use crate::party::Figure;
use crate::{arcade, settings, trip};

/// How many friends wait with the leader in the picture.
pub(super) const FRIENDS: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Play,
    Trip,
    Tutorial,
    GameCentre,
    Settings,
    Quit,
}

const CHOICES: [Choice; 6] = [
    Choice::Play,
    Choice::Trip,
    Choice::Tutorial,
    Choice::GameCentre,
    Choice::Settings,
    Choice::Quit,
];

#[derive(Clone, Debug, Default, Hash)]
pub(crate) struct Title {
    cursor: Cursor,
    /// Quit has been chosen once.
    quitting: bool,
}

#[derive(Clone, Debug)]
pub struct TitleView<'a> {
    pub name: &'a str,
    pub premise: &'a str,
    pub menu: MenuView<'a, Choice>,
    pub party: Vec<Figure<'a>>,
    pub prompts: Vec<Prompt<'a>>,
}

impl Title {
    pub(super) fn step(&mut self, cx: &mut Context) -> Go {
        self.cursor.column(CHOICES.len(), cx.pad, cx.events);
        if cx.pad.back() {
            *self = Self { cursor: Cursor::at(CHOICES.len() - 1), quitting: false };
            cx.events.sound(Cue::MenuBack);
        }
        let choice = CHOICES[self.cursor.index()];
        self.quitting &= choice == Choice::Quit;
        if cx.pad.confirm() { self.choose(choice, cx) } else { Go::Stay }
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) -> Go {
        cx.events.sound(Cue::MenuConfirm);
        match choice {
            Choice::Play => Go::push(Screen::Board(Board::new(cx.viewing()))),
            Choice::Trip => Go::push(trip::Screen::planner(cx)),
            Choice::Tutorial => Go::push(Screen::Tutorial(Tutorial::default())),
            Choice::GameCentre => Go::push(arcade::Screen::centre(cx)),
            Choice::Settings => Go::push(settings::Screen::new(cx)),
            Choice::Quit if self.quitting => Go::Quit,
            Choice::Quit => {
                self.quitting = true;
                Go::Stay
            }
        }
    }

    pub(super) fn view<'a>(&self, cx: Viewing<'a>) -> TitleView<'a> {
        let items = CHOICES.map(|choice| (choice, cx.say(self.label(choice, cx)).into()));
        let confirm = if self.quitting { "title.quit_again" } else { "campaign.ok" };
        TitleView {
            name: cx.say("game.name"),
            premise: cx.say("title.premise"),
            menu: MenuView { items: items.into(), selected: self.cursor.index() },
            party: party(FRIENDS, cx),
            prompts: vec![
                cx.prompt(Control::UpDown, "campaign.choose"),
                cx.prompt(Control::Confirm, confirm),
            ],
        }
    }

    fn label(&self, choice: Choice, cx: Viewing) -> &'static str {
        match choice {
            Choice::Play if cx.save.progress.has_begun() => "title.continue",
            Choice::Play => "title.start",
            Choice::Trip => "title.trip",
            Choice::Tutorial => "title.tutorial",
            Choice::GameCentre => "title.game_centre",
            Choice::Settings => "title.settings",
            Choice::Quit if self.quitting => "title.really_quit",
            Choice::Quit => "title.quit",
        }
    }
}
