//! Says the catalogue's messages in the reader's language.
//!
//! English is compiled into the functions that `outflank-catalogue` writes. Any other language is a
//! pack of texts that replace it, on the threads where that language is current.
//!
//! ```
//! use outflank_language::{Language, Rules, text};
//!
//! let japanese = Language::from_pack("ja\u{1d}room\u{1c}投了", Rules::PLAIN);
//! let japanese = Box::leak(Box::new(japanese));
//! assert_eq!(japanese.say(|| text("room", 0, "Resign")), "投了");
//! assert_eq!(text("room", 0, "Resign"), "Resign");
//! ```
#![warn(missing_docs)]

pub mod format;
mod rules;
mod template;

use std::cell::Cell;
use std::fmt::Display;

pub use rules::Rules;

/// The tag of the language that the messages are written in.
pub const ENGLISH: &str = "en";

static PLAIN_ENGLISH: Language =
    Language { tag: ENGLISH, pack: ENGLISH, areas: Vec::new(), rules: Rules::PLAIN };

thread_local!(static CURRENT: Cell<&'static Language> = const { Cell::new(&PLAIN_ENGLISH) });

/// A language's texts and rules.
pub struct Language {
    tag: &'static str,
    pack: &'static str,
    /// Each is a name, and then that area's texts.
    areas: Vec<Vec<&'static str>>,
    rules: Rules,
}

impl Language {
    /// Reads a [pack](format). What it lacks is said in English, so a tag alone is a pack too.
    pub fn from_pack(pack: &'static str, rules: Rules) -> Self {
        let mut parts = pack.split(format::BEFORE_AREA);
        let tag = parts.next().unwrap_or_default();
        let areas = parts.map(|area| area.split(format::BEFORE_TEXT).collect()).collect();
        Self { tag, pack, areas, rules }
    }

    /// This thread's language. It is English until another is made current.
    pub fn current() -> &'static Self {
        CURRENT.get()
    }

    /// For a program with one reader, such as a page.
    pub fn make_current(&'static self) {
        CURRENT.set(self);
    }

    /// Makes some text in this language, for a program with many readers.
    pub fn say<T>(&'static self, words: impl FnOnce() -> T) -> T {
        /// Even after a panic, the thread's next reader must not get this language.
        struct Restore(&'static Language);
        impl Drop for Restore {
            fn drop(&mut self) {
                self.0.make_current();
            }
        }
        let _restore = Restore(CURRENT.replace(self));
        words()
    }

    /// Its BCP 47 tag, such as `ja`.
    pub fn tag(&self) -> &'static str {
        self.tag
    }

    /// What it was read from.
    pub fn pack(&self) -> &'static str {
        self.pack
    }
}

impl std::fmt::Debug for Language {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.tag)
    }
}

/// Makes some text in English, whatever language is current.
pub fn in_english<T>(words: impl FnOnce() -> T) -> T {
    PLAIN_ENGLISH.say(words)
}

/// The message at this place in an area, in the current language.
pub fn text(area: &str, place: usize, english: &'static str) -> &'static str {
    let texts = Language::current().areas.iter().find(|texts| texts.first() == Some(&area));
    texts.and_then(|texts| texts.get(place + 1)).copied().unwrap_or(english)
}

/// A message's [template](format) with its values put in.
pub fn fill(template: &str, values: &[&dyn Display]) -> String {
    template::fill(template, values, Language::current())
}

/// A number such as `2010` or `2.5`, as the current language writes it.
pub fn number(digits: &str) -> String {
    let Language { tag, rules, .. } = Language::current();
    (rules.number)(tag, digits)
}

/// Some squares or names, as the current language lists them.
pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    let Language { tag, rules, .. } = Language::current();
    (rules.list)(tag, &Vec::from_iter(items.into_iter().map(|item| item.to_string())))
}
