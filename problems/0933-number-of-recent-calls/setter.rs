use floodmark::setter::Rng;

/// Gaps that often add up to just about the window.
pub fn shape_near_the_edge(rng: &mut Rng, size: usize) -> (Vec<String>, Vec<Vec<i32>>) {
    let gaps = rng.pick(&[
        &[1][..],
        &[1, 2, 3],
        &[1, 999, 1000, 1500],
        &[1, 2999, 3000, 3001],
    ]);
    let (mut calls, mut arguments) = (vec!["RecentCounter".to_owned()], vec![vec![]]);
    let mut time = rng.pick(&[0, 960_000_000]);
    for _ in 0..size.clamp(2, 10_000) {
        time += rng.pick(gaps);
        calls.push("ping".into());
        arguments.push(vec![time]);
    }
    if rng.chance(20) {
        *arguments.last_mut().unwrap() = vec![1_000_000_000];
    }
    (calls, arguments)
}
