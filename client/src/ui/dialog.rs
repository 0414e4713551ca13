use leptos::{ev::MouseEvent, html, prelude::*};

use super::{IconButton, icons};
use crate::{browser::scope, text};

/// A modal dialog, shown while `open` is true. Escape, the cross and a tap outside close it.
/// Its children are made afresh each time it opens.
#[component]
pub fn Dialog(open: RwSignal<bool>, title: &'static str, children: ChildrenFn) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    let is_open = Memo::new(move |_| open.get());
    scope::effect(move || match (dialog.get(), is_open.get()) {
        // The content must be there first, for the focus to land in it.
        (Some(dialog), true) => scope::next_frame(move || _ = dialog.show_modal()),
        (Some(dialog), false) => dialog.close(),
        (None, _) => {}
    });
    let close_from_outside = move |event: MouseEvent| {
        if event.target() == event.current_target() {
            open.set(false);
        }
    };
    let content = move || {
        view! {
            <div class="dialog-body">
                // Otherwise the first field takes the focus, and a phone brings up its keyboard.
                <h2 tabindex="-1" autofocus>
                    {title}
                </h2>
                {children()}
                <IconButton
                    icon=icons::CLOSE
                    label=text::app::close()
                    on_press=move || open.set(false)
                />
            </div>
            <div class="toasts" role="status"></div>
        }
    };
    view! {
        <dialog
            node_ref=dialog
            aria-label=title
            on:close=move |_| _ = open.try_set(false)
            on:mousedown=close_from_outside
        >
            {move || is_open.get().then(&content)}
        </dialog>
    }
}

/// Asks before a step that cannot be taken back. `action` names the button that takes it.
#[component]
pub fn Confirm(
    open: RwSignal<bool>,
    title: &'static str,
    #[prop(into)] explanation: Signal<&'static str>,
    action: &'static str,
    #[prop(into)] on_confirm: Callback<()>,
    #[prop(optional)] danger: bool,
) -> impl IntoView {
    let confirm = move |_| {
        on_confirm.run(());
        open.try_set(false);
    };
    view! {
        <Dialog open title>
            <p class="muted">{move || explanation.get()}</p>
            <div class="buttons">
                <button class="button" on:click=move |_| open.set(false)>
                    {text::app::cancel()}
                </button>
                <button
                    class=if danger { "button danger" } else { "button primary" }
                    on:click=confirm
                >
                    {action}
                </button>
            </div>
        </Dialog>
    }
}
