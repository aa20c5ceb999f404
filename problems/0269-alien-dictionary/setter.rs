use floodmark::setter::Rng;

fn ranks(word: &str, alphabet: &str) -> Vec<Option<usize>> {
    word.chars().map(|letter| alphabet.find(letter)).collect()
}

pub fn check(words: Vec<String>, expected: String, actual: String) -> Result<(), String> {
    if expected.is_empty() != actual.is_empty() {
        let how_many = if expected.is_empty() { "no" } else { "an" };
        return Err(format!(
            "there is {how_many} alphabet that sorts these words"
        ));
    }
    if actual.len() != expected.len() || !expected.chars().all(|letter| actual.contains(letter)) {
        return Err("the answer must have each letter of the words once, and no others".into());
    }
    match words
        .windows(2)
        .find(|pair| ranks(&pair[0], &actual) > ranks(&pair[1], &actual))
    {
        Some(pair) => Err(format!(
            "this alphabet puts {:?} before {:?}",
            pair[1], pair[0]
        )),
        None => Ok(()),
    }
}

/// Words with shared beginnings, sorted by a random alphabet, sometimes with two neighbours swapped.
pub fn shape_dictionary(rng: &mut Rng, size: usize) -> Vec<String> {
    let mut letters: Vec<char> = ('a'..='z').collect();
    rng.shuffle(&mut letters);
    letters.truncate(2 + rng.below(size.min(25)));
    let mut words = vec![String::from(letters[0])];
    for _ in 1..size.clamp(2, 100) {
        let mut word = rng.pick(&words);
        word.truncate(rng.below(word.len() + 1).min(97));
        word.extend((0..=rng.below(3)).map(|_| rng.pick(&letters)));
        words.push(word);
    }
    let alphabet = String::from_iter(letters);
    words.sort_by_key(|word| ranks(word, &alphabet));
    if rng.chance(35) {
        let at = rng.below(words.len() - 1);
        words.swap(at, at + 1);
    }
    words
}
