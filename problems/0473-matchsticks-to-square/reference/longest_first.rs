//! Place the longest sticks first, and skip equal sides. O(4^n).

impl Solution {
    pub fn makesquare(mut matchsticks: Vec<i32>) -> bool {
        let total: i32 = matchsticks.iter().sum();
        matchsticks.sort_unstable_by(|a, b| b.cmp(a)); // Long sticks fail soonest.
        total % 4 == 0 && Self::place(&matchsticks, &mut [0; 4], total / 4)
    }

    fn place(sticks: &[i32], sides: &mut [i32], length: i32) -> bool {
        let [stick, rest @ ..] = sticks else {
            return true;
        };
        for side in 0..sides.len() {
            if sides[side] + stick > length || sides[..side].contains(&sides[side]) {
                continue; // It is too long, or an equal side has been tried.
            }
            sides[side] += stick;
            if Self::place(rest, sides, length) {
                return true;
            }
            sides[side] -= stick;
        }
        false
    }
}
