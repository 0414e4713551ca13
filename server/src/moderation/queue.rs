//! The reports that wait for a moderator.

use axum::Json;
use axum::extract::{Path, State};
use outflank_shared::protocol::{
    ActKind, ActOptions, ErrorCode, Report, ReportQueue, ReportedLine,
};

use super::reports::Details;
use super::{Author, Moderation, ModerationState, Moderator, acts, conduct, log};
use crate::account::{Member, PERSON, WithPerson};
use crate::database::{Database, Sql, Versioned};
use crate::http::Body;
use crate::id::{PlayerId, ReportId};
use crate::refusal::Refusal;
use crate::text;
use crate::time::{Moment, Span, calendar_now};

const SHOWN: i64 = 50;

/// For an appeal.
const CLOSED_KEPT_FOR: Span = Span::days(90);

pub(super) async fn list(
    State(moderation): ModerationState,
    _: Moderator,
) -> Result<Json<ReportQueue>, Refusal> {
    Ok(Json(queue(&moderation.database).await?))
}

/// Closing it twice, as two moderators may, is one act. The reply is the queue that is left.
pub(super) async fn close(
    State(moderation): ModerationState,
    Moderator(moderator): Moderator,
    Path(id): Path<String>,
    Body(options): Body<ActOptions>,
) -> Result<Json<ReportQueue>, Refusal> {
    let unknown = || Refusal::new(ErrorCode::NotFound, text::refusal::no_such_report());
    let id: ReportId = id.parse().map_err(|_| unknown())?;
    let details = acts::check(ActKind::CloseReport, &options)?;
    let mut transaction = moderation.database.begin().await?;
    let select = sqlx::query_scalar("SELECT player_id FROM reports WHERE id = $1").bind(id);
    let accused: PlayerId = select.fetch_optional(&mut *transaction).await?.ok_or_else(unknown)?;
    let update =
        sqlx::query("UPDATE reports SET closed_at = $2 WHERE id = $1 AND closed_at IS NULL");
    if update.bind(id).bind(calendar_now()).execute(&mut *transaction).await?.rows_affected() == 1 {
        log::add(&mut transaction, Author::Moderator(moderator), accused, &details, None).await?;
    }
    transaction.commit().await?;
    Ok(Json(queue(&moderation.database).await?))
}

async fn queue(database: &Database) -> sqlx::Result<ReportQueue> {
    let rows: Vec<(ReportId, Moment, Option<PlayerId>, PlayerId, String)> = sqlx::query_as(
        "SELECT id, created_at, reporter_id, player_id, details FROM reports
         WHERE closed_at IS NULL ORDER BY created_at LIMIT $1",
    )
    .bind(SHOWN)
    .fetch_all(database.reader())
    .await?;
    let mut queue = ReportQueue::default();
    if rows.is_empty() {
        return Ok(queue);
    }
    let open = sqlx::query_scalar::<_, i64>("SELECT COUNT(*) FROM reports WHERE closed_at IS NULL");
    queue.open = open.fetch_one(database.reader()).await? as u32;

    let ids: Vec<_> = rows
        .iter()
        .flat_map(|&(_, _, reporter, accused, _)| [reporter, Some(accused)])
        .flatten()
        .collect();
    let members = Member::get_all(database, &ids).await?;
    let member = |id: PlayerId| members.iter().find(|member| member.person.id == id);
    let mut lines = Sql::new("SELECT report_id, text, reported, ");
    lines
        .push(PERSON)
        .push(" FROM report_lines JOIN players ON id = player_id WHERE report_id IN ");
    lines.list(rows.iter().map(|row| row.0)).push(" ORDER BY place");
    let lines: Vec<WithPerson<(ReportId, String, i64)>> = lines.fetch(database.reader()).await?;

    let reports = rows.into_iter().filter_map(|(id, at, reporter, accused, details)| {
        let details = Details::decode(&details)?;
        let mut report =
            Report::new(id.into(), at.unix_millis(), conduct(member(accused)?), details.reason);
        report.reporter = reporter.and_then(member).map(|member| (&member.person).into());
        report.name = details.name;
        report.note = details.note;
        report.game = details.game.map(Into::into);
        let chat = lines.iter().filter(|WithPerson((report, ..), _)| *report == id);
        let chat = chat.map(|WithPerson((_, text, reported), speaker)| ReportedLine {
            player: speaker.into(),
            text: text.clone(),
            reported: *reported == 1,
        });
        report.chat = chat.collect();
        Some(report)
    });
    queue.reports = reports.collect();
    Ok(queue)
}

impl Moderation {
    pub async fn sweep(&self) -> sqlx::Result<()> {
        let statement = "DELETE FROM reports WHERE id IN (SELECT id FROM reports WHERE closed_at < $1 LIMIT $2)";
        self.database.sweep_until(calendar_now() - CLOSED_KEPT_FOR, statement).await
    }
}
