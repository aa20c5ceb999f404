//! Join the accounts that share an email. O(n log n).

use std::collections::BTreeMap;

impl Solution {
    pub fn accounts_merge(accounts: Vec<Vec<String>>) -> Vec<Vec<String>> {
        let mut parent: Vec<usize> = (0..accounts.len()).collect();
        let mut owner = BTreeMap::new(); // The first account with each email, in sorted order.
        for (index, account) in accounts.iter().enumerate() {
            for email in &account[1..] {
                let first = *owner.entry(email).or_insert(index);
                let root = Self::find(&mut parent, index);
                parent[root] = Self::find(&mut parent, first);
            }
        }
        let mut groups: Vec<Vec<String>> = accounts.iter().map(|it| it[..1].to_vec()).collect();
        for (email, index) in owner {
            groups[Self::find(&mut parent, index)].push(email.clone());
        }
        groups.retain(|group| group.len() > 1);
        groups
    }

    fn find(parent: &mut [usize], index: usize) -> usize {
        if parent[index] != index {
            parent[index] = Self::find(parent, parent[index]);
        }
        parent[index]
    }
}
