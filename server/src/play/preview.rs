//! A room's page, with a preview for wherever its link is pasted. It says who plays and on what
//! terms, and nothing of the position, so it is fit for a private room too.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::State;
use axum::http::{HeaderMap, Uri};
use axum::response::Response;
use axum::routing::get;
use outflank_shared::protocol::{Seat, Status};
use outflank_shared::{ByColor, Color, Goal, Start, TimeControl, Variant};
use tokio::time::timeout;

use super::Play;
use crate::account::Member;
use crate::assets::{Assets, Preview};
use crate::database::Database;
use crate::http::{Gate, Visitor};
use crate::id::PlayerId;
use crate::language::{self, ENGLISH, Language};
use crate::room::{Occupant, Settings, Summary};
use crate::text::preview;

/// A person is waiting for the page, and does not need the preview.
pub const READ_PREVIEW_WITHIN: Duration = Duration::from_millis(500);

pub struct Previews {
    play: Arc<Play>,
    assets: Arc<Assets>,
    gate: Arc<Gate>,
}

impl Previews {
    pub fn new(play: Arc<Play>, assets: Arc<Assets>, gate: Arc<Gate>) -> Arc<Self> {
        Arc::new(Self { play, assets, gate })
    }

    pub fn routes(self: Arc<Self>) -> Router {
        Router::new().route("/r/{id}", get(page)).with_state(self)
    }

    /// `None` whatever the reason. The page's own socket then says what is wrong.
    async fn find(&self, visitor: &Visitor, path: &str) -> Option<Preview> {
        let id = path.strip_prefix("/r/")?.parse().ok()?;
        // A preview tells that a room exists, so guessing ids is limited here as it is in the API.
        self.gate.count(visitor).ok()?;
        let summaries =
            timeout(READ_PREVIEW_WITHIN, self.play.rooms.summaries(&[id])).await.ok()?.ok()?;
        let room = summaries.first()?;
        let players = Color::ALL.into_iter().filter_map(|color| match &room.seats()[color] {
            Some(Occupant::Person(person)) => Some(person.id),
            _ => None,
        });
        let language =
            preview_language(&self.play.database, visitor, &Vec::from_iter(players)).await;
        language.say(|| describe(room, &visitor.site().house.name))
    }
}

/// A chat app fetches a link in English or in no language, whoever is to read it. The best guess is
/// then the language of those who may have sent it, if they have the same one.
pub async fn preview_language(
    database: &Database,
    visitor: &Visitor,
    senders: &[PlayerId],
) -> &'static Language {
    if let Some(asked) = visitor.language.filter(|asked| asked.tag() != ENGLISH) {
        return asked;
    }
    let senders =
        timeout(READ_PREVIEW_WITHIN, database.unless_lost(Member::get_all(database, senders)))
            .await;
    let mut languages = senders.iter().flatten().flatten().map(Member::language);
    let shared = languages.next().filter(|first| languages.all(|other| other.tag() == first.tag()));
    shared.unwrap_or_else(language::english)
}

async fn page(
    State(previews): State<Arc<Previews>>,
    visitor: Visitor,
    uri: Uri,
    headers: HeaderMap,
) -> Response {
    match previews.find(&visitor, uri.path()).await {
        Some(preview) => previews.assets.page_with(&preview, &headers).await,
        None => previews.assets.page(&headers).await,
    }
}

fn describe(room: &Summary, site_name: &str) -> Option<Preview> {
    let name = |occupant: &Occupant| match occupant {
        Occupant::Person(person) if person.is_deleted() => person.marked_name(),
        _ => Seat::from(occupant).name,
    };
    let names = ByColor::from_fn(|color| room.seats()[color].as_ref().map(name));
    let title = match names {
        ByColor { black: Some(black), white: Some(white) } => preview::game(black, white),
        ByColor { black, white } if room.status() == Status::Waiting => {
            preview::invitation(black.or(white)?)
        }
        ByColor { black, white } => preview::called_off(black.or(white)?),
    };
    let status = match room.status() {
        Status::Waiting => "waiting",
        Status::Playing => "playing",
        _ => "over",
    };
    let description = preview::description(status, describe_terms(room.settings()));
    Some(Preview { page_title: preview::page_title(&title, site_name), title, description })
}

pub fn describe_terms(settings: &Settings) -> String {
    let variant = variant(settings.variant);
    let clock = match (settings.time_control, settings.days_per_move) {
        (Some(control), _) => clock(control),
        (None, Some(days)) => preview::days_per_move(days),
        (None, None) => preview::no_clock().to_owned(),
    };
    if settings.policy().counts_for_rating() {
        preview::rated_terms(variant, clock)
    } else {
        preview::terms(variant, clock)
    }
}

fn variant(variant: Variant) -> String {
    let goal = if variant.goal == Goal::Fewest { "fewest" } else { "most" };
    let name = preview::variant(goal, variant.size.side());
    match variant.start {
        Start::Open => preview::with_open_start(name),
        Start::Balanced => preview::with_balanced_start(name),
        _ => name,
    }
}

fn clock(control: TimeControl) -> String {
    let seconds = control.initial_ms() / 1000;
    let increment = control.increment_ms() / 1000;
    if seconds.is_multiple_of(60) {
        preview::clock(seconds / 60, increment)
    } else {
        preview::clock_in_seconds(seconds, increment)
    }
}
