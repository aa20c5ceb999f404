//! Binary search for where the window starts. O(log n + k).

impl Solution {
    pub fn find_closest_elements(arr: Vec<i32>, k: i32, x: i32) -> Vec<i32> {
        let k = k as usize;
        let (mut low, mut high) = (0, arr.len() - k);
        while low < high {
            let middle = (low + high) / 2;
            // Signed distances still show which way x lies when the two values are equal.
            if x - arr[middle] > arr[middle + k] - x {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        arr[low..low + k].to_vec()
    }
}
