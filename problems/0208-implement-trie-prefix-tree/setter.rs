use floodmark::setter::Rng;

/// A few words of up to the greatest length, which are all prefixes of one, or differ from one in the last letter.
pub fn shape_long_words(rng: &mut Rng, size: usize) -> (Vec<String>, Vec<Vec<String>>) {
    let length = size.clamp(2, 2000);
    let whole: String = (0..length).map(|_| rng.pick(&['a', 'b', 'z'])).collect();
    let (mut calls, mut arguments) = (vec!["Trie".to_owned()], vec![vec![]]);
    for _ in 0..length.min(24) {
        let mut word = whole[..rng.pick(&[length, length, length - 1, length / 2])].to_owned();
        if rng.chance(25) {
            word.pop();
            word.push('c');
        }
        calls.push(rng.pick(&["insert", "search", "startsWith"]).to_owned());
        arguments.push(vec![word]);
    }
    (calls, arguments)
}
