//! On foot: keeping to the plan step by step, and doing what it was for.

use sim::input::{Action, Direction};
use sim::run::Deed;
use sim::station::{Fixture, Tile};
use sim::units::Ticks;
use sim::{Key, Keys};

use super::Wayfarer;
use super::eyes::Fit;
use crate::traveller::attention::Attention;
use crate::traveller::feet::Purpose;
use crate::traveller::sight::Sight;

/// How long a panel is waited for. The station's name has its place at first.
const WAITING_FOR_A_PANEL: Ticks = Ticks::seconds(4);

impl Wayfarer {
    pub(super) fn walk(&mut self, sight: &Sight, attention: &Attention) -> Keys {
        if self.feet.keep_to_the_plan(sight.leader) {
            self.reading = Default::default();
        }
        if self.feet.plan.is_none() {
            self.feet.set_out(self.make_plan(sight));
        }
        let Some(plan) = &self.feet.plan else {
            self.hunch.is_desperate = true;
            self.start_afresh();
            return Keys::NONE;
        };
        match plan.next_step() {
            Some(side) => self.step(side, sight, attention),
            None => self.arrive(plan.purpose, sight, attention),
        }
    }

    pub(super) fn step(&mut self, side: Direction, sight: &Sight, attention: &Attention) -> Keys {
        let next = sight.leader.beside(side);
        let is_pushing = attention.held().contains(side.key()) && !sight.is_walking();
        if is_pushing && sight.shut_gate() == Some(next) && !sight.hud.inside_gates {
            self.feet.atlas.map[next] = Tile::Wall;
            self.shut_gates.push(next);
            return self.think_again();
        }
        if is_pushing && sight.has_a_barrier(next) {
            self.feet.atlas.map[next] = Tile::Wall;
            return self.think_again();
        }
        // Tapped out, and still in the gate, the only way is on.
        if is_pushing && sight.shut_gate() == Some(sight.leader) {
            self.think_again();
            return side.opposite().key().into();
        }
        match self.feet.atlas.map[sight.leader] {
            // In the queue, the right arrow would only hurry the trains.
            Tile::Platform(track)
                if side == Direction::Right && self.is_at_the_edge(track, sight) =>
            {
                sight.rails(track).map_or(Keys::NONE, |rails| rails.opposite().key().into())
            }
            _ => side.key().into(),
        }
    }

    fn arrive(&mut self, purpose: Purpose, sight: &Sight, attention: &Attention) -> Keys {
        match purpose {
            Purpose::Look if sight.is_walking() => self.think_again(),
            _ if sight.is_walking() => Keys::NONE,
            Purpose::Use(fixture, side) => self.use_fixture(fixture, side, sight, attention),
            Purpose::Read | Purpose::Platform => self.read(sight, attention),
            Purpose::Look => {
                self.think_again();
                self.feet.atlas.grope(sight.leader).map_or(Keys::NONE, |side| side.key().into())
            }
        }
    }

    fn use_fixture(
        &mut self,
        fixture: Fixture,
        side: Direction,
        sight: &Sight,
        attention: &Attention,
    ) -> Keys {
        if !sight.faces(side) {
            return attention.tap(side.key());
        }
        if !attention.held().is_empty() || sight.deed != Some(Deed::Use(fixture)) {
            return Keys::NONE;
        }
        if fixture == Fixture::Exit {
            self.notes.exits_tried.insert(sight.leader.beside(side));
        } else {
            // If the machine does not put it right, the screen will say so again.
            self.card.errand = None;
            self.open_the_gates();
        }
        self.think_again();
        Key::Enter.into()
    }

    /// Leafs through the panel of the sign or the platform underfoot.
    pub(super) fn read(&mut self, sight: &Sight, attention: &Attention) -> Keys {
        let (pages, spent) = &mut self.reading;
        *spent += attention.since_last_look();
        let mut is_done = *spent > WAITING_FOR_A_PANEL;
        if let Some(page) = sight.reading {
            self.notes.read_page(page, sight.leader);
            pages.insert(page.page);
            is_done |= pages.len() >= page.pages;
        }
        match self.feet.atlas.map[sight.leader] {
            Tile::Platform(track) if self.notes.has_judged(track) => {}
            // The panel opens for one who turns to the trains.
            Tile::Platform(track)
                if let Some(rails) = sight.rails(track)
                    && sight.reading.is_none()
                    && !sight.faces(rails) =>
            {
                return rails.key().into();
            }
            _ if !is_done => return attention.tap_for(Action::TurnPage),
            Tile::Platform(track) => self.notes.settle(track, Fit::No),
            _ => _ = self.notes.signs_read.insert(sight.leader),
        }
        self.think_again()
    }

    fn think_again(&mut self) -> Keys {
        (self.feet.plan, self.reading) = Default::default();
        Keys::NONE
    }
}
