//! Chooses digits in increasing order. O(k · C(9, k)).

fn extend(chosen: &mut Vec<i32>, size: usize, needed: i32, found: &mut Vec<Vec<i32>>) {
    if chosen.len() == size {
        if needed == 0 {
            found.push(chosen.clone());
        }
        return;
    }
    let first = chosen.last().map_or(1, |digit| digit + 1);
    // A digit above the sum still needed can only overshoot.
    for digit in first..=needed.min(9) {
        chosen.push(digit);
        extend(chosen, size, needed - digit, found);
        chosen.pop();
    }
}

impl Solution {
    pub fn combination_sum3(k: i32, n: i32) -> Vec<Vec<i32>> {
        let mut found = Vec::new();
        extend(&mut Vec::new(), k as usize, n, &mut found);
        found
    }
}
