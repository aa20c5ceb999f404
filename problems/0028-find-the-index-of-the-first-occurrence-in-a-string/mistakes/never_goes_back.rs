//! verdict: wrong_answer
//! hint: a match can begin inside a partial match that failed

impl Solution {
    pub fn str_str(haystack: String, needle: String) -> i32 {
        let needle = needle.as_bytes();
        let advance = |border: &[usize], mut matched: usize, letter: u8| {
            while matched > 0 && needle[matched] != letter {
                matched = border[0];
            }
            matched + usize::from(needle[matched] == letter)
        };
        let mut border = vec![0; needle.len()];
        for at in 1..needle.len() {
            border[at] = advance(&border, border[at - 1], needle[at]);
        }
        let mut matched = 0;
        for (at, letter) in haystack.bytes().enumerate() {
            matched = advance(&border, matched, letter);
            if matched == needle.len() {
                return (at + 1 - matched) as i32;
            }
        }
        -1
    }
}
