//! Walking to a place that has been tapped.
//!
//! The way is found only over what the player can see, and it ends at stairs. Finding the way
//! through the station is still theirs to do.

use std::collections::BTreeMap;

use pathfinding::prelude::dijkstra_reach;

use super::{Deed, Run, RunView};
use crate::base::input::Direction;
use crate::base::pixels::Rect;
use crate::place::map::{Fixture, Pos, TILE, Tile};
use crate::place::signage::Role;
use crate::place::station::Station;
use crate::play::context::{Context, Viewing};
use crate::play::scene::SceneView;

/// Gates take money, so a way through them counts as this many steps longer than any way round.
const THROUGH_A_GATE: u32 = 1000;
/// A tap on a wall leads through the gates only if that brings the party this many tiles nearer.
const WORTH_A_GATE: u32 = 3;
/// A machine is taller than its tile, and has a label over it: a tap this many pixels off is on it.
const FIXTURE_REACH: i32 = 14;
/// How many tiles wide a train is.
const TRAIN_WIDTH: usize = 2;

#[derive(Clone, Debug, Hash)]
pub(super) struct Footpath {
    /// Which way to step from each tile before the end.
    steps: BTreeMap<Pos, Direction>,
    pub end: Pos,
    /// The way to face there, and what to do.
    facing: Option<Direction>,
    deed: Option<Deed>,
}

/// What a tap in the station is on.
#[derive(Clone, Copy)]
enum Aim {
    Ground(Pos),
    Fixture(Pos, Fixture),
    /// The rails, or a train on them, from this tile at a platform's edge.
    Rails(Pos, Direction),
}

/// The station as the player has it before them.
struct InSight<'a> {
    station: &'a Station,
    scene: SceneView<'a>,
}

impl Run {
    /// Sets out for what is tapped. Any key stops that.
    pub(super) fn mind_a_tap(&mut self, cx: &Context) {
        if let Some(pixel) = cx.pad.tapped_pixel() {
            let sight = self.in_sight(cx.viewing());
            // On the way up a flight, the picture is still of the floor that is being left.
            let is_here = sight.scene.floor == self.leader().floor;
            self.footpath = is_here.then(|| sight.footpath(sight.aim(pixel), cx.viewing()));
        } else if !cx.pad.presses().is_empty() {
            self.footpath = None;
        }
    }

    /// Between two steps: asks for the next, or says what is to be done at the end.
    pub(super) fn follow_the_footpath(&mut self, cx: &Context) -> Option<Deed> {
        if let Some(pixel) = cx.pad.dragged_pixel() {
            let sight = self.in_sight(cx.viewing());
            self.footpath = Some(sight.footpath(Aim::Ground(sight.tile_at(pixel)), cx.viewing()));
        }
        let leader = self.leader();
        if let Some(&direction) = self.footpath.as_ref()?.steps.get(&leader) {
            self.station.walker.lead(direction);
            return None;
        }
        let path = self.footpath.take().filter(|path| path.end == leader)?;
        self.station.walker.turn(path.facing?);
        path.deed
    }

    fn in_sight<'a>(&'a self, cx: Viewing<'a>) -> InSight<'a> {
        let RunView { mut scene, overlay, .. } = self.view(cx);
        // A sign's panel opens by itself, over what was in sight a moment ago.
        scene.covered.retain(|&cover| overlay.sign.as_ref().is_none_or(|sign| sign.rect != cover));
        InSight { station: &self.station, scene }
    }
}

impl InSight<'_> {
    fn aim(&self, (x, y): (i32, i32)) -> Aim {
        let at = self.tile_at((x, y));
        let boards = self.scene.signboards.iter().filter(|board| board.is_solid());
        let role = boards.rev().find(|board| board.rect.distance_to(x, y) == 0).map(|it| it.role);
        let ground = Aim::Ground(at);
        match (role, self.tile(at)) {
            (Some(Role::Guide { spot, .. }), _) if spot != self.scene.leader => Aim::Ground(spot),
            (Some(Role::Departures(track)), _) => {
                let platform = self.nearest((x, y), |tile| tile == Tile::Platform(track));
                platform.map_or(ground, Aim::Ground)
            }
            (_, Tile::Rails | Tile::Road) => self.edge_beside(at).unwrap_or(ground),
            (Some(Role::Label), _) | (_, Tile::Wall | Tile::Fixture(_)) => {
                self.fixture_near((x, y)).unwrap_or(ground)
            }
            _ => ground,
        }
    }

    fn fixture_near(&self, (x, y): (i32, i32)) -> Option<Aim> {
        let at = self.nearest((x, y), |tile| matches!(tile, Tile::Fixture(_)))?;
        let Tile::Fixture(fixture) = self.tile(at) else { return None };
        (self.square(at).distance_to(x, y) <= FIXTURE_REACH).then_some(Aim::Fixture(at, fixture))
    }

    fn edge_beside(&self, rails: Pos) -> Option<Aim> {
        let edges = [Direction::Up, Direction::Down].into_iter().filter_map(|facing| {
            let behind =
                std::iter::successors(Some(rails), |at| Some(at.beside(facing.opposite())));
            let edge = behind.take(TRAIN_WIDTH + 1).find(|&at| self.tile(at).is_walkable())?;
            let Tile::Platform(track) = self.tile(edge) else { return None };
            (self.station.leg.platform(track)?.edge.rails == facing).then_some((edge, facing))
        });
        let (edge, facing) = edges.min_by_key(|&(edge, _)| edge.steps_to(self.scene.leader))?;
        Some(Aim::Rails(edge, facing))
    }

    fn footpath(&self, aim: Aim, cx: Viewing) -> Footpath {
        let (Aim::Ground(goal) | Aim::Fixture(goal, _) | Aim::Rails(goal, _)) = aim;
        let (steps, end) = self.way_towards(goal);
        let (facing, deed) = match aim {
            Aim::Ground(_) => (None, None),
            Aim::Fixture(at, fixture) => (towards(end, at), Some(Deed::Use(fixture))),
            // Only someone who stands at its platform has read enough to mean to get on.
            Aim::Rails(edge, facing) => {
                let is_open = self.station.open_train(&cx.content.tuning.trains).is_some();
                let boards = is_open && self.station.underfoot() == self.tile(edge);
                ((end == edge).then_some(facing), boards.then_some(Deed::Board))
            }
        };
        Footpath { steps, end, facing, deed }
    }

    /// The steps to the tile that is nearest to the goal, and that tile.
    fn way_towards(&self, goal: Pos) -> (BTreeMap<Pos, Direction>, Pos) {
        let leader = self.scene.leader;
        let reached: Vec<_> = dijkstra_reach(&leader, |&from| self.steps_from(from)).collect();
        let wants_stairs = self.tile(goal).is_stairs();
        let ends = reached
            .iter()
            .filter(|it| wants_stairs || it.node == leader || !self.tile(it.node).is_stairs());
        let nearest = ends.min_by_key(|it| match it.node.steps_to(goal) {
            0 => 0,
            off => off + it.total_cost / THROUGH_A_GATE * WORTH_A_GATE,
        });
        let end = nearest.map_or(leader, |it| it.node);
        let before: BTreeMap<_, _> =
            reached.iter().filter_map(|it| Some((it.node, it.parent?))).collect();
        let way_back = std::iter::successors(Some(end), |at| before.get(at).copied());
        let step_onto = |at| before.get(&at).and_then(|&from| Some((from, towards(from, at)?)));
        (way_back.filter_map(step_onto).collect(), end)
    }

    /// The tiles beside this one that can be stepped onto, each with what the step counts as.
    fn steps_from(&self, from: Pos) -> Vec<(Pos, u32)> {
        if self.tile(from).is_stairs() && from != self.scene.leader {
            return Vec::new();
        }
        let map = &self.station.leg.map;
        let open = Direction::ALL.into_iter().filter(|&way| map.step(from, way).is_some());
        let seen = open.map(|way| from.beside(way)).filter(|&at| self.is_seen(at));
        seen.map(|at| (at, if self.tile(at) == Tile::Gate { THROUGH_A_GATE } else { 1 })).collect()
    }

    /// In the frame, and either plain to see or passed close by already.
    fn is_seen(&self, at: Pos) -> bool {
        let is_in_the_frame = self.scene.columns.contains(&at.x) && self.scene.rows.contains(&at.y);
        is_in_the_frame && (self.scene.shows(at.x, at.y) || self.station.fog.has_seen(at))
    }

    fn nearest(&self, (x, y): (i32, i32), is_wanted: impl Fn(Tile) -> bool) -> Option<Pos> {
        let SceneView { floor, ref columns, ref rows, .. } = self.scene;
        let tiles = rows.clone().flat_map(|y| columns.clone().map(move |x| Pos { floor, y, x }));
        let wanted = tiles.filter(|&at| is_wanted(self.tile(at)));
        wanted.min_by_key(|&at| self.square(at).distance_to(x, y))
    }

    fn tile(&self, at: Pos) -> Tile {
        self.scene.tile(at.x, at.y)
    }

    fn tile_at(&self, (x, y): (i32, i32)) -> Pos {
        let SceneView { floor, camera, .. } = self.scene;
        let tile = |pixel: i32, camera: i32| pixel.saturating_add(camera).div_euclid(TILE) as i16;
        Pos { floor, x: tile(x, camera.x), y: tile(y, camera.y) }
    }

    fn square(&self, at: Pos) -> Rect {
        let (x, y) = (i32::from(at.x) * TILE, i32::from(at.y) * TILE);
        Rect::new(x - self.scene.camera.x, y - self.scene.camera.y, TILE, TILE)
    }
}

/// Nothing unless the two are side by side.
fn towards(from: Pos, to: Pos) -> Option<Direction> {
    Direction::ALL.into_iter().find(|&way| from.beside(way) == to)
}
