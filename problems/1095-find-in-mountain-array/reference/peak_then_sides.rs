//! Find the peak, and search each side. O(log n).

impl Solution {
    pub fn find_in_mountain_array(target: i32, mountain_arr: &MountainArray) -> i32 {
        let (last, get) = (mountain_arr.length() - 1, |i| mountain_arr.get(i));
        let peak = Self::first(0, last, |i| get(i) > get(i + 1));
        let rising = Self::first(0, peak, |i| get(i) >= target);
        let falling = Self::first(peak, last, |i| get(i) <= target);
        [rising, falling]
            .into_iter()
            .find(|&i| get(i) == target)
            .unwrap_or(-1)
    }

    /// The first index at which the test holds, or `high` if it holds nowhere before that.
    fn first(mut low: i32, mut high: i32, test: impl Fn(i32) -> bool) -> i32 {
        while low < high {
            let middle = (low + high) / 2;
            if test(middle) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        low
    }
}
