//! Counts the columns in which all the strings agree. O(nm).

impl Solution {
    pub fn longest_common_prefix(strs: Vec<String>) -> String {
        let first = &strs[0];
        let all_agree = |&at: &usize| {
            strs.iter()
                .all(|other| other.get(at..=at) == first.get(at..=at))
        };
        first[..(0..first.len()).take_while(all_agree).count()].to_owned()
    }
}
