use floodmark::setter::Rng;

type Input = (Vec<i32>, Vec<i32>);

pub fn validate((gas, cost): Input) -> Result<(), String> {
    let changes = gas.iter().zip(&cost).map(|(gained, spent)| gained - spent);
    // The worst dip ahead of each station, found by going backwards for two laps.
    let (mut dip, mut starts) = (0, 0);
    for (seen, change) in changes.clone().chain(changes.clone()).rev().enumerate() {
        dip = 0.min(dip + change);
        if seen >= gas.len() && dip == 0 {
            starts += 1;
        }
    }
    if starts > 1 && changes.sum::<i32>() >= 0 {
        return Err("more than one station works".into());
    }
    Ok(())
}

/// A lap whose tank stays above zero until the last stretch, which empties it or just fails.
pub fn shape_tight_lap(rng: &mut Rng, size: usize) -> Input {
    let (most, flat) = (rng.pick(&[3, 5000]), rng.chance(40));
    let mut levels = vec![0];
    levels.extend((1..size.clamp(2, 100_000)).map(|_| if flat { 1 } else { rng.between(1, most) }));
    levels.push(rng.pick(&[0, 0, -1]));
    let mut changes: Vec<i32> = levels.windows(2).map(|pair| pair[1] - pair[0]).collect();
    let turn = rng.below(changes.len());
    changes.rotate_right(turn);
    changes
        .into_iter()
        .map(|change| {
            let base = rng.between(0, most - 1);
            (base + change.max(0), base - change.min(0))
        })
        .unzip()
}

/// Only the last station works, and a trip from any other fails just before it.
pub fn shape_last_station(rng: &mut Rng, size: usize) -> Input {
    let count = size.clamp(2, 100_000);
    let mut gas = vec![rng.between(0, 9); count];
    let mut cost = gas.clone();
    cost[count - 2] += 1;
    gas[count - 1] += 1;
    (gas, cost)
}
