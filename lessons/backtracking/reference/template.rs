impl Solution {
    pub fn sums_to(total: i32) -> Vec<Vec<i32>> {
        fn explore(start: i32, left: i32, path: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
            if left == 0 {
                found.push(path.clone());
                return;
            }
            for number in start..=left {
                path.push(number); // Choose,
                explore(number + 1, left - number, path, found); // explore,
                path.pop(); // and undo.
            }
        }
        let mut found = Vec::new();
        explore(1, total, &mut Vec::new(), &mut found);
        found
    }
}
