//! The stored form of what a list shows of a tournament. It is kept for good with one that has
//! ended: add fields, and never change one.

use outflank_shared::protocol::{TournamentCard, TournamentStatus};
use serde::{Deserialize, Serialize};

use super::{Settings, Tournament};
use crate::database::Versioned;
use crate::id::{PlayerId, TournamentId};
use crate::time::Moment;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Summary {
    pub id: TournamentId,
    pub settings: Settings,
    pub status: TournamentStatus,
    pub created_at: Moment,
    pub changed_at: Moment,
    entrants: u32,
    round: u32,
    planned_rounds: u32,
    pub officials: Vec<PlayerId>,
    /// Each player, with their place and their points in halves.
    places: Vec<(PlayerId, u32, u32)>,
}

impl Versioned for Summary {
    const FORMAT: u32 = 1;
}

impl Summary {
    pub(super) fn of(tournament: &Tournament) -> Self {
        let standings = tournament.standings();
        let places = standings.iter().filter_map(|line| {
            Some((tournament.entrants[line.entrant.0].player()?, line.place, line.half_points))
        });
        Self {
            id: tournament.id,
            settings: tournament.settings.clone(),
            status: tournament.status(),
            created_at: tournament.created_at,
            changed_at: tournament.changed_at,
            entrants: standings.len() as u32,
            round: tournament.latest_round(),
            planned_rounds: tournament.total_rounds() as u32,
            officials: tournament.current_officials().map(|person| person.id).collect(),
            places: places.collect(),
        }
    }

    pub fn card(&self) -> TournamentCard {
        let mut card = TournamentCard::default();
        card.id = self.id.into();
        card.name.clone_from(&self.settings.name);
        card.status = self.status;
        card.system = self.settings.system;
        card.play = self.settings.venue;
        card.variant = self.settings.variant;
        card.clock = self.settings.time_control;
        card.rated = self.settings.rated;
        card.public = self.settings.public;
        card.created_at = self.created_at.unix_millis();
        card.entrants = self.entrants;
        card.round = self.round;
        card.planned_rounds = self.planned_rounds;
        card
    }

    /// `None` if the player neither takes part nor runs it.
    pub fn card_for(&self, player: PlayerId) -> Option<TournamentCard> {
        let mut card = self.card();
        card.runs = self.officials.contains(&player);
        if let Some(&(_, place, half_points)) = self.places.iter().find(|(id, ..)| *id == player) {
            card.place = Some(place);
            card.points = Some(f64::from(half_points) / 2.0);
        }
        (card.runs || card.place.is_some()).then_some(card)
    }
}
