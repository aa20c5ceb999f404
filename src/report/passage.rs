//! A passage as a terminal shows it.

use colored::{ColoredString, Colorize};

use super::{draw, indent};
pub use floodmark_engine::wording::passage::{Block, Passage, Span, Tone};
use floodmark_model::drawing::Shape;

/// A span in a terminal's colours.
pub trait Coloured {
    fn coloured(&self) -> ColoredString;
    fn bold(&self) -> String;
}

impl Coloured for Span {
    fn coloured(&self) -> ColoredString {
        let text = self.text.as_str();
        match self.tone {
            Tone::Plain => text.normal(),
            Tone::Quiet => text.dimmed(),
            Tone::Strong => text.bold(),
            Tone::Good => text.green(),
            Tone::Bad => text.red(),
            Tone::Warning => text.yellow(),
            Tone::Missed => text.green().bold().underline(),
            Tone::Wrong => text.red().bold().underline(),
        }
    }

    fn bold(&self) -> String {
        match self.tone {
            Tone::Quiet => self.coloured().to_string(),
            _ => self.coloured().bold().to_string(),
        }
    }
}

/// A passage as text.
pub trait Terminal {
    fn terminal(&self) -> String;
    /// As a terminal without colours shows it.
    fn plain(&self) -> String;
}

impl Terminal for Passage {
    fn terminal(&self) -> String {
        self.blocks.iter().map(terminal_block).collect()
    }

    fn plain(&self) -> String {
        console::strip_ansi_codes(&self.terminal()).into_owned()
    }
}

/// `text` after `label`, with its later lines under its first.
pub fn labelled(label: &str, text: &str) -> String {
    let label = format!("{label:<7}").dimmed();
    format!("{label} {}\n", indent(text, 8).trim())
}

fn terminal_block(block: &Block) -> String {
    match block {
        Block::Line(spans) => {
            let spans = spans.iter().map(|span| span.coloured().to_string());
            spans.collect::<String>() + "\n"
        }
        Block::Labelled(label, span) => labelled(label, &span.coloured().to_string()),
        Block::Figure {
            name,
            literal,
            drawing,
        } => {
            let picture = draw::render(drawing);
            let is_a_list = matches!(drawing.shape, Shape::List { .. });
            match literal {
                _ if is_a_list && picture.lines().count() == 1 => format!("{name} = {picture}"),
                Some(literal) => format!("{name} = {literal}\n{}", indent(&picture, 2)),
                None => format!("{name}\n{}", indent(&picture, 2)),
            }
        }
    }
}
