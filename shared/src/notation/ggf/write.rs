use super::{AGREED_COMMENT, ESCAPES, EVENT_COMMENT, TAGS};
use crate::notation::writing::on_one_line;
use crate::notation::{Record, Written, claim, messages};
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
    match variant.start {
        Start::Balanced => out.lose(messages::loss_ggf_balanced()),
        Start::Open => out.lose(messages::loss_ggf_open()),
        _ => {}
    }
}

fn describe(record: &Record, out: &mut Written) {
    let time = record.tag("Time").map(|time| format!("_{time}")).unwrap_or_default();
    let date = record.tag("Date").map(|date| format!("{date}{time}"));
    let event = record.tag("Event").map(|event| format!("{EVENT_COMMENT}{event}"));
    let [site, others @ ..] = TAGS
        .map(|(property, tag)| (property, record.tag(tag).filter(|value| fits(property, value))));
    let names = record.players.clone().map(|name| name.unwrap_or_else(|| "?".to_owned()));
    let first = [
        site,
        ("CO", event.as_deref()),
        ("DT", date.as_deref()),
        ("PB", Some(&names.black)),
        ("PW", Some(&names.white)),
    ];
    let mut tags_written = usize::from(date.is_some() && !time.is_empty());
    for (property, value) in first.into_iter().chain(others) {
        if let Some(value) = value {
            out.text += &format!("{property}[{}]", escape(value));
            tags_written += usize::from(!matches!(property, "PB" | "PW"));
        }
    }
    if tags_written < record.tags.len() {
        out.lose(messages::loss_ggf_tags());
    }
}

/// NBoard refuses a game with a rating or a clock that is not in figures.
fn fits(property: &str, value: &str) -> bool {
    let is_number = value.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit());
    match property {
        "RB" | "RW" => is_number,
        "TI" | "TB" | "TW" => value.chars().all(|c| c.is_ascii_digit() || ":/.".contains(c)),
        _ => true,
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

/// Black's winning margin, whatever the goal. A game without a score is won by the whole board.
fn result(record: &Record, out: &mut Written) -> String {
    let Some(ending) = record.ending else { return "?".to_owned() };
    let how = match ending.reason {
        Some(Reason::Resigned) => ":r",
        Some(Reason::Timeout) => ":t",
        Some(Reason::Abandoned) => {
            out.lose(messages::loss_ggf_abandoned());
            ":r"
        }
        Some(Reason::Aborted) => {
            out.lose(messages::loss_ggf_aborted());
            return "?".to_owned();
        }
        _ => "",
    };
    // Without the comment, an early draw would pass for a game in progress.
    let is_early_draw = ending.reason.is_none() && ending.winner.is_none();
    if ending.reason == Some(Reason::Agreed) || is_early_draw {
        out.text += &format!("CO[{AGREED_COMMENT}]");
    }
    let whole_board = record.game.variant().size.area();
    let margin =
        claim::score_to_write(record).map_or(whole_board, |it| it.black.abs_diff(it.white));
    match ending.winner {
        Some(Color::Black) => format!("+{margin}.000{how}"),
        Some(Color::White) => format!("-{margin}.000{how}"),
        None => format!("+0.000{how}"),
    }
}
