//! One area, as a Rust module.

use crate::message::Message;
use crate::{Area, Kind};

pub const KEYED_TYPE: &str = "
/// A message with what a program needs to say it in other words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Keyed {
    pub key: &'static str,
    pub values: Vec<(&'static str, String)>,
    pub message: String,
}
";

pub fn write(area: Area, messages: &[Message]) -> String {
    let items: String = match area.kind {
        Kind::Plain => messages.iter().map(plain).collect(),
        Kind::Keyed => messages.iter().map(keyed).chain([keys(messages)]).collect(),
        Kind::Lookup => lookup(messages),
    };
    let name = area.name.replace('-', "_");
    format!("#[allow(clippy::all)]\npub(crate) mod r#{name} {{\n{items}}}\n")
}

fn parameters(message: &Message) -> String {
    message.values.iter().map(|value| format!("r#{value}: impl std::fmt::Display, ")).collect()
}

fn plain(message: &Message) -> String {
    let Message { name, values, code, .. } = message;
    let returned = if values.is_empty() { "&'static str" } else { "String" };
    format!("pub fn r#{name}({}) -> {returned} {{ {code} }}\n", parameters(message))
}

fn keyed(message: &Message) -> String {
    let Message { name, values, code, .. } = message;
    let pair = |value| format!("({value:?}, r#{value}.to_string()), ");
    let values: String = values.iter().map(pair).collect();
    let fields = format!("key: {name:?}, values: vec![{values}], message: {code}.into()");
    let parameters = parameters(message);
    format!("pub fn r#{name}({parameters}) -> super::Keyed {{ super::Keyed {{ {fields} }} }}\n")
}

/// Every key, for a test that none is ever dropped.
fn keys(messages: &[Message]) -> String {
    let keys: Vec<_> = messages.iter().map(|message| &message.name).collect();
    format!("#[cfg(test)]\n#[allow(dead_code)]\npub const KEYS: &[&str] = &{keys:?};\n")
}

/// Messages without values go in a table, which is a smaller download than an arm for each.
fn lookup(messages: &[Message]) -> String {
    let mut table = String::new();
    let mut arms = String::new();
    for Message { name, values, code, .. } in messages {
        if values.is_empty() {
            table += &format!("({name:?}, {code}),\n");
        } else {
            let binding = |value| format!("let r#{value} = value_of({value:?})?; ");
            let bindings: String = values.iter().map(binding).collect();
            arms += &format!("{name:?} => {{ {bindings}Some({code}) }}\n");
        }
    }
    format!(
        "const WITHOUT_VALUES: &[(&str, &str)] = &[{table}];
        /// The text for a key. `None` if the key is unknown, or a value is missing.
        #[allow(unused_variables)]
        pub fn find<'a>(key: &str, value_of: impl Fn(&str) -> Option<&'a str>) -> Option<String> {{
            match key {{
                {arms}
                _ => WITHOUT_VALUES.iter().find(|entry| entry.0 == key).map(|entry| entry.1.into()),
            }}
        }}\n"
    )
}
