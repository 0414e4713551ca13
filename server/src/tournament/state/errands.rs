//! What a tournament must have done elsewhere. Errands are run in order, and each is safe to repeat.

use std::sync::Arc;

use outflank_shared::protocol::{Opponent, RoomOptions};
use outflank_shared::{ByColor, Square};

use super::{Board, EntrantId, Settings, Tournament};
use crate::id::{PlayerId, RoomId};
use crate::person::Person;
use crate::room::{self, Fixture, Verdict};
use crate::time::Span;

#[derive(Clone, Debug)]
pub struct Debt {
    /// How many errands came before it.
    pub number: usize,
    pub errand: Errand,
}

#[derive(Clone, Debug)]
pub enum Errand {
    OpenRooms(Arc<[NewGame]>),
    /// Send each player to their room, which is open by now.
    TellPlayers(Arc<[(PlayerId, RoomId)]>),
    /// End these games, if they are still in play.
    StopGames(Vec<RoomId>, Option<Verdict>),
    MoveSeat {
        room: RoomId,
        from: PlayerId,
        to: Person,
    },
    /// Keep the tournament for good. It is filled in when its turn comes.
    File(Option<Arc<Tournament>>),
}

#[derive(Debug)]
pub struct NewGame {
    pub room: RoomId,
    pub settings: room::Settings,
    pub opening: Vec<Square>,
    pub seats: ByColor<Person>,
}

impl Settings {
    /// What each of its rooms has, but for its place in the tournament.
    pub fn for_rooms(&self) -> room::Settings {
        let usual = RoomOptions::default();
        room::Settings {
            variant: self.variant,
            time_control: self.time_control,
            opponent: Opponent::Person,
            wait: Span::millis(usual.wait_ms),
            level: usual.level,
            public: self.public,
            rated: self.rated,
            quick_match: false,
            days_per_move: None,
            tournament: None,
        }
    }
}

impl Tournament {
    pub(super) fn oldest_debt(&self) -> Option<Debt> {
        let errand = match self.pending.errands.front()? {
            Errand::File(_) => Errand::File(Some(Arc::new(self.clone()))),
            errand => errand.clone(),
        };
        Some(Debt { number: self.pending.errands_run, errand })
    }

    /// Whether the latest round's rooms can be entered.
    pub fn has_open_rooms(&self) -> bool {
        !self.pending.errands.iter().any(|errand| matches!(errand, Errand::OpenRooms(_)))
    }

    /// The rooms of the latest round, once they are open.
    pub fn open_rooms(&self) -> Vec<RoomId> {
        let boards = if self.has_open_rooms() { self.latest_boards() } else { &[] };
        boards.iter().filter_map(|board| board.room).collect()
    }

    /// An entrant's player, under the name that the standings have.
    fn seated(&self, names: &[String], id: EntrantId) -> Option<Person> {
        Some(Person { name: names[id.0].clone(), ..self.entrants[id.0].person.clone()? })
    }

    pub(super) fn owe_rooms(&mut self, opening: &[Square]) {
        let names = self.names();
        let games = (1..).zip(self.latest_boards()).filter_map(|(number, board)| {
            let fixture = Fixture {
                id: self.id,
                name: self.settings.name.clone(),
                round: self.latest_round(),
                board: number,
                chat: self.settings.chat,
            };
            Some(NewGame {
                room: board.room?,
                settings: room::Settings {
                    tournament: Some(Box::new(fixture)),
                    ..self.settings.for_rooms()
                },
                opening: opening.to_vec(),
                seats: ByColor {
                    black: self.seated(&names, board.black)?,
                    white: self.seated(&names, board.white?)?,
                },
            })
        });
        let games: Arc<[NewGame]> = games.collect();
        let players = games
            .iter()
            .flat_map(|game| [(game.seats.black.id, game.room), (game.seats.white.id, game.room)]);
        let players = players.collect();
        if !games.is_empty() {
            self.pending.errands.extend([Errand::OpenRooms(games), Errand::TellPlayers(players)]);
        }
    }

    pub(super) fn owe_stop(&mut self, boards: &[Board], verdict: Option<Verdict>) {
        let rooms: Vec<_> = boards
            .iter()
            .filter(|board| board.awaits_result())
            .filter_map(|board| board.room)
            .collect();
        if !rooms.is_empty() {
            self.pending.errands.push_back(Errand::StopGames(rooms, verdict));
        }
    }

    /// Has an entrant's game in play follow them to their new device.
    pub(super) fn owe_seat(&mut self, entrant: EntrantId, from: PlayerId) {
        let mut in_play = self.latest_boards().iter().filter(|board| board.awaits_result());
        let room = in_play
            .find(|board| board.entrants().any(|id| id == entrant))
            .and_then(|board| board.room);
        if let Some((room, to)) = room.zip(self.seated(&self.names(), entrant)) {
            let told = Errand::TellPlayers([(to.id, room)].into());
            self.pending.errands.extend([Errand::MoveSeat { room, from, to }, told]);
        }
    }
}
