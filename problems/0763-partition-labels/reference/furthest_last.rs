//! Cuts wherever no letter seen so far occurs again. O(n).

impl Solution {
    pub fn partition_labels(s: String) -> Vec<i32> {
        let mut last = [0; 128];
        for (at, letter) in s.bytes().enumerate() {
            last[letter as usize] = at;
        }
        let (mut start, mut end) = (0, 0);
        let mut lengths = Vec::new();
        for (at, letter) in s.bytes().enumerate() {
            end = end.max(last[letter as usize]);
            if at == end {
                lengths.push((end + 1 - start) as i32);
                start = end + 1;
            }
        }
        lengths
    }
}
