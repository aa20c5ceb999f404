type Input = (Vec<Vec<i32>>, i32);

fn sorted_distances(points: &[Vec<i32>]) -> Vec<i32> {
    let mut distances: Vec<i32> = points
        .iter()
        .map(|point| point[0].pow(2) + point[1].pow(2))
        .collect();
    distances.sort_unstable();
    distances
}

pub fn validate((points, k): Input) -> Result<(), String> {
    let distances = sorted_distances(&points);
    if distances.get(k as usize) == distances.get(k as usize - 1) {
        return Err("two points tie for the last place in the answer".into());
    }
    Ok(())
}

/// Raises k to include every point that ties for the last place.
pub fn repair((points, k): Input) -> Input {
    let distances = sorted_distances(&points);
    let Some(&last) = distances.get((k as usize).saturating_sub(1)) else {
        return (points, k);
    };
    (
        points,
        distances.partition_point(|&distance| distance <= last) as i32,
    )
}
