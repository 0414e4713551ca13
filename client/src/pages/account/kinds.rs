//! The kind of rating that an address asks for, as `?kind=six`.

use outflank_shared::protocol::RatingKind;

use crate::page::Fields;

pub fn in_query(query: &Fields) -> Option<RatingKind> {
    let name = query.get("kind")?;
    RatingKind::ALL.iter().copied().find(|kind| kind.as_str() == name)
}

/// The address of the page at `path`, with a kind after its other fields.
pub fn address(path: &str, mut query: Fields, kind: Option<RatingKind>) -> String {
    if let Some(kind) = kind {
        query.add("kind", kind.as_str());
    }
    format!("{path}?{query}").trim_end_matches('?').to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_kind_comes_back_from_its_address_and_an_unknown_one_is_none() {
        let written = address("/me", Fields::parse("size=6"), Some(RatingKind::Anti));
        assert_eq!(written, "/me?size=6&kind=anti");
        assert_eq!(in_query(&Fields::parse(&written[3..])), Some(RatingKind::Anti));
        assert_eq!(in_query(&Fields::parse("kind=chess")), None);
        assert_eq!(address("/me", Fields::default(), None), "/me");
    }
}
