//! Making and answering a challenge. A bot's program may do all of it.

use axum::Json;
use axum::extract::{Path, State};
use outflank_shared::protocol::{
    ChallengeOptions, Challengers, Created, ErrorCode, Opponent, RoomCreated,
};
use serde_json::{Value, json};
use sqlx::AnyConnection;

use super::challenges::{self, Status, StoredChallenge};
use super::terms::Terms;
use super::{Matchmaking, MatchmakingState, seeks};
use crate::account::{Caller, Member, PlayingCaller};
use crate::archive;
use crate::blocks::{self, Feuds};
use crate::database::{Database, Sql, Transaction, Versioned};
use crate::http::{Body, Visitor};
use crate::id::{ChallengeId, PlayerId, RoomId};
use crate::limits::RateLimits;
use crate::notify::{self, Kind, Notice};
use crate::person::Person;
use crate::play::{self, Origin};
use crate::refusal::Refusal;
use crate::room::Settings;
use crate::text::{self, Keyed};
use crate::time::now;

const MAX_SENT: usize = 20;
const MAX_RECEIVED: usize = 50;

/// To one player: those that are open, and those that lately came to nothing.
const MAX_IN_VAIN: usize = 5;

/// The same offer twice is one challenge.
pub async fn create(
    State(matchmaking): MatchmakingState,
    visitor: Visitor,
    PlayingCaller(caller): PlayingCaller,
    Body(options): Body<ChallengeOptions>,
) -> Result<Json<Created>, Refusal> {
    if options.opponent.is_some_and(|opponent| opponent != Opponent::Person) {
        return Err(Refusal::new(ErrorCode::BadRequest, text::refusal::challenge_opponent()));
    }
    let terms = Terms::from(&options);
    play::check_options(&terms.room_options(), &caller.person, Origin::Invitation)?;
    matchmaking.new_challenges.take(visitor.address)?;
    let database = &matchmaking.database;
    let challenged = Member::get_by_typed_id(database, &options.to).await?;
    check_welcome(database, &caller.person, &challenged, options.rated).await?;

    let from = caller.person.id;
    let to = challenged.person.id;
    let unwelcome = blocks::kept_from(database, to).await?;
    let mut transaction = database.begin().await?;
    Member::lock_all(&mut transaction, &[from, to]).await?;
    let mut sent = challenges::involving(&mut *transaction, from).await?;
    sent.retain(|challenge| challenge.from == from);
    if let Some(same) =
        sent.iter().find(|it| it.to == to && it.terms == terms && it.status == Status::Open)
    {
        return Ok(Json(Created { id: same.id.into() }));
    }
    matchmaking.check_limits(&mut transaction, &sent, to, &unwelcome).await?;

    let id = ChallengeId::random();
    let mut insert = Sql::new(
        "INSERT INTO challenges (id, from_id, to_id, terms, slow, status, created_at, changed_at) VALUES (",
    );
    insert.bind(id).and(from).and(to).and(terms.encode()).and(i64::from(terms.is_slow()));
    insert.and(Status::Open.as_str()).and(now()).and(now()).push(")");
    insert.execute(&mut transaction).await?;
    if challenges::deserves_notice(&mut transaction, to).await? {
        let notice =
            Notice { player: to, subject: id.as_str(), kind: Kind::Challenge { from }, number: 0 };
        notify::add(&mut transaction, notice).await?;
    }
    transaction.commit().await?;
    matchmaking.announce_inboxes([from, to]);
    Ok(Json(Created { id: id.into() }))
}

pub async fn accept(
    State(matchmaking): MatchmakingState,
    visitor: Visitor,
    PlayingCaller(caller): PlayingCaller,
    Path(id): Path<String>,
) -> Result<Json<RoomCreated>, Refusal> {
    let database = &matchmaking.database;
    let found = find_for(database, &caller, &id, |challenge| challenge.to).await?;
    if Feuds::among(database, &[found.from, found.to]).await?.part(found.from, found.to) {
        return Err(gone());
    }
    matchmaking.play.new_games.take(visitor.address)?;

    let (mut transaction, mut challenge) = lock(database, &found).await?;
    let players = [challenge.from, challenge.to];
    let mut left_rooms = Vec::new();
    let mut unchallenged = Vec::new();
    match challenge.status {
        Status::Open => {
            challenge.room = Some(RoomId::random());
            let update = sqlx::query("UPDATE challenges SET room_id = $2 WHERE id = $1");
            update.bind(challenge.id).bind(challenge.room).execute(&mut *transaction).await?;
            challenges::set_status(&mut transaction, challenge.id, Status::Accepted).await?;
            if !challenge.terms.is_slow() {
                for player in players {
                    left_rooms
                        .push((player, seeks::withdraw_live(&mut transaction, player).await?));
                }
                let is_from_a_seek = |game: &Settings| game.quick_match;
                matchmaking
                    .check_not_just_paired(&mut transaction, challenge.to, is_from_a_seek)
                    .await?;
                unchallenged = challenges::withdraw_live(&mut transaction, &players).await?;
            }
        }
        // A second tap is led to the same room.
        Status::Accepted | Status::Started => {}
        _ => return Err(gone()),
    }
    transaction.commit().await?;

    matchmaking.announce_inboxes(unchallenged);
    for (player, room) in left_rooms {
        matchmaking.leave_waiting_room(player, room).await;
    }
    let start = challenge.start(database).await?.ok_or_else(gone)?;
    let room = start.room;
    if challenge.status != Status::Started {
        matchmaking.start(start).await?;
    }
    Ok(play::room_created(&visitor, room))
}

pub async fn decline(
    State(matchmaking): MatchmakingState,
    PlayingCaller(caller): PlayingCaller,
    Path(id): Path<String>,
) -> Result<Json<Value>, Refusal> {
    let found = find_for(&matchmaking.database, &caller, &id, |challenge| challenge.to).await?;
    matchmaking.close(&found, Status::Declined).await
}

/// The challenger takes it back, or puts away the news that it was declined.
pub async fn cancel(
    State(matchmaking): MatchmakingState,
    PlayingCaller(caller): PlayingCaller,
    Path(id): Path<String>,
) -> Result<Json<Value>, Refusal> {
    let found = find_for(&matchmaking.database, &caller, &id, |challenge| challenge.from).await?;
    matchmaking.close(&found, Status::Withdrawn).await
}

impl Matchmaking {
    async fn close(&self, found: &StoredChallenge, status: Status) -> Result<Json<Value>, Refusal> {
        let (mut transaction, challenge) = lock(&self.database, found).await?;
        match challenge.status {
            Status::Accepted | Status::Started => {
                return Err(Refusal::new(ErrorCode::Conflict, text::refusal::challenge_accepted()));
            }
            Status::Withdrawn => {}
            _ => challenges::set_status(&mut transaction, challenge.id, status).await?,
        }
        transaction.commit().await?;
        self.announce_inboxes([challenge.from, challenge.to]);
        Ok(Json(json!({})))
    }

    async fn check_limits(
        &self,
        connection: &mut AnyConnection,
        sent: &[StoredChallenge],
        to: PlayerId,
        unwelcome: &[PlayerId],
    ) -> Result<(), Refusal> {
        let in_vain =
            sent.iter().filter(|challenge| challenge.to == to && challenge.room.is_none());
        let mut received = challenges::involving(connection, to).await?;
        received.retain(|challenge| challenge.to == to && challenge.status == Status::Open);
        // They cannot see these, and so cannot decline them.
        received.retain(|challenge| !unwelcome.contains(&challenge.from));
        let objection = if sent.iter().filter(|challenge| challenge.status == Status::Open).count()
            >= MAX_SENT
        {
            text::refusal::too_many_challenges(MAX_SENT)
        } else if received.len() >= MAX_RECEIVED {
            text::refusal::challenged_is_busy()
        } else if self.rate_limits == RateLimits::On && in_vain.count() >= MAX_IN_VAIN {
            text::refusal::challenged_too_often(MAX_IN_VAIN)
        } else {
            return Ok(());
        };
        Err(Refusal::new(ErrorCode::RateLimited, objection))
    }
}

/// A block gets the same refusal as a setting, so that it does not give itself away.
async fn check_welcome(
    database: &Database,
    challenger: &Person,
    challenged: &Member,
    is_rated: bool,
) -> Result<(), Refusal> {
    let from = challenger.id;
    let to = challenged.person.id;
    if from == to {
        return Err(Refusal::new(ErrorCode::BadRequest, text::refusal::that_is_you()));
    }
    let is_blocked = Feuds::among(database, &[from, to]).await?.part(from, to);
    let objection: Keyed = match challenged.challengers {
        _ if is_blocked || challenged.banned => text::refusal::challenge_not_wanted(),
        Challengers::Nobody => text::refusal::challenge_not_wanted(),
        Challengers::Opponents if !archive::have_met(database, to, from).await? => {
            text::refusal::challenge_not_wanted()
        }
        Challengers::Accounts if !challenger.account => text::refusal::challenge_needs_account(),
        _ if is_rated && challenged.person.bot => text::refusal::bots_not_rated(),
        _ if is_rated && !challenged.person.account => text::refusal::guests_not_rated(),
        _ => return Ok(()),
    };
    Err(Refusal::new(ErrorCode::Forbidden, objection))
}

/// A challenge in which the caller has the part that `party` picks. Nobody else learns that it exists.
async fn find_for(
    database: &Database,
    caller: &Caller,
    typed_id: &str,
    party: fn(&StoredChallenge) -> PlayerId,
) -> Result<StoredChallenge, Refusal> {
    let id = typed_id.parse().map_err(|_| gone())?;
    let challenge = find(&mut *database.reader().acquire().await?, id).await?;
    match caller.person.id {
        player if player == party(&challenge) => Ok(challenge),
        player if [challenge.from, challenge.to].contains(&player) => {
            Err(Refusal::new(ErrorCode::Forbidden, text::refusal::challenge_not_yours()))
        }
        _ => Err(gone()),
    }
}

/// The challenge as it stands once both of its players are locked.
async fn lock(
    database: &Database,
    found: &StoredChallenge,
) -> Result<(Transaction, StoredChallenge), Refusal> {
    let mut transaction = database.begin().await?;
    Member::lock_all(&mut transaction, &[found.from, found.to]).await?;
    let challenge = find(&mut transaction, found.id).await?;
    Ok((transaction, challenge))
}

async fn find(connection: &mut AnyConnection, id: ChallengeId) -> Result<StoredChallenge, Refusal> {
    let mut sql = challenges::select();
    sql.push("AND id = ").bind(id);
    challenges::fetch(sql, connection).await?.pop().ok_or_else(gone)
}

fn gone() -> Refusal {
    Refusal::new(ErrorCode::NotFound, text::refusal::challenge_gone())
}
