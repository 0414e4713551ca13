use std::time::Duration;

use anyhow::{Context, bail, ensure};
use outflank_shared::{ByColor, Color, Goal, Ply, Position, Size, Start, notation};

/// The game as a GUI sees it. There a pass is a move like any other, and has to be made.
pub struct GuiGame {
    pub goal: Goal,
    pub position: Position,
    /// The position before each ply.
    pub history: Vec<Position>,
    clocks: ByColor<Option<Clock>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clock {
    pub remaining: Duration,
    pub increment: Duration,
}

impl GuiGame {
    pub fn new() -> Self {
        let position = Position::start(Size::Eight, Start::Standard);
        Self { goal: Goal::Most, position, history: Vec::new(), clocks: ByColor::default() }
    }

    pub fn from_ggf(ggf: &str) -> anyhow::Result<Self> {
        let reading = notation::read(ggf.as_bytes())?;
        let game = &reading.records.first().context("there is no game")?.game;
        let mut clocks = ByColor::<Option<Clock>>::default();
        let mut written_pass = false;
        // The shared reader keeps neither thinking times nor whether a last pass was written.
        for (name, value) in ggf.split(']').filter_map(|property| property.split_once('[')) {
            match name.trim() {
                "TI" => clocks = ByColor::from_fn(|_| Clock::parse(value)),
                "TB" => clocks.black = Clock::parse(value),
                "TW" => clocks.white = Clock::parse(value),
                side @ ("B" | "W") => {
                    let mover = if side == "B" { Color::Black } else { Color::White };
                    clocks[mover] = clocks[mover].map(|clock| clock.after(value));
                    written_pass = parse_ply(value).is_ok_and(|ply| ply == Ply::Pass);
                }
                _ => {}
            }
        }
        let pass_to_come = game.plies().last() == Some(&Ply::Pass) && !written_pass;
        let plies = game.plies().len() - usize::from(pass_to_come);
        let history = (0..plies).map(|ply| game.position_after(ply)).collect();
        Ok(Self {
            goal: game.variant().goal,
            position: game.position_after(plies),
            history,
            clocks,
        })
    }

    /// Makes a move written as `F5/eval/seconds`. A forced pass before it may be left out.
    pub fn play(&mut self, text: &str) -> anyhow::Result<()> {
        let ply = parse_ply(text)?;
        let mut next = self.position;
        let must_pass = next.legal_moves().is_empty() && !next.is_over();
        if must_pass {
            next = next.passed();
        }
        let before = next;
        match ply {
            Ply::Pass => ensure!(must_pass, "a pass is illegal here"),
            Ply::Place(square) => {
                next.play(square).with_context(|| format!("{square} is illegal"))?;
            }
        }
        self.history.extend(must_pass.then_some(self.position));
        self.history.extend(ply.square().map(|_| before));
        let mover = !next.turn();
        self.clocks[mover] = self.clocks[mover].map(|clock| clock.after(text));
        self.position = next;
        Ok(())
    }

    /// The clock of the side to move.
    pub fn clock(&self) -> Option<Clock> {
        self.clocks[self.position.turn()]
    }
}

impl Clock {
    /// Reads `initial/increment/extension`. A game without a clock has none, or one of zero.
    fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split('/').map(duration);
        let remaining = parts.next()?.filter(|time| !time.is_zero())?;
        Some(Self { remaining, increment: parts.next().flatten().unwrap_or_default() })
    }

    fn after(self, written_move: &str) -> Self {
        let spent = written_move.split('/').nth(2).and_then(duration).unwrap_or_default();
        let remaining = self.remaining.saturating_sub(spent).saturating_add(self.increment);
        Self { remaining, ..self }
    }
}

/// Reads `[[hours:]minutes:]seconds`. A number of moves may follow a comma.
fn duration(text: &str) -> Option<Duration> {
    let mut fields = text.split(',').next()?.split(':');
    let add = |total: f64, field: &str| Some(total * 60.0 + field.trim().parse::<f64>().ok()?);
    Duration::try_from_secs_f64(fields.try_fold(0.0, add)?).ok()
}

/// The move in `F5/eval/seconds`, or in the `f5 eval seconds` that some engines write.
pub fn parse_ply(text: &str) -> anyhow::Result<Ply> {
    match text.trim().split(['/', ' ']).next().unwrap_or_default() {
        name if name.eq_ignore_ascii_case("pa") => Ok(Ply::Pass),
        name if let Ok(ply) = name.parse() => Ok(ply),
        name => bail!("{name:.20?} is not a move"),
    }
}

pub fn ply_name(ply: Ply) -> String {
    ply.square().map_or("PA".into(), |square| square.to_string().to_uppercase())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clocks_follow_the_times_of_the_moves() {
        let board = Position::start(Size::Eight, Start::Standard).board().replace('X', "*");
        let ggf = format!("(;GM[Othello]TI[1:00/2/0:30]TY[8]BO[8 {board} *]B[F5//10]W[D6/1/3.5];)");
        let mut game = GuiGame::from_ggf(&ggf).unwrap();
        let seconds = |game: &GuiGame| game.clock().unwrap().remaining.as_secs_f64();
        assert_eq!(seconds(&game), 52.0);
        game.play("C3/0.5/1:30").unwrap();
        assert_eq!(seconds(&game), 58.5);
        game.play("d3").unwrap();
        assert_eq!(seconds(&game), 2.0);
    }
}
