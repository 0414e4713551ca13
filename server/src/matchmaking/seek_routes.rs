//! Making, taking and ending a seek.

use axum::Json;
use axum::extract::{Path, State};
use outflank_shared::protocol::{Created, ErrorCode, RoomCreated, SeekList, SeekOptions};
use serde_json::{Value, json};
use sqlx::AnyConnection;

use super::seeks::{self, StoredSeek};
use super::starting::{Source, Start};
use super::terms::Terms;
use super::{MatchmakingState, challenges};
use crate::account::{Caller, Member};
use crate::blocks::Feuds;
use crate::http::{Body, Visitor};
use crate::id::{RoomId, SeekId};
use crate::person::Person;
use crate::play::{self, Origin};
use crate::refusal::Refusal;
use crate::text;
use crate::time::{Span, now};

const MAX_LISTED: usize = 500;
const MAX_SLOW_EACH: usize = 5;

/// The matcher reads the whole pool in each round. Slow seeks stay for days, so they are counted
/// apart, or they could keep the live ones out.
const MAX_OF_A_KIND: i64 = 5000;

/// How long a seek waits for its owner's first socket.
const TIME_TO_CONNECT: Span = Span::seconds(15);

pub async fn list(State(matchmaking): MatchmakingState) -> Result<Json<SeekList>, Refusal> {
    Ok(Json(matchmaking.seek_list(MAX_LISTED).await?))
}

/// The same wish twice is one seek. Another wish for a live game replaces the last.
pub async fn create(
    State(matchmaking): MatchmakingState,
    visitor: Visitor,
    caller: Caller,
    Body(options): Body<SeekOptions>,
) -> Result<Json<Created>, Refusal> {
    let terms = Terms::from(options);
    check_seeker(&caller.person, terms)?;
    matchmaking.new_seeks.take(visitor.address)?;
    let player = caller.person.id;
    let is_online = matchmaking.online.has(player).await?;

    let database = &matchmaking.database;
    let mut transaction =
        if terms.is_slow() { database.begin().await? } else { database.begin_fleeting().await? };
    let mut seek = StoredSeek::new(caller.lock(&mut transaction).await?.person, terms);
    if !is_online {
        seek.awaited_until = now() + TIME_TO_CONNECT;
    }
    let mut own = seeks::select();
    own.push("WHERE waits_in IS NULL AND player_id = ").bind(player);
    let own = seeks::fetch(own, &mut *transaction).await?;
    if let Some(same) = own.iter().find(|own| own.terms == terms && (is_online || terms.is_slow()))
    {
        return Ok(Json(Created { id: same.id.into() }));
    }
    let mut left_room = None;
    if !terms.is_slow() {
        left_room = seeks::withdraw_live(&mut transaction, player).await?;
        // It is a second tap if the first has become this very game.
        matchmaking
            .check_not_just_paired(&mut transaction, player, |game| terms.describe(game))
            .await?;
    } else if own.iter().filter(|own| own.terms.is_slow()).count() >= MAX_SLOW_EACH {
        return Err(Refusal::new(
            ErrorCode::Conflict,
            text::refusal::too_many_slow_seeks(MAX_SLOW_EACH),
        ));
    }
    check_pool_has_room(&mut transaction, terms).await?;
    seek.insert(&mut transaction).await?;
    transaction.commit().await?;

    matchmaking.announce_seeks([player]);
    matchmaking.leave_waiting_room(player, left_room).await;
    Ok(Json(Created { id: seek.id.into() }))
}

pub async fn cancel(
    State(matchmaking): MatchmakingState,
    caller: Caller,
    Path(id): Path<String>,
) -> Result<Json<Value>, Refusal> {
    let player = caller.person.id;
    let mut transaction = matchmaking.database.begin().await?;
    caller.lock(&mut transaction).await?;
    let seek = find(&mut transaction, &id).await?;
    if seek.person.id != player {
        return Err(Refusal::new(ErrorCode::Forbidden, text::refusal::seek_not_yours()));
    }
    if seek.paired.is_some() {
        return Err(seeks::game_is_starting());
    }
    sqlx::query("DELETE FROM seeks WHERE id = $1").bind(seek.id).execute(&mut *transaction).await?;
    transaction.commit().await?;

    matchmaking.announce_seeks([player]);
    matchmaking.leave_waiting_room(player, seek.waits_in).await;
    Ok(Json(json!({})))
}

pub async fn accept(
    State(matchmaking): MatchmakingState,
    visitor: Visitor,
    Caller { person, .. }: Caller,
    Path(id): Path<String>,
) -> Result<Json<RoomCreated>, Refusal> {
    matchmaking.play.new_games.take(visitor.address)?;
    let database = &matchmaking.database;
    let seek = find(&mut *database.reader().acquire().await?, &id).await?;
    if seek.person.id == person.id {
        return Err(Refusal::new(ErrorCode::Conflict, text::refusal::own_seek()));
    }
    check_seeker(&person, seek.terms)?;
    if Feuds::among(database, &[person.id, seek.person.id]).await?.part(person.id, seek.person.id) {
        return Err(gone());
    }
    let seek = matchmaking.split_by_attendance(vec![seek]).await?.0.pop().ok_or_else(gone)?;

    let player = person.id;
    let players = [player, seek.person.id];
    let room = seek.waits_in.unwrap_or_else(RoomId::random);
    let mut transaction = database.begin().await?;
    Member::lock_all(&mut transaction, &players).await?;
    if !seeks::mark_paired(&mut transaction, &[seek.id], room).await? {
        return Err(gone());
    }
    let mut left_room = None;
    let mut unchallenged = Vec::new();
    if !seek.terms.is_slow() {
        left_room = seeks::withdraw_live(&mut transaction, player).await?;
        matchmaking.check_not_just_paired(&mut transaction, player, |_| true).await?;
        unchallenged = challenges::withdraw_live(&mut transaction, &players).await?;
    }
    // A seek of the caller's own makes this a pair like any other, which a crash cannot lose.
    StoredSeek::acceptance(person.clone(), seek.terms, room).insert(&mut transaction).await?;
    transaction.commit().await?;

    matchmaking.announce_inboxes(unchallenged);
    matchmaking.leave_waiting_room(player, left_room).await;
    let source = if seek.waits_in.is_some() { Source::WaitingRoom } else { Source::Seeks };
    let start = Start { room, terms: seek.terms, host: seek.person, guest: person, source };
    matchmaking
        .start(start)
        .await
        .map_err(|refusal| if refusal.code() == ErrorCode::SeatTaken { gone() } else { refusal })?;
    Ok(play::room_created(&visitor, room))
}

pub fn check_seeker(person: &Person, terms: Terms) -> Result<(), Refusal> {
    if person.bot {
        return Err(Refusal::new(ErrorCode::Forbidden, text::refusal::bots_do_not_seek()));
    }
    play::check_options(&terms.room_options(), person, Origin::QuickMatch).map(drop)
}

pub async fn check_pool_has_room(
    connection: &mut AnyConnection,
    terms: Terms,
) -> Result<(), Refusal> {
    let count = sqlx::query_scalar("SELECT COUNT(*) FROM seeks WHERE slow = $1");
    let count: i64 = count.bind(i64::from(terms.is_slow())).fetch_one(connection).await?;
    if count < MAX_OF_A_KIND {
        Ok(())
    } else {
        Err(Refusal::new(ErrorCode::Unavailable, text::refusal::lobby_full(MAX_OF_A_KIND)))
    }
}

async fn find(connection: &mut AnyConnection, typed_id: &str) -> Result<StoredSeek, Refusal> {
    let mut sql = seeks::select();
    sql.push("WHERE seeks.id = ").bind(typed_id.parse::<SeekId>().map_err(|_| gone())?);
    seeks::fetch(sql, connection).await?.pop().ok_or_else(gone)
}

fn gone() -> Refusal {
    Refusal::new(ErrorCode::NotFound, text::refusal::seek_gone())
}
