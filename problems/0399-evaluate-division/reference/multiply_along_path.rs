//! Multiply the ratios along a path. O(q·(V + E)).

use std::collections::{HashMap, HashSet};

fn divide(edges: &HashMap<&str, Vec<(&str, f64)>>, top: &str, bottom: &str) -> f64 {
    if !edges.contains_key(top) {
        return -1.0;
    }
    let (mut seen, mut stack) = (HashSet::from([top]), vec![(top, 1.0)]);
    // Each ratio is top / name.
    while let Some((name, ratio)) = stack.pop() {
        if name == bottom {
            return ratio;
        }
        for &(other, weight) in &edges[name] {
            if seen.insert(other) {
                stack.push((other, ratio * weight));
            }
        }
    }
    -1.0
}

impl Solution {
    pub fn calc_equation(
        equations: Vec<Vec<String>>,
        values: Vec<f64>,
        queries: Vec<Vec<String>>,
    ) -> Vec<f64> {
        let mut edges: HashMap<&str, Vec<(&str, f64)>> = HashMap::new();
        for (pair, value) in equations.iter().zip(values) {
            let (top, bottom) = (pair[0].as_str(), pair[1].as_str());
            edges.entry(top).or_default().push((bottom, value));
            edges.entry(bottom).or_default().push((top, 1.0 / value));
        }
        queries
            .iter()
            .map(|query| divide(&edges, &query[0], &query[1]))
            .collect()
    }
}
