//! Words and drawings in order, before a terminal or a page gives them their look.

use floodmark_model::drawing::Drawing;

/// The most characters that a line of values takes.
pub const WIDTH: usize = 100;

/// What a piece of text means to the reader.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Plain,
    Quiet,
    Strong,
    Good,
    Bad,
    Warning,
    /// The part of the right answer that the solution's answer lacks.
    Missed,
    /// The part of the solution's answer that is not in the right one.
    Wrong,
}

/// Text from a solution or a problem must be made inert before it is put in a span.
#[derive(Clone, Debug)]
pub struct Span {
    pub tone: Tone,
    pub text: String,
}

impl Tone {
    pub fn of(self, text: impl Into<String>) -> Span {
        let text = text.into();
        Span { tone: self, text }
    }
}

#[derive(Clone, Debug)]
pub enum Block {
    /// A line whose spaces matter. An empty one parts two paragraphs.
    Line(Vec<Span>),
    /// A remark such as a hint or a note, after its label.
    Labelled(&'static str, Span),
    Figure {
        name: String,
        /// The value as it is typed, if the drawing does not show all of it.
        literal: Option<String>,
        drawing: Drawing,
    },
}

#[derive(Clone, Debug, Default)]
pub struct Passage {
    pub blocks: Vec<Block>,
}

impl Passage {
    pub fn line(&mut self, spans: impl IntoIterator<Item = Span>) {
        self.blocks.push(Block::Line(spans.into_iter().collect()));
    }

    /// A line for each line of `text`.
    pub fn lines(&mut self, tone: Tone, text: &str) {
        for line in text.lines() {
            self.line([tone.of(line)]);
        }
    }

    pub fn gap(&mut self) {
        self.line([]);
    }

    pub fn labelled(&mut self, label: &'static str, span: Span) {
        self.blocks.push(Block::Labelled(label, span));
    }

    pub fn figure(&mut self, name: &str, literal: Option<String>, drawing: Drawing) {
        let name = name.to_owned();
        self.blocks.push(Block::Figure {
            name,
            literal,
            drawing,
        });
    }

    pub fn append(&mut self, other: Self) {
        self.blocks.extend(other.blocks);
    }
}
