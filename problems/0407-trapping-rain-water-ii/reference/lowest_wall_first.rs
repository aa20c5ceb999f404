//! Moves a wall inwards from the border, always at its lowest cell. O(mn log mn).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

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
    pub fn trap_rain_water(height_map: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (height_map.len(), height_map[0].len());
        let mut seen = vec![vec![false; columns]; rows];
        let mut wall = BinaryHeap::new();
        for r in 0..rows {
            for c in 0..columns {
                if r == 0 || c == 0 || r == rows - 1 || c == columns - 1 {
                    seen[r][c] = true;
                    wall.push(Reverse((height_map[r][c], r, c)));
                }
            }
        }
        let mut volume = 0;
        while let Some(Reverse((level, r, c))) = wall.pop() {
            for (y, x) in sides(r, c, rows, columns) {
                if !seen[y][x] {
                    seen[y][x] = true;
                    volume += (level - height_map[y][x]).max(0);
                    wall.push(Reverse((level.max(height_map[y][x]), y, x)));
                }
            }
        }
        volume
    }
}
