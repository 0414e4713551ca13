use leptos::prelude::*;

use crate::browser::{focus, keeping, scope::Tasks};
use crate::text::storage as text;

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    Agreed,
    NotYet,
    Declined,
    CannotAsk,
}

impl Answer {
    fn of(has_agreed: Option<bool>, otherwise: Self) -> Self {
        match has_agreed {
            Some(true) => Self::Agreed,
            Some(false) => otherwise,
            None => Self::CannotAsk,
        }
    }

    fn words(self) -> &'static str {
        match self {
            Self::Agreed => text::kept(),
            Self::NotYet => text::not_kept(),
            Self::Declined => text::declined(),
            Self::CannotAsk => text::cannot_ask(),
        }
    }
}

/// Whether the browser has agreed to keep what is stored, and a way to ask it.
#[component]
pub fn KeepRequest() -> impl IntoView {
    let answer = RwSignal::new(None);
    let tasks = Tasks::new();
    tasks.spawn(async move {
        answer.set(Some(Answer::of(keeping::has_agreed().await, Answer::NotYet)))
    });
    let ask = move |_| {
        tasks.spawn(
            async move { answer.set(Some(Answer::of(keeping::ask().await, Answer::Declined))) },
        );
    };
    let may_ask =
        Memo::new(move |_| matches!(answer.get(), Some(Answer::NotYet | Answer::Declined)));
    let button = move || {
        focus::step_out_of(".keep-request .button");
        may_ask.get().then(|| {
            view! {
                <button class="button" on:click=ask>
                    {text::ask()}
                </button>
            }
        })
    };
    view! {
        <div class="card keep-request" tabindex="-1">
            {button}
            <p role="status">{move || answer.get().map(Answer::words)}</p>
        </div>
    }
}
