//! Decides which requests are let in. It stands before every route, known or not.
//!
//! A request can run code, so it must come from the user's own page: with the exact `Host`, which
//! defeats DNS rebinding; with the exact `Origin`, which keeps out pages on other local ports; and
//! with the cookie that the token in the first address was exchanged for.

use std::io;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, PoisonError};

use axum::extract::{Request, State};
use axum::http::header::{self, HeaderName};
use axum::http::{HeaderValue, Method, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use subtle::ConstantTimeEq;

use crate::Shared;
use floodmark_model::error::{IoContext, Result};

/// Room for the largest solution twice over, since a save also carries the text that it replaces.
pub const MAX_BODY_BYTES: usize = 5 << 20;

const NO_TOKEN: &str = "This browser has not been let in yet.\n\n\
    Open the address that `floodmark web` printed, with its token.\n";

/// The headers of every response.
const HEADERS: [(&str, &str); 5] = [
    ("x-content-type-options", "nosniff"),
    ("x-frame-options", "DENY"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-opener-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
];

pub struct Guard {
    host: String,
    origin: String,
    /// A browser shares a host's cookies between its ports, so each server's has its own name.
    cookie_name: String,
    token: String,
    /// The token that the browser is started with. Other users can read a command line, so it works once.
    single_use_token: Mutex<Option<String>>,
    /// The cookie's value.
    session: String,
}

/// 128 random bits, in hexadecimal.
pub fn secret() -> io::Result<String> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(|cause| io::Error::other(cause.to_string()))?;
    Ok(format!("{:032x}", u128::from_le_bytes(bytes)))
}

fn is_same(given: &str, secret: &str) -> bool {
    given.as_bytes().ct_eq(secret.as_bytes()).into()
}

/// Each value of a header. One that is not text counts as empty.
fn values(request: &Request, name: HeaderName) -> Vec<&str> {
    let all = request.headers().get_all(name).iter();
    all.map(|value| value.to_str().unwrap_or_default())
        .collect()
}

impl Guard {
    pub fn new(address: SocketAddr) -> Result<Self> {
        let secret = || secret().doing("read", "the system's random numbers");
        // A browser leaves the default port out of both headers.
        let host = address.to_string().trim_end_matches(":80").to_owned();
        Ok(Self {
            origin: format!("http://{host}"),
            host,
            cookie_name: format!("floodmark-{}", address.port()),
            token: secret()?,
            single_use_token: Mutex::new(None),
            session: secret()?,
        })
    }

    pub fn url(&self) -> String {
        format!("{}/?token={}", self.origin, self.token)
    }

    pub fn single_use_url(&self) -> io::Result<String> {
        let token = secret()?;
        let url = format!("{}/?token={token}", self.origin);
        *self
            .single_use_token
            .lock()
            .unwrap_or_else(PoisonError::into_inner) = Some(token);
        Ok(url)
    }

    fn has_token(&self, request: &Request) -> bool {
        let is_first_page = request.method() == Method::GET && request.uri().path() == "/";
        let query = request.uri().query().filter(|_| is_first_page);
        let Some(given) = query.and_then(|query| query.strip_prefix("token=")) else {
            return false;
        };
        let mut single_use = self
            .single_use_token
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        is_same(given, &self.token) || single_use.take_if(|it| is_same(given, it)).is_some()
    }

    fn has_cookie(&self, request: &Request) -> bool {
        let cookies = values(request, header::COOKIE)
            .into_iter()
            .flat_map(|it| it.split(';'));
        let mut pairs = cookies.filter_map(|cookie| cookie.trim().split_once('='));
        pairs.any(|(name, value)| name == self.cookie_name && is_same(value, &self.session))
    }

    /// Whether the request is to be given the cookie, or else why it is refused.
    fn admit(&self, request: &Request) -> Result<bool, (StatusCode, String)> {
        let forbidden = |why: String| Err((StatusCode::FORBIDDEN, why));
        if values(request, header::HOST) != [&self.host] || request.uri().authority().is_some() {
            return forbidden(format!("floodmark answers only at {}.\n", self.origin));
        }
        // A browser names no origin when it loads a page or a script, and always does when it posts.
        let origins = values(request, header::ORIGIN);
        let only_reads = origins.is_empty() && request.method() == Method::GET;
        if !only_reads && origins != [&self.origin] {
            return forbidden("floodmark answers only its own page.\n".to_owned());
        }
        let has_token = self.has_token(request);
        if !has_token && !self.has_cookie(request) {
            return Err((StatusCode::UNAUTHORIZED, NO_TOKEN.to_owned()));
        }
        let is_too_long =
            |length: &&str| !length.parse().is_ok_and(|it: usize| it <= MAX_BODY_BYTES);
        if values(request, header::CONTENT_LENGTH)
            .iter()
            .any(is_too_long)
        {
            let why = format!("A request may have at most {} MB.\n", MAX_BODY_BYTES >> 20);
            return Err((StatusCode::PAYLOAD_TOO_LARGE, why));
        }
        Ok(has_token)
    }

    fn cookie(&self) -> String {
        let (name, value) = (&self.cookie_name, &self.session);
        format!("{name}={value}; Path=/; HttpOnly; SameSite=Strict")
    }
}

pub async fn check(State(shared): State<Arc<Shared>>, request: Request, next: Next) -> Response {
    let guard = &shared.guard;
    let mut response = match guard.admit(&request) {
        Ok(true) => (
            [(header::SET_COOKIE, guard.cookie())],
            next.run(request).await,
        )
            .into_response(),
        Ok(false) => next.run(request).await,
        Err(refusal) => refusal.into_response(),
    };
    let headers = response.headers_mut();
    for (name, value) in HEADERS {
        headers.insert(name, HeaderValue::from_static(value));
    }
    // The page and its files set their own.
    let unless_set = [
        (header::CONTENT_SECURITY_POLICY, "default-src 'none'"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    for (name, value) in unless_set {
        headers
            .entry(name)
            .or_insert(HeaderValue::from_static(value));
    }
    response
}

#[test]
fn the_token_that_a_browser_is_started_with_works_once() {
    let guard = Guard::new(([127, 0, 0, 1], 4627).into()).unwrap();
    let admits = |url: &str| {
        let request = Request::get(url.trim_start_matches("http://127.0.0.1:4627"));
        let request = request.header("host", "127.0.0.1:4627");
        guard
            .admit(&request.body(Default::default()).unwrap())
            .is_ok()
    };
    let (once, printed) = (guard.single_use_url().unwrap(), guard.url());
    assert_eq!(
        [&once, &once, &printed, &printed].map(|it| admits(it)),
        [true, false, true, true]
    );
}
