//! Up an exit, and on from there.

use super::{Step, Travel, time};
use crate::content::Content;
use crate::place::map::Pos;
use crate::place::station::Station;
use crate::play::happening::{Happening, Mistake};
use crate::play::wallet::Wallet;
use crate::profile::diary::Entry;

/// What an exit leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::play::run) enum WayOut {
    Shut,
    WrongStreet,
    ToAnotherStation,
    TheGoal,
}

impl Travel {
    pub fn go_out(&mut self, at: Pos, station: &Station, content: &Content) -> WayOut {
        let leg = &station.leg;
        let sign = leg.exit_at(at).map_or("", |exit| exit.name.sign());
        if self.journey.instead_of(self.here, sign).is_some() {
            self.way.knows_of_closure |= self.here == self.goal().station;
            return WayOut::Shut;
        }
        let is_meant = |sign| leg.exit(sign).is_none_or(|exit| exit.at == at);
        let way_out = match self.next_step() {
            Step::Leave(_) if self.has_a_closure_to_find() => WayOut::WrongStreet,
            Step::Leave(_) if self.way.open_exit().is_none_or(is_meant) => WayOut::TheGoal,
            Step::Walk(_) => WayOut::ToAnotherStation,
            Step::Leave(_) | Step::Ride(_) => WayOut::WrongStreet,
        };
        self.outdoors = Some(at);
        // A look at the street before any train has been taken is no mistake.
        if way_out != WayOut::WrongStreet || self.here == self.goal().station {
            let right = way_out != WayOut::WrongStreet;
            self.write(
                station,
                Entry::CameOut { station: self.name(content), exit: sign.into(), right },
            );
            if !right {
                self.go_astray(Mistake::WrongExit, leg.station, station, content);
            }
        }
        way_out
    }

    pub fn come_back(&mut self) {
        self.outdoors = None;
    }

    /// The station that the walk leads to.
    pub fn walk_over(&mut self, from: &Station, content: &Content) -> Option<Station> {
        let Step::Walk(to) = self.next_step() else { return None };
        let known = content.connections[self.here].walks.get(&to).copied();
        let minutes = known.unwrap_or(content.tuning.journey.long_walk);
        self.walk_in(to, None, time(from).after_minutes(minutes), content)
    }

    pub fn is_at_the_goal(&self) -> bool {
        self.here == self.goal().station
    }

    /// Says whether there is another.
    pub fn finish_an_errand(&mut self, content: &Content) -> bool {
        self.diary.finish_an_errand();
        self.fares.forget();
        self.outdoors = None;
        self.way.go_on_from(self.here, content.into())
    }

    pub fn settle(&mut self, wallet: &mut Wallet, happenings: &mut Vec<Happening>) {
        self.fares.settle(wallet, happenings);
    }
}
