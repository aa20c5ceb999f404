//! Splits pasted text into cases: a lone input, examples copied with their labels, or leetgo's `testcases.txt`.

use crate::text::is_blank;

/// Each part has empty lines in front, so that an error in it names the line of the whole text.
#[derive(Debug, Default, PartialEq)]
pub struct Block {
    pub input: String,
    pub output: Option<String>,
}

/// What follows a label such as `output:` at the start of a line.
fn after<'a>(line: &'a str, label: &str) -> Option<&'a str> {
    let line = line.trim_matches(is_blank);
    let rest = line
        .get(..label.len())
        .filter(|start| start.eq_ignore_ascii_case(label))
        .map(|_| line[label.len()..].trim_start_matches(is_blank))?;
    rest.strip_prefix(':').or(rest.is_empty().then_some(rest))
}

pub fn blocks(text: &str) -> Vec<Block> {
    let (mut blocks, mut in_prose) = (Vec::<Block>::new(), false);
    for (number, line) in text.lines().enumerate() {
        let opened = |rest: &str| format!("{}{rest}\n", "\n".repeat(number));
        let is_prose = line.starts_with("target_case")
            || after(line, "explanation").is_some()
            || line.trim_start().starts_with("Example ");
        match (
            after(line, "input"),
            after(line, "output"),
            blocks.last_mut(),
        ) {
            (Some(rest), ..) => {
                (in_prose, ()) = (
                    false,
                    blocks.push(Block {
                        input: opened(rest),
                        output: None,
                    }),
                )
            }
            (_, Some(rest), Some(block)) => (in_prose, block.output) = (false, Some(opened(rest))),
            _ if is_prose || in_prose => in_prose = true,
            (.., Some(block)) => {
                *block.output.as_mut().unwrap_or(&mut block.input) += &format!("{line}\n")
            }
            _ if line.chars().all(is_blank) => {}
            _ => blocks.push(Block {
                input: opened(line),
                output: None,
            }),
        }
    }
    blocks.iter_mut().for_each(|block| {
        block.output = block
            .output
            .take()
            .filter(|output| !output.chars().all(is_blank))
    });
    if blocks.is_empty() {
        vec![Block::default()]
    } else {
        blocks
    }
}

#[cfg(test)]
#[test]
fn leetgo_blocks_keep_their_lines() {
    let found = blocks("input:\n[1]\n2\noutput:\n3\n\nInput:\n[4]\n5\noutput:\n");
    let block = |input: &str, output: Option<&str>| Block {
        input: input.into(),
        output: output.map(Into::into),
    };
    assert_eq!(
        found,
        [
            block("\n[1]\n2\n", Some("\n\n\n\n3\n\n")),
            block("\n\n\n\n\n\n\n[4]\n5\n", None)
        ]
    );
}
