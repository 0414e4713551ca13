//! What a language does to counts, numbers and lists.

/// Each function takes the language's tag first.
#[derive(Clone, Copy)]
pub struct Rules {
    /// A count's plural category, such as `one` or `few`.
    pub plural: fn(&str, u32) -> String,
    /// Writes a number that is given as digits, with a point before any decimals.
    pub number: fn(&str, &str) -> String,
    /// Joins the items of a list.
    pub list: fn(&str, &[String]) -> String,
}

impl Rules {
    /// English, with numbers as they are given.
    pub const PLAIN: Self = Self {
        plural: |_, count| if count == 1 { "one" } else { "other" }.to_owned(),
        number: |_, digits| digits.to_owned(),
        list: |_, items| items.join(", "),
    };

    /// Any language, by the browser's `Intl`.
    #[cfg(feature = "browser")]
    pub const INTL: Self = Self { plural: intl::plural, number: intl::number, list: intl::list };
}

#[cfg(feature = "browser")]
mod intl {
    use js_sys::wasm_bindgen::{self, prelude::*};
    use js_sys::{Array, Object, Reflect};

    #[wasm_bindgen(js_namespace = Intl)]
    extern "C" {
        type PluralRules;
        #[wasm_bindgen(constructor)]
        fn new(tag: &str) -> PluralRules;
        #[wasm_bindgen(method)]
        fn select(this: &PluralRules, count: u32) -> String;

        type NumberFormat;
        #[wasm_bindgen(constructor)]
        fn new(tag: &str, options: &Object) -> NumberFormat;
        #[wasm_bindgen(method)]
        fn format(this: &NumberFormat, digits: &str) -> String;

        type ListFormat;
        #[wasm_bindgen(constructor)]
        fn new(tag: &str, options: &Object) -> ListFormat;
        #[wasm_bindgen(method)]
        fn format(this: &ListFormat, items: &Array) -> String;
    }

    pub fn plural(tag: &str, count: u32) -> String {
        PluralRules::new(tag).select(count)
    }

    pub fn number(tag: &str, digits: &str) -> String {
        let decimals = digits.split('.').nth(1).map_or(0, str::len) as u32;
        NumberFormat::new(tag, &option("minimumFractionDigits", decimals.into())).format(digits)
    }

    pub fn list(tag: &str, items: &[String]) -> String {
        let items = items.iter().map(JsValue::from).collect();
        ListFormat::new(tag, &option("style", "narrow".into())).format(&items)
    }

    fn option(name: &str, value: JsValue) -> Object {
        let options = Object::new();
        _ = Reflect::set(&options, &name.into(), &value);
        options
    }
}
