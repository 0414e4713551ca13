//! Tournaments for the tests. An entrant's id is their name, and so is their player's.

use outflank_shared::protocol::{
    BoardResult, Entrant, Pairing, Player, Round, Standing, Tournament, TournamentStatus,
};
use outflank_shared::{ByColor, Variant};

pub fn player(name: &str) -> Player {
    Player::new(name.to_owned(), name.to_owned(), false)
}

pub fn entered(names: &str) -> Tournament {
    let mut tournament = Tournament::default();
    tournament.entry_open = true;
    tournament.planned_rounds = 3;
    for (place, name) in (1..).zip(names.split_whitespace()) {
        let mut entrant = Entrant::default();
        entrant.id = name.to_owned();
        entrant.name = name.to_owned();
        entrant.player = Some(player(name));
        tournament.entrants.push(entrant);
        let mut standing = Standing::default();
        standing.place = place;
        standing.player = name.to_owned();
        standing.name = name.to_owned();
        tournament.standings.push(standing);
    }
    tournament
}

/// Adds a round, such as `Ada-Ben Cy`, in which Cy has the bye.
pub fn pair(tournament: &mut Tournament, boards: &str) {
    let mut round = Round::default();
    round.number = tournament.rounds.len() as u32 + 1;
    for (board, pair) in (1..).zip(boards.split(' ')) {
        let mut names = pair.split('-').map(str::to_owned);
        let mut pairing = Pairing::default();
        pairing.board = board;
        pairing.black = names.next().unwrap();
        pairing.white = names.next();
        round.pairings.push(pairing);
    }
    tournament.rounds.push(round);
    tournament.status = TournamentStatus::Playing;
}

pub fn counted(black: u32, white: u32) -> BoardResult {
    BoardResult::counted(Variant::default(), ByColor { black, white }).unwrap()
}

/// The first board of the latest round.
pub fn top_board(tournament: &mut Tournament) -> &mut Pairing {
    &mut tournament.rounds.last_mut().unwrap().pairings[0]
}
