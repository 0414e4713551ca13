//! What passes between a tournament and its rooms. Each side owes the other, and pays from its log.

use std::sync::{Arc, OnceLock, Weak};

use anyhow::Context;
use async_trait::async_trait;
use futures_util::future::try_join_all;
use outflank_shared::Color;

use super::service::TournamentService;
use super::state::{Command, Debt, Errand, NewGame};
use crate::id::{GameId, RoomId};
use crate::live::{Creditor, Registry};
use crate::machine::Record;
use crate::play::Rooms;
use crate::refusal::Refusal;
use crate::room::{self, Deal, Event, Occupant};
use crate::time::now;

/// Runs the errands that concern rooms.
pub(super) struct Referee(pub Arc<Rooms>);

impl Referee {
    /// If an earlier try has opened it, its id is taken and nothing happens.
    async fn open(&self, game: &NewGame) -> Result<(), Refusal> {
        let deal = Deal { game: GameId::random(), opening: game.opening.clone() };
        let mut events = vec![Event::Opened { settings: game.settings.clone(), deal }];
        events.extend(Color::ALL.map(|color| Event::Sat {
            color,
            occupant: Occupant::Person(game.seats[color].clone()),
        }));
        self.0.create(game.room, &Record::new(now(), events)).await.map(drop)
    }

    async fn tell(&self, room: RoomId, command: room::Command) -> Result<(), Refusal> {
        match self.0.wake_if_readable(room).await? {
            Some(room) => room.command(command).await,
            None => Ok(()),
        }
    }
}

#[async_trait]
impl Creditor<Debt> for Referee {
    async fn receive(&self, debt: &Debt) -> anyhow::Result<()> {
        match &debt.errand {
            Errand::OpenRooms(games) => {
                drop(try_join_all(games.iter().map(|game| self.open(game))).await?)
            }
            Errand::StopGames(rooms, verdict) => {
                try_join_all(
                    rooms.iter().map(|&room| self.tell(room, room::Command::Stop(*verdict))),
                )
                .await?;
            }
            Errand::MoveSeat { room, from, to } => {
                self.tell(*room, room::Command::Reassign { from: *from, to: to.clone() }).await?;
            }
            Errand::TellPlayers(_) | Errand::File(_) => {}
        }
        Ok(())
    }
}

/// Takes rooms' results to their tournaments. It is made before either registry, since each needs the other.
#[derive(Default)]
pub struct Results(OnceLock<Weak<Registry<TournamentService>>>);

impl Results {
    pub(super) fn go_to(&self, tournaments: &Arc<Registry<TournamentService>>) {
        self.0.get_or_init(|| Arc::downgrade(tournaments));
    }
}

#[async_trait]
impl Creditor<room::Debt> for Results {
    async fn receive(&self, debt: &room::Debt) -> anyhow::Result<()> {
        let room::Debt::Report(report) = debt else { return Ok(()) };
        let tournaments =
            self.0.get().and_then(Weak::upgrade).context("tournaments are not running")?;
        if let Some(tournament) = tournaments.wake(report.tournament).await? {
            tournament.command(Command::Report(*report)).await?;
        }
        Ok(())
    }
}
