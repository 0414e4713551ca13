//! `/rules`: the site's rules, and how to reach whoever runs it.

use leptos::prelude::*;

use crate::api::Load;
use crate::text::privacy as text;
use crate::ui::{SLOT, with_views};
use crate::{page, site};

pub fn page() -> AnyView {
    page::loaded(Load::new(site::refresh), |()| show(), super::not_found)
}

fn show() -> AnyView {
    page::set_title(text::rules());
    let info = site::info();
    let contact = info.contact.map(|contact| {
        let words = match link_to(&contact) {
            Some(href) => view! {
                <a href=href rel="external noreferrer">
                    {contact}
                </a>
            }
            .into_any(),
            None => contact.into_any(),
        };
        view! {
            <section class="card stack">
                <h2>{text::contact()}</h2>
                <p>{words}</p>
            </section>
        }
    });
    let others = vec![
        view! { <a href="/privacy">{text::rules_privacy()}</a> }.into_any(),
        view! { <a href="/learn/rules">{text::rules_of_the_game()}</a> }.into_any(),
    ];
    view! {
        <div class="page narrow stack account">
            <header>
                <h1>{text::rules()}</h1>
                <p class="muted">{text::rules_lead(info.name)}</p>
            </header>
            <p class="card house-rules" dir="auto">
                {info.rules.unwrap_or_else(|| text::usual_rules().to_owned())}
            </p>
            <section class="card stack">
                <h2>{text::rules_broken()}</h2>
                <p>{text::rules_broken_text()}</p>
            </section>
            {contact}
            <p class="hint">{with_views(&text::rules_see_also(SLOT[0], SLOT[1]), others)}</p>
        </div>
    }
    .into_any()
}

/// Where a contact leads, if it is a web or an email address and nothing more.
fn link_to(contact: &str) -> Option<String> {
    if contact.contains(char::is_whitespace) {
        None
    } else if ["https://", "http://", "mailto:"].iter().any(|start| contact.starts_with(start)) {
        Some(contact.to_owned())
    } else {
        let (user, host) = contact.split_once('@')?;
        let is_email = !user.is_empty() && host.contains('.') && !contact.contains([':', '/', '?']);
        is_email.then(|| format!("mailto:{contact}"))
    }
}

#[cfg(test)]
mod tests {
    use super::link_to;

    #[test]
    fn only_a_web_or_an_email_address_is_a_link() {
        assert_eq!(link_to("host@example.org").unwrap(), "mailto:host@example.org");
        assert_eq!(link_to("https://example.org/@host").unwrap(), "https://example.org/@host");
        for words in ["Ask Ms Okafor", "room-12", "@host@example.org", "javascript:a@b.c"] {
            assert_eq!(link_to(words), None, "{words}");
        }
    }
}
