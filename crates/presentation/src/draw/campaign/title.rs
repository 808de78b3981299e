//! The title, and the language question in front of the same scene.

use sim::campaign::language::LanguageView;
use sim::campaign::title::TitleView;
use sim::input::{Direction, Pick};
use sim::party::Figure;

use super::city::DUSK;
use super::props;
use super::title_menu;
use crate::draw::lots::{lot, pick};
use crate::draw::people::{self, Pose};
use crate::draw::prompt_bar;
use crate::gfx::palette::*;
use crate::gfx::ui::{self, Button};
use crate::gfx::{Blit, HEIGHT, Painter, Rect, Style, WIDTH};

const PLATFORM: Rect = Rect::new(0, 121, WIDTH, 18);
const PREMISE: Rect = Rect::new(8, 141, WIDTH - 16, 24);
/// The first train is already rolling in when the screen opens.
const HEAD_START: u32 = 70;

pub(super) fn draw(p: &mut Painter, view: &TitleView, age: u32) {
    scene(p, &view.party, age);
    p.sprite("campaign/logo", 8, 6);
    p.blit("ui/sparkle", 9, 5, Blit::new().frame(if p.calm { 0 } else { age / 9 }));
    title_menu::draw(p, view);
    p.paragraph(view.premise, PREMISE, Style::new(WHITE).centre());
    prompt_bar(p, &view.prompts);
}

pub(super) fn language(p: &mut Painter, view: &LanguageView, age: u32) {
    scene(p, &view.party, age);
    p.text(view.welcome_ja, WIDTH / 2, 3, Style::new(WHITE).large().scale(2).centre().outline(INK));
    let count = view.menu.items.len() as i32;
    for (place, (lang, name)) in (0..).zip(&view.menu.items) {
        let chosen = place as usize == view.menu.selected;
        let card = Rect::new(WIDTH / 2 + (2 * place - count) * 44 + 4, 37, 80, 48);
        ui::panel_in(p, card, NIGHT, if chosen { YELLOW } else { SLATE });
        let lift = if chosen { props::bob(p, age) } else { 0 };
        let flag = format!("campaign/flag_{}", lang.code());
        if p.has_sprite(&flag) {
            p.stand(&flag, card.centre_x(), card.y + 26 - lift, Blit::new());
        } else {
            let code = lang.code().to_uppercase();
            p.text(&code, card.centre_x(), card.y + 8 - lift, Style::new(WHITE).heading().centre());
        }
        let button = Rect::new(card.x + 4, card.bottom() - 19, card.w - 8, 15);
        ui::button(p, button, name, Button::selected_if(chosen));
        p.tappable(card, Pick::across(place as usize).confirmed());
    }
    p.label(view.question, PREMISE, Style::new(WHITE).heading().centre());
    prompt_bar(p, &view.prompts);
}

/// The party on a platform at dusk, with the trains coming and going.
fn scene(p: &mut Painter, party: &[Figure], age: u32) {
    let ground = PLATFORM.y;
    DUSK.sky(p, ground - 14, age);
    p.canvas.disc(58, 78, 15, GLOW.mix(ORANGE, 35));
    p.canvas.disc(58, 78, 13, GLOW);
    DUSK.sight(p, "campaign/fuji", 104, ground - 19, 35);
    p.sprite("campaign/far_plane", (age / 5 % 700) as i32 + 120, 30 - (age / 80 % 44) as i32);
    DUSK.sight(p, "campaign/skytree", 22, ground - 18, 20);
    DUSK.far_row(p, ground - 8, 30, 0);
    DUSK.sight(p, "campaign/tokyo_tower", 160, ground - 14, 0);
    DUSK.near_row(p, ground, 30, 0);

    let (shift, open) = props::timetable(age + HEAD_START);
    p.canvas.fill(Rect::new(0, ground - 4, WIDTH, 4), INK);
    props::train(p, 20 + shift, ground - 30, open);
    props::platform(p, PLATFORM);
    p.canvas.fill(Rect::new(0, PLATFORM.bottom(), WIDTH, HEIGHT), NIGHT);
    p.canvas.fill(Rect { y: PLATFORM.bottom() - 1, h: 1, ..PLATFORM }, SHADE);
    bystanders(p, party, age, open > 0);
    petals(p, age);
}

fn bystanders(p: &mut Painter, party: &[Figure], age: u32, doors_open: bool) {
    let feet = PLATFORM.bottom() - 2;
    let passer_by = WIDTH + 20 - (age / 2 % 560) as i32;
    let walking = Pose::facing(Direction::Left).walking(age);
    people::draw(p, Figure::Commuter((age / 1120) as u8), passer_by, feet - 4, walking);
    for (name, x) in
        [("cherry", 12), ("sign", 150), ("bench", 246), ("vending", 290), ("plant", 308)]
    {
        p.stand(&format!("station/{name}"), x, feet - 1, Blit::new());
    }
    p.blit("station/pigeon", 204, feet - 8, Blit::new().frame(age / 40));
    props::line_up(p, party, Rect::new(56, feet - people::HEIGHT, 90, people::HEIGHT), |place| {
        let looks_about = [Direction::Down, Direction::Right, Direction::Down, Direction::Left];
        match place {
            _ if doors_open => (Pose::facing(Direction::Down).waving(age + 7 * place), 0),
            0 => (Pose::facing(Direction::Right), 0),
            _ => (Pose::facing(looks_about[((age + 53 * place) / 90 % 4) as usize]), 0),
        }
    });
}

fn petals(p: &mut Painter, age: u32) {
    for bits in (0..14).map(|petal| lot("petal", petal)) {
        let flown = (age / 3) as i32 + pick(bits, 900);
        let (x, y) = ((flown + pick(bits >> 12, WIDTH)) % WIDTH, flown / 2 % PLATFORM.bottom());
        p.blit("station/petal", x, y, Blit::new().frame(flown as u32 / 6));
    }
}
