//! Records each airport when it runs out of tickets, and reverses. O(E log E).

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

impl Solution {
    pub fn find_itinerary(tickets: Vec<Vec<String>>) -> Vec<String> {
        let mut departures: HashMap<&str, BinaryHeap<Reverse<&str>>> = HashMap::new();
        for ticket in &tickets {
            departures
                .entry(&ticket[0])
                .or_default()
                .push(Reverse(&ticket[1]));
        }
        let mut trip = Vec::new();
        let mut stack = vec!["JFK"];
        while let Some(&airport) = stack.last() {
            match departures.get_mut(airport).and_then(BinaryHeap::pop) {
                Some(Reverse(next)) => stack.push(next),
                None => trip.extend(stack.pop().map(str::to_owned)),
            }
        }
        trip.reverse();
        trip
    }
}
