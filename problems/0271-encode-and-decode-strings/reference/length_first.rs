//! Puts each string's length in front of it. O(total length).

struct Codec;

impl Codec {
    fn new() -> Self {
        Self
    }

    fn encode(&self, strs: Vec<String>) -> String {
        strs.iter()
            .map(|text| format!("{}#{text}", text.len()))
            .collect()
    }

    fn decode(&self, s: String) -> Vec<String> {
        let mut strs = Vec::new();
        let mut rest = s.as_str();
        // Only digits lie before the next mark. The string after it is taken unread.
        while let Some((length, after)) = rest.split_once('#') {
            let (text, later) = after.split_at(length.parse().expect("a length comes first"));
            strs.push(text.to_owned());
            rest = later;
        }
        strs
    }
}
