pub fn check(nums: Vec<i32>, _expected: i32, actual: i32) -> Result<(), String> {
    let at = actual as usize;
    let height = nums.get(at).ok_or(format!("there is no index {actual}"))?;
    let is_beaten = [at.wrapping_sub(1), at + 1]
        .into_iter()
        .any(|beside| nums.get(beside) > Some(height));
    if is_beaten {
        Err(format!("index {actual} has a larger neighbour"))
    } else {
        Ok(())
    }
}
