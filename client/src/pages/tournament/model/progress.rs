//! How far the evening has come, and what an official can do next.

use outflank_shared::protocol::{Changed, Decided, Entrant, System, Tournament, TournamentStatus};

use crate::game::words::countdown;
use crate::text::tournament as text;

pub fn is_over(tournament: &Tournament) -> bool {
    matches!(tournament.status, TournamentStatus::Finished | TournamentStatus::CalledOff)
}

/// Those who would be paired now.
pub fn active(tournament: &Tournament) -> impl Iterator<Item = &Entrant> {
    tournament.entrants.iter().filter(|entrant| entrant.withdrawn.is_none())
}

fn games_in_play(tournament: &Tournament) -> usize {
    let pairings = tournament.rounds.last().into_iter().flat_map(|round| &round.pairings);
    pairings.filter(|pairing| pairing.white.is_some() && pairing.result.is_none()).count()
}

/// The round that can be started now.
pub fn next_round(tournament: &Tournament) -> Option<u32> {
    let is_due = !is_over(tournament) && games_in_play(tournament) == 0;
    is_due.then_some(tournament.rounds.len() as u32 + 1)
}

/// The round that can be taken back, as far as its results tell. The server also looks at its moves.
pub fn round_to_take_back(tournament: &Tournament) -> Option<u32> {
    let round = tournament.rounds.last().filter(|_| !tournament.ended)?;
    let mut results = round.pairings.iter().filter_map(|pairing| pairing.result);
    results.all(|result| result.decided == Decided::NoShow).then_some(round.number)
}

/// What everybody is waiting for. `seconds` are those until a round starts by itself.
pub fn waiting_for(tournament: &Tournament, seconds: Option<u64>) -> String {
    match (next_round(tournament), seconds) {
        _ if is_over(tournament) => String::new(),
        (None, _) => text::games_in_play(games_in_play(tournament)),
        (Some(round), Some(seconds)) => text::round_starts_in(round, countdown(seconds)),
        (Some(round), None) => text::round_is_next(round),
    }
}

/// What the organiser should know of the field before a round.
pub fn caution(tournament: &Tournament) -> Option<String> {
    let round = next_round(tournament)?;
    let is_stalled =
        tournament.changes.last().is_some_and(|it| it.what == Changed::NoPairing { round });
    let players = active(tournament).count();
    let rounds = tournament.planned_rounds as usize;
    let is_swiss_to_begin = tournament.system == System::Swiss && tournament.rounds.is_empty();
    let is_odd = players % 2 == 1;
    let most_rounds = if is_odd { players } else { 2 * players.saturating_sub(1) };
    match players {
        ..2 if round > 1 => Some(text::too_few_left().to_owned()),
        ..2 => Some(text::needs_two().to_owned()),
        _ if is_stalled => Some(text::could_not_pair(round)),
        _ if !is_swiss_to_begin => None,
        _ if rounds > most_rounds => Some(text::too_many_rounds(players, most_rounds)),
        _ if !is_odd && rounds >= players => Some(text::second_meetings(players, rounds)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use outflank_shared::protocol::{Change, Withdrawal};

    use super::super::samples::{counted, entered, pair, top_board};
    use super::*;

    #[test]
    fn a_round_is_taken_back_before_its_first_result_and_followed_after_its_last() {
        let mut tournament = entered("Ada Ben Cy");
        let offered = |it: &Tournament| (round_to_take_back(it), next_round(it));
        assert_eq!(offered(&tournament), (None, Some(1)));
        pair(&mut tournament, "Ada-Ben Cy");
        assert_eq!(offered(&tournament), (Some(1), None));
        assert_eq!(waiting_for(&tournament, None), "1 game is still in play.");
        top_board(&mut tournament).result = Some(counted(40, 24));
        assert_eq!(offered(&tournament), (None, Some(2)));
        assert_eq!(waiting_for(&tournament, Some(65)), "Round 2 starts in 1:05.");
        tournament.status = TournamentStatus::Finished;
        assert_eq!(offered(&tournament), (None, None));
    }

    #[test]
    fn a_field_too_small_for_its_rounds_is_pointed_out_before_the_first() {
        let caution = |names, rounds| {
            let mut tournament = entered(names);
            tournament.planned_rounds = rounds;
            caution(&tournament).unwrap_or_default()
        };
        assert_eq!(caution("A", 3), text::needs_two());
        assert_eq!(caution("A B C", 3), "");
        assert_eq!(caution("A B C", 4), text::too_many_rounds(3, 3));
        assert_eq!(caution("A B C D", 3), "");
        assert_eq!(caution("A B C D", 6), text::second_meetings(4, 6));
        assert_eq!(caution("A B", 6), text::too_many_rounds(2, 2));
    }

    #[test]
    fn a_later_round_that_cannot_start_says_what_can_be_done() {
        let mut tournament = entered("Ada Ben");
        pair(&mut tournament, "Ada-Ben");
        top_board(&mut tournament).result = Some(counted(40, 24));
        assert_eq!(caution(&tournament), None);
        tournament.changes.push(Change::new(0, None, Changed::NoPairing { round: 2 }));
        assert_eq!(caution(&tournament), Some(text::could_not_pair(2)));
        tournament.entrants[1].withdrawn = Some(Withdrawal::NoShow);
        assert_eq!(caution(&tournament).unwrap(), text::too_few_left());
    }
}
