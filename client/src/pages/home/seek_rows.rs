//! Where each seek stands in the list. A seek keeps its row for as long as it is open, and a row
//! that is freed rests before it is given to another, so that a tap never takes the wrong game.

use outflank_shared::protocol::Seek;

pub const REST_MS: u16 = 1500;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Row {
    #[default]
    Free,
    Open(Seek),
    /// With the moment at which it went.
    Gone(Seek, f64),
}

/// Brings the rows up to date with the seeks, which are listed best first.
pub fn arrange(rows: &mut Vec<Row>, count: usize, listed: &[Seek], now: f64) {
    rows.resize(count, Row::Free);
    let mut unplaced: Vec<_> = listed.iter().collect();
    for row in rows.iter_mut() {
        *row = match std::mem::take(row) {
            Row::Open(seek) => match unplaced.iter().position(|other| other.id == seek.id) {
                Some(at) => Row::Open(unplaced.remove(at).clone()),
                None => Row::Gone(seek, now),
            },
            Row::Gone(_, since) if (now - since).abs() >= f64::from(REST_MS) => Row::Free,
            resting => resting,
        };
    }
    let mut unplaced = unplaced.into_iter().peekable();
    for row in rows.iter_mut().filter(|row| **row == Row::Free) {
        *row = unplaced.next().cloned().map_or(Row::Free, Row::Open);
    }
    // Slow seeks stay for days, and must not keep out somebody who is waiting now.
    let is_live_left_out = unplaced.peek().is_some_and(|seek| seek.days_per_move.is_none());
    if is_live_left_out && rows.iter().all(|row| matches!(row, Row::Open(_))) {
        for row in rows.iter_mut().rev() {
            if let Row::Open(seek @ Seek { days_per_move: Some(_), .. }) = row {
                *row = Row::Gone(seek.clone(), now);
                break;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use outflank_shared::protocol::{Player, SeekOptions};

    use super::*;

    /// Each letter is a seek, and a capital a slow one. A resting row is shown as `-`.
    fn after(rows: &mut Vec<Row>, listed: &str, now: f64) -> String {
        let seek = |id: char| {
            let mut options = SeekOptions::default();
            options.days_per_move = id.is_uppercase().then_some(3);
            Seek::new(id.into(), Player::new(id.into(), id.into(), false), options)
        };
        arrange(rows, 3, &listed.chars().map(seek).collect::<Vec<_>>(), now);
        rows.iter()
            .map(|row| match row {
                Row::Free => ".",
                Row::Open(seek) => &seek.id,
                Row::Gone(..) => "-",
            })
            .collect()
    }

    #[test]
    fn a_seek_keeps_its_row_and_a_freed_row_rests() {
        let rows = &mut Vec::new();
        assert_eq!(after(rows, "ab", 0.0), "ab.");
        assert_eq!(after(rows, "dcb", 100.0), "-bd");
        assert_eq!(after(rows, "dcb", 1599.0), "-bd");
        assert_eq!(after(rows, "dcb", 1600.0), "cbd");
    }

    #[test]
    fn a_slow_seek_gives_its_row_to_a_live_one() {
        let rows = &mut Vec::new();
        assert_eq!(after(rows, "ABCD", 0.0), "ABC");
        assert_eq!(after(rows, "eABCD", 0.0), "AB-");
        assert_eq!(after(rows, "eABCD", 1000.0), "AB-");
        assert_eq!(after(rows, "eABCD", 1500.0), "ABe");
    }
}
