//! Adds only brackets that leave the string completable.

// `unused` openers may still be written, and `unclosed` ones wait for a closer.
fn extend(text: &mut String, unused: i32, unclosed: i32, found: &mut Vec<String>) {
    if unused == 0 && unclosed == 0 {
        found.push(text.clone());
    }
    if unused > 0 {
        text.push('(');
        extend(text, unused - 1, unclosed + 1, found);
        text.pop();
    }
    if unclosed > 0 {
        text.push(')');
        extend(text, unused, unclosed - 1, found);
        text.pop();
    }
}

impl Solution {
    pub fn generate_parenthesis(n: i32) -> Vec<String> {
        let mut found = Vec::new();
        extend(&mut String::new(), n, 0, &mut found);
        found
    }
}
