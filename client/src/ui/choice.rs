use std::sync::atomic::{AtomicU32, Ordering};

use leptos::prelude::*;

/// One of a few options, as a row of radio buttons. `hint` is a line that explains the choice.
#[component]
pub fn Choice<T: Copy + PartialEq + Send + Sync + 'static>(
    label: &'static str,
    options: Vec<(T, &'static str)>,
    #[prop(into)] value: Signal<T>,
    on_change: impl Fn(T) + Send + Sync + 'static,
    #[prop(optional, into)] hint: Option<Signal<&'static str>>,
) -> impl IntoView {
    let (values, names): (Vec<T>, _) = options.into_iter().unzip();
    let listed = values.clone();
    let chosen = Signal::derive(move || listed.iter().position(|&option| option == value.get()));
    radio_group(label, names, chosen, Callback::new(move |at: usize| on_change(values[at])), hint)
}

/// Not generic, so that its code is in the download once.
fn radio_group(
    label: &'static str,
    names: Vec<&'static str>,
    chosen: Signal<Option<usize>>,
    choose: Callback<usize>,
    hint: Option<Signal<&'static str>>,
) -> AnyView {
    static GROUPS: AtomicU32 = AtomicU32::new(0);
    let group = format!("choice-{}", GROUPS.fetch_add(1, Ordering::Relaxed));
    let hint_id = hint.map(|_| format!("{group}-hint"));
    let radio = |(at, name)| {
        view! {
            <label>
                <input
                    type="radio"
                    name=group.clone()
                    prop:checked=move || chosen.get() == Some(at)
                    on:change=move |_| choose.run(at)
                />
                <span>{name}</span>
            </label>
        }
    };
    view! {
        <fieldset class="choice" aria-describedby=hint_id.clone()>
            <legend>{label}</legend>
            <div class="options">{names.into_iter().enumerate().map(radio).collect_view()}</div>
            {hint
                .map(|hint| {
                    view! {
                        <p class="hint" id=hint_id.clone()>
                            {move || hint.get()}
                        </p>
                    }
                })}
        </fieldset>
    }
    .into_any()
}

#[component]
pub fn Switch(
    label: &'static str,
    #[prop(into)] on: Signal<bool>,
    #[prop(into)] on_change: Callback<(bool,)>,
) -> impl IntoView {
    view! {
        <label class="switch">
            {label}
            <input
                type="checkbox"
                role="switch"
                prop:checked=move || on.get()
                on:change=move |event| on_change.run((event_target_checked(&event),))
            />
        </label>
    }
}
