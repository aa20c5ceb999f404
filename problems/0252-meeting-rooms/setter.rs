use floodmark::setter::Rng;

/// A shuffled diary with no clash, or with one meeting that overruns.
pub fn shape_full_diary(rng: &mut Rng, size: usize) -> Vec<Vec<i32>> {
    let (mut meetings, mut now) = (Vec::new(), 0);
    for _ in 0..size.clamp(2, 10_000) {
        let start = now + rng.pick(&[0, 0, 1, 40]);
        now = start + rng.between(1, 50);
        meetings.push(vec![start, now]);
    }
    if rng.chance(40) {
        let late = rng.below(meetings.len() - 1);
        meetings[late][1] = meetings[late + 1][0] + 1;
    }
    rng.shuffle(&mut meetings);
    meetings
}
