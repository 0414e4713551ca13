//! A column of JSON that says which format it is in.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// A stored type. Add fields with defaults; raise `FORMAT` if an older server would misread it.
pub trait Versioned: Serialize + DeserializeOwned {
    const FORMAT: u32;

    fn encode(&self) -> String {
        serde_json::to_string(&Stored { v: Self::FORMAT, value: self })
            .expect("a stored type has only string keys")
    }

    /// `None` if it is damaged or newer, which is logged. One such row must not spoil a list.
    fn decode(text: &str) -> Option<Self> {
        let name = std::any::type_name::<Self>();
        match serde_json::from_str::<Stored<Self>>(text) {
            Ok(Stored { v, value }) if v <= Self::FORMAT => return Some(value),
            Ok(Stored { v, .. }) => tracing::warn!(name, v, "a row is in a newer format"),
            Err(error) => tracing::error!(name, %error, "a row cannot be read"),
        }
        None
    }
}

#[derive(Serialize, Deserialize)]
struct Stored<T> {
    v: u32,
    #[serde(flatten)]
    value: T,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Note {
        text: String,
    }

    impl Versioned for Note {
        const FORMAT: u32 = 2;
    }

    #[test]
    fn an_older_format_is_read_and_a_newer_or_damaged_one_is_not() {
        let note = Note { text: "hi".to_owned() };
        assert_eq!(note.encode(), r#"{"v":2,"text":"hi"}"#);
        assert_eq!(Note::decode(r#"{"v":1,"text":"hi"}"#), Some(note));
        assert_eq!(Note::decode(r#"{"v":3,"text":"hi"}"#), None);
        assert_eq!(Note::decode("{"), None);
    }
}
