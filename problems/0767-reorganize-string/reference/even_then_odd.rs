//! Fill the even places, commonest letter first, and then the odd. O(n).

impl Solution {
    pub fn reorganize_string(s: String) -> String {
        let mut counts = [0; 26];
        for letter in s.bytes() {
            counts[usize::from(letter - b'a')] += 1;
        }
        let mut groups: Vec<(usize, char)> = counts.into_iter().zip('a'..='z').collect();
        groups.sort_unstable_by(|a, b| b.cmp(a));
        if groups[0].0 > s.len().div_ceil(2) {
            return String::new();
        }
        let (mut result, mut place) = (vec![' '; s.len()], 0);
        for (count, letter) in groups {
            for _ in 0..count {
                if place >= s.len() {
                    place = 1; // The even places are full.
                }
                result[place] = letter;
                place += 2;
            }
        }
        result.into_iter().collect()
    }
}
