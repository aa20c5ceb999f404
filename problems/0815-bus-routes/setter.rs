use floodmark::setter::Rng;

type Input = (Vec<Vec<i32>>, i32, i32);

/// One route with all the stops that there may be, and a target that is not on it.
pub fn shape_one_long_route(_rng: &mut Rng, size: usize) -> Input {
    (
        vec![(0..size.clamp(1, 100_000) as i32).collect()],
        0,
        999_999,
    )
}

/// Routes that each share a stop with the next, some with a second link, and one perhaps missing.
pub fn shape_chain(rng: &mut Rng, size: usize) -> Input {
    let size = size.clamp(6, 100_000);
    let buses = rng.pick(&[2, size.isqrt(), size / 3]).min(500);
    let (length, first) = ((size / buses) as i32 - 1, rng.pick(&[0, 899_000]));
    let mut routes: Vec<Vec<i32>> = (0..buses as i32)
        .map(|bus| {
            (0..=length)
                .map(|stop| first + bus * length + stop)
                .collect()
        })
        .collect();
    let last = first + buses as i32 * length;
    for _ in 0..rng.below(3) {
        let (bus, stop) = (rng.below(buses), rng.between(first, last));
        if !routes[bus].contains(&stop) {
            routes[bus][1] = stop;
        }
    }
    routes.iter_mut().for_each(|route| rng.shuffle(route));
    rng.shuffle(&mut routes);
    (routes, first, last + i32::from(rng.chance(20)))
}
