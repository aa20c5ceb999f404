//! Adds only brackets that leave the string completable.

fn extend(text: &mut String, unused: i32, open: i32, found: &mut Vec<String>) {
    if unused == 0 && open == 0 {
        found.push(text.clone());
    }
    if unused > 0 {
        text.push('(');
        extend(text, unused - 1, open + 1, found);
        text.pop();
    }
    if open > 0 {
        text.push(')');
        extend(text, unused, open - 1, found);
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
