//! The words of the `Variant` tag, ours and other programs'.

use crate::notation::error::quoted;
use crate::notation::fold::fold;
use crate::notation::replay::KnownStart;
use crate::notation::{Problem, messages};
use crate::{Goal, Size, Start};

/// Adds what the words say. A word that is not known may mean other rules, so it is an error.
pub fn apply(text: &str, known: &mut KnownStart) -> Result<(), Problem> {
    for word in folded(text).split(|c: char| !c.is_alphanumeric()) {
        match word {
            "6x6" => known.size = Some(Size::Six),
            "8x8" => known.size = Some(Size::Eight),
            "10x10" | "grand" | "flipello10" => known.size = Some(Size::Ten),
            "fewest" | "reversed" | "reverse" | "misere" | "misère" => known.goal = Goal::Fewest,
            _ if word.starts_with("anti") => known.goal = Goal::Fewest,
            "open" => known.start = Some(Start::Open),
            "balanced" | "xot" => known.start = Some(Start::Balanced),
            "standard" => known.start = known.start.or(Some(Start::Standard)),
            "" | "reversi" | "othello" | "flipello" | "normal" | "classic" | "most" | "discs"
            | "start" | "from" | "position" => {}
            _ => return Err(Problem::Unsupported(messages::pgn_unknown_variant(quoted(word)))),
        }
    }
    Ok(())
}

/// The words that [`apply`] knows, each with a space after it.
pub fn known_variant_words(text: &str) -> String {
    let is_known =
        |word: &&str| !word.is_empty() && apply(word, &mut KnownStart::default()).is_ok();
    let text = folded(text);
    text.split(|c: char| !c.is_alphanumeric())
        .filter(is_known)
        .flat_map(|word| [word, " "])
        .collect()
}

fn folded(text: &str) -> String {
    fold(text).replace('×', "x")
}
