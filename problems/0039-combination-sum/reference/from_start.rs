//! Builds each combination in one order only: that of the candidates.

fn extend(candidates: &[i32], left: i32, chosen: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
    if left == 0 {
        found.push(chosen.clone());
        return;
    }
    for (index, &number) in candidates.iter().enumerate() {
        if number <= left {
            chosen.push(number);
            // Starting from the same index lets this candidate be used again.
            extend(&candidates[index..], left - number, chosen, found);
            chosen.pop();
        }
    }
}

impl Solution {
    pub fn combination_sum(candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        let mut found = Vec::new();
        extend(&candidates, target, &mut Vec::new(), &mut found);
        found
    }
}
