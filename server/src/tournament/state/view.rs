//! A tournament as clients see it.

use std::collections::HashSet;

use outflank_shared::protocol::{self, Pairing, Round, Standing};

use super::{Board, EntrantId, Tournament};
use crate::text;
use crate::time::{Moment, Span};

impl Tournament {
    pub fn shown(&self, now: Moment) -> protocol::Tournament {
        let settings = &self.settings;
        let names = self.names();
        let (numerator, denominator) = self.coefficient();
        let mut shown = protocol::Tournament::default();
        shown.id = self.id.into();
        shown.version = self.version;
        shown.name.clone_from(&settings.name);
        shown.status = self.status();
        shown.ended = self.is_ended;
        shown.system = settings.system;
        shown.double = self.cycles() == 2;
        shown.play = settings.venue;
        shown.variant = settings.variant;
        shown.clock = settings.time_control;
        shown.rated = settings.rated;
        shown.public = settings.public;
        shown.chat = settings.chat;
        shown.entry_open = settings.entry_open;
        shown.pause_ms = settings.pause.map(Span::as_millis);
        shown.next_round_in_ms = self.next_round_at().map(|at| at.since(now).as_millis());
        shown.planned_rounds = self.total_rounds() as u32;
        shown.brightwell = f64::from(numerator) / f64::from(denominator);
        shown.created_at = self.created_at.unix_millis();
        shown.organiser =
            self.officials.first().filter(|it| it.is_current).map(|it| (&it.person).into());
        let assistants = self.current_officials().filter(|person| person.id != self.organiser());
        shown.assistants = assistants.map(Into::into).collect();
        shown.entrants =
            self.listed().into_iter().map(|id| self.shown_entrant(id, &names)).collect();
        shown.rounds = self.shown_rounds();
        if let Some(round) = shown.rounds.last_mut().filter(|_| !self.has_open_rooms()) {
            round.pairings.iter_mut().for_each(|pairing| pairing.room = None);
        }
        shown.standings = self.shown_standings(&names);
        shown.changes = self.shown_changes();
        shown
    }

    /// Each entrant's name, with a number where an earlier one has the same.
    pub(super) fn names(&self) -> Vec<String> {
        let mut names: Vec<_> = self.entrants.iter().map(|entrant| entrant.name.clone()).collect();
        let mut taken = HashSet::new();
        let mut listed = self.listed();
        listed.sort_by_key(|id| self.entrants[id.0].named_at);
        for id in listed {
            let mut number = 1;
            while !taken.insert(names[id.0].to_lowercase()) {
                number += 1;
                names[id.0] = text::player_name::namesake(&self.entrants[id.0].name, number);
            }
        }
        names
    }

    fn shown_entrant(&self, id: EntrantId, names: &[String]) -> protocol::Entrant {
        let entrant = &self.entrants[id.0];
        let mut shown = protocol::Entrant::default();
        shown.id = id.to_string();
        shown.name.clone_from(&names[id.0]);
        shown.player =
            entrant.person.as_ref().filter(|person| !person.is_deleted()).map(Into::into);
        shown.number = entrant.number;
        shown.withdrawn = entrant.withdrawn;
        shown
    }

    fn shown_standings(&self, names: &[String]) -> Vec<Standing> {
        let standings = self.standings().into_iter().map(|line| {
            let mut standing = Standing::default();
            standing.place = line.place;
            standing.player = line.entrant.to_string();
            standing.name.clone_from(&names[line.entrant.0]);
            standing.points = f64::from(line.half_points) / 2.0;
            standing.discs = line.discs;
            standing.brightwell = line.brightwell;
            standing
        });
        standings.collect()
    }

    /// With their rooms, open or not.
    pub fn shown_rounds(&self) -> Vec<Round> {
        let rounds = (1..).zip(&self.rounds).zip(self.counted_rounds());
        let shown = rounds.map(|((number, round), boards)| {
            let mut shown = Round::default();
            shown.number = number;
            shown.pairings = shown_pairings(&boards);
            shown.opening.clone_from(&round.opening);
            shown.paired_at = round.paired_at.unix_millis();
            shown
        });
        shown.collect()
    }
}

fn shown_pairings(boards: &[Board]) -> Vec<Pairing> {
    let pairings = (1..).zip(boards).map(|(number, board)| {
        let mut pairing = Pairing::default();
        pairing.board = number;
        pairing.black = board.black.to_string();
        pairing.white = board.white.map(|id| id.to_string());
        pairing.room = board.room.map(Into::into);
        pairing.game = board.game.map(Into::into);
        pairing.result = board.result;
        pairing
    });
    pairings.collect()
}
