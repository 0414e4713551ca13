//! Reporting a player. The server attaches the evidence itself, so none can be made up.

use axum::Json;
use axum::extract::State;
use outflank_shared::protocol::{
    ChatLine, Created, ErrorCode, NewReport, ReportReason, ReportedGame,
};
use outflank_shared::{Color, Ply, Variant};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sqlx::AnyConnection;

use super::{Moderation, ModerationState, check_note};
use crate::account::{Caller, Member};
use crate::archive;
use crate::database::{Database, Sql, Versioned};
use crate::http::{Body, Visitor};
use crate::id::{PlayerId, ReportId};
use crate::person::Person;
use crate::refusal::Refusal;
use crate::text::{self, Keyed};
use crate::time::{Moment, calendar_now};

const MAX_OPEN_EACH: usize = 10;

/// What a report says, as it is stored.
#[derive(Serialize, Deserialize)]
pub(super) struct Details {
    /// What the player was called then.
    pub name: String,
    pub reason: ReportReason,
    pub note: String,
    pub game: Option<Game>,
    /// The id of the line that was reported.
    line: Option<String>,
}

impl Versioned for Details {
    const FORMAT: u32 = 1;
}

#[derive(Serialize, Deserialize)]
pub(super) struct Game {
    id: String,
    room: Option<String>,
    variant: Variant,
    moves: Vec<Ply>,
    side: Option<Color>,
    rated: bool,
}

impl From<Game> for ReportedGame {
    fn from(stored: Game) -> Self {
        let mut game = Self::default();
        game.id = stored.id;
        game.room = stored.room;
        game.variant = stored.variant;
        game.moves = stored.moves;
        game.side = stored.side;
        game.rated = stored.rated;
        game
    }
}

/// The same report twice is one, for as long as it is open.
pub(super) async fn create(
    State(moderation): ModerationState,
    visitor: Visitor,
    caller: Caller,
    Body(form): Body<NewReport>,
) -> Result<Json<Created>, Refusal> {
    let note = check_note(&form.note)?;
    let reporter = caller.person.id;
    let Person { id: accused, name, .. } =
        Member::get_by_typed_id(&moderation.database, &form.player).await?.person;
    if accused == reporter {
        return Err(bad_report(text::refusal::that_is_you()));
    }
    moderation.new_reports.take(visitor.address)?;
    let (game, chat) = moderation.gather(&form, reporter, accused).await?;
    let details =
        Details { name, reason: form.reason, note, game, line: form.line.clone() }.encode();

    let mut transaction = moderation.database.begin().await?;
    Member::lock_all(&mut transaction, &[reporter, accused]).await?;
    let open = sqlx::query_as(
        "SELECT id, player_id, details FROM reports WHERE reporter_id = $1 AND closed_at IS NULL",
    );
    let open: Vec<(ReportId, PlayerId, String)> =
        open.bind(reporter).fetch_all(&mut *transaction).await?;
    if let Some((id, ..)) =
        open.iter().find(|(_, player, said)| *player == accused && *said == details)
    {
        return Ok(Json(Created { id: (*id).into() }));
    }
    if open.len() >= MAX_OPEN_EACH {
        return Err(Refusal::new(
            ErrorCode::RateLimited,
            text::refusal::too_many_open_reports(MAX_OPEN_EACH),
        ));
    }
    let id = ReportId::random();
    let mut insert =
        Sql::new("INSERT INTO reports (id, reporter_id, player_id, created_at, details) VALUES (");
    insert.bind(id).and(reporter).and(accused).and(calendar_now()).and(details).push(")");
    insert.execute(&mut transaction).await?;
    attach_chat(&mut transaction, id, &chat, form.line.as_deref()).await?;
    transaction.commit().await?;
    Ok(Json(Created { id: id.into() }))
}

impl Moderation {
    async fn gather(
        &self,
        form: &NewReport,
        reporter: PlayerId,
        accused: PlayerId,
    ) -> Result<(Option<Game>, Vec<ChatLine>), Refusal> {
        let accused = accused.as_str();
        let (game, chat) = match (&form.room, &form.game) {
            (Some(_), Some(_)) => return Err(bad_report(text::refusal::report_room_or_game())),
            (None, None) => (None, Vec::new()),
            (Some(room), None) => {
                let (state, chat) = self.play.evidence(room, reporter).await?;
                let side = state.side_of(accused);
                let room = Some(state.room);
                let game = Game {
                    id: state.game,
                    room,
                    variant: state.variant,
                    moves: state.moves,
                    side,
                    rated: state.rated,
                };
                (Some(game), chat)
            }
            (None, Some(id)) => {
                let id = id.parse().map_err(|_| archive::no_such_game())?;
                let game = archive::finished_game(&self.database, id).await?;
                let side = game.color_of(accused);
                let game = Game {
                    id: game.id,
                    room: None,
                    variant: game.variant,
                    moves: game.moves,
                    side,
                    rated: game.rated,
                };
                (Some(game), Vec::new())
            }
        };
        let theirs: Vec<_> = chat.iter().filter(|line| line.player == accused).collect();
        if form.line.as_ref().is_some_and(|id| theirs.iter().all(|line| line.id != *id)) {
            return Err(Refusal::new(ErrorCode::NotFound, text::refusal::report_line_gone()));
        }
        if game.as_ref().is_some_and(|game| game.side.is_none()) && theirs.is_empty() {
            return Err(bad_report(text::refusal::report_not_there()));
        }
        Ok((game, chat))
    }
}

/// The lines of someone who has been deleted are left out.
async fn attach_chat(
    connection: &mut AnyConnection,
    report: ReportId,
    chat: &[ChatLine],
    reported: Option<&str>,
) -> sqlx::Result<()> {
    for (place, line) in (0_i64..).zip(chat) {
        sqlx::query(
            "INSERT INTO report_lines (report_id, place, player_id, text, reported)
             SELECT $1, $2, id, $4, $5 FROM players WHERE id = $3",
        )
        .bind(report)
        .bind(place)
        .bind(&line.player)
        .bind(&line.text)
        .bind(i64::from(reported == Some(&line.id)))
        .execute(&mut *connection)
        .await?;
    }
    Ok(())
}

fn bad_report(why: Keyed) -> Refusal {
    Refusal::new(ErrorCode::BadRequest, why)
}

/// The reports that a player has made, for their download.
pub async fn made_by(database: &Database, player: PlayerId) -> sqlx::Result<Vec<Value>> {
    let sql = "SELECT player_id, created_at, closed_at, details FROM reports WHERE reporter_id = $1 ORDER BY created_at";
    let rows: Vec<(PlayerId, Moment, Option<Moment>, String)> =
        sqlx::query_as(sql).bind(player).fetch_all(database.reader()).await?;
    let reports = rows.into_iter().filter_map(|(player, at, closed_at, details)| {
        let Details { reason, note, game, .. } = Details::decode(&details)?;
        let game = game.map(|game| game.id);
        Some(json!({"player": player, "at": at, "closed_at": closed_at, "reason": reason, "note": note, "game": game}))
    });
    Ok(reports.collect())
}
