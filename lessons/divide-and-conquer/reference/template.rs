impl Solution {
    pub fn merge_sort(mut nums: Vec<i32>) -> Vec<i32> {
        if nums.len() <= 1 {
            return nums;
        }
        let right = Self::merge_sort(nums.split_off(nums.len() / 2));
        let left = Self::merge_sort(nums);
        let (mut merged, mut i, mut j) = (Vec::new(), 0, 0);
        while i < left.len() && j < right.len() {
            // Ties go left, which keeps equal items in their order.
            if left[i] <= right[j] {
                merged.push(left[i]);
                i += 1;
            } else {
                merged.push(right[j]);
                j += 1;
            }
        }
        [&merged, &left[i..], &right[j..]].concat()
    }
}
