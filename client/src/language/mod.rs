//! The language that the pages are in. Text is not reactive, so a change draws everything again.

mod account;
mod picker;

use std::cell::RefCell;
use std::sync::LazyLock;

use leptos::prelude::*;
use outflank_language::{ENGLISH, Language, Rules};
use serde::{Deserialize, Serialize};

pub use self::account::keep_in_step_with_account;
pub use self::picker::LanguagePicker;
use crate::api::{self, Failure, Load, Reply};
use crate::browser::{scope, storage::Slot};
use crate::page::build;
use crate::{identity, text, ui::toast};

/// `assets/boot.js` reads this too, and falls back on the browser's languages.
const CHOSEN: Slot<Choice> = Slot::new("language", 1);

/// The tag of the language to show once it has arrived.
static WANTED: LazyLock<ArcRwSignal<String>> = LazyLock::new(|| {
    ArcRwSignal::new(root_attribute("data-language").unwrap_or_else(|| ENGLISH.to_owned()))
});
static CHANGED: LazyLock<ArcTrigger> = LazyLock::new(ArcTrigger::new);

thread_local!(static FETCHED: RefCell<Vec<&'static Language>> = const { RefCell::new(Vec::new()) });

#[derive(Serialize, Deserialize)]
struct Choice {
    tag: String,
    /// Whether the server has yet to hear of it. Until then it outweighs the account's.
    is_unsent: bool,
}

/// The tag of the language that is shown. Tracked.
pub fn tag() -> &'static str {
    scope::rerun_on(&*CHANGED);
    Language::current().tag()
}

/// Waits for the first language, so that nothing is drawn twice. After a failure that is English.
pub async fn start() {
    if let Ok(language) = fetch(WANTED.get_untracked()).await.or(fetch(ENGLISH.into()).await) {
        show(language);
    }
}

/// Follows the choices made here and in other tabs.
pub fn keep_current() {
    let wanted = Memo::new(|_| WANTED.get());
    let load = Load::new(move || fetch(wanted.get()));
    scope::effect(move || match load.get() {
        Some(Ok(language)) => show(language),
        Some(Err(_)) => toast(text::app::language_failed()),
        None => {}
    });
    CHOSEN.follow(|| _ = CHOSEN.load().map(|choice| want(choice.tag)));
}

fn choose(tag: String) {
    CHOSEN.keep(&Choice { tag: tag.clone(), is_unsent: true });
    WANTED.set(tag);
}

/// A newer build, in another tab or on another node, may have a language that this one lacks.
fn want(tag: String) {
    if *WANTED.read_untracked() != tag && offered().iter().any(|offer| offer.0 == tag) {
        WANTED.set(tag);
    }
}

/// Each language's tag, and what it calls itself. The bundler lists them in `index.html`.
fn offered() -> Vec<(String, String)> {
    let listed = root_attribute("data-languages").unwrap_or_default();
    let named = listed.split(';').filter_map(|language| language.split_once('='));
    named.map(|(tag, name)| (tag.to_owned(), name.to_owned())).collect()
}

fn root_attribute(name: &str) -> Option<String> {
    document().document_element()?.get_attribute(name)
}

async fn fetch(tag: String) -> Reply<&'static Language> {
    if let Some(known) = FETCHED.with_borrow(|all| all.iter().copied().find(|it| it.tag() == tag)) {
        return Ok(known);
    }
    let pack = if tag == ENGLISH { tag } else { fetch_pack(&tag).await? };
    let language = Box::leak(Box::new(Language::from_pack(pack.leak(), Rules::INTL)));
    FETCHED.with_borrow_mut(|all| all.push(language));
    Ok(language)
}

async fn fetch_pack(tag: &str) -> Reply<String> {
    match api::file(&build::asset_url(&format!("languages/{tag}.txt"))).await {
        // A hotel's sign-in page is no pack.
        Ok(pack) if pack.starts_with(tag) => Ok(pack),
        _ => {
            // An upgraded server has only its own build's packs.
            _ = build::check().await && build::reload();
            Err(Failure::temporary(text::app::language_failed()))
        }
    }
}

fn show(language: &'static Language) {
    let is_news = language.tag() != Language::current().tag();
    language.make_current();
    let tag = language.tag();
    let infix = if tag == ENGLISH { String::new() } else { format!(".{tag}") };
    let manifest = format!("/manifest{infix}.webmanifest");
    for (selector, name, value) in [("html", "lang", tag), ("[rel=manifest]", "href", &manifest)] {
        if let Ok(Some(element)) = document().query_selector(selector) {
            _ = element.set_attribute(name, value);
        }
    }
    if is_news {
        CHANGED.notify();
        // The sentence about a ban is kept from its refusal.
        if untrack(identity::is_banned) {
            identity::refresh_soon();
        }
    }
}
