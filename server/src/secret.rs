//! Text that nobody can guess.

use data_encoding::HEXLOWER;
use sha2::{Digest, Sha256};

/// 32 characters, so each carries five bits. `0`, `1`, `l` and `o` are too easily misread.
pub const ALPHABET: &[u8; 32] = b"23456789abcdefghijkmnpqrstuvwxyz";

/// 160 bits, for whatever proves who someone is. Only its [`hash`] is stored.
pub fn token() -> String {
    random_text::<32>()
}

/// A token is too long to search for, so a fast hash is enough.
pub fn hash(token: &str) -> String {
    HEXLOWER.encode(&Sha256::digest(token))
}

/// Characters of the [`ALPHABET`], from the operating system's random source.
pub fn random_text<const LENGTH: usize>() -> String {
    let mut bytes = [0; LENGTH];
    getrandom::fill(&mut bytes).expect("the operating system has a random source");
    bytes.iter().map(|byte| char::from(ALPHABET[usize::from(byte % 32)])).collect()
}
