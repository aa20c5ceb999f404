//! Join each number to its prime factors. O(n·√m).

use std::collections::HashMap;

impl Solution {
    pub fn can_traverse_all_pairs(nums: Vec<i32>) -> bool {
        let mut parent: Vec<usize> = (0..nums.len()).collect();
        let mut groups = nums.len();
        let mut first = HashMap::new(); // The first index that had each prime.
        for (index, mut rest) in nums.into_iter().enumerate() {
            let mut prime = 2;
            while rest > 1 {
                if prime * prime > rest {
                    prime = rest; // What is left is a prime.
                }
                if rest % prime != 0 {
                    prime += 1;
                    continue;
                }
                rest /= prime;
                let other = *first.entry(prime).or_insert(index);
                let [a, b] = [index, other].map(|it| Self::find(&mut parent, it));
                groups -= usize::from(a != b);
                parent[a] = b;
            }
        }
        groups == 1
    }

    fn find(parent: &mut [usize], mut index: usize) -> usize {
        while parent[index] != index {
            parent[index] = parent[parent[index]];
            index = parent[index];
        }
        index
    }
}
