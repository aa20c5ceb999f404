use std::collections::VecDeque;

impl Solution {
    pub fn minimum_seconds(land: Vec<Vec<String>>) -> i32 {
        let (rows, columns, never) = (land.len(), land[0].len(), 1000000);
        let mut flooded = vec![vec![never; columns]; rows];
        let (mut water, mut walker) = (VecDeque::new(), VecDeque::new());
        for (r, row) in land.iter().enumerate() {
            for (c, cell) in row.iter().enumerate() {
                if cell == "*" {
                    flooded[r][c] = 0;
                    water.push_back((r, c));
                } else if cell == "S" {
                    walker.push_back((r, c, 0));
                }
            }
        }
        let around = |r: usize, c: usize| {
            [(r + 1, c), (r, c + 1), (r.wrapping_sub(1), c), (r, c.wrapping_sub(1))]
                .into_iter()
                .filter(|&(r, c)| r < rows && c < columns)
        };
        while let Some((r, c)) = water.pop_front() {
            for (y, x) in around(r, c) {
                if flooded[y][x] == never && land[y][x] != "X" && land[y][x] != "D" {
                    flooded[y][x] = flooded[r][c] + 1;
                    water.push_back((y, x));
                }
            }
        }
        while let Some((r, c, time)) = walker.pop_front() {
            for (y, x) in around(r, c) {
                if land[y][x] == "D" {
                    return time + 1;
                }
                if land[y][x] == "." && time + 1 < flooded[y][x] {
                    flooded[y][x] = 0;
                    walker.push_back((y, x, time + 1));
                }
            }
        }
        -1
    }
}
