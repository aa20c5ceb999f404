//! Asks LeetCode's public endpoint for a problem. Nothing else in floodmark uses the network.
//!
//! The endpoint is not documented. It needs no login, and a refusal is never retried.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use ureq::http::Response;
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Body, Proxy};

use super::question::Question;
use floodmark_model::advice::quoted;
use floodmark_model::error::Error;
use floodmark_model::problem::Host;

const ADDRESS_VARIABLE: &str = "FLOODMARK_LEETCODE_URL";
const TIME_LIMIT: Duration = Duration::from_secs(30);

/// The largest reply, the list of all problems, is about 2 MB.
const MAX_REPLY_BYTES: u64 = 16 << 20;

/// Any of these names a proxy, in either letter case.
const PROXY_VARIABLES: [&str; 3] = ["ALL_PROXY", "HTTPS_PROXY", "HTTP_PROXY"];

const QUESTION: &str = "query question($titleSlug: String!) { question(titleSlug: $titleSlug) { \
    questionFrontendId title difficulty content translatedContent isPaidOnly hints topicTags { slug } \
    codeSnippets { langSlug code } metaData exampleTestcases } }";

const DAILY: &str = "query daily { activeDailyCodingChallengeQuestion { question { titleSlug } } }";

const DAILY_IN_CHINA: &str = "query daily { todayRecord { question { titleSlug } } }";

/// Why the site gave no problem.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("LeetCode has no problem {0}")]
    Unknown(String),
    #[error("{0} is a paid problem, which LeetCode shows only to subscribers")]
    Paid(String),
    #[error("LeetCode blocked the request (status {0}), as it may from a VPN or a data centre")]
    Blocked(u16),
    #[error("LeetCode has had too many requests from here (status 429); wait a few minutes")]
    TooManyRequests,
    #[error("LeetCode's server failed (status {0}); try again later")]
    ServerFailed(u16),
    #[error("the request timed out: LeetCode did not answer in {} s", .0.as_secs())]
    TimedOut(Duration),
    #[error("cannot reach {address} ({cause}); check the network")]
    Unreachable { address: String, cause: String },
    #[error(
        "{0} names a proxy that floodmark cannot use, so nothing was sent; it takes http, https, socks4 and socks5"
    )]
    UnusableProxy(String),
    #[error("LeetCode's reply is not of the shape that floodmark expects: {0}")]
    WrongShape(String),
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        let help = format!(
            "to paste it instead, copy the statement and the starter code into two files, and run {}",
            quoted(&["problem", "import", "STATEMENT", "--starter", "CODE"])
        );
        Self::new(refusal.to_string(), help)
    }
}

type Answer<T> = Result<T, Refusal>;

fn wrong_shape(why: impl ToString) -> Refusal {
    const QUOTED_CHARS: usize = 200;
    Refusal::WrongShape(floodmark_model::text::clip(&why.to_string(), QUOTED_CHARS).into_owned())
}

#[derive(Deserialize)]
struct Reply<T> {
    data: Option<T>,
    #[serde(default)]
    errors: Vec<Complaint>,
}

#[derive(Deserialize)]
struct Complaint {
    message: String,
}

#[derive(Deserialize)]
struct Holding<T> {
    question: T,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Daily {
    active_daily_coding_challenge_question: Holding<Named>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct DailyInChina {
    today_record: Vec<Holding<Named>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Named {
    title_slug: String,
}

#[derive(Deserialize)]
struct Index {
    stat_status_pairs: Vec<Pair>,
}

#[derive(Deserialize)]
struct Pair {
    stat: Stat,
}

#[derive(Deserialize)]
struct Stat {
    /// The number that people know. `question_id` is another. On leetcode.cn it is a string, such as `LCR 120`.
    frontend_question_id: serde_json::Value,
    #[serde(rename = "question__title_slug")]
    slug: String,
}

/// A problem's number as the index is searched for it, whatever its spaces and letter case.
pub fn plain_number(number: &str) -> String {
    number.split_whitespace().collect::<String>().to_uppercase()
}

/// The library would pass over a proxy that it cannot read, and connect directly.
fn check_proxies() -> Answer<()> {
    let names = PROXY_VARIABLES.iter();
    for name in names.flat_map(|name| [name.to_string(), name.to_lowercase()]) {
        let address = std::env::var(&name).unwrap_or_default();
        if !address.is_empty() && Proxy::new(&address).is_err() {
            return Err(Refusal::UnusableProxy(name));
        }
    }
    Ok(())
}

pub struct Site {
    pub host: Host,
    address: String,
    time_limit: Duration,
    agent: Agent,
}

impl Site {
    pub fn of(host: Host) -> Self {
        let chosen = std::env::var(ADDRESS_VARIABLE).ok();
        let address = chosen.filter(|it| !it.is_empty());
        let address = address.unwrap_or_else(|| format!("https://{}", host.name()));
        Self::at(host, &address, TIME_LIMIT)
    }

    fn at(host: Host, address: &str, time_limit: Duration) -> Self {
        // It fails only if it has been installed already.
        #[allow(
            deprecated,
            reason = "ring builds far faster than aws-lc, and no secret is sent"
        )]
        let _ = rustls::crypto::ring::default_provider().install_default();
        // The system's own store holds a company proxy's certificate.
        let tls = TlsConfig::builder().root_certs(RootCerts::PlatformVerifier);
        let config = Agent::config_builder()
            .tls_config(tls.build())
            .timeout_global(Some(time_limit))
            .http_status_as_error(false)
            .user_agent(concat!("floodmark/", env!("CARGO_PKG_VERSION")));
        Self {
            host,
            address: address.trim_end_matches('/').to_owned(),
            time_limit,
            agent: config.build().new_agent(),
        }
    }

    fn failure(&self, cause: ureq::Error) -> Refusal {
        match cause {
            ureq::Error::Timeout(_) => Refusal::TimedOut(self.time_limit),
            ureq::Error::BodyExceedsLimit(_) | ureq::Error::Protocol(_) => wrong_shape(cause),
            _ => Refusal::Unreachable {
                address: self.address.clone(),
                cause: cause.to_string(),
            },
        }
    }

    fn read<T: DeserializeOwned>(&self, sent: Result<Response<Body>, ureq::Error>) -> Answer<T> {
        let mut response = sent.map_err(|cause| self.failure(cause))?;
        match response.status().as_u16() {
            // A query that the site does not understand is a 400, whose body says why.
            200 | 400 => {}
            status @ (403 | 503) => return Err(Refusal::Blocked(status)),
            429 => return Err(Refusal::TooManyRequests),
            status @ 500.. => return Err(Refusal::ServerFailed(status)),
            status => return Err(wrong_shape(format!("its status is {status}"))),
        }
        let body = response.body_mut().with_config().limit(MAX_REPLY_BYTES);
        let bytes = body.read_to_vec().map_err(|cause| self.failure(cause))?;
        serde_json::from_slice(&bytes).map_err(wrong_shape)
    }

    fn query<T: DeserializeOwned>(&self, query: &str, variables: serde_json::Value) -> Answer<T> {
        check_proxies()?;
        let request = self.agent.post(format!("{}/graphql/", self.address));
        let sent = request
            .content_type("application/json")
            .header("Referer", format!("{}/", self.address))
            .send(json!({"query": query, "variables": variables}).to_string());
        let reply: Reply<T> = self.read(sent)?;
        let complaint = reply
            .errors
            .first()
            .map_or("it has no data", |it| &it.message);
        reply.data.ok_or_else(|| wrong_shape(complaint))
    }

    pub fn question(&self, slug: &str) -> Answer<Question> {
        let found: Holding<serde_json::Value> = self.query(QUESTION, json!({"titleSlug": slug}))?;
        let question = found.question;
        if question.is_null() {
            return Err(Refusal::Unknown(slug.to_owned()));
        }
        if question["isPaidOnly"] == true && question["content"].is_null() {
            return Err(Refusal::Paid(slug.to_owned()));
        }
        serde_json::from_value(question).map_err(wrong_shape)
    }

    /// The slug of today's problem.
    pub fn daily(&self) -> Answer<String> {
        if self.host == Host::China {
            let daily: DailyInChina = self.query(DAILY_IN_CHINA, json!({}))?;
            let today = daily.today_record.into_iter().next();
            let slug = today.map(|it| it.question.title_slug);
            return slug.ok_or_else(|| wrong_shape("it has no problem for today"));
        }
        let daily: Daily = self.query(DAILY, json!({}))?;
        Ok(daily
            .active_daily_coding_challenge_question
            .question
            .title_slug)
    }

    /// Every problem's slug, by its [`plain_number`].
    pub fn slugs(&self) -> Answer<BTreeMap<String, String>> {
        check_proxies()?;
        let request = self
            .agent
            .get(format!("{}/api/problems/all/", self.address));
        let index: Index = self.read(request.call())?;
        let stats = index.stat_status_pairs.into_iter().map(|pair| pair.stat);
        let number = |id: &serde_json::Value| id.as_str().map_or(id.to_string(), plain_number);
        Ok(stats
            .map(|stat| (number(&stat.frontend_question_id), stat.slug))
            .collect())
    }
}

#[cfg(test)]
#[test]
fn a_server_that_never_answers_is_a_time_out() {
    let silent = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", silent.local_addr().unwrap());
    let time_limit = Duration::from_millis(50);
    let direct = Agent::config_builder()
        .proxy(None)
        .timeout_global(Some(time_limit));
    let site = Site {
        agent: direct.build().new_agent(),
        ..Site::at(Host::Global, &address, time_limit)
    };
    assert!(matches!(site.daily(), Err(Refusal::TimedOut(_))));
}
