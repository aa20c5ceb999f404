//! Counts the decodings of each prefix from the two shorter prefixes. O(n).

impl Solution {
    pub fn num_decodings(s: String) -> i32 {
        // Before each digit, ways counts the prefix so far, and shorter the prefix one digit shorter.
        // They are wide because a count may grow huge before a stray zero wipes it out.
        let (mut shorter, mut ways) = (0_u128, 1_u128);
        for (i, digit) in s.char_indices() {
            let alone = if digit != '0' { ways } else { 0 };
            let is_code = i > 0 && ("10"..="26").contains(&&s[i - 1..=i]);
            let paired = if is_code { shorter } else { 0 };
            (shorter, ways) = (ways, alone + paired);
        }
        ways as i32
    }
}
