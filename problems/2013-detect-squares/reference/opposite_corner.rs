//! Tries each stored point as the corner opposite the query. O(n) a query.

use std::collections::HashMap;

struct DetectSquares {
    copies: HashMap<(i32, i32), i32>,
}

impl DetectSquares {
    fn new() -> Self {
        Self {
            copies: HashMap::new(),
        }
    }

    fn add(&mut self, point: Vec<i32>) {
        *self.copies.entry((point[0], point[1])).or_default() += 1;
    }

    fn count(&self, point: Vec<i32>) -> i32 {
        let (x, y) = (point[0], point[1]);
        let copies_at = |corner| self.copies.get(&corner).copied().unwrap_or(0);
        let mut squares = 0;
        for (&(far_x, far_y), copies) in &self.copies {
            if far_x != x && far_x.abs_diff(x) == far_y.abs_diff(y) {
                squares += copies * copies_at((x, far_y)) * copies_at((far_x, y));
            }
        }
        squares
    }
}
