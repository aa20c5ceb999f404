pub fn check(s: String, expected: String, actual: String) -> Result<(), String> {
    if !s.contains(&actual) {
        return Err("the answer is not a substring of s".into());
    }
    if !actual.chars().eq(actual.chars().rev()) {
        return Err("the answer is not a palindrome".into());
    }
    if actual.len() < expected.len() {
        return Err(format!(
            "there is a palindrome of length {}",
            expected.len()
        ));
    }
    Ok(())
}
