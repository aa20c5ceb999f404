use floodmark::setter::Rng;

type Input = (i32, Vec<Vec<i32>>, i32, i32, i32);

/// A line of cities in which longer hops cost disproportionately more, so that every stop allowed saves money.
pub fn shape_costly_shortcuts(rng: &mut Rng, size: usize) -> Input {
    let n = (size as i32 / 2).clamp(4, 100);
    let mut flights = Vec::new();
    for from in 0..n {
        for to in from + 1..n.min(from + 4) {
            if to == from + 1 || rng.chance(60) {
                flights.push(vec![from, to, (to - from).pow(2) * 10 + rng.between(0, 9)]);
            }
        }
    }
    rng.shuffle(&mut flights);
    (n, flights, 0, n - 1, rng.between(n / 3, n - 2))
}
