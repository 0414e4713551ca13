//! Wins, draws and losses on this device.

use leptos::prelude::*;
use crate::browser::storage::Slot;
use crate::game::words;
use crate::ui::Confirm;
use outflank_shared::protocol::GameResult;
use outflank_shared::{Color, Level};
use serde::{Deserialize, Serialize};

use super::session::Session;

static STORED: Slot<Scores> = Slot::new("device-scores", 1);

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Scores {
    tallies: Vec<Tally>,
    /// Two tabs can both see one game end.
    last_game: String,
}

/// The person's results at a level. With no level it is two people's, told from Black's side.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
struct Tally {
    level: Option<Level>,
    won: u32,
    drawn: u32,
    lost: u32,
    /// Those of the wins in which undo or the coach was used.
    assisted: u32,
}

impl Scores {
    pub fn stored() -> Option<Self> {
        STORED.load()
    }

    pub fn count(&mut self, session: &Session, result: &GameResult) {
        if let Some(stored) = Self::stored() {
            *self = stored;
        }
        if self.last_game == session.key() {
            return;
        }
        let level = session.computer.map(|computer| computer.level);
        let mut tally = self.of(level).unwrap_or(Tally { level, ..Tally::default() });
        let add = |count: &mut u32| *count = count.saturating_add(1);
        match result.winner {
            None => add(&mut tally.drawn),
            Some(winner) if winner != session.you().unwrap_or(Color::Black) => add(&mut tally.lost),
            Some(_) if session.assisted => _ = (add(&mut tally.won), add(&mut tally.assisted)),
            Some(_) => add(&mut tally.won),
        }
        self.tallies.retain(|other| other.level != level);
        self.tallies.push(tally);
        self.last_game = session.key();
        STORED.save(self);
    }

    fn of(&self, level: Option<Level>) -> Option<Tally> {
        self.tallies.iter().find(|tally| tally.level == level).copied()
    }
}

#[component]
pub fn ScoreCard(scores: RwSignal<Scores>) -> impl IntoView {
    let resetting = RwSignal::new(false);
    let tables = move || {
        let scores = scores.get();
        if scores.tallies.is_empty() {
            return view! { <p class="hint">"Games that you finish on this device are counted here."</p> }.into_any();
        }
        let levels = Level::ALL.iter().filter_map(|&level| scores.of(Some(level))).collect();
        view! {
            {table(["Computer", "Won", "Drawn", "Lost"], levels)}
            {table(["Together", "Black", "Drawn", "White"], scores.of(None).into_iter().collect())}
            <button class="button quiet compact" on:click=move |_| resetting.set(true)>"Reset scores"</button>
        }
        .into_any()
    };
    let reset = move || {
        scores.set(Scores::default());
        STORED.save(&Scores::default());
    };
    view! {
        <section class="card scores" aria-labelledby="scores">
            <h2 id="scores">"Scores"</h2>
            {tables}
            <Confirm
                open=resetting
                title="Reset the scores?"
                text="The counts on this device go back to zero. Your history keeps its games."
                action="Reset"
                danger=true
                on_confirm=reset
            />
        </section>
    }
}

fn table(headings: [&'static str; 4], tallies: Vec<Tally>) -> Option<impl IntoView> {
    let row = |tally: Tally| {
        let assisted = (tally.level.is_some() && tally.assisted > 0)
            .then(|| view! { <span class="hint">{format!(" {} assisted", tally.assisted)}</span> });
        view! {
            <tr>
                <th scope="row">{tally.level.map_or("Two players", words::level)}</th>
                <td>{tally.won.to_string()}{assisted}</td>
                <td>{tally.drawn.to_string()}</td>
                <td>{tally.lost.to_string()}</td>
            </tr>
        }
    };
    (!tallies.is_empty()).then(|| {
        view! {
            <table>
                <thead><tr>{headings.into_iter().map(|text| view! { <th scope="col">{text}</th> }).collect_view()}</tr></thead>
                <tbody>{tallies.into_iter().map(row).collect_view()}</tbody>
            </table>
        }
    })
}
