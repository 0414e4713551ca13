//! The languages in which the server writes mail, notices, link previews and guests' names.

use std::sync::LazyLock;

use intl_pluralrules::{PluralRuleType, PluralRules};
use outflank_language::Rules;
pub use outflank_language::{ENGLISH, Language, in_english};
use unic_langid::LanguageIdentifier;

/// English is first. `build.rs` writes the list.
const PACKS: &[&str] = include!(concat!(env!("OUT_DIR"), "/packs.rs"));

static ALL: LazyLock<Vec<Language>> = LazyLock::new(|| {
    PACKS.iter().map(|pack| Language::from_pack(pack, Rules { plural, ..Rules::PLAIN })).collect()
});

pub fn all() -> &'static [Language] {
    &ALL
}

pub fn english() -> &'static Language {
    &ALL[0]
}

/// The language with this tag, or else with a shorter form of it: `ja` serves for `ja-JP`.
pub fn find(tag: &str) -> Option<&'static Language> {
    let mut forms = std::iter::successors(Some(tag), |tag| Some(tag.rsplit_once('-')?.0));
    forms.find_map(|form| all().iter().find(|language| language.tag().eq_ignore_ascii_case(form)))
}

fn plural(tag: &str, count: u32) -> String {
    let language = tag.split('-').next().and_then(|it| it.parse::<LanguageIdentifier>().ok());
    let rules = language.and_then(|it| PluralRules::create(it, PluralRuleType::CARDINAL).ok());
    let category = rules.and_then(|rules| rules.select(count).ok());
    category.map(|category| format!("{category:?}").to_lowercase()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_language_is_found_by_any_longer_form_of_its_tag() {
        let found =
            ["ja", "JA-jp", "en-GB", "jam", "", "*"].map(|tag| find(tag).map(Language::tag));
        assert_eq!(found, [Some("ja"), Some("ja"), Some("en"), None, None, None]);
    }

    #[test]
    fn plural_categories_have_fluents_names() {
        let all = [("en", 1), ("ja", 1), ("pl", 22), ("pt-BR", 0)].map(|(tag, it)| plural(tag, it));
        assert_eq!(all, ["one", "other", "few", "one"]);
    }
}
