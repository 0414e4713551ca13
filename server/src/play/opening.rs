//! New rooms.

use std::ops::RangeInclusive;
use std::sync::Arc;

use outflank_shared::protocol::{ColorChoice, DAYS_PER_MOVE, ErrorCode, Opponent, RoomOptions};
use outflank_shared::{Color, Goal, Origin, Size, Start, Variant};

use super::Rooms;
use crate::id::{GameId, RoomId};
use crate::machine::Record;
use crate::person::Person;
use crate::refusal::Refusal;
use crate::room::{Deal, Event, NoticeKind, Occupant, Settings};
use crate::text;
use crate::time::{Span, now};

/// How long a room may wait for a person before the computer sits.
pub const WAITS: RangeInclusive<Span> = Span::millis(100)..=Span::days(1);

const MAX_DAMAGED_IDS: u32 = 10;

pub fn deal(variant: Variant) -> Deal {
    let opening = match variant.start {
        Start::Balanced => outflank_engine::balanced_opening(fastrand::u64(..)),
        _ => Vec::new(),
    };
    Deal { game: GameId::random(), opening }
}

pub fn check_variant(Variant { size, goal, start }: Variant) -> Result<(), Refusal> {
    if start == Start::Balanced && (size != Size::Eight || goal != Goal::Most) {
        return Err(Refusal::new(
            ErrorCode::BadRequest,
            text::refusal::balanced_needs_standard_game(),
        ));
    }
    Ok(())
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
        days_per_move: options.days_per_move,
        tournament: None,
    };
    let policy = settings.policy();
    if !WAITS.contains(&settings.wait) {
        let least = WAITS.start().as_millis();
        let most = WAITS.end().as_millis();
        return Err(Refusal::new(
            ErrorCode::BadRequest,
            text::refusal::wait_out_of_range(least, most, options.wait_ms),
        ));
    }
    if let Some(days) = options.days_per_move {
        if !DAYS_PER_MOVE.contains(&days) {
            let why =
                text::refusal::days_out_of_range(DAYS_PER_MOVE.start(), DAYS_PER_MOVE.end(), days);
            return Err(Refusal::new(ErrorCode::BadRequest, why));
        }
        if options.clock.is_some() {
            return Err(Refusal::new(ErrorCode::BadRequest, text::refusal::days_and_clock()));
        }
    }
    check_variant(settings.variant)?;
    if !policy.computer_may_sit() {
        if settings.opponent == Opponent::Computer {
            return Err(Refusal::new(ErrorCode::BadRequest, text::refusal::computer_not_rated()));
        }
        settings.opponent = Opponent::Person;
    }
    if !policy.may_sit(&host.into()) {
        if host.bot {
            return Err(Refusal::new(ErrorCode::Forbidden, text::refusal::bots_not_rated()));
        }
        return Err(Refusal::new(ErrorCode::Unauthorized, text::refusal::rated_needs_account()));
    }
    Ok(settings)
}

/// The host's colour, and the events that open a room and seat them.
fn opening_events(
    options: &RoomOptions,
    host: &Person,
    origin: Origin,
) -> Result<(Color, Vec<Event>), Refusal> {
    let settings = check_options(options, host, origin)?;
    let color = match options.color {
        ColorChoice::Black => Color::Black,
        ColorChoice::White => Color::White,
        ColorChoice::Random => Color::ALL[fastrand::usize(..2)],
    };
    let events = vec![
        Event::Opened { settings, deal: deal(options.variant) },
        Event::Sat { color, occupant: Occupant::Person(host.clone()) },
    ];
    Ok((color, events))
}

/// Opens a room in which two people play, unless an earlier try has.
pub async fn open_game(
    rooms: &Arc<Rooms>,
    id: RoomId,
    options: &RoomOptions,
    [host, guest]: [&Person; 2],
    origin: Origin,
) -> Result<(), Refusal> {
    check_options(options, guest, origin)?;
    let (color, mut events) = opening_events(options, host, origin)?;
    events.push(Event::Sat { color: !color, occupant: Occupant::Person(guest.clone()) });
    // Whoever waits for a live game with a stranger is on the site, and is told there.
    if origin == Origin::Invitation || options.days_per_move.is_some() {
        events.push(Event::NoticeOwed { color, what: NoticeKind::Joined });
    }
    rooms.create(id, &Record::new(now(), events)).await.map(drop)
}

/// Opens a room with `host` seated.
pub async fn open_room(
    rooms: &Arc<Rooms>,
    options: &RoomOptions,
    host: &Person,
    origin: Origin,
) -> Result<RoomId, Refusal> {
    let (color, mut events) = opening_events(options, host, origin)?;
    if options.opponent == Opponent::Computer {
        rooms.service().computer.check_capacity()?;
        let occupant = Occupant::Computer { level: options.level };
        events.push(Event::Sat { color: !color, occupant });
    }
    let first = Record::new(now(), events);
    let mut damaged = 0;
    loop {
        let id = RoomId::random();
        match rooms.create(id, &first).await {
            Ok(Some(_)) => return Ok(id),
            Ok(None) => {}
            // Another id belongs in another part of the store.
            Err(refusal) if refusal.code() == ErrorCode::Internal && damaged < MAX_DAMAGED_IDS => {
                damaged += 1;
            }
            Err(refusal) => return Err(refusal),
        }
    }
}
