//! Every screen, level and minigame, and how to get to it.

use sim::arcade::Cabinet;
use sim::minigame::{MinigameView, PageView};
use sim::run::{Deed, RunView};
use sim::signage::{Paint, SignboardView};
use sim::skit::{AnswerView, SkitView};
use sim::{ScreenView, Start, View, week};

/// The pictures at the top of the README.
pub const COVER: [&str; 4] = ["a fork in Shinjuku", "a favour", "ride", "a page of the week"];

pub struct Shot {
    pub name: &'static str,
    pub start: Start,
    /// With the save of someone who has seen the credits.
    pub after_the_story: bool,
    pub until: Until,
    pub script: &'static str,
}

pub enum Until {
    Tick(u32),
    Screen(&'static str),
    Run(fn(&RunView) -> bool),
    Skit(fn(&SkitView) -> bool),
    TheLastAlbum,
}

impl Until {
    pub fn has_come(&self, tick: u32, view: &View) -> bool {
        match (self, &view.screen) {
            (Self::Tick(then), _) => tick >= *then,
            (Self::Screen(name), screen) => screen.name() == *name,
            (Self::Run(is_now), ScreenView::Run(run)) => is_now(run),
            (Self::Skit(is_now), ScreenView::Week(view)) => {
                matches!(&**view, week::View::Scene(skit) if is_now(skit))
            }
            (Self::TheLastAlbum, ScreenView::Week(view)) => {
                matches!(&**view, week::View::Album(album) if album.is_the_end)
            }
            (Self::Run(_) | Self::Skit(_) | Self::TheLastAlbum, _) => false,
        }
    }
}

fn shot(name: &'static str, start: Start, until: Until, script: &'static str) -> Shot {
    Shot { name, start, after_the_story: false, until, script }
}

fn veteran(shot: Shot) -> Shot {
    Shot { after_the_story: true, ..shot }
}

fn level(id: &str) -> Start {
    Start::Level(id.into())
}

fn is_walking_undisturbed(run: &RunView) -> bool {
    run.name() == "station"
        && run.reading.is_none()
        && run.toasts.is_empty()
        && run.welcome.is_none()
        && run.tip.is_none()
}

/// Well on the way to the train, where a station shows its character.
fn is_inside(run: &RunView) -> bool {
    is_walking_undisturbed(run) && run.hud.inside_gates
}

fn is_setting_out(run: &RunView) -> bool {
    is_walking_undisturbed(run) && run.hud.steps > 8
}

fn is_at_a_transfer(run: &RunView) -> bool {
    is_setting_out(run) && run.hud.leg.0 == 2
}

fn train_is_in(run: &RunView) -> bool {
    run.deed == Some(Deed::Board)
}

fn is_at_a_sign(run: &RunView) -> bool {
    run.reading
        .as_ref()
        .is_some_and(|sign| !sign.is_board && sign.lines.len() > 1 && sign.age.0 > 10)
}

fn is_asked(run: &RunView) -> bool {
    run.skit.as_ref().is_some_and(|skit| !skit.answers.is_empty())
}

/// With a yellow board wholly in sight, and a friend talking.
fn is_at_a_fork(run: &RunView) -> bool {
    let names_exits = |board: &SignboardView| {
        let rows: Vec<_> = run.scene.legible_rows(board).collect();
        rows.len() > 1 && rows.iter().all(|row| row.is_some_and(|row| row.paint == Paint::Exit))
    };
    is_walking_undisturbed(run)
        && run.speech.is_some()
        && run.scene.signboards.iter().any(names_exits)
}

fn has_signs_to_pick(skit: &SkitView) -> bool {
    matches!(skit.answers[..], [AnswerView::Plate(_), _, _, ..])
}

fn shows_fares(run: &RunView) -> bool {
    matches!(&run.minigame, Some(MinigameView::Machine(machine)) if matches!(machine.page, PageView::Fares { .. }))
}

pub fn all() -> Vec<Shot> {
    let title = |name, script| shot(name, Start::Title, Until::Tick(0), script);
    let board = |name, script| veteran(shot(name, Start::Title, Until::Screen("board"), script));
    let station = |name, id, moment| veteran(shot(name, level(id), Until::Run(moment), ""));
    let screen = |name, id, script| shot(name, level(id), Until::Screen(name), script);
    let cabinet =
        |name, cabinet, tick| shot(name, Start::Arcade(cabinet), Until::Tick(tick), "wait 12");
    let trip = || Start::Trip { from: "Haneda Airport Terminal 3".into(), to: "Harajuku".into() };
    let to_gotokuji = || Start::Trip { from: "Shinjuku".into(), to: "Cat Temple".into() };
    vec![
        shot("language", Start::Title, Until::Screen("language"), "wait 30"),
        title("title", "wait 200"),
        title("tutorial 1", "press down down enter\nwait 90"),
        title("tutorial 2", "press down down enter right\nwait 90"),
        title("tutorial 3", "press down down enter right right\nwait 90"),
        title("tutorial 4", "press down down enter right right right\nwait 90"),
        title("tutorial 5", "press down down enter right right right right\nwait 90"),
        shot("the first morning", Start::Day(1), Until::Tick(0), "wait 60"),
        shot("a bluff", Start::Day(1), Until::Run(is_asked), "wait 30\npress right"),
        shot("a fork in Shinjuku", Start::Day(1), Until::Run(is_at_a_fork), ""),
        shot("a favour", Start::Day(2), Until::Skit(has_signs_to_pick), "wait 30\npress right"),
        shot(
            "a page of the week",
            Start::Day(1),
            Until::Screen("notebook_page"),
            "wait 30\npress enter down enter",
        ),
        shot("the binder", Start::Day(3), Until::Screen("binder"), "wait 30"),
        shot("Yuki's card", Start::Day(6), Until::Screen("binder"), "press up\nwait 30"),
        shot("rain", Start::Day(5), Until::Skit(has_signs_to_pick), "wait 30"),
        shot("the album", Start::Day(4), Until::Screen("album"), "wait 120"),
        shot("the whole week", Start::Week, Until::TheLastAlbum, "wait 300"),
        shot("the calendar", Start::Week, Until::Tick(0), "wait 30"),
        board("board", "wait 60"),
        board("words", "press l\nwait 30"),
        board("review", "press r\nwait 30"),
        board("reading test", "press down down right right enter enter\nwait 30"),
        board("the notebook", "press j\nwait 30"),
        board("a page", "press j enter\nwait 30"),
        board("skills", "press t\nwait 30"),
        board("wardrobe", "press i\nwait 30"),
        shot("the first moment", level("001"), Until::Tick(0), "wait 40"),
        station("Narita Airport", "001", is_setting_out),
        station("the bus terminal", "001a", train_is_in),
        station("Shinjuku", "002", is_inside),
        station("Shibuya", "003", is_setting_out),
        station("Harajuku", "003a", is_inside),
        station("Tokyo", "004", is_inside),
        station("Ueno", "005", is_setting_out),
        station("Ikebukuro", "006", train_is_in),
        station("Akihabara", "007", is_setting_out),
        station("the Ginza line", "007", is_at_a_transfer),
        station("Nippori", "008", is_at_a_transfer),
        shot("a sign", level("002"), Until::Run(is_at_a_sign), "wait 5"),
        shot("guess", level("001"), Until::Tick(0), "hold right 37\nwait 30\npress enter\nwait 60"),
        shot(
            "a guess explained",
            level("001"),
            Until::Tick(0),
            "hold right 37\nwait 30\npress enter\nwait 30\npress enter\nwait 90",
        ),
        screen("machine", "001", "wait 20"),
        shot("a fare board", level("002"), Until::Run(shows_fares), "wait 200"),
        shot("shop", level("001"), Until::Tick(0), "hold right 270\nhold up 40\npress b\nwait 30"),
        screen("seats", "008", "wait 20"),
        screen("car", "005", "wait 110"),
        screen("squeeze", "002", "wait 30"),
        screen("ride", "002", "wait 70"),
        shot("a bus ride", level("001a"), Until::Screen("ride"), "wait 70"),
        shot("pause", level("003"), Until::Tick(200), "press esc\nwait 10"),
        screen("result", "001", "wait 240"),
        shot("ending", Start::Title, Until::Screen("ending"), "wait 170"),
        shot(
            "the journey",
            Start::Title,
            Until::Screen("ending"),
            "wait 60\npress enter\nwait 200",
        ),
        shot(
            "the credits",
            Start::Title,
            Until::Screen("ending"),
            "wait 60\npress enter\nwait 60\npress enter\nwait 300",
        ),
        veteran(shot("endless", Start::Endless, Until::Tick(0), "wait 60")),
        title("settings", "press up up enter\nwait 30"),
        title("trip", "press down enter\nwait 30"),
        title("route map", "press down enter left enter enter left left left left\nwait 30"),
        shot("trip card", trip(), Until::Tick(0), "wait 30"),
        shot("a hub", trip(), Until::Run(is_setting_out), ""),
        shot("today's errand", Start::Today, Until::Tick(0), "wait 30"),
        shot("a shared platform", to_gotokuji(), Until::Run(train_is_in), "wait 30"),
        shot("asking", to_gotokuji(), Until::Run(train_is_in), "press h down enter\nwait 150"),
        shot("the line's map", to_gotokuji(), Until::Screen("ride"), "wait 90\npress m"),
        shot("the street", to_gotokuji(), Until::Screen("street"), "wait 120"),
        shot("the diary", to_gotokuji(), Until::Screen("result"), "wait 150"),
        title("game centre", "press down down down enter\nwait 30"),
        shot("a cabinet's menu", Start::Arcade(Cabinet::BoxWars), Until::Tick(0), "wait 60"),
        cabinet("Zombies", Cabinet::Zombies, 2_400),
        cabinet("Box Wars", Cabinet::BoxWars, 3_450),
    ]
}
