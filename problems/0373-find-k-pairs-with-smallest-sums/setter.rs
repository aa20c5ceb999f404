type Pairs = Vec<Vec<i32>>;

pub fn check(
    (nums1, nums2, _): (Vec<i32>, Vec<i32>, i32),
    expected: Pairs,
    mut actual: Pairs,
) -> Result<(), String> {
    let copies = |nums: &[i32], value: i32| {
        nums.partition_point(|&x| x <= value) - nums.partition_point(|&x| x < value)
    };
    actual.sort();
    for same in actual.chunk_by(|a, b| a == b) {
        let [a, b] = same[0][..] else {
            return Err(format!("{:?} is not a pair", same[0]));
        };
        if same.len() > copies(&nums1, a) * copies(&nums2, b) {
            return Err(format!(
                "[{a},{b}] is listed more often than it can be made"
            ));
        }
    }
    let sums = |pairs: &Pairs| {
        let mut sums: Vec<i32> = pairs.iter().map(|pair| pair[0] + pair[1]).collect();
        sums.sort_unstable();
        sums
    };
    if sums(&actual) == sums(&expected) {
        Ok(())
    } else {
        Err("these are not the k smallest sums".into())
    }
}
