//! Counts the subsets that can be the numbers with a minus. O(n · sum).

impl Solution {
    pub fn find_target_sum_ways(nums: Vec<i32>, target: i32) -> i32 {
        // Flipping every sign negates the result, so the sign of the target does not matter.
        let doubled = nums.iter().sum::<i32>() - target.abs();
        if doubled < 0 || doubled % 2 == 1 {
            return 0;
        }
        let wanted = doubled as usize / 2;
        let mut ways = vec![0; wanted + 1];
        ways[0] = 1;
        for number in nums.into_iter().map(|number| number as usize) {
            // Going downwards uses each number at most once.
            for total in (number..=wanted).rev() {
                ways[total] += ways[total - number];
            }
        }
        ways[wanted]
    }
}
