//! From a file's bytes to its text. `chardetng` names the encoding, and `encoding_rs` decodes it.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, SHIFT_JIS, UTF_8};

use super::{Problem, messages};

/// How much the detector reads after the first byte that is not ASCII. In a browser it takes nearly
/// a second for each megabyte.
const SAMPLE_BYTES: usize = 64 << 10;

/// How a kind of file starts, and what to tell someone who chose one.
type Signature = (&'static [u8], fn() -> &'static str);

const OTHER_KINDS_OF_FILE: [Signature; 9] = [
    (b"PK\x03\x04", messages::is_zip),
    (b"\xD0\xCF\x11\xE0", messages::is_office_document),
    (b"{\\rtf", messages::is_rich_text),
    (b"\x1F\x8B", messages::is_gzip),
    (b"BZh", messages::is_bzip2),
    (b"%PDF", messages::is_pdf),
    (b"\x89PNG", messages::is_picture),
    (b"\xFF\xD8\xFF", messages::is_picture),
    (b"GIF8", messages::is_picture),
];

/// The text with `\n` for every line end, and a note if its names may be wrong.
pub fn decode(bytes: &[u8]) -> Result<(String, Option<String>), Problem> {
    if let Some((_, advice)) = OTHER_KINDS_OF_FILE.iter().find(|kind| bytes.starts_with(kind.0)) {
        return Err(Problem::Unsupported(advice().to_owned()));
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES)];
    let is_whole_file = sample.len() == bytes.len();
    detector.feed(sample, is_whole_file);
    // The hint is a top-level domain, and goes by the reader's language.
    let hint = messages::likely_domain()
        .to_ascii_lowercase()
        .replace(|c: char| !c.is_ascii_lowercase(), "");
    // A byte-order mark overrules the guess.
    let (text, encoding, is_damaged) =
        detector.guess(Some(hint.as_bytes()), Utf8Detection::Allow).decode(bytes);

    // DOS ends a file with Ctrl-Z, and C with a zero.
    let text = text.trim_end_matches(['\0', '\x1A']);
    refuse_if_not_text(text)?;
    let is_unicode = encoding.output_encoding() == UTF_8;
    if !is_unicode && (is_damaged || may_change_moves(encoding, bytes)) {
        return Err(Problem::Unsupported(messages::unclear_encoding().to_owned()));
    }
    let is_utf16 = is_unicode && encoding != UTF_8;
    if is_utf16 && bytes.len() % 2 == 1 && !bytes.ends_with(b"\n") {
        return Err(Problem::CutShort(messages::half_character().to_owned()));
    }
    let note = if is_unicode {
        is_damaged.then(|| messages::damaged_characters().to_owned())
    } else {
        Some(messages::guessed_encoding(encoding.name()))
    };
    Ok((with_plain_line_ends(text), note))
}

/// The text without zeros and byte-order marks, and with `\n` for every line end.
fn with_plain_line_ends(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut previous = ' ';
    for character in text.chars().filter(|c| !matches!(c, '\0' | '\u{FEFF}')) {
        match character {
            '\n' if previous == '\r' => {}
            '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            _ => plain.push(character),
        }
        previous = character;
    }
    plain
}

/// Zeros are left out of the text. That is safe only if one stands beside every character, as in
/// Western text in UTF-16 without a byte-order mark. Otherwise halves of characters may spell a
/// square.
fn refuse_if_not_text(text: &str) -> Result<(), Problem> {
    let mut between_zeros = text.trim_start_matches('\0').split('\0');
    if text.contains('\0') && !between_zeros.all(|part| part.chars().count() == 1) {
        Err(Problem::Unsupported(messages::zero_bytes().to_owned()))
    } else if text.contains(|c| matches!(c, '\x01'..='\x06' | '\x0E'..='\x19')) {
        Err(Problem::Unsupported(messages::not_text().to_owned()))
    } else {
        Ok(())
    }
}

/// Whether this guess would change the moves if it were wrong. It often is, because a move list has
/// few words to judge an encoding by.
fn may_change_moves(guess: &'static Encoding, bytes: &[u8]) -> bool {
    let starts_square =
        |bytes: &[u8]| matches!(bytes, [b'a'..=b'j' | b'A'..=b'J', b'1'..=b'9', ..]);
    let is_at_risk = |at: usize| match &bytes[at..] {
        // Shift JIS has these for full-width digits, and for its signs and kana.
        [0x82, 0x50..=0x58, ..] => true,
        [0x81..=0x83, _, rest @ ..] if starts_square(rest) => true,
        [0x81..=0x83, rest @ ..] => starts_square(rest),
        // A sign such as `»` and the column's letter after it may be taken for one character.
        [0x80..=0xFF, rest @ ..] => !guess.is_single_byte() && starts_square(rest),
        _ => false,
    };
    guess != SHIFT_JIS && (0..bytes.len()).any(is_at_risk)
}
