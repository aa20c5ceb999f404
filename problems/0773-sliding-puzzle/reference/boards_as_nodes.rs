//! Searches breadth first over the arrangements. O(6!).

use std::collections::{HashSet, VecDeque};

const NEIGHBOURS: [&[usize]; 6] = [&[1, 3], &[0, 2, 4], &[1, 5], &[0, 4], &[1, 3, 5], &[2, 4]];

impl Solution {
    pub fn sliding_puzzle(board: Vec<Vec<i32>>) -> i32 {
        let mut seen = HashSet::from([board.concat()]);
        let mut queue = VecDeque::from([(board.concat(), 0)]);
        while let Some((tiles, moves)) = queue.pop_front() {
            if tiles == [1, 2, 3, 4, 5, 0] {
                return moves;
            }
            let gap = tiles.iter().position(|&tile| tile == 0).unwrap();
            for &from in NEIGHBOURS[gap] {
                let mut next = tiles.clone();
                next.swap(gap, from);
                if seen.insert(next.clone()) {
                    queue.push_back((next, moves + 1));
                }
            }
        }
        -1
    }
}
