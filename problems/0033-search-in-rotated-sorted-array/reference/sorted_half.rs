//! Ask the half that is sorted. O(log n).

impl Solution {
    pub fn search(nums: Vec<i32>, target: i32) -> i32 {
        // Signed, because high may reach -1.
        let (mut low, mut high) = (0, nums.len() as i32 - 1);
        let at = |index: i32| nums[index as usize];
        while low <= high {
            let middle = low + (high - low) / 2;
            if at(middle) == target {
                return middle;
            }
            let go_left = if at(low) <= at(middle) {
                // The left half is sorted.
                at(low) <= target && target < at(middle)
            } else {
                // The right half is sorted.
                !(at(middle) < target && target <= at(high))
            };
            if go_left {
                high = middle - 1;
            } else {
                low = middle + 1;
            }
        }
        -1
    }
}
