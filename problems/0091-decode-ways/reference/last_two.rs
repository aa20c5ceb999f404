//! Counts the readings of each prefix from the previous two. O(n).

impl Solution {
    pub fn num_decodings(s: String) -> i32 {
        // A prefix's count can pass 64 bits before a stray zero wipes it out.
        let (mut shorter, mut ways) = (0_u128, 1_u128);
        let mut previous = 0;
        for digit in s.bytes().map(|byte| byte - b'0') {
            let alone = if digit == 0 { 0 } else { ways };
            let paired = if (10..=26).contains(&(previous * 10 + digit)) {
                shorter
            } else {
                0
            };
            (shorter, ways, previous) = (ways, alone + paired, digit);
        }
        i32::try_from(ways).expect("the answer fits")
    }
}
