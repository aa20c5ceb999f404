//! Choose one valid part at a time. O(1).

impl Solution {
    pub fn restore_ip_addresses(s: String) -> Vec<String> {
        let mut found = Vec::new();
        Self::extend(&s, &mut Vec::new(), &mut found);
        found
    }

    fn extend<'s>(rest: &'s str, parts: &mut Vec<&'s str>, found: &mut Vec<String>) {
        if parts.len() == 4 {
            found.extend(rest.is_empty().then(|| parts.join(".")));
            return;
        }
        for size in 1..=rest.len().min(3) {
            let (part, after) = rest.split_at(size);
            // A byte holds exactly 0 to 255.
            if part.parse::<u8>().is_ok() && (size == 1 || !part.starts_with('0')) {
                parts.push(part);
                Self::extend(after, parts, found);
                parts.pop();
            }
        }
    }
}
