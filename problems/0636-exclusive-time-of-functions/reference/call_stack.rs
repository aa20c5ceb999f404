//! Charge each stretch to the top of the call stack. O(m).

impl Solution {
    pub fn exclusive_time(n: i32, logs: Vec<String>) -> Vec<i32> {
        let (mut spent, mut last) = (vec![0; n as usize], 0);
        let mut stack: Vec<usize> = Vec::new();
        for log in &logs {
            let parts: Vec<&str> = log.split(':').collect();
            // An end includes its own unit.
            let moment = parts[2].parse::<i32>().unwrap() + i32::from(parts[1] == "end");
            if let Some(&running) = stack.last() {
                spent[running] += moment - last;
            }
            if parts[1] == "start" {
                stack.push(parts[0].parse().unwrap());
            } else {
                stack.pop();
            }
            last = moment;
        }
        spent
    }
}
