//! One breadth-first search from all the zeros. O(mn).

use std::collections::VecDeque;

/// The cells that share a side with `(r, c)`.
fn sides(r: usize, c: usize, rows: usize, columns: usize) -> impl Iterator<Item = (usize, usize)> {
    [
        (r, c + 1),
        (r + 1, c),
        (r, c.wrapping_sub(1)),
        (r.wrapping_sub(1), c),
    ]
    .into_iter()
    .filter(move |&(y, x)| y < rows && x < columns)
}

impl Solution {
    pub fn update_matrix(mat: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (rows, columns) = (mat.len(), mat[0].len());
        let mut distance = vec![vec![-1; columns]; rows];
        let mut queue = VecDeque::new();
        for r in 0..rows {
            for c in 0..columns {
                if mat[r][c] == 0 {
                    distance[r][c] = 0;
                    queue.push_back((r, c));
                }
            }
        }
        while let Some((r, c)) = queue.pop_front() {
            for (y, x) in sides(r, c, rows, columns) {
                if distance[y][x] < 0 {
                    distance[y][x] = distance[r][c] + 1;
                    queue.push_back((y, x));
                }
            }
        }
        distance
    }
}
