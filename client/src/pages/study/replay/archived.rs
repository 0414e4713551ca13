//! A game from the server's archive.

use leptos::prelude::*;
use outflank_shared::Color;
use outflank_shared::protocol::ArchivedGame;

use super::{Subject, Table, follow_viewer};
use crate::api::{self, Failure, Load, Reply};
use crate::game::past;
use crate::identity;
use crate::page::{self, Notice};
use crate::pages::study::{damaged, records};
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

fn show(game: ArchivedGame) -> AnyView {
    let game = StoredValue::new(game);
    let you = move || game.read_value().result_side_of(&identity::id()?);
    follow_viewer(you, move |you| replay(&game.read_value(), you))
}

fn replay(game: &ArchivedGame, you: Option<Color>) -> AnyView {
    match records::of_archived(game, &records::date_tag(game.ended_at)) {
        Ok(record) => {
            let subject = Subject::archived(game, record, you, &past::date(game.ended_at));
            view! { <Table subject /> }.into_any()
        }
        Err(why) => damaged::page(&why),
    }
}

fn not_found(_: Failure) -> AnyView {
    view! { <Notice title=text::not_found() explanation=text::not_found_explanation() /> }
        .into_any()
}
