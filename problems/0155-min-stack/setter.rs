use floodmark::setter::Rng;

/// Fills the stack, then pops it to the bottom with a look now and then.
pub fn shape_fill_then_drain(rng: &mut Rng, size: usize) -> (Vec<String>, Vec<Vec<i32>>) {
    let depth = (size / 4).clamp(2, 14_000);
    let mut calls = vec![("MinStack", vec![])];
    let mut value = rng.between(-9, 9);
    for _ in 0..depth {
        value += rng.between(-2, 1);
        calls.push(("push", vec![value]));
    }
    for left in (1..depth).rev() {
        calls.push(("pop", vec![]));
        if left < 20 || left % 10 == 0 {
            calls.push((rng.pick(&["top", "getMin"]), vec![]));
        }
    }
    let named = |(name, arguments): (&str, _)| (name.to_owned(), arguments);
    calls.into_iter().map(named).unzip()
}
