use floodmark::setter::Rng;

/// A walk of mutations in a few positions, so that it crosses itself. Its end may be missing from the bank.
pub fn shape_walk(rng: &mut Rng, size: usize) -> (String, String, Vec<String>) {
    let letters = ['A', 'C', 'G', 'T'];
    let mut gene: Vec<char> = (0..8).map(|_| rng.pick(&letters)).collect();
    let start: String = gene.iter().collect();
    let (offset, span) = (rng.below(8), rng.pick(&[2, 3, 4, 8, 8]));
    let mut bank: Vec<String> = Vec::new();
    for _ in 0..(size / 4).clamp(2, 30) {
        gene[(offset + rng.below(span)) % 8] = rng.pick(&letters);
        let spelt = gene.iter().collect();
        if bank.len() < 10 && !bank.contains(&spelt) {
            bank.push(spelt);
        }
    }
    let end = bank[bank.len() - 1].clone();
    rng.shuffle(&mut bank);
    if rng.chance(20) {
        bank.pop();
    }
    (start, end, bank)
}
