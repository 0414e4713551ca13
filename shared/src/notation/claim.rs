//! The result that a file claims, set against the one that its moves give.

use std::cmp::Ordering;

use super::{Ending, Record, messages};
use crate::protocol::Reason;
use crate::{ByColor, Color, Goal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClaimedResult {
    /// Discs, Black's first.
    Score(ByColor<u32>),
    /// By how much Black won, whatever the goal.
    Margin(i32),
    /// `None` is a draw.
    Winner(Option<Color>),
}

impl ClaimedResult {
    /// Reads `34-30`, `1-0` (a win for Black, who moves first), `0-1` or `1/2-1/2`.
    pub fn parse(text: &str) -> Option<Self> {
        let (black, white) = text.split_once(['-', ':'])?;
        Some(match (black.trim(), white.trim()) {
            ("1", "0") => Self::Winner(Some(Color::Black)),
            ("0", "1") => Self::Winner(Some(Color::White)),
            ("1/2", "1/2") | ("½", "½") | ("0.5", "0.5") => Self::Winner(None),
            (black, white) => {
                let black = black.parse::<u8>().ok()?;
                let white = white.parse::<u8>().ok()?;
                Self::Score(ByColor { black, white }.map(u32::from))
            }
        })
    }

    fn winner(self, goal: Goal) -> Option<Color> {
        let leader = |order| match order {
            Ordering::Greater => Some(Color::Black),
            Ordering::Less => Some(Color::White),
            Ordering::Equal => None,
        };
        match (self, goal) {
            (Self::Score(score), Goal::Most) => leader(score.black.cmp(&score.white)),
            (Self::Score(score), Goal::Fewest) => leader(score.white.cmp(&score.black)),
            (Self::Margin(margin), _) => leader(margin.cmp(&0)),
            (Self::Winner(winner), _) => winner,
        }
    }

    fn note_on_other_result(self, played: ByColor<u32>) -> String {
        let played = score_text(played);
        match self {
            Self::Score(score) => messages::other_score(score_text(score), played),
            Self::Margin(margin) => messages::other_margin(format!("{margin:+}"), played),
            Self::Winner(Some(winner)) => messages::other_winner(winner, played),
            Self::Winner(None) => messages::other_draw(played),
        }
    }

    fn note_on_early_end(self) -> String {
        match self {
            Self::Score(score) => messages::early_score(score_text(score)),
            Self::Margin(margin) => messages::early_margin(format!("{margin:+}")),
            Self::Winner(Some(winner)) => messages::early_winner(winner),
            Self::Winner(None) => messages::early_draw().to_owned(),
        }
    }

    /// Whether a finished game bears the claim out, with or without its empty squares.
    fn matches(self, record: &Record) -> bool {
        let discs = record.game.position().counts();
        let goal = record.game.variant().goal;
        let empties = record.game.position().empties().len();
        let Some(outcome) = record.game.outcome() else { return false };
        let lead = discs.black.abs_diff(discs.white);
        let halved = discs.map(|discs| discs + empties / 2);
        self.winner(goal) == outcome.winner
            && match self {
                Self::Score(score) => [discs, halved, outcome.score].contains(&score),
                Self::Margin(margin) => [lead, lead + empties].contains(&margin.unsigned_abs()),
                Self::Winner(_) => true,
            }
    }
}

fn score_text(score: ByColor<u32>) -> String {
    format!("{}–{}", score.black, score.white)
}

/// Gives the record its ending. A finished board outweighs a claim, unless the file gives another
/// reason for the end, such as time.
pub fn settle(record: &mut Record, claim: Option<ClaimedResult>, reason: Option<Reason>) {
    let reason = reason.filter(|&reason| reason != Reason::Finished);
    if reason == Some(Reason::Aborted) {
        record.ending = Some(Ending { winner: None, reason });
        return;
    }
    let Some(claim) = claim else { return };
    let winner = claim.winner(record.game.variant().goal);
    match record.game.outcome() {
        _ if reason.is_some() => record.ending = Some(Ending { winner, reason }),
        Some(_) if claim.matches(record) => {}
        Some(outcome) => record.notes.push(claim.note_on_other_result(outcome.score)),
        // Some programs give the disc count of a game in progress as its result.
        None if claim == ClaimedResult::Score(record.game.position().counts()) => {}
        None => {
            record.ending = Some(Ending { winner, reason });
            record.notes.push(claim.note_on_early_end());
        }
    }
}
