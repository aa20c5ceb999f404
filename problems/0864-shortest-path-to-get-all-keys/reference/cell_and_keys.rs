//! Searches breadth first over a cell and a mask of keys. O(mn · 2ᵏ).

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
    pub fn shortest_path_all_keys(grid: Vec<String>) -> i32 {
        let grid: Vec<&[u8]> = grid.iter().map(String::as_bytes).collect();
        let (rows, columns, cells) = (grid.len(), grid[0].len(), grid.concat());
        let all = (1
            << cells
                .iter()
                .filter(|cell| cell.is_ascii_lowercase())
                .count())
            - 1;
        let start = cells.iter().position(|&cell| cell == b'@').unwrap();
        let mut seen = vec![vec![[false; 64]; columns]; rows];
        let mut queue = VecDeque::from([(start / columns, start % columns, 0usize, 0)]);
        while let Some((r, c, keys, steps)) = queue.pop_front() {
            if keys == all {
                return steps;
            }
            for (y, x) in sides(r, c, rows, columns) {
                let held = match grid[y][x] {
                    b'#' => continue,
                    lock @ b'A'..=b'F' if keys & (1 << (lock - b'A')) == 0 => continue,
                    key @ b'a'..=b'f' => keys | (1 << (key - b'a')),
                    _ => keys,
                };
                if !seen[y][x][held] {
                    seen[y][x][held] = true;
                    queue.push_back((y, x, held, steps + 1));
                }
            }
        }
        -1
    }
}
