use std::io::{self, IsTerminal, Write};

use anyhow::ensure;
use outflank_engine::{Engine, Stage};
use outflank_shared::notation::Record;
use outflank_shared::review::{self, Cause, Line, MoveReview};
use outflank_shared::{Color, Game};
use serde_json::json;

use crate::Output;
use crate::input::GameFile;

#[derive(clap::Args)]
pub struct Arguments {
    /// Review this game of the file alone, counting from 1
    #[arg(long, value_name = "NUMBER")]
    game: Option<usize>,
    #[command(flatten)]
    input: GameFile,
}

pub fn run(arguments: &Arguments, output: Output) -> anyhow::Result<()> {
    let reading = arguments.input.read()?;
    let all = reading.record_count();
    let is_in_file = arguments.game.is_none_or(|number| (1..=all).contains(&number));
    ensure!(is_in_file, "--game must be from 1 to {all}, the number of games in the file");
    let is_wanted = |number| arguments.game.is_none_or(|wanted| wanted == number);
    let wanted = || (1..).zip(reading.records()).filter(|&(number, _)| is_wanted(number));
    let has_moves = wanted().any(|(_, record)| record.squares().next().is_some());
    ensure!(has_moves, "there are no moves to review: the solve command values a position");
    let mut engine = Engine::new();
    let mut out = io::stdout().lock();
    for (number, record) in wanted() {
        let record = record.unpack();
        let moves = with_progress(&mut engine, &record.game);
        if output == Output::Json {
            write_json(&mut out, number, &moves)?;
        } else {
            let [black, white] = Color::ALL.map(|color| name(&record, color));
            writeln!(out, "Game {number} of {all}: {black} against {white}\n")?;
            write_table(&mut out, &record.game, &moves)?;
            write_summary(&mut out, &moves)?;
        }
    }
    Ok(())
}

/// A name from a file must not be able to move the terminal's cursor.
fn name(record: &Record, color: Color) -> String {
    let name = record.players[color].as_ref().map(|name| name.replace(char::is_control, " "));
    name.map_or_else(|| color.to_string(), |name| format!("{name} ({color})"))
}

fn with_progress(engine: &mut Engine, game: &Game) -> Vec<MoveReview> {
    let all = game.squares().count();
    let shown = io::stderr().is_terminal();
    engine.review(game, &mut |stage, it| match (stage, it.number) {
        (Stage::Final, 1) if shown => eprint!("\r{:24}\r", ""),
        (Stage::Final, number) if shown => {
            eprint!("\rReviewed {} of {all} moves", all + 1 - number)
        }
        _ => {}
    })
}

fn write_json(out: &mut impl Write, game: usize, moves: &[MoveReview]) -> io::Result<()> {
    let deciding = review::deciding_moves(moves);
    for it in moves {
        let discs = |discs: f32| {
            if it.exact {
                json!(discs as i32)
            } else {
                json!((f64::from(discs) * 10.0).round() / 10.0)
            }
        };
        let accuracy = review::accuracy(moves, it.color).map(|percent| percent.round() as u32);
        let object = json!({
            "game": game, "number": it.number, "color": it.color, "square": it.played.square,
            "best": it.best.square, "loss": discs(it.loss().discs), "exact": it.exact,
            "value": discs(it.played.discs), "mistake": it.is_mistake(),
            "deciding": deciding.contains(&it), "reason": it.reason(), "accuracy": accuracy,
            "cause": it.cause.as_ref().map(Cause::key),
            "best_line": Vec::from_iter(it.best.plies()), "line": Vec::from_iter(it.played.plies()),
        });
        writeln!(out, "{object}")?;
    }
    Ok(())
}

fn write_table(out: &mut impl Write, game: &Game, moves: &[MoveReview]) -> io::Result<()> {
    writeln!(out, "move  side   played  best     loss  for Black    discs")?;
    let placed = (1..).zip(game.plies()).filter(|(_, ply)| ply.square().is_some());
    for (it, (plies, _)) in moves.iter().zip(placed) {
        let number = it.number;
        let color = it.color;
        let best = it.best.square;
        let loss = it.loss();
        let value = it.after();
        let played = format!("{}{}", it.played.square, if it.is_mistake() { "?" } else { "" });
        let discs = game.position_after(plies).counts();
        let discs = format!("{}–{}", discs.black, discs.white);
        writeln!(
            out,
            "{number:>4}  {color}  {played:<6}  {best:<4} {loss:>8} {value:>+10} {discs:>8}"
        )?;
    }
    writeln!(out, "\nValues with ≈ are estimates; the others are exact.\n")
}

fn write_summary(out: &mut impl Write, moves: &[MoveReview]) -> io::Result<()> {
    let text = |line: &Line| Vec::from_iter(line.plies().map(|ply| ply.to_string())).join(" ");
    for it in review::deciding_moves(moves) {
        let number = it.number;
        let color = it.color;
        let square = it.played.square;
        let loss = it.loss();
        let reason = it.reason().map(|reason| format!(" {reason}")).unwrap_or_default();
        writeln!(out, "Move {number}, {color} {square}, lost {loss} discs.{reason}")?;
        writeln!(out, "  then  {}\n  best  {}\n", text(&it.played), text(&it.best))?;
    }
    for color in Color::ALL {
        if let Some(accuracy) = review::accuracy(moves, color) {
            let lost = review::discs_lost(moves, color);
            writeln!(out, "{color}'s accuracy: {}%; discs lost: {lost}", accuracy.round())?;
        }
    }
    writeln!(out)
}
