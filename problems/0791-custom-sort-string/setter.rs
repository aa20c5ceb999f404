pub fn check((order, s): (String, String), _: String, actual: String) -> Result<(), String> {
    let same_count = |letter: char| s.matches(letter).count() == actual.matches(letter).count();
    if actual.len() != s.len() || !('a'..='z').all(same_count) {
        return Err("it does not have exactly the letters of `s`".into());
    }
    if !actual
        .chars()
        .filter_map(|letter| order.find(letter))
        .is_sorted()
    {
        return Err("its letters do not follow `order`".into());
    }
    Ok(())
}
