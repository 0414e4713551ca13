//! Fluent messages, and the templates that `outflank-language` fills in.

use std::collections::BTreeSet;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};
use fluent_syntax::{parser, unicode::unescape_unicode_to_string};
use outflank_language::format::{
    AFTER_CONDITION, BETWEEN_CASES, FIRST_NUMBER, FIRST_VALUE, MOST_VALUES,
};

use crate::article;

const PLURAL_CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

#[derive(Clone, Default)]
pub struct Message {
    pub id: String,
    /// The values that it takes, in the order in which it first names them.
    pub values: Vec<String>,
    /// The values that choose by a word and not by a count, each with each of its words.
    pub choices: BTreeSet<(String, String)>,
    pub cases: Vec<Case>,
}

/// What a message says while some of its values are these words, numbers or plural categories.
#[derive(Clone, Default)]
pub struct Case {
    conditions: Vec<(String, String)>,
    pub parts: Vec<Part>,
}

#[derive(Clone)]
pub enum Part {
    Words(String),
    Value(String),
    Number(String),
}

pub fn read_all(source: &str) -> Result<Vec<Message>, String> {
    let source = source.trim_start_matches('\u{feff}');
    let resource = parser::parse_runtime(source).map_err(|(_, errors)| {
        let line = |at| source.bytes().take(at).filter(|&byte| byte == b'\n').count() + 1;
        let faults = errors.iter().map(|error| format!("line {}: {error}", line(error.pos.start)));
        Vec::from_iter(faults).join("\n")
    })?;
    let mut messages: Vec<Message> = Vec::new();
    for entry in &resource.body {
        let Entry::Message(entry) = entry else { return Err("terms are not supported".into()) };
        let id = entry.id.name;
        if messages.iter().any(|earlier| earlier.id == id) {
            return Err(format!("{id} stands twice"));
        }
        let Some(pattern) = entry.value.as_ref().filter(|_| entry.attributes.is_empty()) else {
            return Err(format!("{id}: attributes are not supported"));
        };
        let mut message = Message { id: id.to_owned(), ..Message::default() };
        message.cases = message.cases_of(pattern).map_err(|error| format!("{id}: {error}"))?;
        messages.push(message);
    }
    Ok(messages)
}

impl Message {
    pub fn is_article(&self) -> bool {
        self.id.starts_with("article-")
    }

    /// Its compiled text, for a caller who gives these values in this order.
    pub fn compile(&self, values: &[String]) -> Result<String, String> {
        let mark = |first: u8, name: &String| match values.iter().position(|it| it == name) {
            Some(place) if place < MOST_VALUES.into() => Ok(char::from(first + place as u8)),
            Some(_) => Err(format!("{} has more than {MOST_VALUES} values", self.id)),
            None => Err(format!("{} has ${name}, and the English has not", self.id)),
        };
        let mut template = String::new();
        for (place, Case { conditions, parts }) in self.cases.iter().enumerate() {
            template.extend((place > 0).then_some(BETWEEN_CASES));
            for (name, key) in conditions {
                template += &format!("{}{key}{AFTER_CONDITION}", mark(FIRST_VALUE, name)?);
            }
            for part in parts {
                match part {
                    Part::Words(words) => template += words,
                    Part::Value(name) => template.push(mark(FIRST_VALUE, name)?),
                    Part::Number(name) => template.push(mark(FIRST_NUMBER, name)?),
                }
            }
        }
        // These go into HTML and JSON as they are.
        if self.id.starts_with("boot-") && template.contains(['"', '<', '&', '\\', '\n']) {
            return Err(format!("{} cannot hold \" < & \\ or a second line", self.id));
        }
        if self.is_article() {
            return article::compile(&template).map_err(|error| format!("{}: {error}", self.id));
        }
        Ok(template)
    }

    /// A selector multiplies the cases before it by its own, so that none is inside another.
    fn cases_of(&mut self, pattern: &Pattern<&str>) -> Result<Vec<Case>, String> {
        let only = |part| vec![Case { conditions: Vec::new(), parts: vec![part] }];
        let mut cases = vec![Case::default()];
        for element in &pattern.elements {
            let endings = match element {
                PatternElement::TextElement { value } => only(words(value)?),
                PatternElement::Placeable { expression } => match expression {
                    Expression::Inline(inline) => only(self.part(inline)?),
                    Expression::Select { selector, variants } => {
                        self.selection(selector, variants)?
                    }
                },
            };
            let joined = |start: &Case, ending: &Case| Case {
                conditions: [&start.conditions[..], &ending.conditions].concat(),
                parts: [&start.parts[..], &ending.parts].concat(),
            };
            let longer = cases.iter().flat_map(|start| endings.iter().map(|it| joined(start, it)));
            cases = longer.collect();
        }
        Ok(cases)
    }

    fn part(&mut self, expression: &InlineExpression<&str>) -> Result<Part, String> {
        match expression {
            InlineExpression::StringLiteral { value } => words(&unescape_unicode_to_string(value)),
            InlineExpression::FunctionReference { id, arguments }
                if id.name == "NUMBER" && arguments.named.is_empty() =>
            {
                let [value] = &arguments.positional[..] else {
                    return Err("NUMBER takes one value".into());
                };
                self.value(value).map(Part::Number)
            }
            _ => self.value(expression).map(Part::Value),
        }
    }

    /// The name of a `$value`, which is added to the message's if it is new.
    fn value(&mut self, expression: &InlineExpression<&str>) -> Result<String, String> {
        let InlineExpression::VariableReference { id } = expression else {
            return Err("only values, NUMBER($value), selectors and strings go in braces".into());
        };
        if !self.values.iter().any(|known| known == id.name) {
            self.values.push(id.name.to_owned());
        }
        Ok(id.name.to_owned())
    }

    /// The default comes last, with no condition.
    fn selection(
        &mut self,
        selector: &InlineExpression<&str>,
        variants: &[Variant<&str>],
    ) -> Result<Vec<Case>, String> {
        let name = self.value(selector)?;
        let mut cases = Vec::new();
        let mut default = Vec::new();
        for variant in variants {
            let key = match variant.key {
                VariantKey::Identifier { name: word } if !PLURAL_CATEGORIES.contains(&word) => {
                    self.choices.insert((name.clone(), word.to_owned()));
                    word
                }
                VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key } => {
                    key
                }
            };
            for mut case in self.cases_of(&variant.value)? {
                if variant.default {
                    default.push(case);
                } else {
                    case.conditions.push((name.clone(), key.to_owned()));
                    cases.push(case);
                }
            }
        }
        Ok([cases, default].concat())
    }
}

fn words(text: &str) -> Result<Part, String> {
    let text = text.replace('\r', "");
    if text.contains(|character: char| character.is_control() && character != '\n') {
        return Err("a tab or another control character cannot be shown".into());
    }
    Ok(Part::Words(text))
}

#[cfg(test)]
mod tests {
    use std::fmt::Display;

    use outflank_language::{Language, Rules, fill};

    use super::*;

    fn said(source: &str, values: &[&dyn Display]) -> String {
        let message = read_all(source).unwrap().remove(0);
        fill(&message.compile(&message.values).unwrap(), values)
    }

    #[test]
    fn values_come_once_each_in_the_order_of_the_english_and_stay_text() {
        let source = "# A comment\nx = { $a } beat { $b }, { \"{\" }{ $a }\n";
        assert_eq!(said(source, &[&"Ann", &"Bo"]), "Ann beat Bo, {Ann");
        let marks = "\u{11}\u{1e}{ $b }";
        assert_eq!(said(source, &[&marks, &"Bo"]), format!("{marks} beat Bo, {{{marks}"));
    }

    #[test]
    fn a_selector_falls_back_to_its_default_wherever_that_stands() {
        let source = "x = Has { $n ->\n *[other] many\n [one] one\n [0] none\n}.\n";
        let all = ["0", "1", "2", "≈1.0"].map(|count| said(source, &[&count]));
        assert_eq!(all, ["Has none.", "Has one.", "Has many.", "Has many."]);
    }

    #[test]
    fn selectors_nest() {
        let source = "x = { $a ->\n [up] { $b ->\n [0] A\n *[other] B\n }\n *[down] C\n}\n";
        let all = [("up", 0), ("up", 5), ("down", 0)].map(|(a, b)| said(source, &[&a, &b]));
        assert_eq!(all, ["A", "B", "C"]);
    }

    #[test]
    fn plurals_and_numbers_follow_the_languages_rules() {
        let rules = Rules {
            plural: |_, count| if count % 10 == 2 { "few" } else { "many" }.to_owned(),
            number: |tag, digits| format!("{tag}:{digits}"),
            ..Rules::PLAIN
        };
        let polish = Box::leak(Box::new(Language::from_pack("pl", rules)));
        let source = "x = { $n ->\n [few] { NUMBER($n) } gry\n *[many] { $n } gier\n}\n";
        let all = polish.say(|| [22, 25].map(|count| said(source, &[&count])));
        assert_eq!(all, ["pl:22 gry", "25 gier"]);
    }

    #[test]
    fn a_file_that_windows_saved_gives_the_same_text() {
        let source = "x =\n    First\n\n    second { $n }\n";
        let saved = format!("\u{feff}{}", source.replace('\n', "\r\n"));
        assert_eq!(said(&saved, &[&1]), "First\n\nsecond 1");
    }

    #[test]
    fn a_fault_is_named() {
        for (source, expected) in [
            ("a = A\nb = { $\n", "line 2"),
            ("a = A\na = B\n", "a stands twice"),
            ("a = { DATETIME($n) }\n", "a: only values"),
            ("a = A\n  .title = B\n", "a: attributes"),
            ("a = A\u{1c}B\n", "a: a tab or another control"),
            ("-brand = Outflank\n", "terms"),
        ] {
            let error = read_all(source).err().unwrap();
            assert!(error.contains(expected), "{error}");
        }
    }
}
