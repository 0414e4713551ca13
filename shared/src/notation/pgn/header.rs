use super::{fen, reason, variant};
use crate::notation::claim::{self, ClaimedResult};
use crate::notation::error::quoted;
use crate::notation::record::unless_unknown;
use crate::notation::replay::KnownStart;
use crate::notation::{Problem, Record, date, messages};

/// A game's tags, or the headings of a transcript under the same names.
#[derive(Clone, Debug, Default)]
pub struct Header(Vec<(String, String)>);

impl Header {
    const MOST_TAGS: usize = 100;

    pub fn get(&self, name: &str) -> Option<&str> {
        let (_, value) = self.0.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        Some(value)
    }

    /// Adds a tag, or replaces the one of that name.
    pub fn set(&mut self, name: &str, value: &str) {
        if let Some(tag) = self.0.iter_mut().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
            value.clone_into(&mut tag.1);
        } else if self.0.len() <= Self::MOST_TAGS {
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
                self.set(&name, &value);
            }
        }
    }

    /// Adds what the tags say of the variant to what is known without them.
    pub fn start(&self, mut known: KnownStart) -> Result<KnownStart, Problem> {
        if self.0.len() > Self::MOST_TAGS {
            return Err(Problem::Malformed(messages::pgn_too_many_tags(Self::MOST_TAGS)));
        }
        known.position = self.get("FEN").map(fen::read).transpose()?;
        variant::apply(self.get("Variant").unwrap_or_default(), &mut known)?;
        Ok(known)
    }

    /// Adds the names, tags and result. `after_moves` is the result that follows the moves.
    pub fn describe(&self, record: &mut Record, after_moves: Option<ClaimedResult>) {
        let reason = self.get("Termination").and_then(reason);
        for (name, value) in &self.0 {
            match (name.to_ascii_lowercase().as_str(), unless_unknown(value)) {
                ("black", name) => record.players.black = name,
                ("white", name) => record.players.white = name,
                ("termination", _) if reason.is_some() => {}
                ("result" | "variant" | "fen" | "setup", _) | (_, None) => {}
                ("date", Some(value)) => date::describe(record, &value),
                (_, Some(value)) => record.set_tag(name, value),
            }
        }
        let result = self.get("Result").and_then(unless_unknown).filter(|result| result != "*");
        let claim = result.as_deref().and_then(claim::understand);
        if let (Some(result), None) = (&result, claim) {
            record.notes.push(messages::result_not_understood(quoted(result)));
        }
        let (claim, reason_in_result) = claim.unzip();
        claim::settle(record, claim.or(after_moves), reason.or(reason_in_result.flatten()));
    }
}
