//! Time against size, as an SVG.

use maud::{Markup, html};

use floodmark_engine::overview::Plot;
use floodmark_engine::wording::amounts::duration;
use floodmark_engine::wording::axes::Axes;
use floodmark_model::text::inert;

/// Curves differ by dash as well as by colour, so that no colour needs telling apart.
const DASHES: [&str; 4] = ["none", "7 5", "2 4", "10 4 2 4"];

/// The edges of the area that the curves fill.
const LEFT: f64 = 56.0;
const RIGHT: f64 = 390.0;
const TOP: f64 = 10.0;
const BOTTOM: f64 = 130.0;

/// Where the key starts, below the axes, and the height of each of its lines.
const KEY_TOP: f64 = 182.0;
const KEY_LINE: f64 = 17.0;

fn label((x, y): (f64, f64), anchor: &str, text: &str) -> Markup {
    html! { text x=(x.round()) y=(y.round()) text-anchor=(anchor) { (inert(text)) } }
}

/// A line in the style of the curve at `position`.
fn line(position: usize, points: &str) -> Markup {
    let style = position % DASHES.len();
    html! { polyline class={ "curve c" (style) } stroke-dasharray=(DASHES[style]) points=(points) {} }
}

/// The powers of ten within a span, or its two ends if fewer than two lie there.
fn ticks((low, high): (f64, f64)) -> Vec<f64> {
    let powers = (0..=12).map(|power| 10f64.powi(power));
    let within = Vec::from_iter(powers.filter(|it| (low..=high).contains(it)));
    if within.len() < 2 {
        return vec![low, high];
    }
    within
}

pub fn plot(Plot { unit, curves }: &Plot) -> Markup {
    let named = curves.iter().map(|(name, growth)| (name.clone(), growth));
    let axes = Axes::around(&Vec::from_iter(named));
    let place = |point| {
        let (x, y) = axes.place(point);
        (
            (LEFT + (RIGHT - LEFT) * x).round(),
            (BOTTOM - (BOTTOM - TOP) * y).round(),
        )
    };
    let corner = |&point| {
        let (x, y) = place(point);
        format!("{x},{y} ")
    };
    let height = KEY_TOP + KEY_LINE * curves.len() as f64;
    let caption = format!("{unit}; a slope of 1 is linear, and 2 quadratic");
    html! {
        svg.plot viewBox={ "0 0 420 " (height) } role="img" aria-label="Time against size" {
            @for nanos in ticks(axes.nanos) {
                @let (_, y) = place((axes.sizes.0, nanos));
                path.rule d={ "M" (LEFT) " " (y) "H" (RIGHT) } {}
                (label((LEFT - 5.0, y + 4.0), "end", &duration(nanos)))
            }
            @for size in ticks(axes.sizes) {
                @let (x, _) = place((size, axes.nanos.0));
                path.rule d={ "M" (x) " " (TOP) "V" (BOTTOM) } {}
                (label((x, BOTTOM + 15.0), "middle", &size.to_string()))
            }
            path.axis d={ "M" (LEFT) " " (TOP) "V" (BOTTOM) "H" (RIGHT) } {}
            (label(((LEFT + RIGHT) / 2.0, BOTTOM + 32.0), "middle", &caption))
            @for (position, (name, growth)) in curves.iter().enumerate() {
                @let key = KEY_TOP + KEY_LINE * position as f64;
                g {
                    title { "on its costliest inputs: " (inert(&growth.family)) }
                    (line(position, &String::from_iter(growth.points.iter().map(corner))))
                    (line(position, &format!("{LEFT},{key} {},{key}", LEFT + 30.0)))
                    (label((LEFT + 38.0, key + 4.0), "start", &format!("{name}: slope {:.1}", growth.exponent)))
                }
            }
        }
    }
}

#[test]
fn an_axis_is_marked_at_powers_of_ten_or_else_at_its_ends() {
    assert_eq!(ticks((48.0, 50_000.0)), [100.0, 1000.0, 10_000.0]);
    assert_eq!(ticks((37.0, 595.0)), [37.0, 595.0]);
}
