use floodmark::setter::Rng;

/// Falling values, so that each `popMax` takes the bottom of a tall stack.
pub fn shape_maximum_at_the_bottom(_rng: &mut Rng, size: usize) -> (Vec<String>, Vec<Vec<i32>>) {
    let half = size.clamp(2, 100_000) / 2;
    let mut calls = vec![("MaxStack".to_owned(), vec![])];
    calls.extend((0..half as i32).map(|at| ("push".to_owned(), vec![-at])));
    calls.extend(vec![("popMax".to_owned(), vec![]); half]);
    calls.into_iter().unzip()
}
