//! The moderators' pages, under `/moderation`. The server refuses their requests to anyone else.

mod acts;
mod desk;
mod evidence;
mod log;
mod players;
mod queue;

use leptos::prelude::*;
use outflank_shared::protocol::ErrorCode;

pub use self::log::page as log_page;
pub use self::players::{find_page, page as player_page};
pub use self::queue::page as queue_page;
use super::account::viewer;
use crate::api::people::Standing;
use crate::api::{self, Load};
use crate::page::{self, NotFound, Notice};
use crate::people::standing;
use crate::text::moderation as text;
use crate::ui::ListFailure;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Reports,
    Players,
    Log,
}

/// Draws a tab's content for a moderator, and a refusal for anyone else.
fn for_moderators(tab: Tab, content: impl Fn() -> AnyView + Clone + Send + 'static) -> AnyView {
    viewer::for_viewer(move |viewer| {
        if viewer.is_none() {
            return refusal();
        }
        let content = content.clone();
        let show = move |own: Standing| {
            standing::learn(own);
            if own.moderator { frame(tab, content()) } else { refusal() }
        };
        page::loaded(Load::new(api::people::standing), show, |_| NotFound().into_any())
    })
}

fn refusal() -> AnyView {
    view! { <Notice title=text::refused() explanation=text::refused_explanation() /> }.into_any()
}

fn frame(shown: Tab, content: AnyView) -> AnyView {
    page::set_title(text::title());
    let link = |(tab, href, name): (Tab, &'static str, &'static str)| {
        view! {
            <a href=href aria-current=(tab == shown).then_some("page")>
                {name}
            </a>
        }
    };
    let tabs = [
        (Tab::Reports, "/moderation", text::reports()),
        (Tab::Players, "/moderation/players", text::players()),
        (Tab::Log, "/moderation/log", text::log()),
    ];
    view! {
        <div class="page narrow stack account moderation">
            <h1>{text::title()}</h1>
            <nav class="moderation-tabs" aria-label=text::title()>
                {tabs.into_iter().map(link).collect_view()}
            </nav>
            {content}
        </div>
    }
    .into_any()
}

/// Why a part of the page is not there, with a way to ask again.
fn problem<T: Clone + Send + Sync>(load: Load<T>) -> AnyView {
    let content = move || {
        let failure = load.failure()?;
        let is_final = matches!(failure.code, ErrorCode::NotFound | ErrorCode::Forbidden);
        Some(
            view! { <ListFailure message=failure.message on_retry=move || load.retry() is_final /> },
        )
    };
    content.into_any()
}
