use floodmark::setter::Rng;

/// Points on a small lattice, so that squares and copies are common. The queries come more often towards the end.
pub fn shape_lattice(rng: &mut Rng, size: usize) -> (Vec<String>, Vec<Vec<Vec<i32>>>) {
    let cells = rng.pick(&[1, 2, 4, 20]);
    let step = rng.pick(&[1, 1000 / cells]);
    let total = size.clamp(10, 3000);
    let (mut calls, mut arguments) = (vec!["DetectSquares".to_owned()], vec![vec![]]);
    for made in 0..total {
        calls.push(
            if rng.chance(70 * made / total) {
                "count"
            } else {
                "add"
            }
            .to_owned(),
        );
        arguments.push(vec![vec![
            step * rng.between(0, cells),
            step * rng.between(0, cells),
        ]]);
    }
    (calls, arguments)
}
