//! New tournaments.

use axum::Json;
use axum::extract::State;
use outflank_shared::protocol::{
    ErrorCode, RoomCreated, System, TOURNAMENT_NAME_MAX_CHARS, TournamentOptions, Venue,
};

use super::state::{Event, Settings};
use super::{TournamentState, tables};
use crate::account::{self, Caller};
use crate::http::{Body, Visitor};
use crate::id::TournamentId;
use crate::machine::Record;
use crate::refusal::Refusal;
use crate::time::{Span, calendar_now, now};
use crate::{play, text};

/// The median of real events.
const USUAL_SWISS_ROUNDS: u32 = 6;
const MAX_COEFFICIENT: f64 = 100.0;

pub async fn create(
    State(tournaments): TournamentState,
    visitor: Visitor,
    Caller { person, .. }: Caller,
    Body(options): Body<TournamentOptions>,
) -> Result<Json<RoomCreated>, Refusal> {
    let settings = check(&options)?;
    tournaments.new_tournaments.take(visitor.address)?;
    let organiser = person.id;
    let first =
        Record::new(now(), vec![Event::Opened { settings, organiser: person, on: calendar_now() }]);
    loop {
        let id = TournamentId::random();
        tables::add_entry(&tournaments.database, organiser, id).await?;
        if tournaments.registry.create(id, &first).await?.is_some() {
            return Ok(Json(RoomCreated { id: id.into(), url: visitor.link(&format!("/t/{id}")) }));
        }
    }
}

/// The settings that these options ask for, if they can be honoured.
pub fn check(options: &TournamentOptions) -> Result<Settings, Refusal> {
    let bad_request = |why| Refusal::new(ErrorCode::BadRequest, why);
    play::check_variant(options.variant)?;
    if options.rated && options.play == Venue::Board {
        return Err(bad_request(text::refusal::rated_needs_online()));
    }
    if options.brightwell.is_some_and(|coefficient| !(0.0..=MAX_COEFFICIENT).contains(&coefficient))
    {
        return Err(bad_request(text::refusal::brightwell_out_of_range(MAX_COEFFICIENT)));
    }
    let settings = Settings {
        name: account::check_title(&options.name, TOURNAMENT_NAME_MAX_CHARS)?,
        system: options.system,
        rounds: options.rounds.or((options.system == System::Swiss).then_some(USUAL_SWISS_ROUNDS)),
        double: options.double,
        venue: options.play,
        variant: options.variant,
        time_control: options.clock,
        rated: options.rated,
        brightwell_millionths: options
            .brightwell
            .map(|coefficient| (coefficient * 1e6).round() as u32),
        public: options.public,
        chat: options.chat,
        entry_open: true,
        pause: options.pause_ms.map(Span::millis),
    };
    settings.check(0)?;
    Ok(settings)
}
