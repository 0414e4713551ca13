//! The result that a file claims, set against the one that its moves give.

use std::cmp::Ordering;

use super::fold::fold;
use super::{Ending, Record, board, messages};
use crate::protocol::Reason;
use crate::{ByColor, Color, Goal, Variant};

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

    /// A win by the whole board is how GGF says who won when there is no score.
    fn score(self, variant: Variant) -> Option<ByColor<u32>> {
        let area = variant.size.area();
        match self {
            Self::Score(score) => Some(score),
            Self::Margin(margin) if (1..area).contains(&margin.unsigned_abs()) => {
                let fewer = (area - margin.unsigned_abs()) / 2;
                let more = fewer + margin.unsigned_abs();
                let black_has_more = (margin > 0) == (variant.goal == Goal::Most);
                let (black, white) = if black_has_more { (more, fewer) } else { (fewer, more) };
                Some(ByColor { black, white })
            }
            _ => None,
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

/// What a field for the result says, in figures or in words, and the reason if it gives one.
pub fn understand(text: &str) -> Option<(ClaimedResult, Option<Reason>)> {
    let text = fold(text);
    ClaimedResult::parse(&text).map(|claim| (claim, None)).or_else(|| in_words(&text))
}

/// The folded `Draw`, `Black`, `White wins`, or SGF's `B+R`, `W+Time` and `B+`. A lone `W` may be
/// for "win".
pub fn in_words(text: &str) -> Option<(ClaimedResult, Option<Reason>)> {
    if matches!(text, "draw" | "tie") {
        return Some((ClaimedResult::Winner(None), None));
    }
    let (side, how) = text.split_once(['+', ' ']).unwrap_or((text, ""));
    let reason = match how {
        "r" | "resign" => Some(Reason::Resigned),
        "t" | "time" => Some(Reason::Timeout),
        "" | "f" | "forfeit" | "wins" | "won" if text.len() > 1 => None,
        _ => return None,
    };
    Some((ClaimedResult::Winner(Some(board::side(side)?)), reason))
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
    let agreed_draw = (reason == Some(Reason::Agreed)).then_some(ClaimedResult::Winner(None));
    let Some(claim) = claim.or(agreed_draw) else { return };
    let variant = record.game.variant();
    let accept = |record: &mut Record| {
        record.ending = Some(Ending { winner: claim.winner(variant.goal), reason });
        record.recorded_score = claim.score(variant);
    };
    match record.game.outcome() {
        _ if reason.is_some() => accept(record),
        Some(_) if claim.matches(record) => {}
        Some(outcome) => record.notes.push(claim.note_on_other_result(outcome.score)),
        // Some programs give the disc count of a game in progress as its result.
        None if claim == ClaimedResult::Score(record.game.position().counts()) => {}
        None => {
            accept(record);
            record.notes.push(claim.note_on_early_end());
        }
    }
}

/// The score to write as the result: the board's, or else the recorded one if it fits the winner.
pub fn score_to_write(record: &Record) -> Option<ByColor<u32>> {
    let ending = record.ending?;
    if ending.reason == Some(Reason::Finished) {
        return record.game.outcome().map(|outcome| outcome.score);
    }
    let goal = record.game.variant().goal;
    record.recorded_score.filter(|&score| ClaimedResult::Score(score).winner(goal) == ending.winner)
}
