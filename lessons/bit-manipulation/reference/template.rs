impl Solution {
    pub fn differing_bits(a: i32, b: i32) -> i32 {
        let mut different = a ^ b; // It has a 1 wherever they differ.
        let mut count = 0;
        while different != 0 {
            different &= different - 1; // Clear the lowest 1.
            count += 1;
        }
        count
    }
}
