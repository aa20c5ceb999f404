//! Count the reached indices from which a jump lands here. O(n).

impl Solution {
    pub fn can_reach(s: String, min_jump: i32, max_jump: i32) -> bool {
        let (least, most) = (min_jump as usize, max_jump as usize);
        let mut reached = vec![true];
        let mut sources = 0; // The reached indices from i - most to i - least.
        for (i, digit) in s.bytes().enumerate().skip(1) {
            sources += i32::from(i >= least && reached[i - least]);
            sources -= i32::from(i > most && reached[i - most - 1]);
            reached.push(digit == b'0' && sources > 0);
        }
        reached[s.len() - 1]
    }
}
