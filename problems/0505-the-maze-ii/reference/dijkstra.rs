//! Always rolls on from the nearest stopping place. O(mn · max(m, n)).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn shortest_distance(maze: Vec<Vec<i32>>, start: Vec<i32>, destination: Vec<i32>) -> i32 {
        let is_empty = |r: i32, c: i32| {
            r >= 0 && c >= 0 && maze.get(r as usize).and_then(|row| row.get(c as usize)) == Some(&0)
        };
        let mut done = vec![vec![false; maze[0].len()]; maze.len()];
        let mut heap = BinaryHeap::from([Reverse((0, start[0], start[1]))]);
        while let Some(Reverse((distance, r, c))) = heap.pop() {
            if destination == [r, c] {
                return distance;
            }
            if std::mem::replace(&mut done[r as usize][c as usize], true) {
                continue;
            }
            for (down, right) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
                let (mut y, mut x, mut total) = (r, c, distance);
                while is_empty(y + down, x + right) {
                    (y, x, total) = (y + down, x + right, total + 1);
                }
                heap.push(Reverse((total, y, x)));
            }
        }
        -1
    }
}
