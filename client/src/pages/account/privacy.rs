//! `/privacy`: what is kept, and what others see.

use leptos::prelude::*;

use crate::text::privacy as text;
use crate::ui::{SLOT, with_views};
use crate::{page, site};

/// A subject, and what is said of it.
type Fact = (&'static str, &'static str);

pub fn page() -> AnyView {
    page::set_title(text::title());
    let kept = [
        (text::visitor(), text::visitor_text()),
        (text::guest(), text::guest_text()),
        (text::account(), text::account_text()),
        (text::own_games(), text::own_games_text()),
        (text::progress(), text::progress_text()),
        (text::analysis(), text::analysis_text()),
        (text::chat(), text::chat_text()),
        (text::waiting(), text::waiting_text()),
        (text::notices(), text::notices_text()),
        (text::blocks(), text::blocks_text()),
        (text::reports(), text::reports_text()),
        (text::cookie(), text::cookie_text()),
        (text::address(), text::address_text()),
    ];
    let shown = [
        (text::activity(), text::activity_text()),
        (text::games(), text::games_text()),
        (text::profiles(), text::profiles_text()),
        (text::online(), text::online_text()),
    ];
    let account_link = view! { <a href="/account">{text::account_page()}</a> }.into_any();
    view! {
        <div class="page narrow stack account">
            <header>
                <h1>{text::title()}</h1>
                <p class="muted">
                    {|| text::lead(site::info().name)} " "
                    <a href="/rules">{text::rules_and_contact()}</a>
                </p>
            </header>
            {section(text::kept(), &kept)}
            {section(text::shown(), &shown)}
            <section class="card stack">
                <h2>{text::choices()}</h2>
                <p>{with_views(&text::choices_text(SLOT[0]), vec![account_link])}</p>
            </section>
        </div>
    }
    .into_any()
}

fn section(title: &'static str, facts: &[Fact]) -> AnyView {
    let fact = |&(subject, words): &Fact| {
        view! {
            <dt>{subject}</dt>
            <dd>{words}</dd>
        }
    };
    view! {
        <section class="card stack">
            <h2>{title}</h2>
            <dl class="kept">{facts.iter().map(fact).collect_view()}</dl>
        </section>
    }
    .into_any()
}
