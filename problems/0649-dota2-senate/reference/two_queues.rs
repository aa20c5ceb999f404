//! Lets the earlier of the two next senators silence the other. O(n).

use std::collections::VecDeque;

impl Solution {
    pub fn predict_party_victory(senate: String) -> String {
        let turns = |party| {
            senate
                .match_indices(party)
                .map(|(turn, _)| turn)
                .collect::<VecDeque<_>>()
        };
        let (mut radiant, mut dire) = (turns('R'), turns('D'));
        loop {
            match (radiant.pop_front(), dire.pop_front()) {
                (_, None) => return "Radiant".into(),
                (None, _) => return "Dire".into(),
                // The earlier senator silences the other, and acts again in the next round.
                (Some(r), Some(d)) if r < d => radiant.push_back(r + senate.len()),
                (_, Some(d)) => dire.push_back(d + senate.len()),
            }
        }
    }
}
