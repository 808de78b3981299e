//! The hall in which the cabinets stand.

use super::{Cabinet, Poster, Scene, Screen, View};
use crate::event::{Ambience, Cue};
use crate::game::{Context, Go, Viewing};
use crate::input::Control;
use crate::menu::Cursor;
use crate::units::Ticks;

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
            Go::push(Screen::cabinet(CABINETS[self.cursor.index()], cx))
        } else if cx.pad.back() {
            cx.events.sound(Cue::MenuBack);
            Go::Pop
        } else {
            Go::Stay
        }
    }

    pub fn view<'a>(&self, cx: Viewing<'a>) -> View<'a> {
        let scene = Scene::Centre {
            sign: cx.say("centre.sign"),
            name: cx.say("centre.name"),
            posters: CABINETS.map(|cabinet| poster(cabinet, cx)),
            selected: self.cursor.index(),
        };
        let prompts = vec![
            cx.prompt(Control::LeftRight, "arcade.choose"),
            cx.prompt(Control::Confirm, "arcade.play"),
            cx.prompt(Control::Back, "centre.leave"),
        ];
        View { scene, prompts, age: self.age }
    }
}

fn poster(cabinet: Cabinet, cx: Viewing) -> Poster {
    let records = &cx.save.records;
    let record = match cabinet {
        Cabinet::Zombies => records.zombies.first().map(|best| {
            cx.fill("zombies.record", &[("level", &best.level), ("initials", &best.initials)])
        }),
        Cabinet::BoxWars => {
            records.boxwars.map(|best| cx.fill("boxwars.record", &[("wave", &best.wave)]))
        }
    };
    let record = record.unwrap_or_else(|| cx.say("arcade.no_record").into());
    Poster { cabinet, name: cabinet.name(cx), record }
}
