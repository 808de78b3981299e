//! Reading the boards overhead while walking: pictures at a glance, and words a row at a time.

use std::collections::BTreeMap;

use sim::signage::Mark;
use sim::station::Pos;
use sim::units::Ticks;

use super::notes::{Finding, Notes};
use crate::traveller::sight::Sight;

/// Finding a new board among everything else on the screen, and bringing the eyes to rest on it.
const A_NEW_BOARD: Ticks = Ticks(30);
/// A row that moves across the screen takes this many times as long as one that stands still.
const ON_THE_MOVE: u32 = 2;

#[derive(Clone, Debug, Default)]
pub struct Eye {
    /// By the spot that each board belongs to.
    boards: BTreeMap<Pos, Glimpse>,
    /// The row being read, and for how long.
    resting_on: Option<((Pos, usize), Ticks)>,
    /// The board that the last row was read on.
    last_board: Option<Pos>,
}

/// What has been seen of one board.
#[derive(Clone, Debug)]
struct Glimpse {
    is_whole: bool,
    rows: Vec<Seen>,
}

#[derive(Clone, Debug)]
enum Seen {
    Nothing,
    Picture(Mark),
    Read(Mark, Finding),
}

impl Eye {
    /// Spends a moment on the boards in sight, and says whether it came to the end of a row.
    pub fn read(&mut self, sight: &Sight, notes: &mut Notes, moment: Ticks) -> bool {
        let mut unread = Vec::new();
        for guide in sight.guides() {
            let glimpse = self.boards.entry(guide.spot).or_insert_with(|| Glimpse {
                is_whole: guide.is_whole,
                rows: vec![Seen::Nothing; guide.rows.len()],
            });
            for (number, (seen, row)) in glimpse.rows.iter_mut().zip(guide.rows).enumerate() {
                let Some((row, mark)) = row.and_then(|row| Some((row, row.mark()?))) else {
                    continue;
                };
                if matches!(seen, Seen::Nothing) {
                    *seen = Seen::Picture(mark.clone());
                }
                if matches!(seen, Seen::Picture(_)) && notes.cares_about(mark, sight) {
                    unread.push(((guide.spot, number), row, mark));
                }
            }
        }
        // A row that has been begun is finished. Otherwise the nearest board comes first.
        let begun = self.resting_on.map(|(place, _)| place);
        let next = unread.into_iter().min_by_key(|&(place, ..)| {
            let (spot, leader) = (place.0, sight.leader);
            (Some(place) != begun, (spot.x - leader.x).abs() + (spot.y - leader.y).abs())
        });
        self.resting_on.take_if(|_| next.is_none_or(|(place, ..)| Some(place) != begun));
        let Some((place @ (spot, number), row, mark)) = next else { return false };
        let (_, spent) = self.resting_on.get_or_insert((place, Ticks::ZERO));
        *spent += moment;
        let finding_it = if self.last_board == Some(spot) { Ticks::ZERO } else { A_NEW_BOARD };
        if *spent < finding_it + notes.time_for_a_line() * ON_THE_MOVE {
            return false;
        }
        self.last_board = Some(spot);
        let seen = Seen::Read(mark.clone(), notes.read_row(row, spot, sight));
        self.boards.entry(spot).and_modify(|glimpse| glimpse.rows[number] = seen);
        true
    }

    /// Whether standing at a sign could tell more than its board has.
    pub fn leaves_a_question(&self, spot: Pos, notes: &Notes, sight: &Sight) -> bool {
        let Some(Glimpse { is_whole, rows }) = self.boards.get(&spot) else { return true };
        let shows_the_way = |seen: &Seen| match seen {
            Seen::Read(_, Finding::Points(subject)) => notes.is_after(subject, sight),
            _ => false,
        };
        let is_open = |seen: &Seen| match seen {
            Seen::Nothing => true,
            Seen::Picture(mark) => notes.cares_about(mark, sight),
            Seen::Read(mark, Finding::Unclear) => {
                notes.best_opinion().is_none() && notes.cares_about(mark, sight)
            }
            Seen::Read(_, Finding::Points(_)) => false,
        };
        let is_to_trains = |seen: &Seen| {
            matches!(seen, Seen::Picture(Mark::Badge(_)) | Seen::Read(Mark::Badge(_), _))
        };
        let may_hide_trains = !is_whole && !sight.has_errand() && rows.iter().any(is_to_trains);
        !rows.iter().any(shows_the_way) && (may_hide_trains || rows.iter().any(is_open))
    }
}
