//! Fitting any number of things on one screen.

use crate::text::tournament as text;

/// The part of `all` that is shown at this turn. The parts are of about one size, and at most `most`.
pub fn in_turn<T>(all: &[T], most: usize, turn: usize) -> &[T] {
    let parts = all.len().div_ceil(most).max(1);
    all.chunks(all.len().div_ceil(parts).max(1)).nth(turn % parts).unwrap_or_default()
}

/// `2 of 3`, where there is more than one part.
pub fn turn_mark(count: usize, most: usize, turn: usize) -> Option<String> {
    let parts = count.div_ceil(most);
    (parts > 1).then(|| text::part_of(turn % parts + 1, parts))
}

/// The number of columns at which tiles are largest. A shape is a width ÷ a height.
pub fn columns(tiles: usize, tile_shape: f64, area_shape: f64) -> usize {
    let width = |columns: &usize| {
        let rows = tiles.div_ceil(*columns);
        (area_shape / *columns as f64).min(tile_shape / rows as f64)
    };
    // Of equals the last is taken, and fewer columns leave more room for names.
    (1..=tiles).rev().max_by(|a, b| width(a).total_cmp(&width(b))).unwrap_or(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn everything_has_its_turn_in_parts_of_about_one_size() {
        for count in 0..=256_usize {
            let all: Vec<_> = (0..count).collect();
            let parts: Vec<_> =
                (0..count.div_ceil(22)).map(|turn| in_turn(&all, 22, turn)).collect();
            assert_eq!(parts.concat(), all);
            assert!(parts.iter().all(|part| part.len() <= 22 && 3 * part.len() > parts[0].len()));
        }
        assert_eq!(in_turn(&[1, 2, 3], 2, 2), [1, 2]);
        assert_eq!(in_turn(&[0; 0], 2, 5), [0; 0]);
        assert_eq!(turn_mark(3, 2, 3).unwrap(), "2 of 2");
        assert_eq!(turn_mark(2, 2, 3), None);
    }

    #[test]
    fn boards_fill_a_wide_screen_in_even_rows() {
        let for_boards = |tiles| columns(tiles, 0.8, 1.5);
        assert_eq!([0, 1, 2, 3, 6, 8, 16, 32].map(for_boards), [1, 1, 2, 3, 3, 4, 6, 8]);
    }
}
