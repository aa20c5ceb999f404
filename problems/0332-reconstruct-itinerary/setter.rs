use std::collections::{HashMap, HashSet};

use floodmark::setter::Rng;

type Tickets = Vec<Vec<String>>;

pub fn validate(tickets: Tickets) -> Result<(), String> {
    let mut surplus = HashMap::from([("JFK", 1)]);
    for ticket in &tickets {
        *surplus.entry(&ticket[0]).or_default() -= 1;
        *surplus.entry(&ticket[1]).or_default() += 1;
    }
    let (mut reached, mut stack) = (HashSet::new(), vec!["JFK"]);
    while let Some(airport) = stack.pop() {
        if reached.insert(airport) {
            stack.extend(
                tickets
                    .iter()
                    .filter(|ticket| ticket[0] == airport)
                    .map(|ticket| &*ticket[1]),
            );
        }
    }
    if surplus
        .iter()
        .all(|(airport, &count)| count >= 0 && reached.contains(airport))
    {
        return Ok(());
    }
    Err("no trip from JFK uses every ticket".into())
}

/// Keeps the destinations, and makes each flight leave from where the last one landed.
pub fn repair(tickets: Tickets) -> Tickets {
    if validate(tickets.clone()).is_ok() {
        return tickets;
    }
    flights(
        &mut Rng::new(0),
        tickets
            .into_iter()
            .filter_map(|mut ticket| ticket.pop())
            .collect(),
    )
}

fn flights(rng: &mut Rng, mut stops: Vec<String>) -> Tickets {
    stops.insert(0, "JFK".into());
    stops.dedup();
    let mut tickets: Tickets = stops.windows(2).map(<[String]>::to_vec).collect();
    rng.shuffle(&mut tickets);
    tickets
}

/// A wander among a few airports, then sometimes from JFK into a maze that sorts first and has no way back.
pub fn shape_wander(rng: &mut Rng, size: usize) -> Tickets {
    let count = size.clamp(2, 299);
    let airports = &["JFK", "SFO", "ATL", "JFA", "ZRH", "LHR", "AXA"][..3 + rng.below(5)];
    let before_maze = rng.pick(&[count, count / 2]);
    let mut stops: Vec<String> = (0..before_maze)
        .map(|_| rng.pick(airports).into())
        .collect();
    stops.push(rng.pick(&["JFK", "JFK", "SFO"]).into());
    stops.extend((before_maze..count).map(|_| rng.pick(&["AAA", "AAB", "ABA", "ABB"]).into()));
    flights(rng, stops)
}
