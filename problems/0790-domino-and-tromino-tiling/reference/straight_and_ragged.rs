//! Counts the tilings with each shape of edge. O(n).

impl Solution {
    pub fn num_tilings(n: i32) -> i32 {
        const MODULUS: i64 = 1_000_000_007;
        // At width i, these are full(i - 1), full(i) and ragged(i). The first width is 1.
        let (mut shorter, mut full, mut ragged) = (1, 1, 0);
        for _ in 1..n {
            (shorter, full, ragged) = (
                full,
                (full + shorter + ragged) % MODULUS,
                (ragged + 2 * shorter) % MODULUS,
            );
        }
        full as i32
    }
}
