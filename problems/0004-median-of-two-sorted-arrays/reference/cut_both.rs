//! Searches for the cuts that split off the lower half. O(log min(m, n)).

impl Solution {
    pub fn find_median_sorted_arrays(nums1: Vec<i32>, nums2: Vec<i32>) -> f64 {
        let (short, long) = if nums1.len() <= nums2.len() {
            (nums1, nums2)
        } else {
            (nums2, nums1)
        };
        let total = short.len() + long.len();
        let half = total / 2;
        let (mut low, mut high) = (0, short.len());
        while low < high {
            let taken = (low + high) / 2;
            if short[taken] < long[half - taken - 1] {
                low = taken + 1;
            } else {
                high = taken;
            }
        }
        let (short_lower, short_upper) = short.split_at(low);
        let (long_lower, long_upper) = long.split_at(half - low);
        let first = |part: &[i32]| part.first().copied().unwrap_or(i32::MAX);
        let last = |part: &[i32]| part.last().copied().unwrap_or(i32::MIN);
        let above = f64::from(first(short_upper).min(first(long_upper)));
        let below = f64::from(last(short_lower).max(last(long_lower)));
        if total % 2 == 1 {
            above
        } else {
            (below + above) / 2.0
        }
    }
}
