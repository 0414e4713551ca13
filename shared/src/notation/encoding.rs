//! From a file's bytes to its text. `chardetng` names the encoding, and `encoding_rs` decodes it.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, UTF_8};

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
    // A byte-order mark overrules the guess.
    let (text, encoding, is_damaged) = detector.guess(None, Utf8Detection::Allow).decode(bytes);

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
    let text = text.replace(['\0', '\u{FEFF}'], "").replace("\r\n", "\n");
    Ok((text.replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n"), note))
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
    // These take a sign such as `»` and the column's letter after it for one character.
    let may_swallow_letters = [BIG5, GBK, EUC_KR].contains(&guess);
    // Shift JIS starts its signs, kana and full-width squares with these, and Western text hardly
    // uses them.
    let may_split_characters =
        guess.is_single_byte() && bytes.iter().any(|byte| matches!(byte, 0x81..=0x83));
    may_swallow_letters || may_split_characters
}
