//! A game from the server's archive.

use leptos::prelude::*;
use outflank_shared::Color;
use outflank_shared::protocol::ArchivedGame;

use super::{Subject, Table};
use crate::api::{self, Failure, Load, Reply};
use crate::game::past;
use crate::identity;
use crate::page::{self, Notice};
use crate::pages::study::damaged;
use crate::text::replay as text;

pub fn page(id: &str) -> AnyView {
    let id = id.to_owned();
    page::loaded(Load::new(move || fetch(id.clone())), show, not_found)
}

/// Who is looking decides which side sits at the bottom, so the game waits for that too.
async fn fetch(id: String) -> Reply<ArchivedGame> {
    let game = api::game(&id).await?;
    if !untrack(identity::is_known) {
        _ = identity::refresh().await;
    }
    Ok(game)
}

/// If the viewer's side changes, the replay is made again. The address keeps its place.
fn show(game: ArchivedGame) -> AnyView {
    let game = StoredValue::new(game);
    let you = Memo::new(move |_| game.read_value().color_of(&identity::id()?));
    let content = move || {
        let you = you.get();
        untrack(|| replay(&game.read_value(), you))
    };
    content.into_any()
}

fn replay(game: &ArchivedGame, you: Option<Color>) -> AnyView {
    match Subject::archived(game, you, &past::date(game.ended_at)) {
        Ok(mut subject) => {
            subject.record.set_tag("Date", date_tag(game.ended_at));
            view! { <Table subject /> }.into_any()
        }
        Err(why) => damaged::page(&why),
    }
}

/// `2026.01.31`, as an exported file has it, in the device's time zone.
fn date_tag(moment: u64) -> String {
    let date = js_sys::Date::new(&(moment as f64).into());
    format!("{}.{:02}.{:02}", date.get_full_year(), date.get_month() + 1, date.get_date())
}

fn not_found(_: Failure) -> AnyView {
    view! { <Notice title=text::not_found() explanation=text::not_found_explanation() /> }
        .into_any()
}
