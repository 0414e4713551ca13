//! Where the viewer stands in a tournament, and what they are told of it.

use outflank_shared::Color;
use outflank_shared::protocol::{
    BoardResult, Decided, Entrant, Player, Tournament, TournamentStatus, Withdrawal,
};

use super::progress;
use super::words::{self, name_of};
use crate::game::words::color;
use crate::text::{app, tournament as text};

#[derive(Clone, Debug, PartialEq)]
pub enum Situation {
    /// It is over, and they had no part in it.
    Onlooker,
    MayJoin,
    NeedsAccount,
    EntryClosed,
    Full,
    /// An entrant who has to sign in again.
    SignedOut,
    /// Entered, with no part in a round that is in play.
    Waiting,
    Bye,
    /// `room` is `None` on a real board.
    Playing {
        board: u32,
        color: Color,
        opponent: String,
        room: Option<String>,
    },
    Played {
        result: BoardResult,
        color: Color,
        opponent: String,
    },
    Out(Withdrawal),
    Placed {
        place: u32,
        field: usize,
        points: f64,
    },
}

impl Situation {
    /// `signed_out` is the id of whoever has been signed out of this browser.
    pub fn of(tournament: &Tournament, viewer: Option<&Player>, signed_out: Option<&str>) -> Self {
        if let Some(entrant) = viewer.and_then(|player| tournament.entrant_of(&player.id)) {
            return Self::of_entrant(tournament, entrant);
        }
        let is_official = viewer.is_some_and(|player| tournament.is_run_by(&player.id));
        let had_part = |id| tournament.entrant_of(id).is_some() || tournament.is_run_by(id);
        if progress::is_over(tournament) {
            Self::Onlooker
        } else if viewer.is_none() && signed_out.is_some_and(had_part) {
            Self::SignedOut
        } else if !tournament.entry_open && !is_official {
            Self::EntryClosed
        } else if tournament.entrants.len() >= tournament.system.max_entrants() {
            Self::Full
        } else if tournament.rated && !viewer.is_some_and(|player| player.account) {
            Self::NeedsAccount
        } else {
            Self::MayJoin
        }
    }

    fn of_entrant(tournament: &Tournament, entrant: &Entrant) -> Self {
        if progress::is_over(tournament) {
            let line = tournament.standings.iter().find(|line| line.player == entrant.id);
            let line = line.filter(|_| tournament.status == TournamentStatus::Finished);
            return line.map_or(Self::Onlooker, |line| Self::Placed {
                place: line.place,
                field: tournament.standings.len(),
                points: line.points,
            });
        }
        let pairing = tournament.rounds.last().and_then(|round| round.pairing_of(&entrant.id));
        let in_round = pairing.map_or(Self::Waiting, |pairing| {
            let color = if pairing.black == entrant.id { Color::Black } else { Color::White };
            let Some(opponent) = words::side(pairing, !color) else { return Self::Bye };
            let opponent = name_of(tournament, opponent);
            match pairing.result {
                Some(result) => Self::Played { result, color, opponent },
                None => Self::Playing {
                    board: pairing.board,
                    color,
                    opponent,
                    room: pairing.room.clone(),
                },
            }
        });
        // A game in play goes on after a withdrawal.
        match entrant.withdrawn {
            Some(why) if !matches!(in_round, Self::Playing { .. }) => Self::Out(why),
            _ => in_round,
        }
    }

    /// `name` is the viewer's in this tournament.
    pub fn headline(&self, name: &str) -> String {
        match self {
            Self::Onlooker | Self::MayJoin => String::new(),
            Self::NeedsAccount => text::needs_account().to_owned(),
            Self::EntryClosed => text::entry_closed().to_owned(),
            Self::Full => text::full().to_owned(),
            Self::SignedOut => app::signed_out().to_owned(),
            Self::Waiting => text::you_are_in(name),
            Self::Bye => text::you_have_bye().to_owned(),
            Self::Playing { board, color: own, opponent, .. } => {
                text::you_play(board, color(*own), opponent)
            }
            Self::Played { result, color, opponent } => outcome(*result, *color, opponent),
            Self::Out(Withdrawal::Left) => text::you_left().to_owned(),
            Self::Out(Withdrawal::NoShow) => text::you_missed().to_owned(),
            Self::Out(_) => text::you_were_taken_out().to_owned(),
            Self::Placed { place, field, points } => {
                text::your_place(place, field, words::points(*points))
            }
        }
    }

    pub fn may_return(&self) -> bool {
        matches!(self, Self::Out(Withdrawal::Left | Withdrawal::NoShow))
    }

    /// Whether they would be paired in the next round.
    pub fn is_in(&self) -> bool {
        matches!(self, Self::Waiting | Self::Bye | Self::Playing { .. } | Self::Played { .. })
    }
}

/// Someone whom the organiser added under this entrant's own name, and who may be the same person.
pub fn listed_namesake(tournament: &Tournament, entrant: &str) -> Option<String> {
    let own = tournament.entrant(entrant)?.player.as_ref()?.name.to_lowercase();
    let mut listed = progress::active(tournament).filter(|it| it.player.is_none());
    listed.find(|it| it.name.to_lowercase() == own).map(|it| it.name.clone())
}

fn outcome(result: BoardResult, you: Color, opponent: &str) -> String {
    let has_won = result.winner == Some(you);
    let score = words::score(result, you);
    match result.decided {
        Decided::NoShow if has_won => text::opponent_absent(opponent),
        Decided::NoShow => text::you_were_absent(opponent),
        _ if has_won => text::you_beat(opponent, score),
        _ if result.winner.is_some() => text::you_lost_to(opponent, score),
        _ => text::you_drew(opponent),
    }
}

#[cfg(test)]
mod tests {
    use super::super::samples::{counted, entered, pair, player, top_board};
    use super::*;

    fn told(tournament: &Tournament, name: &str) -> String {
        Situation::of(tournament, Some(&player(name)), None).headline(name)
    }

    #[test]
    fn each_player_is_told_of_their_own_board_through_an_evening() {
        let mut tournament = entered("Ada Ben Cy Dee");
        assert_eq!(told(&tournament, "Ada"), "You are in, as Ada");
        pair(&mut tournament, "Ada-Ben Cy");
        assert_eq!(told(&tournament, "Ben"), "Board 1: you play White against Ada");
        assert_eq!(told(&tournament, "Cy"), "You have a bye, and get a point");
        assert_eq!(told(&tournament, "Dee"), "You are in, as Dee");

        tournament.entrants[0].withdrawn = Some(Withdrawal::Left);
        assert_eq!(told(&tournament, "Ada"), "Board 1: you play Black against Ben");
        top_board(&mut tournament).result = Some(counted(24, 40));
        assert_eq!(told(&tournament, "Ada"), "You have withdrawn");
        assert_eq!(told(&tournament, "Ben"), "You beat Ada 40–24");

        tournament.status = TournamentStatus::Finished;
        tournament.standings[1].points = 1.5;
        assert_eq!(told(&tournament, "Ben"), "Your place: 2 of 4. Your points: 1½");
    }

    #[test]
    fn a_player_who_joins_is_told_of_their_name_on_the_organisers_list() {
        let mut tournament = entered("Cy cy Ada");
        assert_eq!(listed_namesake(&tournament, "cy"), None);
        tournament.entrants[0].player = None;
        assert_eq!(listed_namesake(&tournament, "cy").unwrap(), "Cy");
        assert_eq!(listed_namesake(&tournament, "Ada"), None);
    }

    #[test]
    fn a_newcomer_is_offered_only_what_the_server_would_allow() {
        let mut tournament = entered("Ada");
        tournament.organiser = Some(player("Host"));
        let of =
            |tournament: &Tournament, name| Situation::of(tournament, Some(&player(name)), None);
        assert_eq!(of(&tournament, "Ben"), Situation::MayJoin);
        assert_eq!(Situation::of(&tournament, None, Some("Ada")), Situation::SignedOut);
        assert_eq!(Situation::of(&tournament, None, Some("Ben")), Situation::MayJoin);
        tournament.entry_open = false;
        assert_eq!(of(&tournament, "Ben"), Situation::EntryClosed);
        assert_eq!(of(&tournament, "Host"), Situation::MayJoin);
        tournament.rated = true;
        assert_eq!(of(&tournament, "Host"), Situation::NeedsAccount);
        tournament.status = TournamentStatus::CalledOff;
        assert_eq!(of(&tournament, "Ada"), Situation::Onlooker);
    }
}
