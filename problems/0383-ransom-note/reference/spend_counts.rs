//! Counts the magazine's letters, and spends them. O(m + n).

impl Solution {
    pub fn can_construct(ransom_note: String, magazine: String) -> bool {
        let mut stock = [0; 26];
        for letter in magazine.bytes() {
            stock[usize::from(letter - b'a')] += 1;
        }
        for letter in ransom_note.bytes() {
            stock[usize::from(letter - b'a')] -= 1;
        }
        // A negative count means that the note needs more copies than there are.
        stock.iter().all(|&left| left >= 0)
    }
}
