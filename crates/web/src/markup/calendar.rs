//! The days of practice, as an SVG with a column for each week.

use chrono::{Datelike, Days, NaiveDate, Weekday};
use maud::{Markup, html};

use floodmark_model::text::plural;
use floodmark_study::progress::Progress;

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

fn square(day: NaiveDate, attempts: usize, (x, y): (u64, u64)) -> Markup {
    let busyness = attempts.min(BUSY_DAY) as f64 / BUSY_DAY as f64;
    let opacity = (attempts > 0).then(|| format!("{:.2}", FAINTEST + (1.0 - FAINTEST) * busyness));
    html! {
        rect.none[attempts == 0] x=(x) y=(y) width="12" height="12" rx="2" opacity=[opacity] {
            title { (day) ": " (plural(attempts, "attempt")) }
        }
    }
}

pub fn calendar(progress: &Progress) -> Markup {
    let monday = progress.today.week(Weekday::Mon).first_day();
    let first = monday - Days::new(7 * (WEEKS - 1));
    let days = first.iter_days().take_while(|day| *day <= progress.today);
    let view = format!("0 0 {} {}", LEFT + (WEEKS + 1) * STEP, TOP + 7 * STEP);
    let practised = plural(progress.days.range(first..).count(), "day");
    let summary = format!("{practised} of practice in {WEEKS} weeks");
    html! {
        svg.calendar viewBox=(view) role="img" aria-label=(summary) {
            @for (index, day) in (0..).zip(days) {
                @let (week, weekday) = (index / 7, index % 7);
                @let (x, y) = (LEFT + week * STEP, TOP + weekday * STEP);
                @if weekday == 0 && day.day() <= 7 { text x=(x) y="9" { (day.format("%b")) } }
                @if week == 0 && weekday % 2 == 0 { text y=(y + 10) { (day.weekday()) } }
                (square(day, progress.days.get(&day).copied().unwrap_or(0), (x, y)))
            }
        }
    }
}
