use std::collections::HashMap;

/// `one_pair` says the same. This keeps the promise where a user's older problem.toml lacks it.
pub fn validate((nums, target): (Vec<i32>, i32)) -> Result<(), String> {
    let (mut passed, mut pairs) = (HashMap::<i32, usize>::new(), 0);
    for number in nums {
        pairs += passed.get(&(target - number)).copied().unwrap_or(0);
        *passed.entry(number).or_default() += 1;
    }
    if pairs == 1 {
        Ok(())
    } else {
        Err(format!(
            "exactly one pair must add up to the target, but {pairs} do"
        ))
    }
}
