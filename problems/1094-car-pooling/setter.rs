use floodmark::setter::Rng;

/// The capacity is the most that are ever on board, or one less.
pub fn shape_just_full(rng: &mut Rng, size: usize) -> (Vec<Vec<i32>>, i32) {
    let last = (size as i32).clamp(2, 1000);
    let mut trips = Vec::new();
    for _ in 0..size.clamp(1, 1000) {
        let start = rng.between(0, last - 1);
        trips.push(vec![
            rng.between(1, 100),
            start,
            rng.between(start + 1, last),
        ]);
    }
    let on_board = |place: i32| -> i32 {
        let riding = trips
            .iter()
            .filter(|trip| (trip[1]..trip[2]).contains(&place));
        riding.map(|trip| trip[0]).sum()
    };
    let most = (0..last).map(on_board).max().unwrap_or(1);
    (trips, most - rng.between(0, 1))
}
