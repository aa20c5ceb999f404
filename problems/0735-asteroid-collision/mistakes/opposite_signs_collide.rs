//! verdict: wrong_answer
//! hint: a left-mover followed by a right-mover never meet

impl Solution {
    pub fn asteroid_collision(asteroids: Vec<i32>) -> Vec<i32> {
        let mut survivors: Vec<i32> = Vec::new();
        for rock in asteroids {
            let mut is_alive = true;
            while is_alive {
                let Some(&top) = survivors.last().filter(|&&top| top * rock < 0) else {
                    break;
                };
                if top.abs() <= rock.abs() {
                    survivors.pop();
                }
                is_alive = top.abs() < rock.abs();
            }
            if is_alive {
                survivors.push(rock);
            }
        }
        survivors
    }
}
