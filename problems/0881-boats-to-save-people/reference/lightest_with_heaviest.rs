//! Pair the heaviest with the lightest. O(n log n).

impl Solution {
    pub fn num_rescue_boats(mut people: Vec<i32>, limit: i32) -> i32 {
        people.sort_unstable();
        let (mut light, mut heavy, mut boats) = (0, people.len(), 0);
        while light < heavy {
            heavy -= 1; // The heaviest leaves on every turn.
            if people[light] + people[heavy] <= limit {
                light += 1;
            }
            boats += 1;
        }
        boats
    }
}
