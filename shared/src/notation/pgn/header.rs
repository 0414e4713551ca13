use super::{TERMINATIONS, fen};
use crate::notation::claim::{self, ClaimedResult};
use crate::notation::error::quoted;
use crate::notation::fold::fold;
use crate::notation::record::unless_unknown;
use crate::notation::replay::KnownStart;
use crate::notation::{Problem, ReadOptions, Record, messages};
use crate::protocol::Reason;
use crate::{Goal, Size, Start};

/// A game's tags, or the headings of a transcript under the same names.
#[derive(Clone, Debug, Default)]
pub struct Header(Vec<(String, String)>);

impl Header {
    const MOST_TAGS: usize = 100;

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        let (_, value) = self.0.iter().rfind(|(known, _)| known.eq_ignore_ascii_case(name))?;
        Some(value)
    }

    pub fn push(&mut self, name: &str, value: &str) {
        if self.0.len() <= Self::MOST_TAGS {
            self.0.push((name.to_owned(), value.to_owned()));
        }
    }

    pub fn remove(&mut self, name: &str) -> Option<String> {
        let at = self.0.iter().position(|(known, _)| known == name)?;
        Some(self.0.remove(at).1)
    }

    /// Takes over what the other header has and this one lacks.
    pub fn fill_from(&mut self, other: Self) {
        for (name, value) in other.0 {
            if self.get(&name).is_none() {
                self.push(&name, &value);
            }
        }
    }

    pub fn start(&self, options: &ReadOptions) -> Result<KnownStart, Problem> {
        if self.0.len() > Self::MOST_TAGS {
            return Err(Problem::Malformed(messages::pgn_too_many_tags(Self::MOST_TAGS)));
        }
        let mut known =
            KnownStart { size: options.size, goal: options.goal, ..KnownStart::default() };
        known.position = self.get("FEN").map(fen::read).transpose()?;
        let variant = fold(self.get("Variant").unwrap_or_default()).replace('×', "x");
        for word in variant.split(|c: char| !c.is_alphanumeric()) {
            match word {
                "6x6" => known.size = Some(Size::Six),
                "8x8" => known.size = Some(Size::Eight),
                "10x10" | "grand" | "flipello10" => known.size = Some(Size::Ten),
                "fewest" | "reversed" | "reverse" | "misere" | "misère" => {
                    known.goal = Goal::Fewest
                }
                _ if word.starts_with("anti") => known.goal = Goal::Fewest,
                "open" => known.start = Some(Start::Open),
                "balanced" | "xot" => known.start = Some(Start::Balanced),
                "standard" => known.start = known.start.or(Some(Start::Standard)),
                "" | "reversi" | "othello" | "flipello" | "normal" | "classic" | "most"
                | "discs" | "start" | "from" | "position" => {}
                _ => {
                    return Err(Problem::Unsupported(messages::pgn_unknown_variant(quoted(word))));
                }
            }
        }
        Ok(known)
    }

    /// Adds the names, tags and result. `after_moves` is the result that follows the moves.
    pub fn describe(&self, record: &mut Record, after_moves: Option<ClaimedResult>) {
        let termination = fold(self.get("Termination").unwrap_or_default());
        let reason = TERMINATIONS.iter().find(|(_, _, part)| termination.contains(part));
        let reason: Option<Reason> = reason.map(|&(reason, ..)| reason);
        for (name, value) in &self.0 {
            match (name.to_ascii_lowercase().as_str(), unless_unknown(value)) {
                ("black", name) => record.players.black = name,
                ("white", name) => record.players.white = name,
                ("termination", _) if reason.is_some() => {}
                ("result" | "variant" | "fen" | "setup", _) | (_, None) => {}
                (_, Some(value)) => record.set_tag(name, value),
            }
        }
        let result = self.get("Result").and_then(unless_unknown).filter(|result| result != "*");
        let claim = result.as_deref().and_then(|result| ClaimedResult::parse(&fold(result)));
        if let (Some(result), None) = (&result, claim) {
            record.notes.push(messages::result_not_understood(quoted(result)));
        }
        claim::settle(record, claim.or(after_moves), reason);
    }
}
