//! `replay`.

use std::io::IsTerminal;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use colored::Colorize;
use serde_json::json;

use super::args::Replay;
use super::{Context, Status, output};
use crate::disk;
use crate::judge::batch::{Selection, select};
use crate::judge::panel::Panel;
use crate::judge::replay::Film;
use crate::process::platform::Keys;
use crate::report::{html, replay};
use crate::text::one_line;

const KEYS: &str = "space pause  ←/→ step  g/G first/last  +/- speed  q quit";

/// Redraws in place until `q`, leaving the last frame on the screen.
fn play(film: &Film, mut keys: Keys) -> Result<()> {
    let last = film.frames.len() - 1;
    let mut pause = (Duration::from_secs(15) / film.frames.len() as u32)
        .clamp(Duration::from_millis(20), Duration::from_millis(500));
    let (mut board, mut position, mut playing, mut drawn) = (film.empty_board(), 0, true, 0);
    film.advance(&mut board, 0..=0);
    loop {
        let (rows, columns) = console::Term::stdout().size();
        let frame = replay::frame(
            film,
            &board,
            position,
            Some((
                usize::from(rows).saturating_sub(5),
                usize::from(columns) - 1,
            )),
        );
        let screen = format!(
            "{frame}{}\n{}\n",
            one_line(&film.legend).dimmed(),
            KEYS.dimmed()
        );
        let lines: String = screen
            .lines()
            .map(|line| {
                format!(
                    "{}\x1b[K\n",
                    console::truncate_str(line, usize::from(columns) - 1, "")
                )
            })
            .collect();
        output::print(&format!(
            "{}{lines}\x1b[J",
            if drawn > 0 {
                format!("\x1b[{drawn}A")
            } else {
                String::new()
            }
        ))?;
        drawn = screen.lines().count();
        let key = keys.next(if playing {
            pause
        } else {
            Duration::from_secs(3600)
        });
        let wanted = match key {
            Some('q') => return Ok(()),
            None => position + usize::from(playing),
            Some('>' | 'l' | 'n' | '\n') => position + 1,
            Some('<' | 'h' | 'p') => position.saturating_sub(1),
            Some('g') => 0,
            Some('G') => last,
            Some(' ') if position == last => 0,
            Some(_) => position,
        }
        .min(last);
        match key {
            Some(' ') => playing = !playing,
            Some('+' | '=') => pause = (pause / 2).max(Duration::from_millis(2)),
            Some('-') => pause = (pause * 2).min(Duration::from_secs(4)),
            _ => playing &= key.is_none() && wanted < last,
        }
        if wanted < position {
            (board, position) = (film.empty_board(), 0);
        }
        film.advance(&mut board, position..=wanted);
        position = wanted;
    }
}

pub fn replay(context: &Context, args: &Replay) -> Result<Status> {
    let problem = Arc::new(context.workspace.catalog.find(&args.problem)?);
    let mut panel = Panel::new(context.tools()?, &problem, problem.limits)?;
    let case = select(&mut panel, &args.one.selection(Selection::Examples))?
        .cases
        .remove(0);
    let film = Film::of(&mut panel, &case)?;
    if let Some(path) = &args.html {
        output::check_replaceable(path, html::GENERATOR, &[])?;
        disk::replace(path, html::replay(&problem, &case.name, &film))?;
        context.emit(
            || json!({"file": path.to_string_lossy()}),
            || format!("Wrote {}\n", one_line(&path.to_string_lossy())),
        )?;
    } else if let Some(keys) = (std::io::stdout().is_terminal() && !context.json)
        .then(Keys::open)
        .flatten()
    {
        play(&film, keys)?;
    } else {
        context.emit(
            || json!({"case": case.name, "expected": case.expected, "replay": film}),
            || replay::all_frames(&film),
        )?;
    }
    Ok(Status::Fine)
}
