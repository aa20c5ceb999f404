use floodmark::setter::Rng;

type Input = (Vec<i32>, i32);

pub fn validate((bed, _): Input) -> Result<(), String> {
    if bed.windows(2).any(|pair| pair == [1, 1]) {
        Err("two flowers are neighbours".into())
    } else {
        Ok(())
    }
}

pub fn repair((mut bed, n): Input) -> Input {
    for plot in 1..bed.len() {
        bed[plot] &= 1 - bed[plot - 1];
    }
    (bed, n)
}

/// As many flowers as fit, or one more.
pub fn shape_just_full(rng: &mut Rng, size: usize) -> Input {
    let share = rng.pick(&[0, 10, 30]);
    let (bed, _) = repair((
        (0..size.clamp(1, 20_000))
            .map(|_| i32::from(rng.chance(share)))
            .collect(),
        0,
    ));
    let room: usize = [&[0], &bed[..], &[0]]
        .concat()
        .split(|&plot| plot == 1)
        .map(|run| (run.len() - 1) / 2)
        .sum();
    (bed, room as i32 + rng.between(0, 1))
}
