use leptos::{ev::SubmitEvent, html, prelude::*};
use outflank_shared::protocol::{CHAT_MAX_CHARS, ChatLine, ClientMessage, Status};

use super::Room;
use crate::browser::storage::Slot;
use crate::text::room as text;
use crate::ui::{Icon, Switch, toast};

static MUTED: Slot<bool> = Slot::new("chat-muted", 1);
const SEND_ICON: &str = "M4 12L20 4l-5 16-3.5-7zM11.5 13L20 4";

#[component]
pub fn Chat(room: Room) -> impl IntoView {
    let muted = MUTED.signal();
    let list = NodeRef::<html::Div>::new();
    Effect::new(move || {
        if let Some(line) = room.player_said.get()
            && untrack(|| !muted.get() && is_below_the_fold(list))
        {
            toast(&text::said(line.from, line.text));
        }
    });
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
        lines.retain(|(_, line)| !muted.get() || model.viewer.as_ref() == Some(&line.player));
        lines
    };
    let placeholder = move || match (room.you.get(), room.model.read().state.status) {
        (None, Status::Playing) => text::chat_to_spectators(),
        _ => text::chat_placeholder(),
    };
    view! {
        <section class="card chat" aria-label=text::chat()>
            <header>
                <h2>{text::chat()}</h2>
                <Switch label=text::mute() on=muted on_change=move |on| muted.set(on) />
            </header>
            <div
                class="chat-lines"
                role="log"
                aria-label=text::messages()
                tabindex="0"
                node_ref=list
            >
                <div data-empty=text::chat_empty()>
                    <For each=shown key=|(number, _)| *number children=|(_, line)| draw(line) />
                </div>
            </div>
            <div class="buttons">{presets(room)}</div>
            <form class="field-row" on:submit=submit>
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
        </section>
    }
}

fn draw(line: ChatLine) -> impl IntoView {
    let watching =
        line.seat.is_none().then(|| view! { <span class="hint">" " {text::is_watching()}</span> });
    view! {
        <p>
            <strong>
                <bdi>{line.from}</bdi>
            </strong>
            {watching}
            " "
            <bdi>{line.text}</bdi>
        </p>
    }
}

/// The players' usual lines, at one tap.
fn presets(room: Room) -> impl IntoView {
    let own_status = room.memo(|model| model.you().map(|_| model.state.status));
    let button = move |line: &'static str| {
        let say = move |_| room.act(ClientMessage::Chat { text: line.to_owned() });
        view! {
            <button class="button compact" on:click=say>
                {line}
            </button>
        }
    };
    move || {
        let lines = match own_status.get() {
            None => Vec::new(),
            Some(Status::Over) => vec![text::say_good_game(), text::say_thanks(), text::say_bye()],
            Some(_) => vec![text::say_hello(), text::say_good_luck(), text::say_nice_move()],
        };
        lines.into_iter().map(button).collect_view()
    }
}

fn is_below_the_fold(list: NodeRef<html::Div>) -> bool {
    let window_height = document().document_element().map_or(0, |root| root.client_height());
    list.get().is_some_and(|list| list.get_bounding_client_rect().bottom() > window_height.into())
}
