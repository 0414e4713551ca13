//! The list of changes, in sentences.

use outflank_shared::Color;
use outflank_shared::protocol::{BoardResult, Changed, Tournament, Withdrawal};

use super::words::{self, name_of};
use crate::people::translated_name;
use crate::text::tournament as text;

pub fn sentence(tournament: &Tournament, what: &Changed) -> String {
    let name = |entrant| name_of(tournament, entrant);
    match what {
        Changed::Result { round, board, before, after } => {
            match (before.map(written), after.map(written)) {
                (Some(before), Some(after)) => text::change_corrected(round, board, before, after),
                (_, Some(after)) => text::change_decided(round, board, after),
                (before, None) => text::change_cleared(round, board, before.unwrap_or_default()),
            }
        }
        Changed::PairedByHand { round } => text::change_paired_by_hand(round),
        Changed::TakenBack { round } => text::change_taken_back(round),
        Changed::NoPairing { round } => text::change_no_pairing(round),
        Changed::Entered { entrant } => text::change_entered(name(entrant)),
        Changed::Withdrew { entrant, why } => match why {
            Withdrawal::Left => text::change_left(name(entrant)),
            Withdrawal::NoShow => text::change_no_show(name(entrant)),
            Withdrawal::Removed => text::change_removed(name(entrant)),
            _ => text::change_gone(name(entrant)),
        },
        Changed::Returned { entrant } => text::change_returned(name(entrant)),
        Changed::NewDevice { entrant } => text::change_new_device(name(entrant)),
        Changed::Renamed { entrant } => text::change_renamed(name(entrant)),
        Changed::AssistantAdded { name } => text::change_assistant_added(translated_name(name)),
        Changed::AssistantRemoved { name } => text::change_assistant_removed(translated_name(name)),
        Changed::Rounds { rounds } => text::change_rounds(rounds),
        Changed::Ended => text::change_ended().to_owned(),
        Changed::Reopened => text::change_reopened().to_owned(),
        _ => text::change_unknown().to_owned(),
    }
}

fn written(result: BoardResult) -> String {
    let score = words::score(result, Color::Black);
    match words::cause(result) {
        "" => score,
        cause => text::score_with_cause(score, cause),
    }
}

#[cfg(test)]
mod tests {
    use outflank_shared::Variant;
    use outflank_shared::protocol::Decided;

    use super::super::samples::{counted, entered};
    use super::*;

    #[test]
    fn a_correction_shows_both_results_and_a_player_who_has_gone_is_still_somebody() {
        let tournament = entered("Ada");
        let no_show =
            BoardResult::cut_short(Variant::default(), Decided::NoShow, Some(Color::White));
        let corrected = Changed::Result {
            round: 2,
            board: 3,
            before: Some(no_show),
            after: Some(counted(40, 24)),
        };
        assert_eq!(
            sentence(&tournament, &corrected),
            "Round 2, board 3: 0–40 (no-show) was corrected to 40–24."
        );
        let entered = Changed::Entered { entrant: "Ben".to_owned() };
        assert_eq!(sentence(&tournament, &entered), "A former player entered late.");
    }
}
