//! What the server attached to a report: the chat, and the game.

use leptos::{html, prelude::*};
use outflank_shared::Game;
use outflank_shared::notation::Record;
use outflank_shared::protocol::{ReportedGame, ReportedLine};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::board::Board;
use crate::browser::scope;
use crate::game::{link, words};
use crate::people::{PlayerName, presets};
use crate::text::{game::rated, moderation as text};

pub fn chat(lines: &[ReportedLine]) -> Option<AnyView> {
    let draw = |line: &ReportedLine| {
        let mark = line.reported.then(|| view! { <mark>{text::reported_line()}</mark> });
        view! {
            <p class:reported=line.reported>
                <PlayerName player=line.player.clone() no_link=true />
                " "
                <bdi>{presets::translated(&line.text)}</bdi>
                " "
                {mark}
            </p>
        }
    };
    let list = NodeRef::<html::Div>::new();
    list.on_load(|list| scope::next_frame(move || show_reported(&list)));
    (!lines.is_empty()).then(|| {
        view! {
            <div
                class="evidence-chat"
                role="group"
                aria-label=text::chat()
                tabindex="0"
                node_ref=list
            >
                {lines.iter().map(draw).collect_view()}
            </div>
        }
        .into_any()
    })
}

/// Scrolls to the line that was reported, or else to the latest.
fn show_reported(list: &HtmlElement) {
    let line = list.query_selector(".reported").ok().flatten();
    let middle = |line: HtmlElement| line.offset_top() - list.client_height() / 2;
    list.set_scroll_top(line.map_or(list.scroll_height(), |line| middle(line.unchecked_into())));
}

pub fn game(reported: &ReportedGame) -> AnyView {
    let squares = reported.moves.iter().filter_map(|ply| ply.square());
    let count = squares.clone().count();
    let facts = words::facts(&[
        &words::variant(reported.variant),
        if reported.rated { rated() } else { "" },
        &text::moves(count),
    ]);
    let side = match reported.side {
        Some(color) => text::played_side(words::color(color)),
        None => text::was_watching().to_owned(),
    };
    let game = Game::replay(reported.variant, squares).ok();
    let board = game.as_ref().map(|game| view! { <Board position=*game.position() small=true /> });
    // A game that was reported in its room may not have ended, and so not be in the archive.
    let replay = match reported.room {
        Some(_) => game.map(|game| link::to_replay(&Record::new(game))),
        None => Some(format!("/g/{}", reported.id)),
    };
    let replay = replay.map(|href| view! { <a href=href>{text::replay()}</a> });
    let room = reported.room.as_ref().map(|room| {
        let href = format!("/r/{room}");
        view! { <a href=href>{text::room()}</a> }
    });
    view! {
        <div class="evidence-game">
            <div aria-hidden="true">{board}</div>
            <div>
                <p>{facts}</p>
                <p class="hint">{side}</p>
                <p class="links">{replay} {room}</p>
            </div>
        </div>
    }
    .into_any()
}
