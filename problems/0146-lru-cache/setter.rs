use floodmark::setter::Rng;

/// A call sequence: the names, and each call's arguments.
type Calls = (Vec<String>, Vec<Vec<i32>>);

/// A cache that is filled, and then used with a few more keys than it has room for.
pub fn shape_under_pressure(rng: &mut Rng, size: usize) -> Calls {
    let calls = (size / 2).clamp(4, 200_000);
    let capacity = if calls > 3600 {
        3000
    } else {
        rng.between(1, (calls as i32 / 4).max(2))
    };
    let (mut names, mut arguments) = (vec!["LRUCache".to_owned()], vec![vec![capacity]]);
    for call in 0..calls as i32 {
        let key = if call < capacity {
            call
        } else {
            rng.between(0, capacity + 1 + capacity / 8)
        };
        let puts = call < capacity || rng.chance(45);
        names.push(if puts { "put" } else { "get" }.to_owned());
        arguments.push(if puts {
            vec![key, rng.between(0, 9)]
        } else {
            vec![key]
        });
    }
    (names, arguments)
}
