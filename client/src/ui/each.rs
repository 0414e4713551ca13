use std::hash::{DefaultHasher, Hash, Hasher};

use leptos::prelude::*;

/// A row's hashed key, and what draws the row.
type Row = (u64, Box<dyn FnOnce() -> AnyView + Send>);

/// Leptos's `<For>`, with one copy of its code for all lists. A row is kept while its key is listed.
#[component]
pub fn Each<T: Send + 'static, K: Hash + 'static, V: IntoView + 'static>(
    each: impl Fn() -> Vec<T> + Send + 'static,
    key: fn(&T) -> K,
    children: impl Fn(T) -> V + Clone + Send + 'static,
) -> impl IntoView {
    keyed_rows(Box::new(move || {
        let row = |item| -> Row {
            let mut hasher = DefaultHasher::new();
            key(&item).hash(&mut hasher);
            let draw = children.clone();
            (hasher.finish(), Box::new(move || draw(item).into_any()))
        };
        each().into_iter().map(row).collect()
    }))
}

/// Draws each item once, with `draw`, which is given the item as it changes.
pub fn each_changing<T: Clone + PartialEq + Send + Sync + 'static>(
    items: Memo<Vec<T>>,
    key: fn(&T) -> &String,
    draw: Callback<Memo<T>, AnyView>,
) -> AnyView {
    let keyed = move || items.get().into_iter().map(|item| (key(&item).clone(), item)).collect();
    let follow = move |(own_key, first): (String, T)| {
        draw.run(Memo::new(move |last| {
            let items = items.read();
            let listed = items.iter().find(|item| *key(item) == own_key);
            listed.or(last).unwrap_or(&first).clone()
        }))
    };
    view! { <Each each=keyed key=|keyed: &(String, T)| keyed.0.clone() children=follow /> }
        .into_any()
}

fn keyed_rows(rows: Box<dyn Fn() -> Vec<Row> + Send>) -> AnyView {
    view! { <For each=rows key=|row: &Row| row.0 children=|row: Row| row.1() /> }.into_any()
}
