use std::fmt;

use form_urlencoded::{byte_serialize, parse};

/// The `name=value&…` of an address's query or fragment.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fields(Vec<(String, String)>);

impl Fields {
    /// Reads them, with or without the `?` or `#` in front.
    pub fn parse(text: &str) -> Self {
        let text = text.strip_prefix(['?', '#']).unwrap_or(text);
        Self(parse(text.as_bytes()).into_owned().collect())
    }

    /// The first value with this name.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|field| field.0 == name).map(|field| field.1.as_str())
    }

    pub fn add(&mut self, name: &str, value: &str) {
        self.0.push((name.to_owned(), value.to_owned()));
    }
}

impl fmt::Display for Fields {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (name, value)) in self.0.iter().enumerate() {
            let separator = if index == 0 { "" } else { "&" };
            write!(f, "{separator}{name}=")?;
            byte_serialize(value.as_bytes()).try_for_each(|part| f.write_str(part))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_value_comes_back_as_it_went_in() {
        let mut fields = Fields::default();
        fields.add("black", "A&B = 100% + #隅");
        fields.add("moves", "");
        assert_eq!(Fields::parse(&format!("#{fields}")), fields);
    }

    #[test]
    fn a_name_alone_and_a_broken_escape_are_read() {
        let fields = Fields::parse("?quick&name=%zz%20a&name=second");
        assert_eq!(fields.get("quick"), Some(""));
        assert_eq!(fields.get("name"), Some("%zz a"));
        assert_eq!(fields.get("other"), None);
    }
}
