//! verdict: wrong_answer
//! hint: search breadth first: trying up and left first does not make a memoised depth-first search right

const FAR: i32 = 1_000_000;

struct Search {
    grid: Vec<Vec<i32>>,
    on_path: Vec<Vec<bool>>,
    memo: Vec<Vec<Vec<i32>>>,
}

impl Search {
    fn steps(&mut self, r: usize, c: usize, left: i32) -> i32 {
        let (rows, columns) = (self.grid.len(), self.grid[0].len());
        if r >= rows || c >= columns || self.on_path[r][c] || left < self.grid[r][c] {
            return FAR;
        }
        if (r, c) == (rows - 1, columns - 1) {
            return 0;
        }
        if self.memo[r][c][left as usize] < 0 {
            self.on_path[r][c] = true;
            let (up, down, west, east) = (
                (r.wrapping_sub(1), c),
                (r + 1, c),
                (r, c.wrapping_sub(1)),
                (r, c + 1),
            );
            let after = left - self.grid[r][c];
            let best = [up, west, down, east]
                .map(|(y, x)| self.steps(y, x, after))
                .into_iter()
                .min()
                .unwrap();
            self.on_path[r][c] = false;
            self.memo[r][c][left as usize] = best + 1;
        }
        self.memo[r][c][left as usize]
    }
}

impl Solution {
    pub fn shortest_path(grid: Vec<Vec<i32>>, k: i32) -> i32 {
        let (rows, columns) = (grid.len(), grid[0].len());
        let k = k.min((rows + columns) as i32);
        let memo = vec![vec![vec![-1; k as usize + 1]; columns]; rows];
        let steps = Search {
            grid,
            on_path: vec![vec![false; columns]; rows],
            memo,
        }
        .steps(0, 0, k);
        if steps >= FAR { -1 } else { steps }
    }
}
