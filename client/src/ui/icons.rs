//! Line icons: SVG paths on a 24×24 grid. A page may define more of its own.

use leptos::prelude::*;

pub const BACK: &str = "M15 6l-6 6 6 6";
pub const FORWARD: &str = "M9 6l6 6-6 6";
pub const FIRST: &str = "M17 6l-6 6 6 6M7 6v12";
pub const LAST: &str = "M7 6l6 6-6 6M17 6v12";
pub const CHECK: &str = "M5 12.5l4.5 4.5L19 7.5";
pub const CLOSE: &str = "M6 6l12 12M18 6L6 18";
pub const PLUS: &str = "M12 5v14M5 12h14";
pub const MENU: &str = "M4 7h16M4 12h16M4 17h16";
pub const COPY: &str = "M9 9h11v11H9zM5 15H4V4h11v1";
pub const DOWNLOAD: &str = "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14";
pub const SHARE: &str = "M12 15V3.5M8 7l4-4 4 4M7 11H5v9h14v-9h-2";
pub const PENCIL: &str = "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5";
pub const UNDO: &str = "M8.5 5L4 9.5 8.5 14M4 9.5h10.5a5 5 0 010 10H11";
pub const FLAG: &str = "M5.5 21V4M5.5 4.5h13l-3 4.5 3 4.5h-13";
pub const EQUAL: &str = "M5.5 9h13M5.5 15h13";
pub const REPEAT: &str = "M4 11V7h15l-3-3M20 13v4H5l3 3";
pub const BOLT: &str = "M13.5 3L5 13.5h6L10.5 21 19 10.5h-6z";
pub const CLOCK: &str = "M12 21a8 8 0 100-16 8 8 0 000 16zM12 9v4l2.5 2M9.5 2h5";
pub const EYE: &str = "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 14.5a2.5 2.5 0 100-5 2.5 2.5 0 000 5z";
pub const PERSON: &str = "M12 12a4 4 0 100-8 4 4 0 000 8zM4.5 20.5c1-7 14-7 15 0";
pub const PEOPLE: &str = "M9 12a3.5 3.5 0 100-7 3.5 3.5 0 000 7zM2.5 19.5c1-6 12-6 13 0\
    M15.5 5.2a3.5 3.5 0 010 6.6M18 15.3c2 .7 3.2 2.2 3.5 4.2";
pub const COMPUTER: &str = "M6 6h12v12H6zM10 10h4v4h-4zM9.5 3v3M14.5 3v3M9.5 18v3M14.5 18v3\
    M3 9.5h3M3 14.5h3M18 9.5h3M18 14.5h3";
pub const PHONE: &str =
    "M8 2.5h8a2 2 0 012 2v15a2 2 0 01-2 2H8a2 2 0 01-2-2v-15a2 2 0 012-2zM11 18h2";
pub const SETTINGS: &str = "M4 7h9M19 7h1M4 17h1M11 17h9M16 10a3 3 0 100-6 3 3 0 000 6z\
    M8 20a3 3 0 100-6 3 3 0 000 6z";

/// A decoration beside text: screen readers skip it.
#[component]
pub fn Icon(icon: &'static str) -> impl IntoView {
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=icon />
        </svg>
    }
}

/// A button that shows only an icon. `label` is its name and its tooltip.
#[component]
pub fn IconButton(
    icon: &'static str,
    label: &'static str,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional, into)] disabled: Signal<bool>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class="icon-button"
            aria-label=label
            title=label
            disabled=disabled
            on:click=move |_| on_press.run(())
        >
            <Icon icon />
        </button>
    }
}
