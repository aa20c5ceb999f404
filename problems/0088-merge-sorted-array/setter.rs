use floodmark::setter::Rng;

type Input = (Vec<i32>, i32, Vec<i32>, i32);

pub fn validate(given: Input) -> Result<(), String> {
    if repair(given.clone()) == given {
        Ok(())
    } else {
        Err("nums1 must be m sorted numbers and then n zeros".into())
    }
}

pub fn repair((mut nums1, m, nums2, _): Input) -> Input {
    nums1.truncate(m as usize);
    nums1.sort_unstable();
    let (m, n) = (nums1.len(), nums2.len());
    nums1.resize(m + n, 0);
    (nums1, m as i32, nums2, n as i32)
}

/// One set of numbers, dealt between the arrays evenly, unevenly or all to one.
pub fn shape_dealt(rng: &mut Rng, size: usize) -> Input {
    let (reach, share) = (
        rng.pick(&[2, 50, 1_000_000_000]),
        rng.pick(&[0, 20, 50, 80, 100]),
    );
    let mut all: Vec<i32> = (0..size.clamp(1, 200))
        .map(|_| rng.between(-reach, reach))
        .collect();
    all.sort_unstable();
    let (first, second) = all.into_iter().partition(|_| rng.chance(share));
    repair((first, 200, second, 0))
}
