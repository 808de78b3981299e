//! A player who has nothing but taps. It knows the way, but gets there only by what is on the screen.

use commands::script::{Pointer, Recorder};
use frontend::Session;
use sim::input::{Control, Direction, Pick, Target};
use sim::level::Edge;
use sim::minigame::{ButtonView, MachineView, MinigameView, PageView, RidePhase, RideView};
use sim::pixels::Rect;
use sim::run::{Deed, Directions, RunView};
use sim::station::{Fixture, Point, Pos, SceneView, TILE, Tile};
use sim::{Input, ScreenView};

/// More turns than any errand here takes.
const PATIENCE: usize = 2000;
const STEP: u32 = 12;

pub struct Thumb {
    pub session: Session,
    pub recorder: Recorder,
}

impl Thumb {
    pub fn new(mut session: Session) -> Self {
        session.show_touch(true);
        Self { session, recorder: Recorder::default() }
    }

    pub fn screen(&self) -> &'static str {
        self.session.game().view().screen.name()
    }

    pub fn run(&self) -> RunView<'_> {
        match self.session.game().view().screen {
            ScreenView::Run(run) => *run,
            other => panic!("{} is no run", other.name()),
        }
    }

    pub fn wait(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.recorder.record(Input::default());
            self.session.step(Input::default());
        }
    }

    /// Comes down on the first pixel and slides over the rest, with so many ticks on each.
    pub fn stroke(&mut self, pixels: &[(i32, i32)], ticks: u32) {
        for (number, &(x, y)) in pixels.iter().enumerate() {
            self.recorder.point(Pointer::At(x, y));
            match number {
                0 => self.session.pointer_down(x, y),
                _ => self.session.pointer_move(x, y),
            }
            self.wait(ticks);
        }
        self.recorder.point(Pointer::Lifted);
        self.session.pointer_up();
        self.wait(2);
    }

    pub fn tap_at(&mut self, pixel: (i32, i32)) {
        self.stroke(&[pixel], 1);
    }

    /// The topmost area for such a target.
    pub fn find(&mut self, is_wanted: impl Fn(Target) -> bool) -> Option<Rect> {
        let areas = self.session.paint().targets().areas();
        areas.iter().rev().find(|&&(_, target)| is_wanted(target)).map(|&(rect, _)| rect)
    }

    #[track_caller]
    pub fn tap_where(&mut self, is_wanted: impl Fn(Target) -> bool) {
        let Some(rect) = self.find(is_wanted) else { panic!("{:?}", self.session.look()) };
        self.tap_at((rect.centre_x(), rect.centre_y()));
    }

    #[track_caller]
    pub fn tap(&mut self, target: impl Into<Target>) {
        let target = target.into();
        self.tap_where(|it| it == target);
    }

    /// Taps a place in a menu, whether or not that chooses it.
    #[track_caller]
    pub fn pick(&mut self, pick: Pick) {
        self.tap_where(|it| [pick.into(), pick.confirmed().into()].contains(&it));
    }

    pub fn tiles(&self, tile: Tile) -> Vec<Pos> {
        self.session.game().run().unwrap().leg().map.find(tile).collect()
    }

    pub fn tap_tile(&mut self, at: Pos) {
        self.tap_at(middle(&self.run().scene, at));
        while self.screen() == "station" && self.run().scene.bound_for.is_some() {
            self.wait(STEP);
        }
    }

    /// Taps as far along the way as the floor is clear. Says whether the party was there already.
    fn walk_towards(&mut self, goals: &[Pos]) -> bool {
        let targets = self.session.paint().targets().clone();
        let (view, map) = (self.run(), &self.session.game().run().unwrap().leg().map);
        let (scene, ways) = (&view.scene, map.ways_to(goals.iter().copied()));
        let onward = |&at: &Pos| {
            let goes_on = !ways.arrived(at) && (at == scene.leader || !is_stairs(map[at]));
            Some(at.beside(ways.arrow(map, at).filter(|_| goes_on)?))
        };
        let is_clear = |&at: &Pos| {
            let (x, y) = middle(scene, at);
            let mut boards = scene.signboards.iter().filter(|board| board.is_solid());
            scene.shows(at.x, at.y)
                && targets.at(x, y) == Target::Picture { x, y }
                && boards.all(|board| board.rect.distance_to(x, y) > 0)
        };
        let way = std::iter::successors(Some(scene.leader), onward).skip(1);
        let has_arrived = ways.arrived(scene.leader);
        let next = way.clone().next().map(|at| [scene.leader, at].map(|at| middle(scene, at)));
        match (way.take(8).filter(is_clear).last(), next) {
            (Some(at), _) => self.tap_tile(at),
            (None, Some(under_a_panel)) => self.stroke(&under_a_panel, STEP),
            (None, None) => {}
        }
        has_arrived
    }

    pub fn walk_to(&mut self, goals: &[Pos]) {
        assert!((0..PATIENCE).any(|_| self.walk_towards(goals)), "{:?}", self.session.look());
    }

    /// Walks up to the nearest one and taps it.
    pub fn use_the(&mut self, fixture: Fixture) {
        self.use_one_of(self.tiles(Tile::Fixture(fixture)));
    }

    fn go_out(&mut self) {
        let leg = self.session.game().run().unwrap().leg();
        let Some(Directions::Leave { exit, .. }) = self.run().hud.directions else { return };
        let exits = exit.and_then(|sign| leg.exit(sign)).map(|exit| vec![exit.at]);
        self.use_one_of(exits.unwrap_or_else(|| self.tiles(Tile::Fixture(Fixture::Exit))));
    }

    fn use_one_of(&mut self, all: Vec<Pos>) {
        self.walk_to(&all);
        let beside = self.run().scene.leader.around();
        self.tap_tile(all.into_iter().find(|at| beside.contains(at)).unwrap());
    }

    /// Plays until the run is over, by the one train that goes to this station.
    pub fn travel_to(&mut self, station: &str) {
        let mut has_ridden = false;
        for _ in 0..PATIENCE {
            if self.session.game().run().is_none() {
                return;
            }
            let view = self.run();
            let target = match &view.minigame {
                Some(MinigameView::Machine(machine)) => top_up(machine),
                Some(MinigameView::Ride(ride)) => {
                    has_ridden = true;
                    ride_to(station, ride)
                }
                Some(_) => Some(Control::Confirm.into()),
                None if view.wait.is_some() => None,
                None => {
                    match (view.errand.is_some(), has_ridden) {
                        (true, _) => self.use_the(Fixture::Machine),
                        (false, true) => self.go_out(),
                        (false, false) => self.catch_the_train(),
                    }
                    None
                }
            };
            target.into_iter().for_each(|target| self.tap(target));
            self.wait(STEP);
        }
        panic!("{:?}", self.session.look());
    }

    /// The one that the screen says to take.
    pub fn platform(&self) -> Edge {
        let leg = self.session.game().run().unwrap().leg();
        match self.run().hud.directions {
            Some(Directions::Ride { track, .. }) => leg.platform(track.unwrap()).unwrap().edge,
            _ => leg.right_platforms().next().unwrap().edge,
        }
    }

    fn catch_the_train(&mut self) {
        let edge = self.platform();
        self.walk_to(&[edge.middle()]);
        if self.run().deed == Some(Deed::Board) {
            self.tap_tile(edge.middle().beside(edge.rails));
        }
    }
}

fn top_up(machine: &MachineView) -> Option<Target> {
    let is_right = |button: &Option<ButtonView>| match button {
        Some(ButtonView::Service(word)) => word.ja == "チャージ",
        Some(ButtonView::Amount { enough, possible, .. }) => *enough && *possible,
        _ => false,
    };
    match machine.page {
        // One tap feeds every note.
        PageView::Feeding { fed: 0, next_note, .. } if next_note.0 == 0 => {
            Some(Control::Confirm.into())
        }
        PageView::Feeding { .. } => None,
        PageView::ToppedUp => Some(Control::Confirm.into()),
        _ => machine.buttons.iter().position(is_right).map(|at| Pick::item(at).confirmed().into()),
    }
}

fn ride_to(station: &str, ride: &RideView) -> Option<Target> {
    match ride.phase {
        RidePhase::Moving => (!ride.hurrying).then_some(Control::Arrow(Direction::Right).into()),
        _ => (ride.stop.name.ja == station).then_some(Control::Confirm.into()),
    }
}

fn is_stairs(tile: Tile) -> bool {
    matches!(tile, Tile::StairsUp | Tile::StairsDown)
}

pub fn middle(scene: &SceneView, at: Pos) -> (i32, i32) {
    let corner = Point::of(at);
    (corner.x + TILE / 2 - scene.camera.x, corner.y + TILE / 2 - scene.camera.y)
}
