use floodmark::setter::Rng;

/// A few busy users, so that feeds fill up and follows are repeated and undone.
pub fn shape_small_circle(rng: &mut Rng, size: usize) -> (Vec<String>, Vec<Vec<i32>>) {
    let users = rng.between(2, 5);
    let mut ids: Vec<i32> = (0..size.clamp(8, 10_000) as i32).collect();
    rng.shuffle(&mut ids);
    let (mut calls, mut arguments) = (vec!["Twitter".to_owned()], vec![vec![]]);
    for id in ids {
        let user = rng.between(1, users);
        let other = (user + rng.between(0, users - 2)) % users + 1;
        let (call, given) = match rng.below(10) {
            0..=3 => ("postTweet", vec![user, id]),
            4..=6 => ("getNewsFeed", vec![user]),
            7..=8 => ("follow", vec![user, other]),
            _ => ("unfollow", vec![user, other]),
        };
        calls.push(call.to_owned());
        arguments.push(given);
    }
    (calls, arguments)
}
