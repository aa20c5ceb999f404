//! Counts the bits to clear in each number, and those to set. O(1).

impl Solution {
    pub fn min_flips(a: i32, b: i32, c: i32) -> i32 {
        let to_clear = (a & !c).count_ones() + (b & !c).count_ones();
        let to_set = (c & !(a | b)).count_ones();
        (to_clear + to_set) as i32
    }
}
