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

/// Hundreds of copies of each corner of one square, and then a query at each.
pub fn shape_crowded_square(rng: &mut Rng, size: usize) -> (Vec<String>, Vec<Vec<Vec<i32>>>) {
    let side = rng.between(1, 1000);
    let corners = [[0, 0], [0, side], [side, 0], [side, side]];
    let mut calls = vec![("DetectSquares".to_owned(), vec![])];
    for _ in 0..size.clamp(4, 3000 - corners.len()) {
        calls.push(("add".to_owned(), vec![rng.pick(&corners).to_vec()]));
    }
    calls.extend(corners.map(|corner| ("count".to_owned(), vec![corner.to_vec()])));
    calls.into_iter().unzip()
}
