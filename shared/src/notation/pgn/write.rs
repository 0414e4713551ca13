use super::{TERMINATIONS, fen};
use crate::notation::writing::on_one_line;
use crate::notation::{Record, Written, claim};
use crate::protocol::Reason;
use crate::{Color, Game, Goal, Ply, Start, Variant};

const LINE_WIDTH: usize = 79;

pub fn write(record: &Record, out: &mut Written) {
    let result = result(record);
    let variant = variant(record.game.variant());
    let position = record.set_up().map(|position| fen::write(&position));
    let reason = record.ending.and_then(|ending| ending.reason);
    let termination = TERMINATIONS.iter().find(|&&(known, ..)| Some(known) == reason);
    let own = [
        ("Event", record.tag("Event").or(Some("?"))),
        ("Site", record.tag("Site").or(Some("?"))),
        ("Date", record.tag("Date").or(Some("????.??.??"))),
        ("Round", record.tag("Round").or(Some("?"))),
        ("Black", record.players.black.as_deref().or(Some("?"))),
        ("White", record.players.white.as_deref().or(Some("?"))),
        ("Result", Some(&result)),
        ("Termination", termination.map(|&(_, value, _)| value).or(record.tag("Termination"))),
        ("Variant", variant.as_deref()),
        ("SetUp", position.as_ref().map(|_| "1")),
        ("FEN", position.as_deref()),
    ];
    let others = record.tags.iter().map(|(name, value)| (name.as_str(), Some(value.as_str())));
    let others = others.filter(|(name, _)| !own.iter().any(|own| own.0.eq_ignore_ascii_case(name)));
    for (name, value) in own.into_iter().chain(others) {
        let Some(value) = value else { continue };
        let name: String =
            name.chars().filter(|&c| c.is_ascii_alphanumeric() || c == '_').collect();
        let value =
            String::from_iter(on_one_line(value)).replace('\\', "\\\\").replace('"', "\\\"");
        out.text += &format!("[{name} \"{value}\"]\n");
    }
    let mut width = LINE_WIDTH;
    for word in numbered_moves(&record.game).chain([result]) {
        let fits = width + 1 + word.len() <= LINE_WIDTH;
        width = word.len() + if fits { width + 1 } else { 0 };
        out.text.push(if fits { ' ' } else { '\n' });
        out.text += &word;
    }
    out.text.push('\n');
}

fn numbered_moves(game: &Game) -> impl Iterator<Item = String> {
    let white_first = usize::from(game.mover(0) == Color::White);
    game.plies().iter().enumerate().map(move |(index, ply)| {
        let played = if *ply == Ply::Pass { "--".to_owned() } else { ply.to_string() };
        match (game.mover(index), index) {
            (Color::Black, _) => format!("{}. {played}", (index + white_first) / 2 + 1),
            (Color::White, 0) => format!("1... {played}"),
            (Color::White, _) => played,
        }
    })
}

fn result(record: &Record) -> String {
    let Some(ending) = record.ending else { return "*".to_owned() };
    match (ending.reason, claim::score_to_write(record), ending.winner) {
        (Some(Reason::Aborted), ..) => "*".to_owned(),
        (_, Some(score), _) => format!("{}-{}", score.black, score.white),
        (.., Some(Color::Black)) => "1-0".to_owned(),
        (.., Some(Color::White)) => "0-1".to_owned(),
        (.., None) => "1/2-1/2".to_owned(),
    }
}

fn variant(variant: Variant) -> Option<String> {
    let side = variant.size.side();
    let goal = if variant.goal == Goal::Fewest { "fewest" } else { "most" };
    let start = match variant.start {
        Start::Standard => "standard",
        Start::Open => "open",
        Start::Balanced => "balanced",
    };
    (variant != Variant::default()).then(|| format!("{side}x{side}, {goal} discs, {start} start"))
}
