//! The two counts of a real board, as they are typed.

use outflank_shared::protocol::BoardResult;
use outflank_shared::{BadCount, ByColor, Color, Variant};

use crate::text::tournament as text;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TypedDiscs {
    pub fields: ByColor<String>,
    /// The fields that somebody has typed in. The other follows, since most boards end full.
    is_typed: ByColor<bool>,
}

impl TypedDiscs {
    pub fn of(result: BoardResult) -> Self {
        Self {
            fields: ByColor::from_fn(|color| result.discs[color].to_string()),
            ..Self::default()
        }
    }

    pub fn edit(&mut self, color: Color, typed: String, variant: Variant) {
        self.is_typed[color] = !typed.is_empty();
        if !self.is_typed[!color] {
            let rest = count(&typed).and_then(|count| variant.size.area().checked_sub(count));
            self.fields[!color] = rest.map(|rest| rest.to_string()).unwrap_or_default();
        }
        self.fields[color] = typed;
    }

    pub fn is_blank(&self) -> bool {
        self.fields.black.is_empty() && self.fields.white.is_empty()
    }

    /// What they count as, or why they do not.
    pub fn result(&self, variant: Variant) -> Result<BoardResult, String> {
        let counts = count(&self.fields.black).zip(count(&self.fields.white));
        let (black, white) = counts.ok_or_else(|| text::type_both_counts(variant.size.area()))?;
        BoardResult::counted(variant, ByColor { black, white }).map_err(|why| match why {
            BadCount::TooMany => text::too_many_discs(variant.size.area()),
            _ => text::too_few_discs().to_owned(),
        })
    }
}

/// A whole number, also in the wide digits of a Japanese keyboard.
pub fn count(typed: &str) -> Option<u32> {
    crate::typed::folded(typed).parse().ok()
}

#[cfg(test)]
mod tests {
    use super::super::samples::counted;
    use super::*;

    fn typed(mut discs: TypedDiscs, edits: &[(Color, &str)]) -> Result<BoardResult, String> {
        for &(color, text) in edits {
            discs.edit(color, text.to_owned(), Variant::default());
        }
        discs.result(Variant::default())
    }

    #[test]
    fn one_count_gives_the_other_until_that_is_typed_too() {
        use Color::{Black, White};
        let blank = TypedDiscs::default;
        assert_eq!(typed(blank(), &[(Black, "4"), (Black, "40 ")]), Ok(counted(40, 24)));
        assert_eq!(
            typed(blank(), &[(Black, "4"), (White, "20"), (Black, "40")]),
            Ok(counted(44, 20))
        );
        assert_eq!(typed(blank(), &[(Black, "４０")]), Ok(counted(40, 24)));
        assert_eq!(typed(TypedDiscs::of(counted(40, 24)), &[(White, "33")]), Ok(counted(31, 33)));
    }

    #[test]
    fn counts_that_cannot_be_say_why() {
        let why = |edits| typed(TypedDiscs::default(), edits).unwrap_err();
        assert_eq!(why(&[(Color::Black, "x")]), text::type_both_counts(64));
        assert_eq!(why(&[(Color::Black, "65")]), text::type_both_counts(64));
        assert_eq!(why(&[(Color::Black, "40"), (Color::White, "40")]), text::too_many_discs(64));
        assert_eq!(why(&[(Color::Black, "1"), (Color::White, "0")]), text::too_few_discs());
    }
}
