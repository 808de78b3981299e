//! Going home: the take-off, the journey summed up, and the credits.

use super::{Entry, story};
use crate::base::event::Cue;
use crate::base::input::{Control, Prompt};
use crate::base::text::Text;
use crate::base::units::Ticks;
use crate::play::context::{Context, Viewing};
use crate::play::party::Figure;
use crate::play::tally::{Outcome, Tally};
use crate::screens::go::Go;
use crate::screens::kit;
use crate::screens::kit::Souvenir;
use crate::transit::theme::Theme;

/// By now the plane is out of sight, and the summary comes by itself.
pub const TAKEOFF_TIME: Ticks = Ticks::seconds(9);
/// Each credit, as the keys of its heading and its text.
const CREDITS: [(Text, Text); 8] = [
    (Text::CreditsArt, Text::CreditsArtText),
    (Text::CreditsFont, Text::CreditsFontText),
    (Text::CreditsVoice, Text::CreditsVoiceText),
    (Text::CreditsTools, Text::CreditsToolsText),
    (Text::CreditsReal, Text::CreditsRealText),
    (Text::CreditsRailways, Text::CreditsRailwaysText),
    (Text::CreditsInvented, Text::CreditsInventedText),
    (Text::CreditsNext, Text::CreditsNextText),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Act {
    Takeoff,
    Summary,
    Credits,
}

#[derive(Clone, Debug, Hash)]
pub(crate) struct Homecoming {
    act: Act,
    age: Ticks,
    /// The week has an ending of its own, and borrows only the credits.
    ends_the_levels: bool,
}

#[derive(Clone, Debug)]
pub struct EndingView<'a> {
    pub scene: Scene<'a>,
    /// How long this scene has been showing.
    pub age: Ticks,
    pub party: Vec<Figure<'a>>,
    pub prompts: Vec<Prompt<'a>>,
}

#[derive(Clone, Debug)]
pub enum Scene<'a> {
    Takeoff { caption: &'a str, farewell: &'a str },
    Summary(Summary<'a>),
    Credits(Credits<'a>),
}

#[derive(Clone, Debug)]
pub struct Summary<'a> {
    pub heading: &'a str,
    /// Levels, stars, best score, words and souvenirs.
    pub totals: Vec<Entry<'a>>,
    /// A station stamp for each level.
    pub stamps: Vec<Stamp>,
    pub souvenirs: Vec<Souvenir<'a>>,
}

#[derive(Clone, Copy, Debug)]
pub struct Stamp {
    pub theme: Theme,
    /// Nothing if the level was passed by.
    pub stars: Option<u8>,
}

#[derive(Clone, Debug)]
pub struct Credits<'a> {
    pub name: &'a str,
    pub entries: Vec<Entry<'a>>,
    pub thanks_ja: &'a str,
    pub thanks: &'a str,
}

impl Homecoming {
    pub(super) fn new(cx: &mut Context) -> Self {
        cx.events.sound(Cue::Takeoff);
        Self { act: Act::Takeoff, age: Ticks::ZERO, ends_the_levels: true }
    }

    pub(super) fn credits() -> Self {
        Self { act: Act::Credits, age: Ticks::ZERO, ends_the_levels: false }
    }

    pub(super) fn step(&mut self, cx: &mut Context) -> Go {
        self.age.tick();
        let flown = self.act == Act::Takeoff && self.age >= TAKEOFF_TIME;
        let act = match self.act {
            _ if cx.pad.back() => return self.finish(cx),
            _ if !cx.pad.confirm() && !flown => return Go::Stay,
            Act::Takeoff => Act::Summary,
            Act::Summary => Act::Credits,
            Act::Credits => return self.finish(cx),
        };
        (self.act, self.age) = (act, Ticks::ZERO);
        cx.events.sound(Cue::MenuConfirm);
        Go::Stay
    }

    fn finish(&self, cx: &mut Context) -> Go {
        cx.events.sound(Cue::MenuConfirm);
        if self.ends_the_levels {
            cx.save.progress.ending_due = false;
            cx.events.save();
            let stars = story::stars(cx.viewing());
            cx.session.tally =
                Some(Tally { outcome: Outcome::Won, reason: None, stars, reached: None });
        }
        Go::Pop
    }

    pub(super) fn view<'a>(&self, cx: Viewing<'a>) -> EndingView<'a> {
        let friends = story::finale(cx.content).map_or(0, |level| story::friends(level, cx));
        let skip = if self.ends_the_levels { Text::EndingSkip } else { Text::SkitSkip };
        EndingView {
            scene: match self.act {
                Act::Takeoff => Scene::Takeoff {
                    caption: cx.say(Text::EndingTakeoff),
                    farewell: cx.say(Text::EndingFarewell),
                },
                Act::Summary => Scene::Summary(summary(cx)),
                Act::Credits => Scene::Credits(credits(cx)),
            },
            age: self.age,
            party: Figure::party(friends, None, cx),
            prompts: vec![
                cx.prompt(Control::Confirm, Text::CampaignNext),
                cx.prompt(Control::Back, skip),
            ],
        }
    }
}

fn summary(cx: Viewing<'_>) -> Summary<'_> {
    let (levels, progress) = (&cx.content.levels, &cx.save.progress);
    let bests = || levels.iter().filter_map(|level| progress.best(level));
    let souvenirs = kit::souvenirs(cx);
    let stamps = levels.iter().map(|level| Stamp {
        theme: level.legs()[0].theme,
        stars: progress.best(level).map(|best| best.stars),
    });
    Summary {
        heading: cx.say(Text::EndingSummary),
        totals: vec![
            Entry::new(Text::EndingLevels, format!("{}/{}", bests().count(), levels.len()), cx),
            Entry::new(Text::EndingStars, story::star_count(cx), cx),
            Entry::new(Text::EndingBest, bests().map(|best| best.score).max().unwrap_or(0), cx),
            Entry::new(Text::EndingWords, cx.save.japanese.known_count(), cx),
            Entry::new(Text::EndingSouvenirs, souvenirs.len(), cx),
        ],
        stamps: stamps.collect(),
        souvenirs,
    }
}

fn credits(cx: Viewing<'_>) -> Credits<'_> {
    Credits {
        name: cx.say(Text::GameName),
        entries: CREDITS.map(|(heading, text)| Entry::new(heading, cx.say(text), cx)).into(),
        thanks_ja: cx.say(Text::CreditsThanksJa),
        thanks: cx.say(Text::CreditsThanks),
    }
}
