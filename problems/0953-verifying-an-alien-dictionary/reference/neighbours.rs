//! Compare each word with the next, by rank. O(n).

impl Solution {
    pub fn is_alien_sorted(words: Vec<String>, order: String) -> bool {
        let mut rank = [0; 128];
        for (place, letter) in order.bytes().enumerate() {
            rank[usize::from(letter)] = place;
        }
        let rank_of = |letter: u8| rank[usize::from(letter)];
        // Iterators compare by their first difference, and a prefix comes first.
        words.windows(2).all(|pair| {
            pair[0]
                .bytes()
                .map(rank_of)
                .le(pair[1].bytes().map(rank_of))
        })
    }
}
