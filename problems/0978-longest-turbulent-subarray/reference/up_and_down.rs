//! The longest run that ends in a rise, and in a fall. O(n).

use std::cmp::Ordering;

impl Solution {
    pub fn max_turbulence_size(arr: Vec<i32>) -> i32 {
        // The longest runs that end here with a rise, and with a fall.
        let (mut up, mut down, mut longest) = (1, 1, 1);
        for pair in arr.windows(2) {
            (up, down) = match pair[1].cmp(&pair[0]) {
                Ordering::Greater => (down + 1, 1),
                Ordering::Less => (1, up + 1),
                Ordering::Equal => (1, 1),
            };
            longest = longest.max(up).max(down);
        }
        longest
    }
}
