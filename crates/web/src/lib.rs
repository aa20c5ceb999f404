//! The workbench: a server on the loopback address, and the markup that its page shows.
//!
//! It judges and plans nothing. Each request is one call of the engine, in a session of its own.

mod api;
mod calls;
mod context;
mod guard;
pub mod markup;
mod page;
mod threads;
mod warmth;

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;

use axum::Router;
use axum::routing::{get, post};

use self::guard::Guard;
use self::warmth::Warmth;
use floodmark_model::error::{Error, IoContext, Result};
use floodmark_study::Workspace;

/// A browser keeps unsaved edits and preferences for each port, so the same one is tried first.
const USUAL_PORT: u16 = 4627;
/// How many ports are tried, from the usual one up.
const PORTS_TRIED: u16 = 20;

/// What all requests share.
struct Shared {
    /// Each request opens it again, and so sees what the terminal has changed.
    workspace: Workspace,
    guard: Guard,
    warmth: Warmth,
}

pub struct Server {
    listener: TcpListener,
    shared: Arc<Shared>,
}

fn listen(port: Option<u16>) -> Result<TcpListener> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let bound = match port {
        Some(port) => bind(port),
        None => {
            let mut usual = (USUAL_PORT..USUAL_PORT + PORTS_TRIED).map(bind);
            usual.find(Result::is_ok).unwrap_or_else(|| bind(0))
        }
    };
    bound.map_err(|cause| {
        Error::new(
            format!(
                "cannot listen on port {}: {cause}",
                port.unwrap_or(USUAL_PORT)
            ),
            "choose another with --port, or leave that out to take a free one",
        )
    })
}

impl Server {
    /// Begins to listen. With no `port`, it takes the usual one or the next that is free.
    pub fn bind(workspace: Workspace, port: Option<u16>) -> Result<Self> {
        page::require()?;
        let listener = listen(port)?;
        let address = listener
            .local_addr()
            .doing("listen on", "the loopback address")?;
        let shared = Shared {
            guard: Guard::new(address)?,
            warmth: Warmth::start(workspace.reopened()?),
            workspace,
        };
        Ok(Self {
            listener,
            shared: Arc::new(shared),
        })
    }

    /// The address that lets a browser in, for as long as this server runs.
    pub fn url(&self) -> String {
        self.shared.guard.url()
    }

    /// Opens the page in the user's browser.
    pub fn open_browser(&self) -> io::Result<()> {
        open::that_detached(self.shared.guard.single_use_url()?)
    }

    /// Answers requests until the process ends.
    pub fn serve(self) -> Result<()> {
        let guard = axum::middleware::from_fn_with_state(self.shared.clone(), guard::check);
        let router = Router::new()
            .route("/", get(page::index))
            .route("/assets/{name}", get(page::asset))
            .route("/api/{name}", post(calls::call))
            .layer(axum::extract::DefaultBodyLimit::max(guard::MAX_BODY_BYTES))
            .layer(guard)
            .with_state(self.shared);
        let serve = || {
            self.listener.set_nonblocking(true)?;
            let runtime = tokio::runtime::Builder::new_current_thread()
                .enable_all()
                .build()?;
            runtime.block_on(async {
                let listener = tokio::net::TcpListener::from_std(self.listener)?;
                // Each event is a small write, which must not wait for the one before to be acknowledged.
                let listener = axum::serve::ListenerExt::tap_io(listener, |stream| {
                    let _ = stream.set_nodelay(true);
                });
                axum::serve(listener, router).await
            })
        };
        serve().doing("serve on", "the loopback address")
    }
}
