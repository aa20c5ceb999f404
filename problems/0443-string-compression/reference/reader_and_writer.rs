//! Writes each run's code over what has been read. O(n).

impl Solution {
    pub fn compress(chars: &mut Vec<char>) -> i32 {
        let (mut read, mut written) = (0, 0);
        while read < chars.len() {
            let symbol = chars[read];
            let count = chars[read..]
                .iter()
                .take_while(|&&next| next == symbol)
                .count();
            read += count;
            chars[written] = symbol;
            written += 1;
            if count > 1 {
                for digit in count.to_string().chars() {
                    chars[written] = digit;
                    written += 1;
                }
            }
        }
        written as i32
    }
}
