//! Try every mutation, nearest genes first. O(n·k²).

use std::collections::{HashSet, VecDeque};

impl Solution {
    pub fn min_mutation(start_gene: String, end_gene: String, bank: Vec<String>) -> i32 {
        let mut unused: HashSet<Vec<u8>> = bank.into_iter().map(String::into_bytes).collect();
        let mut queue = VecDeque::from([(start_gene.into_bytes(), 0)]);
        while let Some((gene, mutations)) = queue.pop_front() {
            if gene == end_gene.as_bytes() {
                return mutations;
            }
            for i in 0..gene.len() {
                let mut mutant = gene.clone();
                for &letter in b"ACGT" {
                    mutant[i] = letter;
                    // Remove it now, so that it is queued only once.
                    if unused.remove(&mutant) {
                        queue.push_back((mutant.clone(), mutations + 1));
                    }
                }
            }
        }
        -1
    }
}
