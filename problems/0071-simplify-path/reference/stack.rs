//! Keeps the directories on the way as a stack. O(n).

impl Solution {
    pub fn simplify_path(path: String) -> String {
        let mut names = Vec::new();
        for part in path.split('/') {
            match part {
                "" | "." => {}
                ".." => {
                    // The root is its own parent, and pop leaves an empty vector alone.
                    names.pop();
                }
                name => names.push(name),
            }
        }
        format!("/{}", names.join("/"))
    }
}
