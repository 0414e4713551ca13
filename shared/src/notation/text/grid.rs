//! Games whose order is given by numbers: score sheets, and lists printed in columns.

use super::{Item, Located, Play, Run, Step, Weight};
use crate::{Size, Square};

/// The score sheet at the start of these folded lines, and how many lines it takes: a board with
/// each move's number on its square.
pub fn score_sheet(lines: &[String]) -> Option<(Run, usize)> {
    Size::ALL.into_iter().rev().find_map(|size| {
        let side = usize::from(size.side());
        let mut steps = Vec::new();
        for (row, line) in (0..).zip(lines.get(..side)?) {
            for (column, number) in (0..).zip(numbers(line, row, side)?) {
                let play = Play::Place(Square::new(column, row)?);
                steps.extend(number.map(|_| Step { number, play }));
            }
        }
        steps.sort_by_key(|step| step.number);
        let run = Run { steps, glued: true, weight: Weight::Moves };
        (run.steps.len() >= side && counts_from_one(&run.steps)).then_some((run, side))
    })
}

/// Whether a line could be a row of a score sheet. Only such a line is worth looking ahead from.
pub fn may_be_row(line: &str) -> bool {
    Size::ALL.into_iter().any(|size| numbers(line, 0, size.side().into()).is_some())
}

/// A row's cells, without the row's own number on either side.
fn numbers(line: &str, row: u8, side: usize) -> Option<Vec<Option<u16>>> {
    let mut cells: Vec<&str> = match ['|', '\t', ';', ','].into_iter().find(|&c| line.contains(c)) {
        Some(separator) => line.split(separator).map(str::trim).take(side + 4).collect(),
        None => line.split_whitespace().take(side + 4).collect(),
    };
    let label = (row + 1).to_string();
    let is_margin = |cell: &str| cell.is_empty() || cell == label;
    while cells.len() > side
        && is_margin(cells[0])
        && cells.len() + usize::from(cells[0] == label) > side + 1
    {
        if cells.remove(0) == label {
            break;
        }
    }
    if line.contains('|') && cells.len() > side && cells[0].is_empty() {
        cells.remove(0);
    }
    while cells.len() > side && cells.pop_if(|cell| is_margin(cell)).is_some() {}
    let number = |cell: &str| match cell.parse() {
        Ok(0) => Some(None),
        Ok(number) => Some(Some(number)),
        Err(_) => (cell.chars().count() <= 2 && !cell.contains(char::is_numeric)).then_some(None),
    };
    cells.iter().map(|cell| number(cell)).collect::<Option<_>>().filter(|_| cells.len() == side)
}

fn counts_from_one(steps: &[Step]) -> bool {
    steps.iter().zip(1..=u16::MAX).all(|(step, number)| step.number == Some(number))
}

/// Puts the moves in order if every one has a number of its own and they are out of order, as in a
/// list with moves 1 to 30 on the left and 31 to 60 on the right.
pub fn sort_by_number(items: &mut Vec<Located>) {
    const LONGEST_GAME: usize = 200;
    let is_moves = |item: &Item| matches!(item, Item::Run(run) if run.weight == Weight::Moves);
    let runs = items.iter().filter_map(|(_, item)| match item {
        Item::Run(run) if is_moves(item) => Some(&run.steps),
        _ => None,
    });
    let mut steps: Vec<Step> = runs.flatten().take(LONGEST_GAME).cloned().collect();
    if steps.len() == LONGEST_GAME || counts_from_one(&steps) {
        return;
    }
    steps.sort_by_key(|step| step.number);
    if counts_from_one(&steps) {
        let mut sorted = Some(Run { steps, ..Run::default() });
        // The first run becomes the whole game, and the others go.
        items.retain_mut(|(_, item)| {
            if !is_moves(item) {
                return true;
            }
            let Some(run) = sorted.take() else { return false };
            *item = Item::Run(run);
            true
        });
    }
}
