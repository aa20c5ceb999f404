//! A tree with a map of children at each node. O(m + n log n).

use std::collections::BTreeMap;

/// The whole system, and also each entry within it.
#[derive(Default)]
struct FileSystem {
    children: BTreeMap<String, FileSystem>,
    /// Only a file has any.
    content: String,
}

impl FileSystem {
    fn new() -> Self {
        Self::default()
    }

    /// The entry at this path, made if it is missing.
    fn walk(&mut self, path: &str) -> &mut Self {
        let names = path.split('/').filter(|name| !name.is_empty());
        names.fold(self, |node, name| {
            node.children.entry(name.to_owned()).or_default()
        })
    }

    fn ls(&mut self, path: String) -> Vec<String> {
        let node = self.walk(&path);
        if node.content.is_empty() {
            return node.children.keys().cloned().collect();
        }
        path.rsplit('/').take(1).map(String::from).collect()
    }

    fn mkdir(&mut self, path: String) {
        self.walk(&path);
    }

    fn add_content_to_file(&mut self, file_path: String, content: String) {
        self.walk(&file_path).content += &content;
    }

    fn read_content_from_file(&mut self, file_path: String) -> String {
        self.walk(&file_path).content.clone()
    }
}
