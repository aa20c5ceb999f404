//! Stacks the days that still wait for a warmer one. O(n).

impl Solution {
    pub fn daily_temperatures(temperatures: Vec<i32>) -> Vec<i32> {
        let mut waits = vec![0; temperatures.len()];
        // Indices of days with no warmer day yet. Their temperatures never rise.
        let mut waiting: Vec<usize> = Vec::new();
        for (today, &temperature) in temperatures.iter().enumerate() {
            while let Some(&day) = waiting.last() {
                if temperatures[day] >= temperature {
                    break;
                }
                waits[day] = (today - day) as i32;
                waiting.pop();
            }
            waiting.push(today);
        }
        waits
    }
}
