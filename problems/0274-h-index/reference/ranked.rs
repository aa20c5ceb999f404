//! Rank the papers. O(n log n).

impl Solution {
    pub fn h_index(mut citations: Vec<i32>) -> i32 {
        citations.sort_unstable_by(|a, b| b.cmp(a));
        let mut h = 0;
        // Index h holds the paper of rank h + 1, which needs more than h citations.
        while h < citations.len() && citations[h] as usize > h {
            h += 1;
        }
        h as i32
    }
}
