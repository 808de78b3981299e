//! The kinds of screen, and the ways from one to another.

use super::{Context, Viewing};
use crate::event::Ambience;
use crate::run::{Run, RunView};
use crate::{arcade, campaign, kit, settings, study, trip};

/// Where a screen wants the game to be in the next tick.
#[derive(Debug)]
#[must_use]
pub(crate) enum Go {
    Stay,
    /// Open a screen over this one, which waits.
    Push(Box<Screen>),
    Replace(Box<Screen>),
    /// Go back, or end the program if there is nowhere to go back to.
    Pop,
    Quit,
}

impl Go {
    pub fn push(screen: impl Into<Screen>) -> Self {
        Self::Push(Box::new(screen.into()))
    }

    pub fn replace(screen: impl Into<Screen>) -> Self {
        Self::Replace(Box::new(screen.into()))
    }
}

macro_rules! screens {
    ($($kind:ident($state:ty, $view:ty)),* $(,)?) => {
        #[derive(Clone, Debug, Hash)]
        pub(crate) enum Screen {
            $($kind(Box<$state>)),*
        }

        #[derive(Clone, Debug)]
        pub enum ScreenView<'a> {
            $($kind(Box<$view>)),*
        }

        $(impl From<$state> for Screen {
            fn from(state: $state) -> Self {
                Self::$kind(Box::new(state))
            }
        })*

        impl Screen {
            pub(super) fn step(&mut self, cx: &mut Context) -> Go {
                match self { $(Self::$kind(state) => state.step(cx)),* }
            }

            pub(super) fn view<'a>(&'a self, cx: Viewing<'a>) -> ScreenView<'a> {
                match self { $(Self::$kind(state) => ScreenView::$kind(Box::new(state.view(cx)))),* }
            }

            pub(super) fn ambience(&self) -> Ambience {
                match self { $(Self::$kind(state) => state.ambience()),* }
            }
        }

        impl ScreenView<'_> {
            /// What scripts call this screen.
            pub fn name(&self) -> &'static str {
                match self { $(Self::$kind(view) => view.name()),* }
            }
        }
    };
}

screens! {
    Run(Run, RunView<'a>),
    Campaign(campaign::Screen, campaign::View<'a>),
    Kit(kit::Screen, kit::View<'a>),
    Settings(settings::Screen, settings::View<'a>),
    Study(study::Screen, study::View<'a>),
    Trip(trip::Screen, trip::View<'a>),
    Arcade(arcade::Screen, arcade::View<'a>),
}

impl Screen {
    /// The window's title, if this screen has one of its own.
    pub(super) fn title(&self, cx: Viewing) -> Option<String> {
        match self {
            Self::Arcade(screen) => screen.title(cx),
            _ => None,
        }
    }
}
