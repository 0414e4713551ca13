use super::{ESCAPES, TAGS};
use crate::notation::writing::on_one_line;
use crate::notation::{Record, Written, messages};
use crate::protocol::Reason;
use crate::{Color, Goal, Ply, Position, Start};

pub fn write(record: &Record, out: &mut Written) {
    let game = &record.game;
    let variant = record.game.variant();
    out.text += "(;GM[Othello]";
    describe(record, out);
    let anti = if variant.goal == Goal::Fewest { "a" } else { "" };
    let result = result(record, out);
    let board = board(&game.position_after(0));
    out.text += &format!("TY[{}{anti}]RE[{result}]BO[{board}]", variant.size.side());
    for (index, ply) in game.plies().iter().enumerate() {
        let side = if game.mover(index) == Color::Black { 'B' } else { 'W' };
        out.text += &match ply {
            Ply::Place(square) => format!("{side}[{square}]"),
            Ply::Pass => format!("{side}[PA]"),
        };
    }
    out.text += ";)\n";
    if variant.start == Start::Balanced {
        out.lose(messages::loss_ggf_balanced());
    }
}

fn describe(record: &Record, out: &mut Written) {
    let time = record.tag("Time").map(|time| format!("_{time}")).unwrap_or_default();
    let date = record.tag("Date").map(|date| format!("{date}{time}"));
    let [site, others @ ..] = TAGS.map(|(property, tag)| (property, record.tag(tag)));
    let names = record.players.clone().map(|name| name.unwrap_or_else(|| "?".to_owned()));
    let first =
        [site, ("DT", date.as_deref()), ("PB", Some(&names.black)), ("PW", Some(&names.white))];
    for (property, value) in first.into_iter().chain(others) {
        if let Some(value) = value {
            out.text += &format!("{property}[{}]", escape(value));
        }
    }
    let carried = |name: &str| {
        let mut tags =
            TAGS.iter().map(|&(_, tag)| tag).chain(date.iter().flat_map(|_| ["Date", "Time"]));
        tags.any(|tag| tag.eq_ignore_ascii_case(name))
    };
    if !record.tags.iter().all(|(name, _)| carried(name)) {
        out.lose(messages::loss_ggf_tags());
    }
}

fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in on_one_line(text) {
        match ESCAPES.iter().find(|&&(plain, _)| plain == character) {
            Some((_, code)) => escaped += code,
            None => escaped.push(character),
        }
    }
    escaped
}

fn board(position: &Position) -> String {
    let side = position.size().side();
    let mut text = side.to_string();
    for (index, cell) in position.board().replace('X', "*").chars().enumerate() {
        text.extend(index.is_multiple_of(side.into()).then_some(' '));
        text.push(cell);
    }
    text + if position.turn() == Color::Black { " *" } else { " O" }
}

/// Black's winning margin, whatever the goal. A game that ended early is won by the whole board.
fn result(record: &Record, out: &mut Written) -> String {
    let Some(ending) = record.ending else { return "?".to_owned() };
    let whole_board = record.game.variant().size.area();
    let (margin, how) = match (ending.reason, record.game.outcome()) {
        (Some(Reason::Finished), Some(end)) => (end.score.black.abs_diff(end.score.white), ""),
        (Some(Reason::Resigned), _) => (whole_board, ":r"),
        (Some(Reason::Timeout), _) => (whole_board, ":t"),
        (Some(Reason::Agreed), _) => (whole_board, ":s"),
        (Some(Reason::Abandoned), _) => {
            out.lose(messages::loss_ggf_abandoned());
            (whole_board, ":r")
        }
        (Some(Reason::Aborted), _) => {
            out.lose(messages::loss_ggf_aborted());
            return "?".to_owned();
        }
        _ if ending.winner.is_none() => (0, ":s"),
        _ => (whole_board, ""),
    };
    match ending.winner {
        Some(Color::Black) => format!("+{margin}.000{how}"),
        Some(Color::White) => format!("-{margin}.000{how}"),
        None => format!("+0.000{how}"),
    }
}
