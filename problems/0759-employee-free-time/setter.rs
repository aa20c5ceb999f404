use floodmark::setter::Rng;

type Schedule = Vec<Vec<Vec<i32>>>;

pub fn validate(schedule: Schedule) -> Result<(), String> {
    let is_tidy =
        |own: &Vec<Vec<i32>>| own.concat().is_sorted() && own.iter().all(|it| it[0] < it[1]);
    if schedule.iter().all(is_tidy) {
        Ok(())
    } else {
        Err("an employee's intervals are empty, out of order or overlapping".into())
    }
}

/// Pairs up each employee's times in order, and drops the pairs that are empty.
pub fn repair(schedule: Schedule) -> Schedule {
    let tidy = |own: Vec<Vec<i32>>| {
        let mut times = own.concat();
        times.sort_unstable();
        let pairs = times.chunks_exact(2).filter(|it| it[0] < it[1]);
        pairs.map(Vec::from).collect()
    };
    schedule.into_iter().map(tidy).collect()
}

/// Short shifts with long rests, so that some times are free for everybody.
pub fn shape_short_shifts(rng: &mut Rng, size: usize) -> Schedule {
    let side = size.isqrt().clamp(2, 50);
    let unit = rng.pick(&[1, 1, 1000]);
    let employee = |_| {
        let mut now = 0;
        let shift = |_| {
            let start = now + unit * rng.between(0, 6 * side as i32);
            now = start + unit * rng.between(1, 8);
            vec![start, now]
        };
        (0..side).map(shift).collect()
    };
    (0..side).map(employee).collect()
}
