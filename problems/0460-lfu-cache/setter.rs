use floodmark::setter::Rng;

/// A cache that is filled, and then used with a few more keys than it has room for.
pub fn shape_under_pressure(rng: &mut Rng, size: usize) -> (Vec<String>, Vec<Vec<i32>>) {
    let count = (size / 2).clamp(6, 200_000) as i32;
    let capacity = (count / 5).clamp(2, 10_000);
    let mut calls = vec![("LFUCache".to_owned(), vec![capacity])];
    for call in 0..count {
        let key = if call < capacity {
            call
        } else {
            rng.between(0, capacity + 1 + capacity / 2)
        };
        calls.push(match call < capacity || rng.chance(50) {
            true => ("put".to_owned(), vec![key, rng.between(0, 9)]),
            false => ("get".to_owned(), vec![key]),
        });
    }
    calls.into_iter().unzip()
}
