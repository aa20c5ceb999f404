//! Chooses numbers in increasing order, leaving room for the rest. O(k · C(n, k)).

fn extend(chosen: &mut Vec<i32>, n: i32, needed: i32, found: &mut Vec<Vec<i32>>) {
    if needed == 0 {
        found.push(chosen.clone());
        return;
    }
    let first = chosen.last().map_or(1, |number| number + 1);
    // A number above n - needed + 1 would leave too few after it.
    for number in first..=n - needed + 1 {
        chosen.push(number);
        extend(chosen, n, needed - 1, found);
        chosen.pop();
    }
}

impl Solution {
    pub fn combine(n: i32, k: i32) -> Vec<Vec<i32>> {
        let mut found = Vec::new();
        extend(&mut Vec::new(), n, k, &mut found);
        found
    }
}
