use leptos::{ev::FocusEvent, prelude::*};
use outflank_shared::protocol::{Link, QrCode};
use web_sys::HtmlInputElement;

use super::{Icon, icons};
use crate::api::Load;
use crate::browser::clipboard;
use crate::site;
use crate::text::room as text;

/// A link to copy, share or scan. The server makes it, because only the server knows an address
/// that opens on other devices.
#[component]
pub fn SharedLink(link: Load<Link>) -> impl IntoView {
    let url = move || link.value().map(|link| link.url).unwrap_or_default();
    let missing = move || link.value().is_none();
    let problem = move || match link.failure() {
        Some(failure) if failure.is_temporary() => text::link_pending().to_owned(),
        Some(failure) => failure.message,
        None => String::new(),
    };
    let select_all = |event: FocusEvent| event_target::<HtmlInputElement>(&event).select();
    let copy = move |_| clipboard::copy(untrack(url), text::link_copied());
    let share = move |_| {
        clipboard::share(&text::share_sheet_title(untrack(site::info).name), &untrack(url))
    };
    let share_button = clipboard::can_share().then(|| {
        view! {
            <button class="button" disabled=missing on:click=share>
                <Icon icon=icons::SHARE />
                {text::share()}
            </button>
        }
    });
    view! {
        <div class="shared-link">
            <input
                class="input"
                readonly
                aria-label=text::link()
                prop:value=url
                on:focus=select_all
            />
            <div class="buttons">
                <button class="button primary" disabled=missing on:click=copy>
                    <Icon icon=icons::COPY />
                    {text::copy_link()}
                </button>
                {share_button}
            </div>
            <p class="problem" role="alert">
                {problem}
            </p>
            <QrPicture link />
        </div>
    }
}

#[component]
pub fn QrPicture(link: Load<Link>) -> impl IntoView {
    let qr = move |part: fn(QrCode) -> String| link.value().map(|link| part(link.qr));
    view! {
        <svg
            class="qr"
            role="img"
            aria-label=text::qr_code()
            viewBox=move || qr(|qr| format!("0 0 {0} {0}", qr.size))
        >
            <path d=move || qr(|qr| qr.path) />
        </svg>
    }
}
