impl Solution {
    pub fn longest_shared(a: String, b: String) -> i32 {
        let (a, b) = (a.as_bytes(), b.as_bytes());
        // run[i][j] is the length of the longest substring that ends both a[..i] and b[..j].
        let mut run = vec![vec![0; b.len() + 1]; a.len() + 1];
        let mut best = 0;
        for i in 1..=a.len() {
            for j in 1..=b.len() {
                if a[i - 1] == b[j - 1] {
                    run[i][j] = run[i - 1][j - 1] + 1;
                    best = best.max(run[i][j]);
                }
            }
        }
        best
    }
}
