//! Chooses each line's words, then divides its spaces among the gaps.

impl Solution {
    pub fn full_justify(words: Vec<String>, max_width: i32) -> Vec<String> {
        let width = max_width as usize;
        let (mut lines, mut rest) = (Vec::new(), &words[..]);
        while !rest.is_empty() {
            let (mut count, mut letters) = (0, 0);
            while count < rest.len() && letters + rest[count].len() + count <= width {
                letters += rest[count].len();
                count += 1;
            }
            let gaps = count - 1;
            let spaces = if count == rest.len() {
                gaps
            } else {
                width - letters
            };
            let mut line = rest[0].clone();
            for (gap, word) in rest[1..count].iter().enumerate() {
                line += &" ".repeat(spaces / gaps + usize::from(gap < spaces % gaps));
                line += word;
            }
            lines.push(format!("{line:width$}"));
            rest = &rest[count..];
        }
        lines
    }
}
