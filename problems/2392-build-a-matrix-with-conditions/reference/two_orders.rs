//! Sort the rows and the columns topologically, apart. O(k² + e).

impl Solution {
    pub fn build_matrix(
        k: i32,
        row_conditions: Vec<Vec<i32>>,
        col_conditions: Vec<Vec<i32>>,
    ) -> Vec<Vec<i32>> {
        let [rows, cols] = [row_conditions, col_conditions].map(|it| Self::ordered(k, &it));
        if rows.len().min(cols.len()) < k as usize {
            return Vec::new();
        }
        let row_of = |number: &i32| {
            cols.iter()
                .map(|it| if it == number { *it } else { 0 })
                .collect()
        };
        rows.iter().map(row_of).collect()
    }

    /// A topological order. It is short if there is a cycle.
    fn ordered(k: i32, conditions: &[Vec<i32>]) -> Vec<i32> {
        let mut later = vec![Vec::new(); k as usize + 1];
        let mut in_degree = vec![0; k as usize + 1];
        for pair in conditions {
            later[pair[0] as usize].push(pair[1]);
            in_degree[pair[1] as usize] += 1;
        }
        let mut ready: Vec<i32> = (1..=k).filter(|&it| in_degree[it as usize] == 0).collect();
        let mut order = Vec::new();
        while let Some(number) = ready.pop() {
            order.push(number);
            for &other in &later[number as usize] {
                in_degree[other as usize] -= 1;
                if in_degree[other as usize] == 0 {
                    ready.push(other);
                }
            }
        }
        order
    }
}
