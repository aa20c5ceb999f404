//! verdict: wrong_answer
//! hint: the numbers start at 1

fn extend(chosen: &mut Vec<i32>, n: i32, needed: i32, found: &mut Vec<Vec<i32>>) {
    if needed == 0 {
        found.push(chosen.clone());
        return;
    }
    let first = chosen.last().map_or(0, |number| number + 1);
    for number in first..=n - needed {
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
