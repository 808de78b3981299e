//! Numbers that look random, and are the same for the same thing in every frame. They are drawn for
//! every tile of every frame, and no rule depends on them.

use sim::station::Pos;

/// Few enough bits that a clock or a place can be added without overflow.
const SMALL: u32 = u16::BITS;

/// Bits for one of the things of a kind.
pub fn lot(kind: &str, index: i32) -> u64 {
    hash(kind.bytes().map(i32::from).chain([index]))
}

/// A number below `limit`, from some of a lot's bits.
pub fn pick(bits: u64, limit: i32) -> i32 {
    (bits % u64::from(limit.unsigned_abs().max(1))) as i32
}

/// A number below `limit` for a thing.
pub fn roll(thing: i32, limit: i32) -> i32 {
    pick(hash([thing]), limit)
}

/// A small number for a place, never negative.
pub fn scatter(x: i32, y: i32) -> i32 {
    small(hash([x, y])).cast_signed()
}

/// A small number for a tile, unlike its neighbours'.
pub fn tile_lot(at: Pos) -> u32 {
    small(hash([at.x.into(), at.y.into(), at.floor.into()]))
}

fn small(bits: u64) -> u32 {
    (bits >> (u64::BITS - SMALL)) as u32
}

fn hash(parts: impl IntoIterator<Item = i32>) -> u64 {
    /// 2⁶⁴ over the golden ratio: odd, with its bits in no pattern.
    const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;
    let stir = |bits: u64| (bits ^ bits >> 32).wrapping_mul(GOLDEN);
    let bits =
        parts.into_iter().fold(GOLDEN, |bits, it| stir(bits ^ u64::from(it.cast_unsigned())));
    let bits = stir(stir(bits));
    bits ^ bits >> 32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbours_are_alike_no_oftener_than_by_chance() {
        let draws: [fn(i32, i32) -> i32; 3] = [
            |x, y| scatter(x, y) % 4,
            |x, y| roll(x + 100 * y, 4),
            |x, y| pick(lot("star", x + 100 * y), 4),
        ];
        for (draw, (dx, dy)) in draws.into_iter().flat_map(|it| [(it, (1, 0)), (it, (0, 1))]) {
            let places = (-50..50).flat_map(|x| (-50..50).map(move |y| (x, y)));
            let alike = places.filter(|&(x, y)| draw(x, y) == draw(x + dx, y + dy)).count();
            assert!((2300..2700).contains(&alike), "{alike} of 10000");
        }
    }
}
