//! A case told tick by tick, as a problem's `replay` hook gives it.

use serde::Serialize;

use super::panel::Panel;
use crate::error::{Error, Result};
use crate::problem::{Case, Problem};
use crate::value::Value;

/// A board larger than this is a fault in the hook.
const MAX_SIDE: usize = 2000;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Square {
    pub text: String,
    pub role: String,
}

#[derive(Clone, Debug, Serialize)]
pub struct Frame {
    pub caption: String,
    /// Row, column and what is there from this frame on.
    pub changes: Vec<(usize, usize, Square)>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Film {
    pub legend: String,
    /// The answer that it shows, as a literal.
    pub answer: String,
    pub rows: usize,
    pub columns: usize,
    pub frames: Vec<Frame>,
}

pub type Board = Vec<Vec<Square>>;

pub fn has_replay(problem: &Problem) -> bool {
    problem
        .setter()
        .is_ok_and(|setter| setter.is_some_and(|setter| setter.text.contains("fn replay")))
}

impl Film {
    pub fn of(panel: &mut Panel, case: &Case) -> Result<Self> {
        let name = panel.problem.name().to_owned();
        let no_hook = || {
            Error::new(
                format!("{name} has no replay"),
                "a problem gets one from a `replay` function in its setter.rs; see docs/authoring.md",
            )
        };
        let reply = panel
            .setter
            .call("replay", &[&case.arguments])?
            .ok_or_else(no_hook)?
            .remove(0);
        let text = |value: &Value, field: usize| {
            value.items()[field].as_str().unwrap_or_default().to_owned()
        };
        let number =
            |value: &Value, field: usize| value.items()[field].as_int().unwrap_or(0) as usize;
        let change = |cell: &Value| {
            (
                number(cell, 0),
                number(cell, 1),
                Square {
                    text: text(cell, 2),
                    role: text(cell, 3),
                },
            )
        };
        let frame = |frame: &Value| Frame {
            caption: text(frame, 0),
            changes: frame.items()[1].items().iter().map(change).collect(),
        };
        let frames: Vec<Frame> = reply.items()[2].items().iter().map(frame).collect();
        let (rows, columns) = frames
            .iter()
            .flat_map(|frame| &frame.changes)
            .fold((0, 0), |(rows, columns), (r, c, _)| {
                (rows.max(r + 1), columns.max(c + 1))
            });
        if rows == 0 || rows.max(columns) > MAX_SIDE {
            return Err(Error::new(
                format!("the replay of {name} has a board of {rows}×{columns}"),
                format!(
                    "draw at least one cell and end one frame, on at most {MAX_SIDE} rows and columns"
                ),
            ));
        }
        Ok(Self {
            legend: text(&reply, 0),
            answer: text(&reply, 1),
            rows,
            columns,
            frames,
        })
    }

    pub fn empty_board(&self) -> Board {
        vec![vec![Square::default(); self.columns]; self.rows]
    }

    /// Brings a board that shows the frames before `frames` up to the last of them.
    pub fn advance(&self, board: &mut Board, frames: std::ops::RangeInclusive<usize>) {
        for (r, c, square) in self.frames[frames].iter().flat_map(|frame| &frame.changes) {
            board[*r][*c].clone_from(square);
        }
    }
}
