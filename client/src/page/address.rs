//! Reading and changing the address. A page is made afresh for each visit, even to the same path,
//! so it reads its query and fragment once, when it is made.

use std::cell::OnceCell;
use std::sync::LazyLock;

use leptos::prelude::*;
use leptos_router::NavigateOptions;

use super::{Fields, scroll};
use crate::browser::scope;

/// Shows the page at an address.
type Navigate = Box<dyn Fn(&str, NavigateOptions)>;

thread_local!(static NAVIGATE: OnceCell<Navigate> = const { OnceCell::new() });
static CHANGED: LazyLock<ArcTrigger> = LazyLock::new(ArcTrigger::new);

/// The application's side of this module.
pub struct Navigator;

impl Navigator {
    /// Gives [`go_to`] and [`redirect`] their way to change the page.
    pub fn install(navigate: impl Fn(&str, NavigateOptions) + 'static) {
        NAVIGATE.with(|installed| _ = installed.set(Box::new(navigate)));
    }

    /// Says that another page is being shown.
    pub fn arrived() {
        CHANGED.notify();
    }
}

/// Goes to another page, as a link does.
pub fn go_to(url: &str) {
    scroll::save();
    navigate(url, NavigateOptions { resolve: false, ..Default::default() });
}

/// Goes to another page in place of this one, so that Back does not return here.
pub fn redirect(url: &str) {
    navigate(url, NavigateOptions { resolve: false, replace: true, ..Default::default() });
}

fn navigate(url: &str, options: NavigateOptions) {
    NAVIGATE.with(|navigate| {
        if let Some(navigate) = navigate.get() {
            navigate(url, options);
        }
    });
}

/// Changes the address to say where the page has got to, with no new page or entry in the history.
pub fn replace_url(url: &str) {
    if let Ok(history) = window().history() {
        _ = history.replace_state_with_url(&history.state().unwrap_or_default(), "", Some(url));
        CHANGED.notify();
    }
}

/// The path, query and fragment in the address bar. Tracked.
pub fn address() -> String {
    scope::rerun_on(&*CHANGED);
    window().location().pathname().unwrap_or_default() + &query_and_fragment()
}

/// What follows the path in the address.
pub fn query_and_fragment() -> String {
    let location = window().location();
    location.search().unwrap_or_default() + &location.hash().unwrap_or_default()
}

/// The address's `?name=value`.
pub fn query() -> Fields {
    Fields::parse(&window().location().search().unwrap_or_default())
}

/// The address's `#name=value`, which the browser never sends to the server.
pub fn fragment() -> Fields {
    Fields::parse(&window().location().hash().unwrap_or_default())
}

/// The sign-in page, with the way back to this one. Tracked.
pub fn sign_in_url() -> String {
    sign_in_from(&address())
}

/// The way back is in the fragment, since this page's own fragment is not for the server either.
fn sign_in_from(address: &str) -> String {
    let (path, rest) = address.split_at(address.find(['?', '#']).unwrap_or(address.len()));
    match path {
        "/" | "/reset" => "/sign-in".to_owned(),
        "/sign-in" | "/sign-up" => format!("/sign-in{rest}"),
        _ => {
            let mut fields = Fields::default();
            fields.add("next", address);
            format!("/sign-in#{fields}")
        }
    }
}

#[cfg(test)]
mod tests {
    use super::sign_in_from;

    #[test]
    fn signing_in_leads_back_to_the_page_and_never_carries_a_reset_code() {
        assert_eq!(sign_in_from("/analysis#moves=f5"), "/sign-in#next=%2Fanalysis%23moves%3Df5");
        assert_eq!(sign_in_from("/sign-up#next=%2Fme"), "/sign-in#next=%2Fme");
        assert_eq!(sign_in_from("/reset#code=secret"), "/sign-in");
        assert_eq!(sign_in_from("/"), "/sign-in");
    }
}
