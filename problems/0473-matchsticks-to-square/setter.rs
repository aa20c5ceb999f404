use floodmark::setter::Rng;

/// Four equal sides, broken up. Half of the time, a little is then moved from one stick to another.
pub fn shape_broken_square(rng: &mut Rng, size: usize) -> Vec<i32> {
    let mut sticks = vec![rng.pick(&[12, 30, 1000, 100_000_000]); 4];
    while sticks.len() < size.min(15) {
        let at = rng.below(sticks.len());
        if sticks[at] > 1 {
            let piece = rng.between(1, sticks[at] - 1);
            sticks[at] -= piece;
            sticks.push(piece);
        }
    }
    rng.shuffle(&mut sticks);
    let moved = rng.between(0, 1);
    sticks[0] += moved;
    sticks[1] -= moved;
    sticks
}
