//! The days of practice, as an SVG with a column for each week.

use chrono::{Datelike, Days, NaiveDate, Weekday};

use crate::text::plural;
use crate::workspace::progress::Progress;

/// Half a year, which still fits a phone.
const WEEKS: u64 = 26;

/// A day's square with its gap, and the room for the labels.
const STEP: u64 = 14;
const LEFT: u64 = 28;
const TOP: u64 = 14;

/// A day with this many attempts has the full colour.
const BUSY_DAY: usize = 8;

/// So that one attempt still differs plainly from none.
const FAINTEST: f64 = 0.4;

fn square(day: NaiveDate, attempts: usize, (x, y): (u64, u64)) -> String {
    let busyness = attempts.min(BUSY_DAY) as f64 / BUSY_DAY as f64;
    let paint = match attempts {
        0 => r#"class="none""#.to_owned(),
        _ => format!(r#"opacity="{:.2}""#, FAINTEST + (1.0 - FAINTEST) * busyness),
    };
    let title = format!("<title>{day}: {}</title>", plural(attempts, "attempt"));
    format!(r#"<rect x="{x}" y="{y}" width="12" height="12" rx="2" {paint}>{title}</rect>"#)
}

pub fn calendar(progress: &Progress) -> String {
    let monday = progress.today.week(Weekday::Mon).first_day();
    let first = monday - Days::new(7 * (WEEKS - 1));
    let days = first.iter_days().take_while(|day| *day <= progress.today);
    let mut marks = Vec::new();
    for (index, day) in (0..).zip(days) {
        let (week, weekday) = (index / 7, index % 7);
        let (x, y) = (LEFT + week * STEP, TOP + weekday * STEP);
        let opens_a_month = weekday == 0 && day.day() <= 7;
        if opens_a_month {
            marks.push(format!(
                r#"<text x="{x}" y="9">{}</text>"#,
                day.format("%b")
            ));
        }
        if week == 0 && weekday % 2 == 0 {
            marks.push(format!(r#"<text y="{}">{}</text>"#, y + 10, day.weekday()));
        }
        let attempts = progress.days.get(&day).copied().unwrap_or(0);
        marks.push(square(day, attempts, (x, y)));
    }
    let (width, height) = (LEFT + (WEEKS + 1) * STEP, TOP + 7 * STEP);
    let practised = plural(progress.days.range(first..).count(), "day");
    format!(
        "<svg class=\"calendar\" viewBox=\"0 0 {width} {height}\" role=\"img\" \
         aria-label=\"{practised} of practice in {WEEKS} weeks\">\n{}</svg>\n",
        marks.join("\n")
    )
}
