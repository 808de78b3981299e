//! The hall in which the cabinets stand.

use super::{Cabinet, Poster, Scene, View};
use crate::base::event::{Ambience, Cue};
use crate::base::input::Control;
use crate::base::menu::Cursor;
use crate::base::text::Text;
use crate::base::units::Ticks;
use crate::play::context::{Context, Viewing};
use crate::screens::go::{Go, To};

const CABINETS: [Cabinet; 2] = [Cabinet::Zombies, Cabinet::BoxWars];

#[derive(Clone, Debug, Default, Hash)]
pub(super) struct Centre {
    cursor: Cursor,
    age: Ticks,
}

impl Centre {
    pub const AMBIENCE: Ambience = Ambience { music: None, murmur: 40 };

    pub fn step(&mut self, cx: &mut Context) -> Go {
        self.age.tick();
        self.cursor.row(CABINETS.len(), cx.pad, cx.events);
        if cx.pad.confirm() {
            cx.events.sound(Cue::Coins);
            Go::Push(To::Cabinet(CABINETS[self.cursor.index()]))
        } else if cx.pad.back() {
            cx.events.sound(Cue::MenuBack);
            Go::Pop
        } else {
            Go::Stay
        }
    }

    pub fn view<'a>(&self, cx: Viewing<'a>) -> View<'a> {
        let scene = Scene::Centre {
            sign: cx.say(Text::CentreSign),
            name: cx.say(Text::CentreName),
            posters: CABINETS.map(|cabinet| poster(cabinet, cx)),
            selected: self.cursor.index(),
        };
        let prompts = vec![
            cx.prompt(Control::LeftRight, Text::ArcadeChoose),
            cx.prompt(Control::Confirm, Text::ArcadePlay),
            cx.prompt(Control::Back, Text::CentreLeave),
        ];
        View { scene, prompts, age: self.age }
    }
}

fn poster(cabinet: Cabinet, cx: Viewing) -> Poster {
    let records = &cx.save.records;
    let record = match cabinet {
        Cabinet::Zombies => records.zombies.first().map(|best| {
            cx.fill(Text::ZombiesRecord, &[("level", &best.level), ("initials", &best.initials)])
        }),
        Cabinet::BoxWars => {
            records.boxwars.map(|best| cx.fill(Text::BoxwarsRecord, &[("wave", &best.wave)]))
        }
    };
    let record = record.unwrap_or_else(|| cx.say(Text::ArcadeNoRecord).into());
    Poster { cabinet, name: cabinet.name(cx), record }
}
