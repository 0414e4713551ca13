//! One language's texts, checked against the English.

use outflank_language::ENGLISH;
use outflank_language::format::{BEFORE_AREA, BEFORE_TEXT};

use crate::article;
use crate::english::English;
use crate::message::{self, Message};

/// A language, with a compiled text for every message.
pub struct Translation {
    tag: String,
    /// Each area's name, and its messages' ids and texts.
    areas: Vec<(String, Vec<(String, String)>)>,
}

impl Translation {
    /// `compile` gives the text for an English message. The error lists every fault.
    pub(crate) fn new(
        tag: &str,
        english: &[English],
        compile: impl Fn(&Message) -> Result<String, String>,
    ) -> Result<Self, String> {
        let mut faults = Vec::new();
        let mut areas = Vec::new();
        for English { area, messages } in english {
            let mut texts = Vec::new();
            for message in messages {
                match compile(message) {
                    Ok(text) => texts.push((message.id.clone(), text)),
                    Err(fault) => faults.push(fault),
                }
            }
            areas.push((area.clone(), texts));
        }
        if faults.is_empty() {
            Ok(Self { tag: tag.to_owned(), areas })
        } else {
            Err(faults.join("\n"))
        }
    }

    pub(crate) fn of_english(english: &[English]) -> Result<Self, String> {
        Self::new(ENGLISH, english, |message| message.compile(&message.values))
    }

    pub(crate) fn read(tag: &str, source: &str, english: &[English]) -> Result<Self, String> {
        if !is_language_tag(tag) {
            return Err("the file's name must be a language's tag, such as fr or pt-BR".into());
        }
        let messages = message::read_all(source)?;
        let translation = Self::new(tag, english, |original| {
            let message = messages.iter().find(|message| message.id == original.id);
            compile_like(message.ok_or_else(|| format!("{} is missing", original.id))?, original)
        });
        let is_used =
            |id: &str| english.iter().flat_map(|area| &area.messages).any(|it| it.id == id);
        let unused = messages.iter().filter(|message| !is_used(&message.id));
        let mut faults =
            Vec::from_iter(unused.map(|it| format!("{} is not in the English", it.id)));
        faults.extend(translation.as_ref().err().cloned());
        if faults.is_empty() { translation } else { Err(faults.join("\n")) }
    }

    /// Its BCP 47 tag, which is its file's name.
    pub fn tag(&self) -> &str {
        &self.tag
    }

    /// What it calls itself.
    pub fn name(&self) -> &str {
        let named = self.texts("boot").find(|(id, _)| *id == "boot-language-name");
        named.map_or(&self.tag, |(_, name)| name)
    }

    /// The id and text of each message in an area, for files that are not Rust.
    pub fn texts(&self, area: &str) -> impl Iterator<Item = (&str, &str)> {
        let texts = self.areas.iter().find(|(name, _)| name == area).map(|(_, texts)| texts);
        texts.into_iter().flatten().map(|(id, text)| (id.as_str(), text.as_str()))
    }

    /// The pack that `outflank-language` reads, with the areas that are wanted.
    pub fn pack(&self, is_wanted: impl Fn(&str) -> bool) -> String {
        let mut pack = self.tag.clone();
        for (area, texts) in self.areas.iter().filter(|(area, _)| is_wanted(area)) {
            pack += &format!("{BEFORE_AREA}{area}");
            pack.extend(texts.iter().map(|(_, text)| format!("{BEFORE_TEXT}{text}")));
        }
        pack
    }
}

/// A language, and perhaps a script or a region. `Intl` throws at anything else.
fn is_language_tag(tag: &str) -> bool {
    let has_letters =
        |part: &str, count| part.len() == count && part.bytes().all(|it| it.is_ascii_alphabetic());
    let is_region = |part: &str| {
        has_letters(part, 2) || part.len() == 3 && part.bytes().all(|it| it.is_ascii_digit())
    };
    let mut parts = tag.split('-').peekable();
    let has_language =
        parts.next().is_some_and(|part| has_letters(part, 2) || has_letters(part, 3));
    parts.next_if(|part| has_letters(part, 4));
    parts.next_if(|part| is_region(part));
    has_language && parts.next().is_none() && tag != ENGLISH
}

fn compile_like(message: &Message, original: &Message) -> Result<String, String> {
    let id = &message.id;
    let text = message.compile(&original.values)?;
    if let Some(value) = original.values.iter().find(|value| !message.values.contains(value)) {
        return Err(format!("{id} lacks ${value}"));
    }
    if let Some((value, word)) = message.choices.symmetric_difference(&original.choices).next() {
        return Err(format!("{id} and the English differ in having [{word}] for ${value}"));
    }
    if message.is_article() {
        let english = original.compile(&[])?;
        let wanted = article::fixed_parts(&english);
        let found = article::fixed_parts(&text);
        let count = |parts: &[&str], part: &str| parts.iter().filter(|it| **it == part).count();
        let differs = |part: &&&str| count(&wanted, part) != count(&found, part);
        if let Some(part) = wanted.iter().chain(&found).find(differs) {
            return Err(format!("{id} must have {part} as often as the English has"));
        }
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    use outflank_language::{Language, Rules, fill, text};

    use super::*;

    const ROOM: &str = "room-resign = Resign\nroom-beat = { $a } beat { $b }\n\
        room-turn = { $color ->\n [white] White\n *[black] Black\n}\n";
    const JAPANESE: &str = "room-beat = { $b }に{ $a }が勝利\nroom-resign = 投了\n\
        room-turn = { $color ->\n [white] 白\n *[black] 黒\n}\narticle-a = [対局](/play)\n";

    fn read(tag: &str, source: &str) -> Result<Translation, String> {
        let english = [("article", "article-a = [Play](/play)\n"), ("room", ROOM)];
        let english = english.map(|(area, source)| English::read(area, source).unwrap());
        Translation::read(tag, source, &english)
    }

    #[test]
    fn a_pack_has_its_texts_and_values_in_the_order_of_the_english() {
        let pack = read("ja", JAPANESE).unwrap().pack(|area| area == "room");
        let japanese = Box::leak(Box::new(Language::from_pack(pack.leak(), Rules::PLAIN)));
        assert_eq!(japanese.tag(), "ja");
        japanese.say(|| {
            assert_eq!(text("room", 0, ""), "投了");
            assert_eq!(fill(text("room", 1, ""), &[&"黒", &"白"]), "白に黒が勝利");
            assert_eq!(text("article", 0, "Play"), "Play");
        });
    }

    #[test]
    fn a_missing_unused_or_mismatched_message_is_named() {
        for (right, wrong, faults) in [
            ("room-resign", "room-quit", "room-quit is not in the English\nroom-resign is missing"),
            ("{ $b }に", "", "room-beat lacks $b"),
            ("$b", "$c", "room-beat has $c, and the English has not"),
            ("[white]", "[blanc]", "room-turn and the English differ in having [blanc] for $color"),
            ("/play", "/jouer", "article-a must have /play as often as the English has"),
        ] {
            assert_eq!(read("ja", &JAPANESE.replace(right, wrong)).err().unwrap(), faults);
        }
    }

    #[test]
    fn a_file_is_named_by_its_languages_tag() {
        for tag in ["fr", "pt-BR", "zh-Hant-TW", "es-419"] {
            assert!(read(tag, JAPANESE).is_ok(), "{tag}");
        }
        for tag in ["French", "pt_BR", "ja copy", "en"] {
            assert!(read(tag, JAPANESE).err().unwrap().contains("tag"), "{tag}");
        }
    }
}
