//! A stable sort with one copy of the sorting code. The standard library makes 8 kB of it for each
//! caller, which the page would have to fetch and the zips to carry.

use std::cmp::Ordering;

pub trait Order<T> {
    /// As `sort_by_cached_key`.
    fn order_by<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> Order<T> for [T] {
    fn order_by<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys: Vec<K> = self.iter().map(key).collect();
        for (a, b) in swaps(keys.len(), &|a, b| keys[a].cmp(&keys[b])) {
            self.swap(a, b);
        }
    }
}

/// The swaps that put so many things in order.
fn swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<(usize, usize)> {
    let mut sources: Vec<_> = (0..count).collect();
    sources.sort_by(|&a, &b| compare(a, b));
    let mut swaps = Vec::new();
    // Round each cycle, every place gets its thing and hands the first one's on.
    for first in 0..count {
        let mut place = first;
        while sources[place] != first {
            let source = std::mem::replace(&mut sources[place], place);
            swaps.push((place, source));
            place = source;
        }
        sources[place] = place;
    }
    swaps
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::rng::Seed;

    #[test]
    fn it_gives_the_order_of_a_stable_sort() {
        let mut rng = Seed(0).rng("order");
        for count in 0..80 {
            let mut ours: Vec<_> = (0..count).map(|place| (rng.below(9), place)).collect();
            let mut theirs = ours.clone();
            ours.order_by(|&(key, _)| key);
            theirs.sort_by_key(|&(key, _)| key);
            assert_eq!(ours, theirs);
        }
    }
}
