//! Choosing a template's case, and putting its values in.

use std::fmt::Display;

use crate::Language;
use crate::format::{AFTER_CONDITION, BETWEEN_CASES, FIRST_NUMBER, FIRST_VALUE, MOST_VALUES};

/// Values are put in once and never read again, so whatever they hold stays text.
pub fn fill(template: &str, values: &[&dyn Display], language: &Language) -> String {
    let Language { tag, rules, .. } = language;
    let value = |mark: char, first: u8| {
        let place = u32::from(mark).checked_sub(first.into()).filter(|&it| it < MOST_VALUES.into());
        values.get(place? as usize).map(ToString::to_string)
    };
    let holds = |condition: &str| {
        let mut characters = condition.chars();
        let Some(value) = characters.next().and_then(|mark| value(mark, FIRST_VALUE)) else {
            return false;
        };
        let key = characters.as_str();
        value == key || value.parse().is_ok_and(|count| (rules.plural)(tag, count) == key)
    };
    let chosen = template.split(BETWEEN_CASES).find_map(|case| {
        let mut parts = case.rsplit(AFTER_CONDITION);
        parts.next().filter(|_| parts.all(holds))
    });

    let mut text = String::new();
    for character in chosen.unwrap_or_default().chars() {
        if let Some(value) = value(character, FIRST_VALUE) {
            text += &value;
        } else if let Some(digits) = value(character, FIRST_NUMBER) {
            text += &(rules.number)(tag, &digits);
        } else {
            text.push(character);
        }
    }
    text
}
