//! New rooms.

use std::ops::RangeInclusive;
use std::sync::Arc;

use outflank_shared::protocol::{ColorChoice, ErrorCode, Opponent, RoomOptions};
use outflank_shared::{Color, Goal, Size, Start, Variant};

use super::Rooms;
use crate::id::{GameId, RoomId};
use crate::machine::Record;
use crate::person::Person;
use crate::refusal::Refusal;
use crate::room::{Deal, Event, Occupant, Settings};
use crate::text;
use crate::time::{Span, now};

/// How long a room may wait for a person before the computer sits.
pub const WAITS: RangeInclusive<Span> = Span::millis(100)..=Span::days(1);

/// How a room came to be opened.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// Its host will send someone the link.
    Invitation,
    /// It waits in a queue for a stranger.
    QuickMatch,
}

pub fn deal(variant: Variant) -> Deal {
    let opening = match variant.start {
        Start::Balanced => outflank_engine::balanced_opening(fastrand::u64(..)),
        _ => Vec::new(),
    };
    Deal { game: GameId::random(), opening }
}

/// The settings that these options ask for, if `host` may open such a room.
pub fn check_options(
    options: &RoomOptions,
    host: &Person,
    origin: Origin,
) -> Result<Settings, Refusal> {
    let mut settings = Settings {
        variant: options.variant,
        time_control: options.clock,
        opponent: options.opponent,
        wait: Span::millis(options.wait_ms),
        level: options.level,
        public: options.public,
        rated: options.rated,
        quick_match: origin == Origin::QuickMatch,
    };
    let Variant { size, goal, start } = settings.variant;
    let policy = settings.policy();
    if !WAITS.contains(&settings.wait) {
        let least = WAITS.start().as_millis();
        let most = WAITS.end().as_millis();
        return Err(Refusal::new(
            ErrorCode::BadRequest,
            text::refusal::wait_out_of_range(least, most, options.wait_ms),
        ));
    }
    if start == Start::Balanced && (size != Size::Eight || goal != Goal::Most) {
        return Err(Refusal::new(
            ErrorCode::BadRequest,
            text::refusal::balanced_needs_standard_game(),
        ));
    }
    if !policy.computer_may_sit() {
        if settings.opponent == Opponent::Computer {
            return Err(Refusal::new(ErrorCode::BadRequest, text::refusal::computer_not_rated()));
        }
        settings.opponent = Opponent::Person;
    }
    if !policy.may_sit(&host.into()) {
        return Err(Refusal::new(ErrorCode::Unauthorized, text::refusal::rated_needs_account()));
    }
    Ok(settings)
}

/// Opens a room with `host` seated.
pub async fn open_room(
    rooms: &Arc<Rooms>,
    options: &RoomOptions,
    host: &Person,
    origin: Origin,
) -> Result<RoomId, Refusal> {
    let settings = check_options(options, host, origin)?;
    let color = match options.color {
        ColorChoice::Black => Color::Black,
        ColorChoice::White => Color::White,
        ColorChoice::Random => Color::ALL[fastrand::usize(..2)],
    };
    let mut events = vec![
        Event::Opened { settings, deal: deal(options.variant) },
        Event::Sat { color, occupant: Occupant::Person(host.clone()) },
    ];
    if options.opponent == Opponent::Computer {
        rooms.service().computer.check_capacity()?;
        let occupant = Occupant::Computer { level: options.level };
        events.push(Event::Sat { color: !color, occupant });
    }
    let first = Record::new(now(), events);
    loop {
        let id = RoomId::random();
        if rooms.create(id, &first).await?.is_some() {
            return Ok(id);
        }
    }
}
