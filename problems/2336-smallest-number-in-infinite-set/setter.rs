use floodmark::setter::Rng;

/// Pops, mixed with numbers added back that are mostly among those popped.
pub fn shape_churn(rng: &mut Rng, size: usize) -> (Vec<String>, Vec<Vec<i32>>) {
    let (mut calls, mut arguments) = (vec!["SmallestInfiniteSet".to_owned()], vec![vec![]]);
    let (count, mut pops) = (size.clamp(6, 1000), 0);
    for call in 0..count {
        if call < count / 3 || rng.chance(50) {
            pops += 1;
            calls.push("popSmallest".into());
            arguments.push(vec![]);
        } else {
            calls.push("addBack".into());
            arguments.push(vec![rng.between(1, pops + 1)]);
        }
    }
    (calls, arguments)
}

/// Nothing but pops, which reach the largest number there can be.
pub fn shape_only_pops(_: &mut Rng, size: usize) -> (Vec<String>, Vec<Vec<i32>>) {
    let pops = size.clamp(1, 1000);
    let mut calls = vec!["popSmallest".to_owned(); pops + 1];
    calls[0] = "SmallestInfiniteSet".to_owned();
    (calls, vec![vec![]; pops + 1])
}
