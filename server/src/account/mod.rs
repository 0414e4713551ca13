//! Who people are: guests, accounts and their tokens.

mod auth;
mod caller;
mod cookie;
mod email;
mod events;
mod guests;
mod mail;
mod mask;
mod member;
mod names;
mod password;
mod reset;
mod settings;
mod socket_auth;
mod sweep;
mod throttle;
mod tokens;

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::{FromRef, State};
use axum::routing::{get, post};
pub use caller::{Caller, MaybeCaller};
pub use email::normalise as normalise_email;
pub use events::{PlayerEvent, PlayerListener};
pub use mail::Mailer;
pub use member::Member;
pub use reset::new_link as new_reset_link;
pub use socket_auth::{SocketAuth, SocketCaller, TokenStatus};
pub use tokens::expiries as token_expiries;
use tokio::sync::Mutex;

use crate::database::Database;
use crate::limits::{Rate, RateByAddress, RateLimits};
use crate::live::Node;
use crate::text;

const NEW_GUESTS: Rate = Rate::new(300, Duration::from_secs(2));
const SIGN_UPS: Rate = Rate::new(100, Duration::from_secs(30));
const PASSWORD_CHECKS: Rate = Rate::new(120, Duration::from_millis(250));
const PROFILE_CHANGES: Rate = Rate::new(150, Duration::from_secs(2));

type AccountState = State<Arc<Accounts>>;

pub struct Accounts {
    database: Database,
    node: Arc<Node>,
    listeners: Vec<Arc<dyn PlayerListener>>,
    hashers: password::Hashers,
    mailer: Option<Mailer>,
    mail_requests: Mutex<()>,
    rate_limits: RateLimits,
    new_guests: RateByAddress,
    sign_ups: RateByAddress,
    /// Right passwords count too, since each takes a hasher that everyone shares.
    password_checks: RateByAddress,
    /// A new name or opt-out, each of which touches all of a player's rooms or games.
    profile_changes: RateByAddress,
}

impl Accounts {
    pub fn new(
        database: Database,
        node: Arc<Node>,
        listeners: Vec<Arc<dyn PlayerListener>>,
        mailer: Option<Mailer>,
        rate_limits: RateLimits,
    ) -> Arc<Self> {
        let limit = |rate, refusal| RateByAddress::new(rate_limits.apply(rate), refusal);
        Arc::new(Self {
            database,
            node,
            listeners,
            hashers: password::Hashers::new(),
            mailer,
            mail_requests: Mutex::default(),
            rate_limits,
            new_guests: limit(NEW_GUESTS, text::refusal::too_many_guests),
            sign_ups: limit(SIGN_UPS, text::refusal::too_many_sign_ups),
            password_checks: limit(PASSWORD_CHECKS, text::refusal::too_many_sign_ins),
            profile_changes: limit(PROFILE_CHANGES, text::refusal::too_many_changes),
        })
    }

    pub fn routes(self: Arc<Self>) -> Router {
        Router::new()
            .route("/api/guests", post(guests::create))
            .route("/api/accounts", post(auth::sign_up))
            .route("/api/sign-in", post(auth::sign_in))
            .route("/api/sign-out", post(auth::sign_out))
            .route("/api/me", get(settings::me).patch(settings::rename).delete(settings::delete))
            .route("/api/me/account", get(settings::show).patch(settings::set_visibility))
            .route("/api/me/password", post(settings::change_password))
            .route("/api/password-resets", get(reset::method).post(reset::request))
            .route("/api/password-resets/finish", post(reset::finish))
            .with_state(self)
    }
}

impl FromRef<Arc<Accounts>> for Database {
    fn from_ref(accounts: &Arc<Accounts>) -> Self {
        accounts.database.clone()
    }
}
