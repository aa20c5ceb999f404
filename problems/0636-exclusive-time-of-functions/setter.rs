use floodmark::setter::Rng;

pub fn validate((n, logs): (i32, Vec<String>)) -> Result<(), String> {
    let (mut stack, mut last) = (Vec::new(), -1);
    for log in &logs {
        let number = |text: &str| text.parse::<i32>().ok().filter(|it| it.to_string() == text);
        let parts: Vec<&str> = log.split(':').collect();
        let [function, kind, time] = parts[..] else {
            return Err(format!("{log} does not have three parts"));
        };
        let function = number(function).filter(|it| (0..n).contains(it));
        let time = number(time).filter(|it| (0..=1_000_000_000).contains(it));
        let (Some(function), Some(time)) = (function, time) else {
            return Err(format!("{log} has a number that is out of range"));
        };
        // In half units, so that an end follows a start at the same time.
        let moment = 2 * time + i32::from(kind == "end");
        match kind {
            _ if moment <= last => return Err(format!("{log} is out of order")),
            "start" => stack.push(function),
            "end" if stack.pop() == Some(function) => {}
            _ => return Err(format!("{log} does not end the call that is running")),
        }
        last = moment;
    }
    if stack.is_empty() {
        Ok(())
    } else {
        Err("a call never ends".into())
    }
}

/// Calls that nest at random, with idle time between some of the outermost.
pub fn shape_nested_calls(rng: &mut Rng, size: usize) -> (i32, Vec<String>) {
    let (n, longest) = (
        rng.pick(&[1, 2, 3, 5, 100]),
        rng.pick(&[1, 3, 3, 1_900_000]),
    );
    let (mut starts, eagerness) = ((size / 8).clamp(1, 250), rng.pick(&[30, 50, 95]));
    let (mut logs, mut stack, mut moment) = (Vec::new(), Vec::new(), -1);
    while starts > 0 || !stack.is_empty() {
        moment += 2 * rng.between(0, longest) + 1;
        if starts > 0 && (stack.is_empty() || rng.chance(eagerness)) {
            moment += moment % 2;
            stack.push(rng.between(0, n - 1));
            logs.push(format!("{}:start:{}", stack[stack.len() - 1], moment / 2));
            starts -= 1;
        } else if let Some(function) = stack.pop() {
            moment |= 1;
            logs.push(format!("{function}:end:{}", moment / 2));
        }
    }
    (n, logs)
}
