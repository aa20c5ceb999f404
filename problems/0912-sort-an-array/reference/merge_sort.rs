//! Merge sort. O(n log n).

impl Solution {
    pub fn sort_array(mut nums: Vec<i32>) -> Vec<i32> {
        fn merge_sort(nums: &mut [i32]) {
            if nums.len() <= 1 {
                return;
            }
            let middle = nums.len() / 2;
            merge_sort(&mut nums[..middle]);
            merge_sort(&mut nums[middle..]);
            // The merge overwrites this half, so it is copied out.
            let left = nums[..middle].to_vec();
            let (mut i, mut j, mut write) = (0, middle, 0);
            while i < left.len() {
                if j == nums.len() || left[i] <= nums[j] {
                    nums[write] = left[i];
                    i += 1;
                } else {
                    nums[write] = nums[j];
                    j += 1;
                }
                write += 1;
            }
        }
        merge_sort(&mut nums);
        nums
    }
}
