type Input = (Vec<i32>, i32);

/// Each k whose last place is not tied.
fn untied_places(nums: &[i32]) -> Vec<i32> {
    let mut sorted = nums.to_vec();
    sorted.sort_unstable();
    let mut counts: Vec<usize> = sorted.chunk_by(|a, b| a == b).map(<[i32]>::len).collect();
    counts.sort_unstable_by(|a, b| b.cmp(a));
    (1..=counts.len())
        .filter(|&k| counts.get(k) != Some(&counts[k - 1]))
        .map(|k| k as i32)
        .collect()
}

pub fn validate((nums, k): Input) -> Result<(), String> {
    if untied_places(&nums).contains(&k) {
        Ok(())
    } else {
        Err("exactly k numbers must be the most frequent".into())
    }
}

pub fn repair((nums, k): Input) -> Input {
    let places = untied_places(&nums);
    let k = places
        .get(k as usize % places.len().max(1))
        .copied()
        .unwrap_or(k);
    (nums, k)
}
