//! The routes by which officials run a tournament.

use axum::Json;
use axum::extract::{Path, State};
use outflank_shared::protocol::{
    BoardResult, Decided, ErrorCode, NewResult, NewRound, Pair, Round, TOURNAMENT_NAME_MAX_CHARS,
    TournamentChanges,
};
use outflank_shared::{BadCount, ByColor, Color, Variant};

use super::routes::{Changed, carry_out};
use super::service::current;
use super::state::{Adjustment, Board, Command};
use super::{TournamentState, rounds};
use crate::account::{self, Caller, no_such_player};
use crate::http::{Body, Visitor};
use crate::refusal::Refusal;
use crate::room::Summary;
use crate::text::{self, Keyed};
use crate::time::Span;

fn bad_request(why: Keyed) -> Refusal {
    Refusal::new(ErrorCode::BadRequest, why)
}

pub async fn adjust(
    State(tournaments): TournamentState,
    visitor: Visitor,
    Caller { person, .. }: Caller,
    Path(id): Path<String>,
    Body(body): Body<TournamentChanges>,
) -> Changed {
    let (_, handle) = tournaments.find_to_change(&visitor, &id).await?;
    let changes = Adjustment {
        name: body
            .name
            .map(|name| account::check_title(&name, TOURNAMENT_NAME_MAX_CHARS))
            .transpose()?,
        rounds: body.rounds,
        pause: body.pause_ms.map(|pause| pause.map(Span::millis)),
        public: body.public,
        chat: body.chat,
        entry_open: body.entry_open,
        ended: body.ended,
    };
    carry_out(&handle, Command::Adjust { by: person.id, changes }).await
}

pub async fn remove_assistant(
    State(tournaments): TournamentState,
    visitor: Visitor,
    Caller { person, .. }: Caller,
    Path((id, assistant)): Path<(String, String)>,
) -> Changed {
    let (_, handle) = tournaments.find_to_change(&visitor, &id).await?;
    let assistant = assistant.parse().map_err(|_| no_such_player())?;
    carry_out(&handle, Command::RemoveAssistant { by: person.id, assistant }).await
}

pub async fn start_round(
    State(tournaments): TournamentState,
    visitor: Visitor,
    Caller { person, .. }: Caller,
    Path(id): Path<String>,
    Body(body): Body<NewRound>,
) -> Result<Json<Round>, Refusal> {
    let (_, handle) = tournaments.find_to_change(&visitor, &id).await?;
    let by_hand = body.pairings.map(|pairs| pairs.iter().map(board).collect()).transpose()?;
    Ok(Json(rounds::start(&handle, person.id, body.number, by_hand).await?))
}

fn board(pair: &Pair) -> Result<Board, Refusal> {
    let entrant =
        |typed: &str| typed.parse().map_err(|_| bad_request(text::refusal::no_such_entrant()));
    Ok(Board::new(entrant(&pair.black)?, pair.white.as_deref().map(entrant).transpose()?))
}

pub async fn take_back(
    State(tournaments): TournamentState,
    visitor: Visitor,
    Caller { person, .. }: Caller,
    Path((id, round)): Path<(String, u32)>,
) -> Changed {
    let (_, handle) = tournaments.find_to_change(&visitor, &id).await?;
    let tournament = &current(&handle).await?.tournament;
    tournament.require_official(person.id)?;
    if round == tournament.latest_round()
        && tournaments
            .rooms
            .summaries(&tournament.open_rooms())
            .await?
            .iter()
            .any(Summary::has_begun)
    {
        return Err(Refusal::new(ErrorCode::Conflict, text::refusal::round_has_begun()));
    }
    carry_out(&handle, Command::TakeBack { by: person.id, round }).await
}

pub async fn score(
    State(tournaments): TournamentState,
    visitor: Visitor,
    Caller { person, .. }: Caller,
    Path((id, round, board)): Path<(String, u32, u32)>,
    Body(body): Body<NewResult>,
) -> Changed {
    let (_, handle) = tournaments.find_to_change(&visitor, &id).await?;
    let tournament = &current(&handle).await?.tournament;
    tournament.require_official(person.id)?;
    let result = Some(result_of(&body, tournament.settings().variant).map_err(bad_request)?);
    carry_out(&handle, Command::Score { by: person.id, round, board, result }).await
}

fn result_of(typed: &NewResult, variant: Variant) -> Result<BoardResult, Keyed> {
    let counts = match (typed.black, typed.white) {
        (Some(black), Some(white)) => Some(ByColor { black, white }),
        (None, None) => None,
        _ => return Err(text::refusal::result_incomplete()),
    };
    let cut_short = |decided, winner| Ok(BoardResult::cut_short(variant, decided, winner));
    match (counts, &typed.absent[..], typed.resigned, typed.out_of_time) {
        (Some(counts), [], None, None) => {
            BoardResult::counted(variant, counts).map_err(|error| match error {
                BadCount::TooMany => text::refusal::too_many_discs(variant.size.area()),
                _ => text::refusal::too_few_discs(),
            })
        }
        (None, absent @ [_, ..], None, None) => {
            cut_short(Decided::NoShow, Color::ALL.into_iter().find(|it| !absent.contains(it)))
        }
        (None, [], Some(loser), None) => cut_short(Decided::Resignation, Some(!loser)),
        (None, [], None, Some(loser)) => cut_short(Decided::Time, Some(!loser)),
        _ => Err(text::refusal::result_incomplete()),
    }
}

pub async fn clear(
    State(tournaments): TournamentState,
    visitor: Visitor,
    Caller { person, .. }: Caller,
    Path((id, round, board)): Path<(String, u32, u32)>,
) -> Changed {
    let (_, handle) = tournaments.find_to_change(&visitor, &id).await?;
    carry_out(&handle, Command::Score { by: person.id, round, board, result: None }).await
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn read(body: Value) -> Option<(Decided, Option<Color>, u32)> {
        let result = result_of(&serde_json::from_value(body).unwrap(), Variant::default()).ok()?;
        Some((result.decided, result.winner, result.discs.white))
    }

    #[test]
    fn a_result_is_of_exactly_one_kind() {
        let white = Some(Color::White);
        assert_eq!(read(json!({"black": 24, "white": 40})), Some((Decided::Discs, white, 40)));
        assert_eq!(read(json!({"absent": ["black"]})), Some((Decided::NoShow, white, 40)));
        assert_eq!(read(json!({"resigned": "black"})), Some((Decided::Resignation, white, 64)));
        assert_eq!(read(json!({"out_of_time": "black"})), Some((Decided::Time, white, 64)));
        assert_eq!(read(json!({})), None);
        assert_eq!(read(json!({"black": 24, "resigned": "black"})), None);
        assert_eq!(read(json!({"absent": ["white"], "resigned": "black"})), None);
    }
}
