//! Fill one group at a time, and remember the sets that failed. O(n·2^n).

impl Solution {
    pub fn can_partition_k_subsets(nums: Vec<i32>, k: i32) -> bool {
        let total: i32 = nums.iter().sum();
        let mut failed = vec![false; 1 << nums.len()];
        total % k == 0 && Self::fill(&nums, total / k, 0, 0, &mut failed)
    }

    fn fill(nums: &[i32], target: i32, used: usize, filled: i32, failed: &mut [bool]) -> bool {
        if used == failed.len() - 1 {
            return true;
        }
        if failed[used] {
            return false;
        }
        for (i, number) in nums.iter().enumerate() {
            let fits = used >> i & 1 == 0 && filled + number <= target;
            // A complete group starts the next one at 0.
            if fits
                && Self::fill(
                    nums,
                    target,
                    used | 1 << i,
                    (filled + number) % target,
                    failed,
                )
            {
                return true;
            }
        }
        failed[used] = true;
        false
    }
}
