//! verdict: wrong_answer
//! hint: an L can leave its extra cell in either row

impl Solution {
    pub fn num_tilings(n: i32) -> i32 {
        const MODULUS: i64 = 1_000_000_007;
        let (mut shorter, mut full, mut ragged) = (1, 1, 0);
        for _ in 1..n {
            (shorter, full, ragged) = (
                full,
                (full + shorter + ragged) % MODULUS,
                (ragged + shorter) % MODULUS,
            );
        }
        full as i32
    }
}
