use floodmark::setter::Rng;

/// Products that follow the search word for a while, and then stray.
pub fn shape_shared_prefixes(rng: &mut Rng, size: usize) -> (Vec<String>, String) {
    let length = size.isqrt().clamp(2, 100);
    let spell = |rng: &mut Rng, length| {
        (0..length)
            .map(|_| rng.pick(&['a', 'm', 'z']))
            .collect::<String>()
    };
    let word = spell(rng, length);
    let mut products: Vec<String> = (0..2 * length - 2)
        .map(|_| {
            let (shared, more) = (1 + rng.below(length), rng.below(3));
            word[..shared].to_owned() + &spell(rng, more)
        })
        .collect();
    products.sort();
    products.dedup();
    rng.shuffle(&mut products);
    (products, word)
}
