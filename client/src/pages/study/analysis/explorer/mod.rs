//! The opening explorer, beside the analysis board.

mod rows;

use leptos::prelude::*;
use outflank_shared::opening::Opening;
use outflank_shared::protocol::{ExampleGame, Explored, ExploredMove, GameSource};
use outflank_shared::review::Value;
use outflank_shared::{Color, Square};

use super::Analysis;
use super::thinking::Thinking;
use crate::api::{self, Load};
use crate::browser::{scope, storage::Slot};
use crate::game::words;
use crate::people::translated_name;
use crate::text::explorer as text;
use crate::ui::{Choice, toast};
use crate::{identity, progress};

static SOURCE: Slot<GameSource> = Slot::new("explorer-source", 1);

#[component]
pub fn Explorer(analysis: Analysis, thinking: Thinking) -> impl IntoView {
    let game = analysis.game;
    let moves = Memo::new(move |_| rows::question(&game.read()));
    let name = move || Opening::reached(&game.read(), usize::MAX).map(Opening::name);
    let is_usual = Memo::new(move |_| moves.read().is_some());
    let content = move || {
        if is_usual.get() {
            let moves = Signal::derive(move || moves.get().unwrap_or_default());
            untrack(|| view! { <Findings analysis thinking moves /> }.into_any())
        } else {
            view! { <p class="hint">{text::usual_game_only()}</p> }.into_any()
        }
    };
    view! {
        <section class="card explorer" aria-label=text::title()>
            <h2>{move || name().unwrap_or(text::title())}</h2>
            {content}
        </section>
    }
}

#[component]
fn Findings(analysis: Analysis, thinking: Thinking, moves: Signal<String>) -> impl IntoView {
    let source = SOURCE.signal();
    let load = Load::new(move || {
        let moves = moves.get();
        let source = source.get();
        // A visitor has no games, and the server would ask them to sign in.
        let is_visitor = identity::id().is_none();
        async move {
            if source == GameSource::Mine && is_visitor {
                return Ok(Explored::default());
            }
            api::study::explore(moves, source).await
        }
    });
    // The last answer stays, dimmed, until the next has come, so that the card does not jump.
    let shown = RwSignal::new(None);
    scope::effect(move || _ = load.get().map(|reply| shown.set(Some(reply))));
    let is_stale = move || load.get().is_none();
    let tables = move || match shown.get()? {
        Err(failure) => Some(view! { <p class="hint">{failure.message}</p> }.into_any()),
        Ok(explored) if explored.moves.is_empty() => {
            Some(view! { <p class="hint">{text::no_moves(explored.results.games)}</p> }.into_any())
        }
        Ok(explored) => Some(untrack(|| tables(analysis, thinking, &explored, is_stale))),
    };
    let sources = vec![
        (GameSource::All, text::all()),
        (GameSource::Site, text::site()),
        (GameSource::Files, text::files()),
        (GameSource::Mine, text::mine()),
    ];
    let save = move |_| match moves.get_untracked() {
        line if line.len() < 4 => toast(text::too_short_to_save()),
        line => {
            progress::set(&progress::Key::Line(&line), true);
            toast(text::saved());
        }
    };
    view! {
        <Choice
            label=text::source()
            options=sources
            value=source
            on_change=move |it| source.set(it)
        />
        <div class="explored" aria-busy=move || is_stale().to_string()>
            {tables}
        </div>
        <div class="buttons">
            <button class="button compact" on:click=save>
                {text::save_line()}
            </button>
            <a class="button compact" href=move || format!("/import#find={}", moves.get())>
                {text::find_in_file()}
            </a>
        </div>
    }
}

fn tables(
    analysis: Analysis,
    thinking: Thinking,
    explored: &Explored,
    is_stale: impl Fn() -> bool + Copy + 'static,
) -> AnyView {
    let play = move |square| {
        if !untrack(is_stale) {
            analysis.play(&[square]);
        }
    };
    let moves = explored.moves.iter().map(|played| move_row(played, thinking, play)).collect_view();
    let made = analysis.game.read().squares().count();
    let games =
        rows::games(explored).into_iter().map(|(square, game)| game_row(square, &game, made));
    view! {
        <table>
            <thead>
                <tr>
                    <th scope="col">{text::move_column()}</th>
                    <th scope="col">{text::games_column()}</th>
                    <th scope="col">{text::results_column()}</th>
                    <th scope="col">{text::value_column()}</th>
                </tr>
            </thead>
            <tbody>{moves}</tbody>
        </table>
        {explored.partial.then(|| view! { <p class="hint">{text::partial()}</p> })}
        <ul aria-label=text::examples()>{games.collect_view()}</ul>
    }
    .into_any()
}

fn move_row(played: &ExploredMove, thinking: Thinking, play: impl Fn(Square) + 'static) -> AnyView {
    let square = played.square;
    let [black, draws, white] = rows::shares(played.results);
    let part = |class: &'static str, percent: u64| {
        view! {
            <span class=class style:flex-grow=percent.to_string()>
                {(percent >= 25).then(|| percent.to_string())}
            </span>
        }
    };
    let value = move || {
        let evaluation = thinking.evaluation()?;
        let line = evaluation.lines.iter().find(|line| line.square == square)?;
        Some(format!("{:+#}", Value { discs: line.discs, exact: evaluation.value.exact }))
    };
    view! {
        <tr on:click=move |_| play(square)>
            <th scope="row">
                <button>{square.to_string()}</button>
            </th>
            <td>{outflank_language::number(&played.results.games.to_string())}</td>
            <td>
                <div class="shares" role="img" aria-label=text::shares(black, draws, white)>
                    {[part("black", black), part("draws", draws), part("white", white)]}
                </div>
            </td>
            <td>{value}</td>
        </tr>
    }
    .into_any()
}

fn game_row(square: Square, game: &ExampleGame, made: usize) -> AnyView {
    let player = |color: Color| {
        let name = Some(translated_name(&game.players[color])).filter(|name| !name.is_empty());
        view! {
            <span class="player">
                <span class=format!("chip {}", color.as_str())></span>
                <bdi>{name.unwrap_or_else(|| words::color(color).to_owned())}</bdi>
            </span>
        }
    };
    let year = game.year.map(|year| year.to_string()).unwrap_or_default();
    view! {
        <li>
            <a href=rows::address(
                game,
                made,
            )>
                {player(Color::Black)} <b>{rows::result(game)}</b> {player(Color::White)}
                <span class="hint">{words::facts(&[&square.to_string(), &year])}</span>
            </a>
        </li>
    }
    .into_any()
}
