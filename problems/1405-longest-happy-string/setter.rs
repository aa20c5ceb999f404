pub fn check((a, b, c): (i32, i32, i32), expected: String, actual: String) -> Result<(), String> {
    if actual.chars().any(|letter| !"abc".contains(letter)) {
        return Err("it has a letter other than a, b and c".into());
    }
    for (letter, most) in [("a", a), ("b", b), ("c", c)] {
        if actual.matches(letter).count() > most as usize {
            return Err(format!("it has more than {most} of `{letter}`"));
        }
        if actual.contains(&letter.repeat(3)) {
            return Err(format!("it has `{letter}` three times in a row"));
        }
    }
    if actual.len() < expected.len() {
        return Err(format!(
            "a string of {} letters is possible",
            expected.len()
        ));
    }
    Ok(())
}
