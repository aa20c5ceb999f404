//! Shortens the first string until every other begins with it. O(nm).

impl Solution {
    pub fn longest_common_prefix(strs: Vec<String>) -> String {
        let mut prefix = strs[0].as_str();
        for other in &strs {
            if !other.starts_with(prefix) {
                let pairs = prefix.bytes().zip(other.bytes());
                prefix = &prefix[..pairs.take_while(|(a, b)| a == b).count()];
            }
        }
        prefix.to_owned()
    }
}
