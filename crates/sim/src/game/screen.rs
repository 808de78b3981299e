//! The kinds of screen.

use crate::base::event::Ambience;
use crate::play::context::{Context, Viewing};
use crate::play::run::{Run, RunView};
use crate::screens::go::Go;
use crate::screens::{arcade, campaign, kit, notebook, settings, study, trip, week};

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
            #[allow(clippy::useless_conversion, reason = "a run answers in its own words")]
pub(super) fn step(&mut self, cx: &mut Context) -> Go {
                match self { $(Self::$kind(state) => state.step(cx).into()),* }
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
    Notebook(notebook::Screen, notebook::View<'a>),
    Trip(trip::Screen, trip::View<'a>),
    Week(week::Screen, week::View<'a>),
    Arcade(arcade::Screen, arcade::View<'a>),
}

impl Screen {
    /// Whether its key opens the notebook over this. Elsewhere letters are typed, words are being
    /// tested, or the screen sees to the key itself.
    pub(super) fn gives_way_to_the_notebook(&self) -> bool {
        match self {
            Self::Campaign(_) | Self::Kit(_) | Self::Week(_) => true,
            Self::Trip(trip) => !matches!(**trip, trip::Screen::Planner(_)),
            _ => false,
        }
    }

    pub(super) fn is_a_cabinet_in_play(&self, cx: Viewing) -> bool {
        matches!(self, Self::Arcade(screen) if screen.view(cx).is_in_play())
    }

    /// The window's title, if this screen has one of its own.
    pub(super) fn title(&self, cx: Viewing) -> Option<String> {
        match self {
            Self::Arcade(screen) => screen.title(cx),
            _ => None,
        }
    }
}
