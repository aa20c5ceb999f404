//! Tries each distinct value once at each step.

fn search(sorted: &[i32], left: i32, chosen: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
    if left == 0 {
        found.push(chosen.clone());
    }
    for (index, &number) in sorted.iter().enumerate() {
        if number > left {
            break;
        }
        // A later copy of a value would only repeat the first copy's branch.
        if index == 0 || number != sorted[index - 1] {
            chosen.push(number);
            search(&sorted[index + 1..], left - number, chosen, found);
            chosen.pop();
        }
    }
}

impl Solution {
    pub fn combination_sum2(mut candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        candidates.sort_unstable();
        let mut found = Vec::new();
        search(&candidates, target, &mut Vec::new(), &mut found);
        found
    }
}
