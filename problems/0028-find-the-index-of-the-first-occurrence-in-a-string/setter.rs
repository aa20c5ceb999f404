use floodmark::setter::Rng;

/// Pieces that each begin like `word`, so that many matches start and few finish.
fn prefixes_of(rng: &mut Rng, word: &str, length: usize) -> String {
    let mut text = String::new();
    while text.len() < length {
        text += &word[..1 + rng.below(word.len())];
    }
    text.truncate(length);
    text
}

/// A needle that overlaps itself, among its own beginnings and endings.
pub fn shape_false_starts(rng: &mut Rng, size: usize) -> (String, String) {
    let size = size.clamp(6, 10_000);
    let root = rng.pick(&["ab", "aab", "aaab", "aba", "abac", "aabaa"]);
    let length = 2 + rng.below(size / 2);
    let needle = prefixes_of(rng, root, length) + rng.pick(&["a", "b", "c"]);
    let length = rng.below(size - needle.len() + 1);
    let lost = rng.pick(&[0, 0, 1, 2]);
    (prefixes_of(rng, &needle, length) + &needle[lost..], needle)
}

/// At every start, all of the needle matches but one letter near its end.
pub fn shape_late_mismatch(rng: &mut Rng, size: usize) -> (String, String) {
    let length = size.clamp(6, 10_000);
    let needle = "a".repeat(length / 4) + "b" + &"a".repeat(rng.below(3));
    ("a".repeat(length - 1) + rng.pick(&["a", "b"]), needle)
}
