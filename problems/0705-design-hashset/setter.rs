use floodmark::setter::Rng;

/// Keys that share a bucket, for some of the usual numbers of buckets.
pub fn shape_collisions(rng: &mut Rng, size: usize) -> (Vec<String>, Vec<Vec<i32>>) {
    let step = rng.pick(&[769, 1000, 1009, 1024, 2069, 10_000, 10_007, 10_007, 65_536]);
    let first = rng.between(0, 9);
    let mut calls = vec![("MyHashSet".to_owned(), vec![])];
    for _ in 0..size.clamp(8, 500) {
        let name = rng.pick(&["add", "add", "remove", "contains", "contains"]);
        calls.push((name.to_owned(), vec![first + step * rng.between(0, 2)]));
    }
    calls.into_iter().unzip()
}
