//! Who in a crowd is due at each tick. Nearly everyone is in mid-step, and need not be looked at.

use crate::base::units::Ticks;

/// How far ahead it looks. Whoever has longer to wait comes up early, and is noted again.
const TICKS: usize = 64;
const GROUP: usize = u64::BITS as usize;

/// For each group of people and each of the coming ticks, a bit for each of them.
#[derive(Clone, Debug, Default)]
pub(super) struct Agenda(Vec<[u64; TICKS]>);

impl Agenda {
    pub fn note(&mut self, person: usize, due: Ticks) {
        if person / GROUP >= self.0.len() {
            self.0.resize(person / GROUP + 1, [0; TICKS]);
        }
        self.0[person / GROUP][due.0 as usize % TICKS] |= 1 << (person % GROUP);
    }

    /// Calls on those who are noted for now, in their order. Each answers when they are next due.
    #[inline]
    pub fn call(&mut self, now: Ticks, mut next_due: impl FnMut(usize) -> Ticks) {
        for (group, ticks) in self.0.iter_mut().enumerate() {
            let mut called = std::mem::take(&mut ticks[now.0 as usize % TICKS]);
            while called != 0 {
                let place = called.trailing_zeros() as usize;
                ticks[next_due(group * GROUP + place).0 as usize % TICKS] |= 1 << place;
                called &= called - 1;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn people_are_called_in_their_order_and_again_when_they_say() {
        let mut agenda = Agenda::default();
        [130, 2, 70].into_iter().for_each(|person| agenda.note(person, Ticks(5)));
        let mut calls = Vec::new();
        for now in (0..12).map(Ticks) {
            agenda.call(now, |person| {
                calls.push((now.0, person));
                now + Ticks(if person == 70 { 4 } else { 40 })
            });
        }
        assert_eq!(calls, [(5, 2), (5, 70), (5, 130), (9, 70)]);
    }
}
