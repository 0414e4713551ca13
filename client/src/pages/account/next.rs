//! Where someone goes after signing in. Anyone can make a link with a `next`, so it must never lead
//! off this site.

use leptos::prelude::window;

use crate::page::{self, Fields};

const OWN_PROFILE: &str = "/me";

/// Leaves the form for the page that the address names. Back does not return to the form.
pub fn go_on() {
    let origin = window().location().origin().unwrap_or_default();
    page::redirect(destination(&page::fragment(), &page::query(), &origin));
}

fn destination<'a>(fragment: &'a Fields, query: &'a Fields, origin: &str) -> &'a str {
    let Some(next) = fragment.get("next").or(query.get("next")) else { return OWN_PROFILE };
    let address = next.strip_prefix(origin).unwrap_or(next);
    if is_on_this_site(address) { address } else { OWN_PROFILE }
}

/// A browser takes what follows `//` for a host. It also reads `\` as `/`, drops tabs and line
/// breaks, and resolves `/./`, so no path may hold anything that could become `//`.
fn is_on_this_site(address: &str) -> bool {
    let path = address.split(['?', '#']).next().unwrap_or_default();
    path.starts_with('/')
        && !path.contains("//")
        && !path.contains(|letter: char| letter == '\\' || letter.is_ascii_control())
}

#[cfg(test)]
mod tests {
    use super::*;

    const ORIGIN: &str = "https://reversi.example";

    fn leads_to(next: &str) -> String {
        let mut fragment = Fields::default();
        fragment.add("next", next);
        destination(&fragment, &Fields::default(), ORIGIN).to_owned()
    }

    #[test]
    fn a_page_of_this_site_is_followed_whole() {
        for next in ["/", "/r/abc", "/me?outcome=win", "/replay#moves=f5&black=a//b"] {
            assert_eq!(leads_to(next), next);
            assert_eq!(leads_to(&format!("{ORIGIN}{next}")), next);
        }
    }

    #[test]
    fn anything_else_leads_to_your_profile() {
        for next in [
            "",
            "//elsewhere.invalid/",
            "/\\elsewhere.invalid",
            "/\t/elsewhere.invalid",
            "/.//elsewhere.invalid",
            "https://elsewhere.invalid/",
            "https://reversi.example.invalid/",
            "https://reversi.example@elsewhere.invalid/",
            "https://reversi.example//elsewhere.invalid/",
            "javascript:void(0)",
        ] {
            assert_eq!(leads_to(next), "/me", "{next}");
        }
    }

    #[test]
    fn the_fragment_comes_before_the_query() {
        let none = Fields::default();
        let query = Fields::parse("?next=/r/query");
        assert_eq!(destination(&Fields::parse("#next=/r/first"), &query, ORIGIN), "/r/first");
        assert_eq!(destination(&none, &query, ORIGIN), "/r/query");
        assert_eq!(destination(&none, &none, ORIGIN), "/me");
    }
}
