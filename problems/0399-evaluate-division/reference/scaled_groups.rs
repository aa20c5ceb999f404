//! Gives every variable a size relative to the first of its group. O(e + q).

use std::collections::{BTreeMap, HashMap};

impl Solution {
    pub fn calc_equation(
        equations: Vec<Vec<String>>,
        values: Vec<f64>,
        queries: Vec<Vec<String>>,
    ) -> Vec<f64> {
        let mut related: BTreeMap<&String, Vec<(&String, f64)>> = BTreeMap::new();
        for (pair, value) in equations.iter().zip(values) {
            related
                .entry(&pair[0])
                .or_default()
                .push((&pair[1], 1.0 / value));
            related.entry(&pair[1]).or_default().push((&pair[0], value));
        }
        let mut sizes = HashMap::new();
        for &group in related.keys() {
            let mut waiting = vec![(group, 1.0)];
            while let Some((name, size)) = waiting.pop() {
                if sizes.contains_key(name) {
                    continue;
                }
                sizes.insert(name, (group, size));
                waiting.extend(
                    related[name]
                        .iter()
                        .map(|&(other, factor)| (other, size * factor)),
                );
            }
        }
        let answer = |pair: &Vec<String>| match (sizes.get(&pair[0]), sizes.get(&pair[1])) {
            (Some((group, top)), Some((other, bottom))) if group == other => top / bottom,
            _ => -1.0,
        };
        queries.iter().map(answer).collect()
    }
}
