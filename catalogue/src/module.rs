//! One area, as a Rust module.

use outflank_language::format::{BEFORE_AREA, BEFORE_TEXT};

use crate::english::English;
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

/// A message, in Rust's names.
struct Function {
    name: String,
    values: Vec<String>,
    /// Its place in its area, by which a pack has it.
    place: usize,
    template: String,
}

pub fn write(area: Area, english: &English) -> Result<String, String> {
    let mut functions = Vec::new();
    for (place, message) in english.messages.iter().enumerate() {
        functions.push(Function {
            name: rust_name(&message.id[area.name.len() + 1..]),
            values: message.values.iter().map(|value| rust_name(value)).collect(),
            place,
            template: message.compile(&message.values)?,
        });
    }
    let items: String = match area.kind {
        Kind::Plain => functions.iter().map(plain).chain([translators(area)]).collect(),
        Kind::Keyed => functions.iter().map(keyed).chain([keys(&functions)]).collect(),
        Kind::Lookup => lookup(&functions) + &translators(area),
    };
    Ok(format!("#[allow(clippy::all)]\npub(crate) mod r#{} {{\n{items}}}\n", rust_name(area.name)))
}

fn rust_name(id: &str) -> String {
    id.replace('-', "_")
}

/// They are not inlined, so that a message adds only its place and its English to a download.
fn translators(Area { name, .. }: Area) -> String {
    format!(
        "#[inline(never)]
        fn translated(place: usize, english: &'static str) -> &'static str {{
            outflank_language::text({name:?}, place, english)
        }}
        #[inline(never)]
        #[allow(dead_code)]
        fn filled(place: usize, english: &'static str, values: &[&dyn std::fmt::Display]) -> String {{
            outflank_language::fill(translated(place, english), values)
        }}\n"
    )
}

impl Function {
    fn each_value(&self, code: impl Fn(&String) -> String) -> String {
        Vec::from_iter(self.values.iter().map(code)).join(", ")
    }

    fn parameters(&self) -> String {
        self.each_value(|value| format!("r#{value}: impl std::fmt::Display"))
    }

    fn arguments(&self) -> String {
        format!("&[{}]", self.each_value(|value| format!("&r#{value}")))
    }
}

fn plain(function: &Function) -> String {
    let Function { name, values, place, template } = function;
    if values.is_empty() {
        return format!(
            "pub fn r#{name}() -> &'static str {{ translated({place}, {template:?}) }}\n"
        );
    }
    let body = format!("filled({place}, {template:?}, {})", function.arguments());
    format!("pub fn r#{name}({}) -> String {{ {body} }}\n", function.parameters())
}

fn keyed(function: &Function) -> String {
    let Function { name, template, .. } = function;
    let values = function.each_value(|value| format!("({value:?}, r#{value}.to_string())"));
    let filled = format!("outflank_language::fill({template:?}, {})", function.arguments());
    let message = format!("outflank_language::in_english(|| {filled})");
    let fields = format!("key: {name:?}, values: vec![{values}], message: {message}");
    let parameters = function.parameters();
    format!("pub fn r#{name}({parameters}) -> super::Keyed {{ super::Keyed {{ {fields} }} }}\n")
}

/// Every key, for a test that none is ever dropped.
fn keys(functions: &[Function]) -> String {
    let keys: Vec<_> = functions.iter().map(|function| &function.name).collect();
    format!("#[cfg(test)]\n#[allow(dead_code)]\npub const KEYS: &[&str] = &{keys:?};\n")
}

/// The messages are one string, which is a smaller download than a table of them.
fn lookup(functions: &[Function]) -> String {
    let row = |Function { name, values, template, .. }: &Function| {
        let names = Vec::from_iter([name].into_iter().chain(values).map(String::as_str)).join(" ");
        format!("{names}{BEFORE_TEXT}{template}")
    };
    let rows = Vec::from_iter(functions.iter().map(row)).join(&BEFORE_AREA.to_string());
    format!(
        "/// The text for a key. `None` if the key is unknown, or a value is missing.
        pub fn find(key: &str, value_of: &dyn Fn(&str) -> Option<String>) -> Option<String> {{
            for (place, row) in {rows:?}.split({BEFORE_AREA:?}).enumerate() {{
                let (names, english) = row.split_once({BEFORE_TEXT:?})?;
                let mut names = names.split(' ');
                if names.next() == Some(key) {{
                    let values: Vec<String> = names.map(value_of).collect::<Option<_>>()?;
                    let values = Vec::from_iter(values.iter().map(|it| it as &dyn std::fmt::Display));
                    return Some(filled(place, english, &values));
                }}
            }}
            None
        }}\n"
    )
}
