//! Every player's every round, in the order of the standings.

use std::collections::HashMap;

use outflank_shared::Color;
use outflank_shared::protocol::{Pairing, Tournament};

use super::words;
use crate::game::words::{color, half_points};
use crate::text::tournament as text;

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub entrant: String,
    /// From 1. Unlike a place, no two rows share it.
    pub number: usize,
    pub name: String,
    pub points: String,
    pub cells: Vec<Cell>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cell {
    /// `None` while the game is in play, and for a round that was missed.
    pub half_points: Option<u32>,
    /// The player's colour, and the number of the opponent's row.
    pub against: Option<(Color, usize)>,
    /// The discs, or what stands in their place.
    pub detail: String,
    /// The whole of it, in words.
    pub label: String,
    pub url: Option<String>,
}

pub fn rows(tournament: &Tournament) -> Vec<Row> {
    let lines = || (1..).zip(&tournament.standings);
    let numbers: HashMap<_, _> = lines().map(|(number, line)| (&line.player, number)).collect();
    let cell = |entrant: &String, pairing: &Pairing| {
        let own = if pairing.black == *entrant { Color::Black } else { Color::White };
        let Some(opponent) = words::side(pairing, !own) else { return bye() };
        let name = words::name_of(tournament, opponent);
        let points = pairing.result.map(|result| result.half_points(own));
        let score = pairing.result.map(|result| words::score(result, own));
        let label = match points.zip(score.as_ref()) {
            Some((points, score)) => {
                text::cell_played(color(own), name, score, half_points(points))
            }
            None => text::cell_in_play(color(own), name),
        };
        Cell {
            half_points: points,
            against: numbers.get(opponent).map(|&number| (own, number)),
            detail: score.unwrap_or_else(|| text::in_play().to_owned()),
            label,
            url: words::game_url(pairing),
        }
    };
    lines()
        .map(|(number, line)| {
            let pairings = tournament.rounds.iter().map(|round| round.pairing_of(&line.player));
            Row {
                entrant: line.player.clone(),
                number,
                name: line.name.clone(),
                points: words::points(line.points),
                cells: pairings
                    .map(|it| it.map_or_else(missed, |it| cell(&line.player, it)))
                    .collect(),
            }
        })
        .collect()
}

fn bye() -> Cell {
    let word = text::bye().to_owned();
    Cell { half_points: Some(2), detail: word.clone(), label: word, ..Cell::default() }
}

fn missed() -> Cell {
    Cell { detail: "–".to_owned(), label: text::cell_missed().to_owned(), ..Cell::default() }
}

#[cfg(test)]
mod tests {
    use super::super::samples::{counted, entered, pair, top_board};
    use super::*;

    #[test]
    fn a_game_is_in_both_rows_from_each_players_side_and_leads_to_its_record() {
        let mut tournament = entered("Ada Ben Cy Dee");
        pair(&mut tournament, "Cy-Ada Ben");
        top_board(&mut tournament).result = Some(counted(24, 40));
        top_board(&mut tournament).game = Some("game".to_owned());
        let cells: Vec<_> = rows(&tournament).into_iter().flat_map(|row| row.cells).collect();
        let labels: Vec<_> = cells.iter().map(|cell| cell.label.as_str()).collect();
        let expected = [
            "White against Cy: 40–24, worth 1",
            "Bye",
            "Black against Ada: 24–40, worth 0",
            "Did not play",
        ];
        assert_eq!(labels, expected);
        assert_eq!(cells[0].against, Some((Color::White, 3)));
        assert_eq!(cells[2].url.as_deref(), Some("/g/game"));
    }
}
