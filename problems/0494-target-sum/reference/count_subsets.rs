//! Counts the subsets that can be the numbers with a plus. O(n · sum).

impl Solution {
    pub fn find_target_sum_ways(nums: Vec<i32>, target: i32) -> i32 {
        // By symmetry the target may be negative, which makes the table shorter.
        let doubled = nums.iter().sum::<i32>() - target.abs();
        if doubled < 0 || doubled % 2 == 1 {
            return 0;
        }
        let wanted = doubled as usize / 2;
        let mut ways = vec![0; wanted + 1];
        ways[0] = 1;
        for number in nums.into_iter().map(|number| number as usize) {
            for sum in (number..=wanted).rev() {
                ways[sum] += ways[sum - number];
            }
        }
        ways[wanted]
    }
}
