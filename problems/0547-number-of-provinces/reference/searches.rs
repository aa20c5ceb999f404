//! Counts the searches that it takes to visit every city. O(n²).

impl Solution {
    pub fn find_circle_num(is_connected: Vec<Vec<i32>>) -> i32 {
        let n = is_connected.len();
        let (mut seen, mut provinces) = (vec![false; n], 0);
        for first in 0..n {
            if seen[first] {
                continue;
            }
            provinces += 1;
            let mut waiting = vec![first];
            while let Some(city) = waiting.pop() {
                for other in 0..n {
                    if is_connected[city][other] == 1 && !seen[other] {
                        seen[other] = true;
                        waiting.push(other);
                    }
                }
            }
        }
        provinces
    }
}
