use floodmark::setter::Rng;

/// Words of a few letters, in order. Half of the time, two neighbours are then exchanged.
pub fn shape_nearly_sorted(rng: &mut Rng, size: usize) -> (Vec<String>, String) {
    let mut order: Vec<char> = ('a'..='z').collect();
    rng.shuffle(&mut order);
    let ranks = [rng.below(26), rng.below(26), 25];
    let mut words: Vec<Vec<usize>> = Vec::new();
    for _ in 0..size.clamp(2, 100) {
        let length = 1 + rng.below(size.clamp(3, 20));
        words.push((0..length).map(|_| rng.pick(&ranks)).collect());
    }
    words.sort();
    if rng.chance(50) {
        let at = rng.below(words.len() - 1);
        words.swap(at, at + 1);
    }
    let spell = |word: &Vec<usize>| word.iter().map(|&rank| order[rank]).collect();
    (words.iter().map(spell).collect(), order.iter().collect())
}
