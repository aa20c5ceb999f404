use floodmark::setter::Rng;

type Calls = (Vec<String>, Vec<Vec<Vec<i32>>>);

/// A fair choice fails one comparison with a chance below 2 in e^this, or 1 in 10^15.
const DOUBT: f64 = 36.0;

/// Bernstein's inequality bounds how far a fair count strays.
fn compare(count: usize, total: usize, chance: f64, what: String) -> Result<(), String> {
    let fair = total as f64 * chance;
    let slack = DOUBT / 3.0 + (DOUBT * DOUBT / 9.0 + 2.0 * DOUBT * fair).sqrt();
    if (count as f64 - fair).abs() <= slack {
        return Ok(());
    }
    Err(format!(
        "the picks do not fit the weights: {count} of {total} {what}, where about {fair:.0} should"
    ))
}

pub fn check((_, arguments): Calls, _: Vec<String>, actual: Vec<String>) -> Result<(), String> {
    let weights = &arguments[0][0];
    let sum: f64 = weights.iter().map(|&it| f64::from(it)).sum();
    let (mut picks, mut counts) = (Vec::new(), vec![0; weights.len()]);
    for answer in &actual[1..] {
        let index = answer.parse().ok().filter(|&it: &usize| it < weights.len());
        let index = index.ok_or(format!("{answer} is not an index of w"))?;
        picks.push(index);
        counts[index] += 1;
    }
    let (mut below, mut chance_below, mut chance_alike) = (0, 0.0, 0.0);
    for (index, (&count, &weight)) in counts.iter().zip(weights).enumerate() {
        let chance = f64::from(weight) / sum;
        compare(count, picks.len(), chance, format!("gave {index}"))?;
        below += count;
        chance_below += chance;
        chance_alike += chance * chance;
        compare(
            below,
            picks.len(),
            chance_below,
            format!("gave {index} or less"),
        )?;
    }
    // Picks that take turns have the right counts, but the wrong number of equal pairs.
    let alike = picks
        .chunks_exact(2)
        .filter(|pair| pair[0] == pair[1])
        .count();
    compare(
        alike,
        picks.len() / 2,
        chance_alike,
        "pairs were equal".into(),
    )
}

/// Enough picks from a few small weights to show a ticket too many or too few.
pub fn shape_many_picks(rng: &mut Rng, size: usize) -> Calls {
    let most = rng.pick(&[1, 3, 3, 100_000]);
    let weights = (0..2 + rng.below(3))
        .map(|_| rng.between(1, most))
        .collect();
    let mut calls = vec![("Solution".to_owned(), vec![weights])];
    calls.extend(vec![
        ("pickIndex".to_owned(), vec![]);
        size.clamp(1, 10_000)
    ]);
    calls.into_iter().unzip()
}
