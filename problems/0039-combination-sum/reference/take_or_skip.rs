//! Either takes the first candidate again, or drops it for good.

fn search(candidates: &[i32], left: i32, chosen: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
    if left == 0 {
        found.push(chosen.clone());
        return;
    }
    let Some((&first, rest)) = candidates.split_first() else {
        return;
    };
    if first <= left {
        chosen.push(first);
        search(candidates, left - first, chosen, found);
        chosen.pop();
    }
    search(rest, left, chosen, found);
}

impl Solution {
    pub fn combination_sum(candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        let mut found = Vec::new();
        search(&candidates, target, &mut Vec::new(), &mut found);
        found
    }
}
