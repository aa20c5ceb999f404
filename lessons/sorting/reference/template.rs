impl Solution {
    pub fn smallest_gap(mut nums: Vec<i32>) -> i32 {
        nums.sort_unstable();
        // Only neighbours can be closest.
        nums.windows(2).map(|pair| pair[1] - pair[0]).min().unwrap()
    }
}
