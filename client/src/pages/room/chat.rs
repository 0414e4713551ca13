use std::time::Duration;

use leptos::{ev::SubmitEvent, html, prelude::*};
use outflank_language::in_english;
use outflank_shared::protocol::{CHAT_MAX_CHARS, ChatLine, ClientMessage, Player, Status};

use super::Room;
use crate::browser::{scope, storage::Slot, time};
use crate::people::presets::{self, Preset};
use crate::people::{self, PlayerMenu, PlayerName, name_in_text, standing};
use crate::text::{people as people_text, room as text};
use crate::ui::{Each, Icon, SLOT, Switch, toast, with_views};
use crate::{identity, site};

/// The first release could mute only everybody at once. Whoever did so can still undo it.
static ALL_MUTED: Slot<bool> = Slot::new("chat-muted", 1);
/// The lines of slow games that have been told of, newest first, each as its room and its id.
static TOLD: Slot<Vec<String>> = Slot::new("told-lines", 1);
const TOLD_KEPT: usize = 200;
const ASK_ABOUT_SILENCE_EVERY: Duration = Duration::from_secs(30);
const SEND_ICON: &str = "M4 12L20 4l-5 16-3.5-7zM11.5 13L20 4";

#[component]
pub fn Chat(room: Room) -> impl IntoView {
    let is_on = Memo::new(|_| site::info().chat);
    move || is_on.get().then(|| untrack(|| chat(room)))
}

fn chat(room: Room) -> AnyView {
    let all_muted = ALL_MUTED.signal();
    let is_heard = move |line: &ChatLine| {
        !(all_muted.get() || people::is_muted(&line.player) || people::is_blocked(&line.player))
    };
    let list = NodeRef::<html::Div>::new();
    scope::effect(move || {
        if let Some(line) = room.player_said.get()
            && untrack(|| is_heard(&line) && is_below_the_fold(list))
        {
            toast(&text::said(name_in_text(&line.speaker()), presets::translated(&line.text)));
        }
    });
    tell_of_stored_line(room);
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let line = room.draft.get_untracked().trim().to_owned();
        if !line.is_empty() {
            room.draft.set(String::new());
            room.say(line);
        }
    };
    let shown = move || {
        let model = room.model.read();
        let mut lines = model.chat.lines().to_vec();
        lines.retain(|(_, line)| is_heard(line) || model.viewer.as_ref() == Some(&line.player));
        lines
    };
    let placeholder = move || match (room.you.get(), room.model.read().state.status) {
        (None, Status::Playing) => text::chat_to_spectators(),
        _ => text::chat_placeholder(),
    };
    let mute_switch = all_muted.get().then(|| {
        view! {
            <Switch
                label=people_text::mute_everybody()
                on=all_muted
                on_change=move |on| all_muted.set(on)
            />
        }
    });
    let is_kept = room.memo(|model| model.state.days_per_move.is_some() && model.you().is_some());
    let muted_speakers = move || {
        let mut speakers = room.model.read().chat.speakers();
        speakers.retain(|it| people::is_muted(&it.id) && !people::is_blocked(&it.id));
        speakers
    };
    let is_silenced = || standing::silence().is_some();
    scope::effect(move || {
        if is_silenced() {
            scope::every(ASK_ABOUT_SILENCE_EVERY, standing::refresh_soon);
        }
    });
    view! {
        <section class="card chat" aria-label=text::chat()>
            <header>
                <h2>{text::chat()}</h2>
                {mute_switch}
            </header>
            <div
                class="chat-lines"
                role="log"
                aria-label=text::messages()
                tabindex="0"
                node_ref=list
            >
                <div data-empty=text::chat_empty()>
                    <Each
                        each=shown
                        key=|(number, line): &(usize, ChatLine)| (*number, line.from.clone())
                        children=move |(_, line)| draw(room, line)
                    />
                </div>
            </div>
            <Each each=muted_speakers key=|player: &Player| player.id.clone() children=muted_note />
            <p class="sanction" hidden=move || !is_silenced()>
                {standing::silence}
            </p>
            <div class="buttons" hidden=is_silenced>
                {presets(room)}
            </div>
            <form
                class="field-row"
                hidden=move || is_silenced() || identity::is_banned()
                on:submit=submit
            >
                <input
                    class="input"
                    aria-label=text::message()
                    placeholder=placeholder
                    maxlength=CHAT_MAX_CHARS.to_string()
                    autocomplete="off"
                    enterkeyhint="send"
                    prop:value=move || room.draft.get()
                    on:input=move |event| room.draft.set(event_target_value(&event))
                />
                <button class="icon-button" aria-label=text::send()>
                    <Icon icon=SEND_ICON />
                </button>
            </form>
            <p class="hint chat-note" hidden=move || !is_kept.get()>
                {people_text::chat_is_kept()}
            </p>
        </section>
    }
    .into_any()
}

/// In a slow game the opponent mostly speaks while the player is away. Their last word counts as
/// said when the player is first here to see it.
fn tell_of_stored_line(room: Room) {
    let hidden = time::hidden();
    scope::effect(move || {
        let model = room.model.read();
        let Some((_, line)) = model.chat.lines().last() else { return };
        let is_opponents = model.you().is_some() && model.viewer.as_ref() != Some(&line.player);
        if !is_opponents || line.seat.is_none() || !model.state.policy().is_slow() || hidden.get() {
            return;
        }
        let key = room.id() + &line.id;
        if !TOLD.load().is_some_and(|told| told.contains(&key)) {
            TOLD.change(|told| {
                told.insert(0, key);
                told.truncate(TOLD_KEPT);
            });
            room.player_said.set(Some(line.clone()));
        }
    });
}

fn draw(room: Room, line: ChatLine) -> AnyView {
    let watching =
        line.seat.is_none().then(|| view! { <span class="hint">" " {text::is_watching()}</span> });
    let model = room.model.read_untracked();
    let player = line.speaker();
    let is_gone = people::is_deleted(&player);
    let is_own = model.viewer.as_ref() == Some(&player.id);
    let menu = (!is_gone && !is_own)
        .then(|| view! { <PlayerMenu player=player.clone() room=room.id() line=line.clone() /> });
    view! {
        <p>
            <span>
                <PlayerName player />
                {watching}
                " "
                <bdi>{presets::translated(&line.text)}</bdi>
            </span>
            {menu}
        </p>
    }
    .into_any()
}

/// A muted speaker has no lines, and so no menu. This is the way back.
fn muted_note(player: Player) -> AnyView {
    let name = view! { <PlayerName player=player.clone() no_link=true /> }.into_any();
    let label = people_text::unmute_player(name_in_text(&player));
    view! {
        <p class="hint chat-note">
            <span>{with_views(&people_text::muted_here(SLOT[0]), vec![name])}</span>
            <button
                class="button compact"
                aria-label=label
                on:click=move |_| people::set_muted(&player, false)
            >
                {people_text::unmute()}
            </button>
        </p>
    }
    .into_any()
}

/// The players' usual lines, at one tap.
fn presets(room: Room) -> impl IntoView {
    let own_status = room.memo(|model| model.you().map(|_| model.state.status));
    let button = move |preset: Preset| {
        let say = move |_| room.act(ClientMessage::Chat { text: in_english(preset).to_owned() });
        view! {
            <button class="button compact" on:click=say>
                {preset()}
            </button>
        }
    };
    move || {
        let lines = match own_status.get() {
            None => Vec::new(),
            Some(Status::Over) => presets::AFTERWARDS.to_vec(),
            Some(_) => presets::IN_PLAY.to_vec(),
        };
        lines.into_iter().map(button).collect_view()
    }
}

fn is_below_the_fold(list: NodeRef<html::Div>) -> bool {
    let window_height = document().document_element().map_or(0, |root| root.client_height());
    list.get().is_some_and(|list| list.get_bounding_client_rect().bottom() > window_height.into())
}
