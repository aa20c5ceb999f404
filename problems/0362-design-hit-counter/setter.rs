use floodmark::setter::Rng;

type Calls = (Vec<String>, Vec<Vec<i32>>);

pub fn validate((_, arguments): Calls) -> Result<(), String> {
    if arguments.is_sorted() {
        Ok(())
    } else {
        Err("the timestamps decrease".into())
    }
}

/// The constructor's empty list stays first.
pub fn repair((names, mut arguments): Calls) -> Calls {
    arguments.sort_unstable();
    (names, arguments)
}

/// Steps that often add up to about 300 seconds.
pub fn shape_near_the_edge(rng: &mut Rng, size: usize) -> Calls {
    let mut calls = vec![("HitCounter".to_owned(), vec![])];
    let mut now = rng.pick(&[1, 1, 1_999_900_000]);
    for _ in 0..size.clamp(2, 300) {
        now += rng.pick(&[0, 0, 0, 1, 1, 2, 100, 149, 150, 299, 300]);
        calls.push((rng.pick(&["hit", "hit", "getHits"]).to_owned(), vec![now]));
    }
    calls.into_iter().unzip()
}
