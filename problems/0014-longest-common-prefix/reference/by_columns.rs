//! Compare one column at a time. O(n·k).

impl Solution {
    pub fn longest_common_prefix(strs: Vec<String>) -> String {
        let first = &strs[0];
        for (column, letter) in first.bytes().enumerate() {
            for other in &strs {
                if other.as_bytes().get(column) != Some(&letter) {
                    return first[..column].to_owned();
                }
            }
        }
        first.clone()
    }
}
