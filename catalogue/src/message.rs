//! One Fluent message, as a Rust expression.

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};
use fluent_syntax::{parser, unicode::unescape_unicode_to_string};

pub struct Message {
    pub id: String,
    /// The id without its area, as a Rust name.
    pub name: String,
    /// The values that it takes, in the order in which it first names them.
    pub values: Vec<String>,
    /// A string literal if there are no values, and otherwise an expression that makes a `String`.
    pub code: String,
    /// What it says, if there are no values.
    pub text: Option<String>,
}

/// Reads the messages of one area's file.
pub fn read_all(area: &str, source: &str) -> Result<Vec<Message>, String> {
    let resource = parser::parse_runtime(source).map_err(|(_, errors)| {
        let error = &errors[0];
        let line = source.bytes().take(error.pos.start).filter(|&byte| byte == b'\n').count() + 1;
        format!("line {line}: {error}")
    })?;
    let mut messages: Vec<Message> = Vec::new();
    for entry in &resource.body {
        let Entry::Message(message) = entry else { return Err("terms are not supported".into()) };
        let id = message.id.name;
        let Some(name) = id.strip_prefix(&format!("{area}-")).map(rust_name) else {
            return Err(format!("{id} must start with `{area}-`"));
        };
        if messages.iter().any(|earlier| earlier.name == name) {
            return Err(format!("{id} stands twice"));
        }
        let Some(pattern) = message.value.as_ref().filter(|_| message.attributes.is_empty()) else {
            return Err(format!("{id}: attributes are not supported"));
        };
        let mut values = Vec::new();
        let text = Text::of(pattern, &mut values).map_err(|error| format!("{id}: {error}"))?;
        let code = if values.is_empty() { format!("{:?}", text.literal) } else { text.code() };
        let text = values.is_empty().then_some(text.literal);
        messages.push(Message { id: id.to_owned(), name, values, code, text });
    }
    Ok(messages)
}

fn rust_name(id: &str) -> String {
    id.replace('-', "_")
}

/// A pattern, taken apart for `format!`.
#[derive(Default)]
struct Text {
    /// The words alone, which are all of it if there are no arguments.
    literal: String,
    format: String,
    arguments: Vec<String>,
}

impl Text {
    fn of(pattern: &Pattern<&str>, values: &mut Vec<String>) -> Result<Self, String> {
        let mut text = Self::default();
        for element in &pattern.elements {
            let expression = match element {
                PatternElement::TextElement { value } => {
                    text.push_words(value);
                    continue;
                }
                PatternElement::Placeable { expression } => expression,
            };
            match expression {
                Expression::Inline(InlineExpression::StringLiteral { value }) => {
                    text.push_words(&unescape_unicode_to_string(value));
                }
                Expression::Inline(inline) => text.push_argument(value(inline, values)?),
                Expression::Select { selector, variants } => {
                    text.push_argument(selection(selector, variants, values)?);
                }
            }
        }
        Ok(text)
    }

    fn push_words(&mut self, words: &str) {
        self.literal += words;
        self.format += &words.replace('{', "{{").replace('}', "}}");
    }

    fn push_argument(&mut self, code: String) {
        self.format += "{}";
        self.arguments.push(code);
    }

    fn code(&self) -> String {
        if self.arguments.is_empty() {
            return format!("String::from({:?})", self.literal);
        }
        format!("format!({:?}, {})", self.format, self.arguments.join(", "))
    }
}

/// The Rust variable for `$name`, which is added to `values` if it is new.
fn value(expression: &InlineExpression<&str>, values: &mut Vec<String>) -> Result<String, String> {
    let InlineExpression::VariableReference { id } = expression else {
        return Err("only values, selectors and string literals can stand in braces".into());
    };
    let name = rust_name(id.name);
    if !values.contains(&name) {
        values.push(name.clone());
    }
    Ok(format!("r#{name}"))
}

fn selection(
    selector: &InlineExpression<&str>,
    variants: &[Variant<&str>],
    values: &mut Vec<String>,
) -> Result<String, String> {
    let selector = value(selector, values)?;
    let mut arms = String::new();
    let mut default = String::new();
    for variant in variants {
        let code = Text::of(&variant.value, values)?.code();
        match variant.key {
            _ if variant.default => default = code,
            // In English, the plural category `one` holds that number alone.
            VariantKey::Identifier { name: "one" } => arms += &format!("\"1\" => {code}, "),
            VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key } => {
                arms += &format!("{key:?} => {code}, ");
            }
        }
    }
    Ok(format!("match {selector}.to_string().as_str() {{ {arms}_ => {default} }}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read_one(source: &str) -> Message {
        read_all("room", source).unwrap().remove(0)
    }

    #[test]
    fn a_message_without_values_is_a_literal() {
        let message = read_one("# A comment\nroom-give-up = Say \"no\" { \"{\" }\n");
        assert_eq!(message.name, "give_up");
        assert_eq!(message.code, r#""Say \"no\" {""#);
    }

    #[test]
    fn values_come_once_each_in_the_order_of_the_english() {
        let message = read_one("room-x = { $to-move } beat { $loser }, { \"{\" }{ $to-move }\n");
        assert_eq!(message.values, ["to_move", "loser"]);
        assert_eq!(message.code, r#"format!("{} beat {}, {{{}", r#to_move, r#loser, r#to_move)"#);
    }

    #[test]
    fn a_selector_falls_back_to_its_default_wherever_that_stands() {
        let message = read_one("room-x = { $n ->\n *[other] many\n [one] one\n [0] none\n}\n");
        let arms =
            r#""1" => String::from("one"), "0" => String::from("none"), _ => String::from("many")"#;
        assert!(message.code.contains(arms), "{}", message.code);
    }

    #[test]
    fn windows_line_endings_give_the_same_text() {
        let source = "room-x =\n    First\n    second { $n }\n";
        assert_eq!(read_one(&source.replace('\n', "\r\n")).code, read_one(source).code);
    }

    #[test]
    fn a_fault_is_named() {
        for (source, expected) in [
            ("room-a = A\nroom-b = { $\n", "line 2"),
            ("home-a = A\n", "home-a must start with `room-`"),
            ("room-a = A\nroom-a = B\n", "room-a stands twice"),
            ("room-a = { NUMBER($n) }\n", "room-a: only values"),
            ("room-a = A\n  .title = B\n", "room-a: attributes"),
            ("-brand = Outflank\n", "terms"),
        ] {
            let error = read_all("room", source).err().unwrap();
            assert!(error.contains(expected), "{error}");
        }
    }
}
