//! verdict: wrong_answer
//! hint: three reduced terms can still overflow 32 bits

impl Solution {
    pub fn num_tilings(n: i32) -> i32 {
        const MODULUS: i64 = 1_000_000_007;
        let (mut shorter, mut full, mut ragged) = (1, 1, 0);
        for _ in 1..n {
            (shorter, full, ragged) = (
                full,
                i64::from((full + shorter + ragged) as i32) % MODULUS,
                (ragged + 2 * shorter) % MODULUS,
            );
        }
        full as i32
    }
}
