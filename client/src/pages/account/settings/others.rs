//! Who may challenge the player, and whom they have blocked or muted.

use leptos::prelude::*;
use outflank_shared::protocol::{Account, Challengers, Player, Preferences};

use super::changed;
use crate::api;
use crate::browser::scope;
use crate::page::Pending;
use crate::people::{self, PlayerName, name_in_text};
use crate::text::{account as text, people as people_text};
use crate::ui::{Choice, Each, toast};

#[component]
pub fn OtherPlayers(account: RwSignal<Account>) -> impl IntoView {
    let pending = Pending::new();
    let value = pending.or(move || account.read().challengers);
    let change = move |challengers| {
        let mut preferences = Preferences::default();
        preferences.challengers = Some(challengers);
        pending.save(challengers, async move {
            changed(account, api::people::set_preferences(preferences).await?);
            Ok(())
        });
    };
    let options = vec![
        (Challengers::Anyone, text::challengers_anyone()),
        (Challengers::Accounts, text::challengers_accounts()),
        (Challengers::Opponents, text::challengers_opponents()),
        (Challengers::Nobody, text::challengers_nobody()),
    ];
    let hint = Signal::derive(move || match value.get() {
        Challengers::Accounts => text::challengers_accounts_hint(),
        Challengers::Opponents => text::challengers_opponents_hint(),
        Challengers::Nobody => text::challengers_nobody_hint(),
        _ => text::challengers_anyone_hint(),
    });
    view! {
        <section class="card stack">
            <h2>{text::other_players()}</h2>
            <Choice label=text::challengers() options value on_change=change hint />
            <div>
                <h3>{text::blocked()}</h3>
                <p class="hint" hidden=|| !people::blocked().is_empty()>
                    {text::nobody_blocked()}
                </p>
                <ul class="people-rows">
                    <Each each=people::blocked key=|it: &Player| it.id.clone() children=blocked />
                </ul>
            </div>
            <div hidden=|| people::muted().is_empty()>
                <h3>{text::muted()}</h3>
                <ul class="people-rows">
                    <Each each=people::muted key=|it: &Player| it.id.clone() children=muted />
                </ul>
            </div>
        </section>
    }
}

fn blocked(player: Player) -> AnyView {
    let name = name_in_text(&player);
    row(player, text::unblock(), text::unblock_player(&name), move |player| {
        let id = player.id.clone();
        let done = text::unblocked(&name);
        scope::spawn_lasting(async move {
            toast(&people::set_blocked(id, false).await.map_or_else(|it| it.message, |()| done));
        });
    })
}

fn muted(player: Player) -> AnyView {
    let label = people_text::unmute_player(name_in_text(&player));
    row(player, people_text::unmute(), label, |player| people::set_muted(player, false))
}

fn row(
    player: Player,
    action: &'static str,
    label: String,
    press: impl Fn(&Player) + 'static,
) -> AnyView {
    view! {
        <li>
            <PlayerName player=player.clone() />
            <button class="button compact" aria-label=label on:click=move |_| press(&player)>
                {action}
            </button>
        </li>
    }
    .into_any()
}
