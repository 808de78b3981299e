//! The coming and going of trains: people getting off, and trains that the party misses.

use crate::base::tuning::Tuning;
use crate::base::units::Ticks;
use crate::place::map::Tile;
use crate::place::station::Station;
use crate::place::train::{Phase, Train};
use crate::play::happening::Happening;

const LONGEST_LULL: Ticks = Ticks::seconds(1);

#[derive(Clone, Debug, Default, Hash)]
pub(super) struct Trains {
    on_platform_for: Ticks,
}

impl Trains {
    pub fn step(
        &mut self,
        station: &mut Station,
        tuning: &Tuning,
        happenings: &mut Vec<Happening>,
    ) {
        station.timetable.advance(Ticks::ONE);
        let underfoot = station.underfoot();
        match underfoot {
            Tile::Platform(_) => self.on_platform_for.tick(),
            _ => self.on_platform_for = Ticks::ZERO,
        }
        let Station { leg, timetable, crowd, .. } = station;
        // A hub has dozens of tracks, and in most ticks nothing happens at any of them.
        if timetable.is_in_a_lull() {
            return;
        }
        let mut lull = LONGEST_LULL;
        for (platform, train) in timetable.trains(leg, &tuning.trains) {
            let track = platform.track;
            lull = lull.min(until_its_next_event(train, tuning.trains.melody));
            if train.elapsed == Ticks::ZERO {
                happenings.push(Happening::Train { track, phase: train.phase, empty: train.empty });
            }
            if train.empty || train.passes {
                continue;
            }
            if train.begins(Phase::Dwelling) {
                crowd.alight(leg, platform, &tuning.walking);
            } else if starts_melody(train, tuning.trains.melody) {
                happenings.push(Happening::MelodyBegan(track));
            } else if train.begins(Phase::Leaving)
                && underfoot == Tile::Platform(track)
                && self.on_platform_for >= tuning.trains.time_to_board
                && leg.right_platforms().any(|right| right.track == track)
            {
                happenings.push(Happening::MissedTrain);
            }
        }
        timetable.begin_a_lull(lull);
    }
}

fn starts_melody(train: Train, before_closing: Ticks) -> bool {
    train.phase == Phase::Dwelling && train.elapsed + before_closing == train.lasts
}

/// The start of its melody, or else of its next phase.
fn until_its_next_event(train: Train, melody: Ticks) -> Ticks {
    let left = train.lasts - train.elapsed;
    match train.phase {
        Phase::Dwelling if left > melody => left - melody,
        // No train is due at all.
        Phase::Away if left == Ticks::ZERO => LONGEST_LULL,
        _ => left,
    }
}
