use floodmark::setter::Rng;

type Pairs = Vec<Vec<String>>;

type Input = (Pairs, Vec<f64>, Pairs);

pub fn validate(given: Input) -> Result<(), String> {
    let agree = |(a, b): (f64, &f64)| (a / b - 1.0).abs() < 1e-14;
    if repair(given.clone()).1.into_iter().zip(&given.1).all(agree) {
        Ok(())
    } else {
        Err("the equations contradict each other".into())
    }
}

/// Gives each equation that the earlier ones determine the value that they imply.
pub fn repair((equations, mut values, queries): Input) -> Input {
    let mut sizes = std::collections::BTreeMap::new();
    for (pair, value) in equations.iter().zip(&mut values) {
        let [(kept, top), (merged, bottom)] =
            [&pair[0], &pair[1]].map(|name| *sizes.entry(name).or_insert((name, 1.0)));
        if kept == merged {
            *value = top / bottom;
            continue;
        }
        for (group, size) in sizes.values_mut().filter(|(group, _)| *group == merged) {
            (*group, *size) = (kept, *size * top / bottom / *value);
        }
    }
    (equations, values, queries)
}

/// Chains and cycles over a few names, listed in any order, and queries about those names.
pub fn shape_related_names(rng: &mut Rng, size: usize) -> Input {
    let count = (size / 6).clamp(1, 20);
    let name = |number: usize| {
        ["a", "b", "ab", "x1"][number % 4].to_owned()
            + &"c".repeat(number / 4 % 3)
            + &"9".repeat(number / 12)
    };
    let chained = rng.pick(&[0, 80, 100]);
    let mut equations: Pairs = (0..count)
        .map(|at| {
            vec![
                name(at),
                name(if rng.chance(chained) {
                    at + 1
                } else {
                    rng.below(count + 1)
                }),
            ]
        })
        .collect();
    equations.iter_mut().for_each(|pair| rng.shuffle(pair));
    rng.shuffle(&mut equations);
    let values = (0..count)
        .map(|_| rng.pick(&[0.5, 1.0, 1.5, 2.0, 3.0]))
        .collect();
    let queries = (0..count.max(3))
        .map(|_| vec![name(rng.below(count + 2)), name(rng.below(count + 2))])
        .collect();
    repair((equations, values, queries))
}
