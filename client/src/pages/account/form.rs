//! Real forms with named inputs, read only when they are sent: what password managers expect.

use leptos::{ev::SubmitEvent, prelude::*, task::spawn_local};
use crate::page;
use crate::ui::{Icon, icons};
use outflank_shared::protocol::{ErrorBody, PASSWORD_MIN_CHARS};
use web_sys::{FormData, HtmlFormElement};

pub struct Values(FormData);

impl Values {
    pub fn get(&self, name: &str) -> String {
        self.0.get(name).as_string().unwrap_or_default()
    }
}

/// `send` gets what was typed. Its error is shown above the button, and nothing typed is lost.
#[component]
pub fn Form<Sent: Future<Output = Result<(), ErrorBody>> + 'static>(
    send: impl Fn(Values) -> Sent + 'static,
    action: &'static str,
    #[prop(default = "button primary")] button: &'static str,
    children: Children,
) -> impl IntoView {
    let (busy, problem) = (RwSignal::new(false), RwSignal::new(String::new()));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let form = event_target::<HtmlFormElement>(&event);
        let (Ok(values), false) = (FormData::new_with_form(&form), busy.get_untracked()) else {
            return;
        };
        busy.set(true);
        problem.set(String::new());
        let sent = send(Values(values));
        spawn_local(async move {
            if let Err(error) = sent.await {
                problem.try_set(error.message);
            }
            busy.try_set(false);
        });
    };
    view! {
        <form class="stack account-form" method="post" on:submit=submit>
            {children()}
            <div>
                <p class="problem" role="alert">{problem}</p>
                <button class=button aria-busy=move || busy.get().to_string()>{action}</button>
            </div>
        </form>
    }
}

/// Not `type="email"`, whose own check refuses addresses that the server takes.
#[component]
pub fn EmailField() -> impl IntoView {
    view! {
        <label class="field">
            "Email"
            <input name="email" inputmode="email" autocomplete="username" autocapitalize="none" spellcheck="false" required />
        </label>
    }
}

#[component]
pub fn PasswordField(
    label: &'static str,
    #[prop(default = "password")] name: &'static str,
    /// A password that is being chosen, for which a manager may suggest one.
    #[prop(optional)]
    new: bool,
) -> impl IntoView {
    let shown = RwSignal::new(false);
    let hint_id = new.then(|| format!("{name}-hint"));
    let hint = hint_id.clone().map(|id| {
        view! { <p class="hint" id=id>{format!("At least {PASSWORD_MIN_CHARS} characters.")}</p> }
    });
    view! {
        <div>
            <div class="password">
                <label class="field">
                    {label}
                    <input
                        name=name
                        type=move || if shown.get() { "text" } else { "password" }
                        autocomplete=if new { "new-password" } else { "current-password" }
                        autocapitalize="none"
                        spellcheck="false"
                        minlength=new.then_some(PASSWORD_MIN_CHARS)
                        aria-describedby=hint_id
                        required
                    />
                </label>
                <button
                    type="button"
                    class="icon-button"
                    aria-label="Show what is typed"
                    aria-pressed=move || shown.get().to_string()
                    on:click=move |_| shown.set(!shown.get_untracked())
                >
                    <Icon icon=icons::EYE />
                </button>
            </div>
            {hint}
        </div>
    }
}

/// A page with one small form on it.
#[component]
pub fn Sheet(title: &'static str, lead: &'static str, children: Children) -> impl IntoView {
    page::set_title(title);
    view! {
        <div class="page sheet">
            <section class="card stack">
                <header>
                    <h1>{title}</h1>
                    <p class="muted">{lead}</p>
                </header>
                {children()}
            </section>
        </div>
    }
}
