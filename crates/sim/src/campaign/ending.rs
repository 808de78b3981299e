//! Going home: the take-off, the journey summed up, and the credits.

use super::{Entry, party, story};
use crate::event::Cue;
use crate::game::{Context, Go, Outcome, Tally, Viewing};
use crate::input::{Control, Prompt};
use crate::kit::Souvenir;
use crate::level::Theme;
use crate::party::Figure;
use crate::units::Ticks;

/// By now the plane is out of sight, and the summary comes by itself.
pub const TAKEOFF_TIME: Ticks = Ticks::seconds(9);
/// Each credit, as the keys of its heading and its text.
const CREDITS: [(&str, &str); 6] = [
    ("credits.art", "credits.art.text"),
    ("credits.font", "credits.font.text"),
    ("credits.tools", "credits.tools.text"),
    ("credits.real", "credits.real.text"),
    ("credits.invented", "credits.invented.text"),
    ("credits.next", "credits.next.text"),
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
    Takeoff { caption: &'a str },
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
        Self { act: Act::Takeoff, age: Ticks::ZERO }
    }

    pub(super) fn step(&mut self, cx: &mut Context) -> Go {
        self.age.tick();
        let flown = self.act == Act::Takeoff && self.age >= TAKEOFF_TIME;
        let act = match self.act {
            _ if cx.pad.back() => return finish(cx),
            _ if !cx.pad.confirm() && !flown => return Go::Stay,
            Act::Takeoff => Act::Summary,
            Act::Summary => Act::Credits,
            Act::Credits => return finish(cx),
        };
        *self = Self { act, age: Ticks::ZERO };
        cx.events.sound(Cue::MenuConfirm);
        Go::Stay
    }

    pub(super) fn view<'a>(&self, cx: Viewing<'a>) -> EndingView<'a> {
        let friends = story::finale(cx.content).map_or(0, |level| story::friends(level, cx));
        EndingView {
            scene: match self.act {
                Act::Takeoff => Scene::Takeoff { caption: cx.say("ending.takeoff") },
                Act::Summary => Scene::Summary(summary(cx)),
                Act::Credits => Scene::Credits(credits(cx)),
            },
            age: self.age,
            party: party(friends, cx),
            prompts: vec![
                cx.prompt(Control::Confirm, "campaign.next"),
                cx.prompt(Control::Back, "ending.skip"),
            ],
        }
    }
}

fn finish(cx: &mut Context) -> Go {
    cx.save.progress.ending_due = false;
    cx.events.save();
    cx.events.sound(Cue::MenuConfirm);
    let stars = story::stars(cx.viewing());
    cx.session.tally = Some(Tally { outcome: Outcome::Won, reason: None, stars, reached: None });
    Go::Pop
}

fn summary(cx: Viewing<'_>) -> Summary<'_> {
    let (levels, progress) = (&cx.content.levels, &cx.save.progress);
    let bests = || levels.iter().filter_map(|level| progress.best(level));
    let souvenirs = cx.save.kit.souvenirs(cx);
    let stamps = levels.iter().map(|level| Stamp {
        theme: level.legs()[0].theme,
        stars: progress.best(level).map(|best| best.stars),
    });
    Summary {
        heading: cx.say("ending.summary"),
        totals: vec![
            Entry::new("ending.levels", format!("{}/{}", bests().count(), levels.len()), cx),
            Entry::new("ending.stars", story::star_count(cx), cx),
            Entry::new("ending.best", bests().map(|best| best.score).max().unwrap_or(0), cx),
            Entry::new("ending.words", cx.save.japanese.known_count(), cx),
            Entry::new("ending.souvenirs", souvenirs.len(), cx),
        ],
        stamps: stamps.collect(),
        souvenirs,
    }
}

fn credits(cx: Viewing<'_>) -> Credits<'_> {
    Credits {
        name: cx.say("game.name"),
        entries: CREDITS.map(|(heading, text)| Entry::new(heading, cx.say(text), cx)).into(),
        thanks_ja: cx.say("credits.thanks_ja"),
        thanks: cx.say("credits.thanks"),
    }
}
