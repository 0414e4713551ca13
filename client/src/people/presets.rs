//! The chat lines that one tap says. They are sent in English, and shown in each reader's language.

use outflank_language::in_english;

use crate::text::room as text;

pub type Preset = fn() -> &'static str;

pub const IN_PLAY: [Preset; 3] = [text::say_hello, text::say_good_luck, text::say_nice_move];
pub const AFTERWARDS: [Preset; 3] = [text::say_good_game, text::say_thanks, text::say_bye];

/// Any other line is left as it is.
pub fn translated(line: &str) -> String {
    let preset = IN_PLAY.into_iter().chain(AFTERWARDS).find(|&preset| in_english(preset) == line);
    preset.map_or(line, |preset| preset()).to_owned()
}
