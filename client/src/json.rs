//! Reading JSON: replies, and what is in storage.

use serde::{Deserialize, de::DeserializeOwned};

/// Reads a value in the way that serde reads a socket's messages: as the contents of a tagged enum,
/// which it buffers first. `serde_json::from_str` would compile a second, larger reader of each type.
///
/// A map's keys must be strings or unit variants, since the buffer does not turn `"7"` into a number.
pub fn parse<T: DeserializeOwned>(json: &str) -> Option<T> {
    #[derive(Deserialize)]
    #[serde(tag = "type")]
    enum Buffered<T> {
        Of((T,)),
    }
    let Buffered::Of((value,)) = serde_json::from_str(&format!(r#"["Of",{json}]"#)).ok()?;
    Some(value)
}

#[cfg(test)]
mod tests {
    use outflank_shared::protocol::{RoomOptions, RoomState};
    use serde::de::IgnoredAny;

    use super::parse;

    #[test]
    fn every_kind_of_value_is_read() {
        assert_eq!(parse("true"), Some(true));
        assert_eq!(parse("18446744073709551615"), Some(u64::MAX));
        assert_eq!(parse("null"), Some(None::<String>));
        assert_eq!(parse(" [1, 2.5]\n"), Some(vec![1.0f32, 2.5]));
        assert_eq!(parse(r#"{"type":"later"}"#), Some(IgnoredAny));
        assert_eq!(parse("{}"), Some(RoomOptions::default()));
        let state = RoomState::default();
        assert_eq!(parse(&serde_json::to_string(&state).unwrap()), Some(state));
    }

    #[test]
    fn anything_but_one_value_is_refused() {
        for damaged in ["", "1,2", "1,", "1]", "[1", "1],[2", "<html>"] {
            assert_eq!(parse::<IgnoredAny>(damaged), None, "{damaged}");
        }
        assert_eq!(parse::<bool>("1"), None);
    }
}
