//! Ids, each of its own type so that one kind cannot be passed for another.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::secret;

const MAX_BYTES: usize = 15;

/// The text cannot be an id of the kind that was wanted.
#[derive(Debug, thiserror::Error)]
#[error("that is not an id")]
pub struct NotAnId;

/// A short text that is held in place, so that copying an id allocates nothing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct ShortText {
    bytes: [u8; MAX_BYTES],
    length: u8,
}

impl ShortText {
    fn new(text: &str) -> Result<Self, NotAnId> {
        let mut bytes = [0; MAX_BYTES];
        bytes.get_mut(..text.len()).ok_or(NotAnId)?.copy_from_slice(text.as_bytes());
        Ok(Self { bytes, length: text.len() as u8 })
    }

    fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.length.into()]).expect("it was made from a string")
    }
}

macro_rules! id_type {
    ($(#[$doc:meta])* $name:ident, length: $length:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(ShortText);

        impl $name {
            pub fn random() -> Self {
                Self::from_stored(&secret::random_text::<$length>()).expect("an id is short")
            }

            /// An id that the server wrote itself, taken as it stands.
            pub fn from_stored(text: &str) -> Result<Self, NotAnId> {
                ShortText::new(text).map(Self)
            }

            pub fn as_str(&self) -> &str {
                self.0.as_str()
            }
        }

        /// Reads an id as someone typed it, in either case.
        impl FromStr for $name {
            type Err = NotAnId;

            fn from_str(typed: &str) -> Result<Self, NotAnId> {
                let text = typed.to_ascii_lowercase();
                let is_spelled_right = text.bytes().all(|byte| secret::ALPHABET.contains(&byte));
                if text.len() != $length || !is_spelled_right {
                    return Err(NotAnId);
                }
                Self::from_stored(&text)
            }
        }

        impl AsRef<str> for $name {
            fn as_ref(&self) -> &str {
                self.as_str()
            }
        }

        impl From<$name> for String {
            fn from(id: $name) -> Self {
                id.as_str().to_owned()
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(self.as_str())
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.as_str().fmt(f)
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.as_str())
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let text = String::deserialize(deserializer)?;
                Self::from_stored(&text).map_err(serde::de::Error::custom)
            }
        }

        /// Tests give their players and games readable ids.
        #[cfg(test)]
        impl From<&str> for $name {
            fn from(text: &str) -> Self {
                Self::from_stored(text).unwrap()
            }
        }
    };
}

id_type! {
    /// 50 bits: short enough to type, and too many to find by trying.
    RoomId, length: 10
}

id_type! {
    /// Tournaments' logs are in the same store as rooms', and the length tells them apart.
    TournamentId, length: 11
}

id_type! {
    /// A guest or an account. 70 bits, since it is kept for good.
    PlayerId, length: 14
}

id_type! {
    /// One game, in its room and in the archive. 70 bits, since it is kept for good.
    GameId, length: 14
}

id_type! {
    /// A wish for a game with anyone.
    SeekId, length: 14
}

id_type! {
    /// An offer of a game to one player.
    ChallengeId, length: 14
}

id_type! {
    /// A report to the moderators.
    ReportId, length: 14
}

id_type! {
    /// One run of the server, among the nodes of a site.
    NodeId, length: 14
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_is_read_in_either_case_and_only_at_its_own_length() {
        let room = RoomId::random();
        assert_eq!(room.as_str().to_uppercase().parse::<RoomId>().unwrap(), room);
        assert!(room.as_str().parse::<PlayerId>().is_err());
        for typed in ["", "abcdefghi", "abcdefghi0", "abcdefghé", "abcdefghijabcdefghij"] {
            assert!(typed.parse::<RoomId>().is_err(), "{typed}");
        }
    }
}
