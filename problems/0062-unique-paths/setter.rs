use floodmark::setter::Rng;

/// A grid widened until it has nearly as many routes as are allowed.
pub fn shape_most_routes(rng: &mut Rng, _size: usize) -> (i32, i32) {
    let m = i64::from(rng.between(7, 60));
    let (mut n, mut routes) = (1, 1);
    while n < 100 && routes * (m + n - 1) / n <= 2_000_000_000 {
        routes = routes * (m + n - 1) / n;
        n += 1;
    }
    (m as i32, n as i32)
}
