//! The short words that several of the pages use.

use outflank_shared::Color;
use outflank_shared::protocol::{
    BoardResult, Decided, Pairing, Round, System, Tournament, TournamentCard, TournamentStatus,
    Venue, Withdrawal,
};

use crate::game::words;
use crate::text::{game, tournament as text};

/// `2½`
pub fn points(points: f64) -> String {
    words::half_points((points * 2.0).round() as u32)
}

pub fn name_of(tournament: &Tournament, entrant: &str) -> String {
    tournament.entrant(entrant).map_or(text::former_player(), |entrant| &entrant.name).to_owned()
}

/// The entrant at one side of a board.
pub fn side(pairing: &Pairing, color: Color) -> Option<&String> {
    if color == Color::Black { Some(&pairing.black) } else { pairing.white.as_ref() }
}

/// The page of a board's game: its room while it is in play, and afterwards its record.
pub fn game_url(pairing: &Pairing) -> Option<String> {
    let room = pairing.room.as_ref().filter(|_| pairing.result.is_none());
    room.map(|room| format!("/r/{room}")).or(pairing.game.as_ref().map(|game| format!("/g/{game}")))
}

/// Whether a board has no room because its game is played over the table.
pub fn is_on_real_board(tournament: &Tournament, pairing: &Pairing) -> bool {
    let lacks_device = |color| {
        let entrant = side(pairing, color).and_then(|id| tournament.entrant(id));
        entrant.is_some_and(|entrant| entrant.player.is_none())
    };
    let is_without_room =
        tournament.play == Venue::Board || Color::ALL.into_iter().any(lacks_device);
    is_without_room && pairing.room.is_none() && pairing.white.is_some()
}

/// `40–24`, with this side's discs first.
pub fn score(result: BoardResult, first: Color) -> String {
    format!("{}–{}", result.discs[first], result.discs[!first])
}

/// What ended a game, unless its discs did.
pub fn cause(result: BoardResult) -> &'static str {
    match result.decided {
        Decided::Resignation => text::by_resignation(),
        Decided::Time => text::on_time(),
        Decided::Agreement => text::by_agreement(),
        Decided::NoShow => text::no_show(),
        _ => "",
    }
}

/// The moves of a balanced start, which players on real boards have to make themselves.
pub fn opening(round: &Round) -> Option<String> {
    let squares: Vec<_> = round.opening.iter().map(ToString::to_string).collect();
    (!squares.is_empty()).then(|| text::opening(squares.join(" ")))
}

pub fn withdrawal(why: Withdrawal) -> &'static str {
    if why == Withdrawal::NoShow { text::mark_absent() } else { text::mark_withdrawn() }
}

fn system(system: System) -> &'static str {
    if system == System::Swiss { text::swiss() } else { text::round_robin() }
}

/// `Swiss · Reversi 8×8 · 5+0 · Rated`
pub fn terms(tournament: &Tournament) -> String {
    let system =
        if tournament.double { text::double_round_robin() } else { system(tournament.system) };
    let pace = match tournament.play {
        Venue::Board => text::real_boards().to_owned(),
        _ => words::time_control(tournament.clock),
    };
    let rated = if tournament.rated { game::rated() } else { "" };
    words::facts(&[system, &words::variant(tournament.variant), &pace, rated])
}

/// `Round 2 of 6`
pub fn stage(tournament: &Tournament) -> String {
    stage_of(tournament.status, tournament.rounds.len() as u32, tournament.planned_rounds)
}

fn stage_of(status: TournamentStatus, round: u32, planned: u32) -> String {
    match status {
        TournamentStatus::Waiting => text::not_started().to_owned(),
        TournamentStatus::Finished => text::finished().to_owned(),
        TournamentStatus::CalledOff => text::called_off().to_owned(),
        _ => text::round_of(round, planned),
    }
}

/// A tournament's line in a list: `Round 2 of 6 · 12 players · Swiss · Reversi 8×8`.
pub fn summary(card: &TournamentCard) -> String {
    words::facts(&[
        &stage_of(card.status, card.round, card.planned_rounds),
        &text::player_count(card.entrants),
        system(card.system),
        &words::variant(card.variant),
        if card.rated { game::rated() } else { "" },
    ])
}

#[cfg(test)]
mod tests {
    use super::super::samples::{counted, entered, pair, top_board};
    use super::*;

    #[test]
    fn a_board_leads_to_its_room_and_then_to_its_record() {
        let mut tournament = entered("Ada Ben");
        pair(&mut tournament, "Ada-Ben");
        let board = top_board(&mut tournament);
        assert_eq!(game_url(board), None);
        board.room = Some("room".to_owned());
        assert_eq!(game_url(board).unwrap(), "/r/room");
        board.result = Some(counted(40, 24));
        board.game = Some("game".to_owned());
        assert_eq!(game_url(board).unwrap(), "/g/game");
    }

    #[test]
    fn a_room_that_has_yet_to_open_is_not_a_real_board() {
        let mut tournament = entered("Ada Ben Cy Dee Eve");
        tournament.entrants[3].player = None;
        tournament.entrants[4].player = None;
        pair(&mut tournament, "Ada-Ben Cy-Dee Eve");
        let boards = &tournament.rounds[0].pairings;
        let are_real: Vec<_> = boards.iter().map(|it| is_on_real_board(&tournament, it)).collect();
        assert_eq!(are_real, [false, true, false]);
    }
}
