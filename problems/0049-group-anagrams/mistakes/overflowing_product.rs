//! verdict: wrong_answer
//! hint: a product of primes overflows on long words, so it is not a safe key

use std::collections::BTreeMap;

impl Solution {
    pub fn group_anagrams(strs: Vec<String>) -> Vec<Vec<String>> {
        let mut groups: BTreeMap<_, Vec<String>> = BTreeMap::new();
        for word in strs {
            let mut counts = [0u8; 26];
            word.bytes()
                .for_each(|letter| counts[usize::from(letter - b'a')] += 1);
            groups
                .entry(
                    counts
                        .iter()
                        .zip([
                            2u64, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61,
                            67, 71, 73, 79, 83, 89, 97, 101,
                        ])
                        .fold(1u64, |product, (&count, prime)| {
                            product.wrapping_mul(prime.wrapping_pow(count.into()))
                        }),
                )
                .or_default()
                .push(word);
        }
        groups.into_values().collect()
    }
}
