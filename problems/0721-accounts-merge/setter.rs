use floodmark::setter::Rng;

use std::collections::HashMap;

type Accounts = Vec<Vec<String>>;

fn is_email(text: &str) -> bool {
    let is_word = |part: &str| {
        !part.is_empty() && part.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
    };
    let parts = text
        .split_once('@')
        .and_then(|(user, host)| Some((user, host.split_once('.')?)));
    parts.is_some_and(|(user, (host, ending))| [user, host, ending].into_iter().all(is_word))
}

pub fn validate(accounts: Accounts) -> Result<(), String> {
    let mut names = HashMap::new();
    for account in &accounts {
        if !account[0].chars().all(|c| c.is_ascii_alphabetic()) {
            return Err(format!("the name {} is not made of letters", account[0]));
        }
        for email in &account[1..] {
            if !is_email(email) {
                return Err(format!("{email} is not an email"));
            }
            if *names.entry(email).or_insert(&account[0]) != &account[0] {
                return Err(format!("{email} is in accounts with different names"));
            }
        }
    }
    Ok(())
}

/// Makes each string after a name an email, and names every account alike unless they already fit.
pub fn repair(mut accounts: Accounts) -> Accounts {
    for account in &mut accounts {
        for text in account.iter_mut().skip(1).filter(|text| !is_email(text)) {
            text.retain(|c| c.is_ascii_alphanumeric());
            text.truncate(25);
            *text += "@m.co";
        }
    }
    if validate(accounts.clone()).is_err() {
        accounts
            .iter_mut()
            .for_each(|account| account[0] = "Al".into());
    }
    accounts
}

/// A few names, each with a pool of emails from which its accounts draw.
pub fn shape_shared_emails(rng: &mut Rng, size: usize) -> Accounts {
    let count = size.clamp(2, 1000);
    let (most, pool) = (rng.pick(&[2, 3, 9]), count * rng.pick(&[1, 2, 6]) / 2 + 1);
    let mut accounts = Vec::new();
    for _ in 0..count {
        let name = rng.pick(&["Al", "Al", "Bea", "Z"]);
        let mut account = vec![name.to_owned()];
        for _ in 0..=rng.below(most) {
            let number = rng.below(pool);
            account.push(format!(
                "{}{number}_{name}@m.co",
                ["x", "X", ""][number % 3]
            ));
        }
        accounts.push(account);
    }
    accounts
}

/// Each account shares one email with the next, and they come in any order.
pub fn shape_one_chain(rng: &mut Rng, size: usize) -> Accounts {
    let link = |at: usize| {
        vec![
            "Al".into(),
            format!("e{at}@m.co"),
            format!("e{}@m.co", at + 1),
        ]
    };
    let mut accounts: Accounts = (0..size.clamp(2, 1000)).map(link).collect();
    rng.shuffle(&mut accounts);
    accounts
}
