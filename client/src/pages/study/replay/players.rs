//! What a viewer can do about the people who played a game.

use leptos::prelude::*;
use outflank_shared::protocol::Player;

use crate::challenge::ChallengeButton;
use crate::identity;
use crate::people::{self, PlayerMenu, PlayerName};

/// A row for each of them but the viewer. `game` is the id that goes with a report.
pub fn rows(players: Vec<Player>, game: &str) -> AnyView {
    let row = |player: Player| {
        let id = player.id.clone();
        let opponent = player.clone();
        let challenge = move || {
            (!people::is_blocked(&opponent.id)).then(
                || view! { <ChallengeButton player=opponent.clone() class="button compact" /> },
            )
        };
        view! {
            <div class="replay-player" hidden=move || identity::id().as_ref() == Some(&id)>
                <PlayerName player=player.clone() no_link=true />
                {challenge}
                <PlayerMenu player game=game.to_owned() />
            </div>
        }
    };
    players.into_iter().map(row).collect_view().into_any()
}
