//! Lets each left-mover fight the top of a stack. O(n).

impl Solution {
    pub fn asteroid_collision(asteroids: Vec<i32>) -> Vec<i32> {
        let mut survivors: Vec<i32> = Vec::new();
        for rock in asteroids {
            let mut is_alive = true;
            // Only a left-mover that follows a right-mover collides.
            while is_alive && rock < 0 {
                let Some(&top) = survivors.last().filter(|&&top| top > 0) else {
                    break;
                };
                if top <= -rock {
                    survivors.pop();
                }
                is_alive = top < -rock;
            }
            if is_alive {
                survivors.push(rock);
            }
        }
        survivors
    }
}
