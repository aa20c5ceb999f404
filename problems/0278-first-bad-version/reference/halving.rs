//! Keeps the first bad version between two bounds. O(log n).

impl Solution {
    pub fn first_bad_version(&self, n: i32) -> i32 {
        let (mut low, mut high) = (1, n);
        while low < high {
            let middle = low + (high - low) / 2;
            if self.isBadVersion(middle) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        low
    }
}
