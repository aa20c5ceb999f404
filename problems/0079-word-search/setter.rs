use floodmark::setter::Rng;

type Input = (Vec<Vec<char>>, String);

/// A word read along a random path on a board of few letters, sometimes with one letter changed.
pub fn shape_traced(rng: &mut Rng, size: usize) -> Input {
    let side = (size.isqrt() + 1).min(6);
    let (rows, columns) = (side - rng.below(2).min(side - 1), side);
    let letters = &['a', 'b', 'A', 'c'][..2 + rng.below(3)];
    let board: Vec<Vec<char>> = (0..rows)
        .map(|_| (0..columns).map(|_| rng.pick(letters)).collect())
        .collect();
    let mut path = vec![(rng.below(rows), rng.below(columns))];
    while path.len() < 15 {
        let (r, c) = path[path.len() - 1];
        let mut steps = vec![
            (r + 1, c),
            (r.wrapping_sub(1), c),
            (r, c + 1),
            (r, c.wrapping_sub(1)),
        ];
        steps.retain(|step| step.0 < rows && step.1 < columns && !path.contains(step));
        if steps.is_empty() {
            break;
        }
        path.push(rng.pick(&steps));
    }
    let mut word: Vec<char> = path.iter().map(|&(r, c)| board[r][c]).collect();
    if rng.chance(40) {
        word[rng.below(path.len())] = rng.pick(letters);
    }
    (board, word.into_iter().collect())
}
