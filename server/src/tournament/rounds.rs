//! Starting a round: paired off the async runtime, and stored only if nothing has changed meanwhile.

use std::sync::Arc;
use std::time::Duration;

use outflank_shared::protocol::{ErrorCode, Round};
use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;
use tokio::time::{sleep, timeout};

use super::service::{Edition, TournamentHandle, current, follow};
use super::state::{Board, Command, NewRound, no_such_round};
use crate::id::{PlayerId, RoomId};
use crate::play;
use crate::refusal::Refusal;
use crate::text;

/// Each failed try means that somebody entered or left during the last.
const MAX_TRIES: usize = 5;
const RETRY_AFTER: Duration = Duration::from_millis(500);

/// After this the reply goes out, and the rooms open when storage allows.
const ROOMS_OPEN_WITHIN: Duration = Duration::from_secs(5);

/// Pairings take turns, so that they never take more than one core from the games.
static PAIRING: Semaphore = Semaphore::const_new(1);

/// Starts the next round, or the one of this `number` unless it stands already.
pub async fn start(
    handle: &TournamentHandle,
    by: PlayerId,
    number: Option<u32>,
    by_hand: Option<Vec<Board>>,
) -> Result<Round, Refusal> {
    let mut edition = current(handle).await?;
    edition.tournament.require_official(by)?;
    let may_stand = number.is_some();
    let number = number.unwrap_or(edition.tournament.latest_round() + 1);
    // Somebody else's pairing is no answer to one made by hand.
    let stands = |edition: &Edition| {
        let standing = edition.tournament.round(number).filter(|_| may_stand);
        standing.is_some_and(|boards| {
            by_hand.as_ref().is_none_or(|wanted| are_the_same(boards, wanted))
        })
    };
    for tries_left in (0..MAX_TRIES).rev() {
        if stands(&edition) {
            break;
        }
        let Err(refusal) = try_start(handle, edition, Some(by), number, by_hand.clone()).await
        else {
            break;
        };
        edition = current(handle).await?;
        if !stands(&edition) && (refusal.code() != ErrorCode::Stale || tries_left == 0) {
            return Err(refusal);
        }
    }
    let mut editions = follow(handle).await?;
    let _ =
        timeout(ROOMS_OPEN_WITHIN, editions.wait_for(|it| it.tournament.has_open_rooms())).await;
    let rounds = editions.borrow().tournament.shown_rounds();
    rounds.into_iter().find(|round| round.number == number).ok_or_else(|| no_such_round(number))
}

fn are_the_same(boards: &[Board], wanted: &[Board]) -> bool {
    let is_wanted = |board: &Board| wanted.contains(&Board::new(board.black, board.white));
    boards.len() == wanted.len() && boards.iter().all(is_wanted)
}

/// The actor ends this, and starts it afresh, whenever the tournament changes.
pub async fn start_when_due(handle: TournamentHandle, edition: Arc<Edition>) {
    let number = edition.tournament.latest_round() + 1;
    loop {
        match try_start(&handle, edition.clone(), None, number, None).await {
            Ok(()) => return,
            Err(refusal) if refusal.code() == ErrorCode::Unavailable => sleep(RETRY_AFTER).await,
            Err(_) => {
                return handle
                    .insist(Command::Stall { version: edition.tournament.version() })
                    .await;
            }
        }
    }
}

async fn try_start(
    handle: &TournamentHandle,
    edition: Arc<Edition>,
    by: Option<PlayerId>,
    number: u32,
    by_hand: Option<Vec<Board>>,
) -> Result<(), Refusal> {
    edition.tournament.check_next_round(by, number)?;
    let paired_at = by_hand.is_none().then(|| edition.tournament.version());
    let opening = play::deal(edition.tournament.settings().variant).opening;
    let boards = match by_hand {
        Some(boards) => boards,
        None => pair(edition).await?,
    };
    let boards = boards.into_iter().map(|board| (board, RoomId::random())).collect();
    handle.command(Command::StartRound(NewRound { by, number, paired_at, boards, opening })).await
}

async fn pair(edition: Arc<Edition>) -> Result<Vec<Board>, Refusal> {
    let turn = PAIRING.acquire().await;
    let seed = fastrand::u64(..);
    let pairing = spawn_blocking(move || {
        let _turn = turn;
        edition.tournament.pair(seed)
    });
    pairing.await.map_err(|_| Refusal::new(ErrorCode::Internal, text::refusal::request_failed()))?
}
