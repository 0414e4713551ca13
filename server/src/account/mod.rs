//! Who people are: guests, accounts and their tokens.

mod auth;
mod bots;
mod caller;
mod cookie;
mod devices;
mod email;
mod email_checks;
mod events;
mod guests;
mod mail;
mod mask;
mod member;
mod name_claims;
mod names;
mod password;
mod people;
mod reset;
mod sanctions;
mod settings;
mod socket_auth;
mod sweep;
mod throttle;
mod tokens;

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::{FromRef, State};
use axum::routing::{delete, get, patch, post};
pub use bots::tokens_of as api_tokens;
pub use caller::{Caller, MaybeCaller, PlayingCaller};
pub use devices::{Device, of_player as linked_devices};
pub use email::normalise as normalise_email;
pub use email_checks::pending as pending_emails;
pub use events::{PlayerEvent, PlayerListener};
pub use mail::{Mail, Mailer};
pub use member::{Member, no_such_player};
pub use name_claims::{claim_older_names, search as search_by_name};
pub use names::{check_label, check_title};
pub use people::{PERSON, WithPerson, people};
pub use reset::new_link as new_reset_link;
pub use socket_auth::{SocketAuth, SocketCaller, TokenStatus};
pub use tokens::{expiries as token_expiries, holder as token_holder};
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
    mailer: Option<Arc<Mailer>>,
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
        mailer: Option<Arc<Mailer>>,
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
            .route("/api/me/preferences", patch(settings::set_preferences))
            .route("/api/me/email", post(email_checks::request))
            .route("/api/email-checks/finish", post(email_checks::finish))
            .route("/api/me/bot", post(bots::declare))
            .route("/api/me/tokens", get(bots::list_tokens).post(bots::make_token))
            .route("/api/me/tokens/{id}", delete(bots::revoke_token))
            .route("/api/password-resets", get(reset::method).post(reset::request))
            .route("/api/password-resets/check", post(reset::check))
            .route("/api/password-resets/finish", post(reset::finish))
            .with_state(self)
    }
}

impl FromRef<Arc<Accounts>> for Database {
    fn from_ref(accounts: &Arc<Accounts>) -> Self {
        accounts.database.clone()
    }
}
