//! Real forms with named inputs, read only when they are sent: what password managers expect.

use leptos::{ev::SubmitEvent, prelude::*};
use outflank_shared::protocol::PASSWORD_MIN_CHARS;
use web_sys::{FormData, HtmlFormElement};

use crate::api::Reply;
use crate::browser::scope::Tasks;
use crate::page;
use crate::text::account as text;
use crate::ui::{Icon, icons, toast};

/// What was typed into a form.
pub struct Values(FormData);

impl Values {
    pub fn get(&self, name: &str) -> String {
        self.0.get(name).as_string().unwrap_or_default()
    }
}

/// `send` gets what was typed. Its error is shown above the button, and nothing typed is lost.
#[component]
pub fn Form<Sent: Future<Output = Reply<()>> + 'static>(
    send: impl Fn(Values) -> Sent + 'static,
    /// The button's label.
    action: &'static str,
    #[prop(default = "button primary")] button_class: &'static str,
    /// A form in a dialog is given its page's, so that closing the dialog does not drop the reply.
    #[prop(default = Tasks::new())]
    tasks: Tasks,
    children: Children,
) -> impl IntoView {
    let is_busy = RwSignal::new(false);
    let problem = RwSignal::new(String::new());
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let form = event_target::<HtmlFormElement>(&event);
        let Ok(values) = FormData::new_with_form(&form) else { return };
        if is_busy.get_untracked() {
            return;
        }
        is_busy.set(true);
        problem.set(String::new());
        let sent = send(Values(values));
        tasks.spawn(async move {
            match sent.await {
                Ok(()) => {}
                Err(failure) if problem.is_disposed() => toast(&failure.message),
                Err(failure) => problem.set(failure.message),
            }
            is_busy.try_set(false);
        });
    };
    view! {
        <form class="stack account-form" method="post" on:submit=submit>
            {children()}
            <div>
                <p class="problem" role="alert">
                    {problem}
                </p>
                <button class=button_class aria-busy=move || is_busy.get().to_string()>
                    {action}
                </button>
            </div>
        </form>
    }
}

/// Not `type="email"`, whose own check refuses addresses that the server takes.
#[component]
pub fn EmailField() -> impl IntoView {
    view! {
        <label class="field">
            {text::email()}
            <input
                name="email"
                inputmode="email"
                autocomplete="username"
                autocapitalize="none"
                spellcheck="false"
                required
            />
        </label>
    }
}

/// Tells a password manager whose password the form is about.
#[component]
pub fn HiddenEmail(email: String) -> impl IntoView {
    view! { <input name="email" autocomplete="username" value=email hidden readonly /> }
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
        view! {
            <p class="hint" id=id>
                {text::password_length(PASSWORD_MIN_CHARS)}
            </p>
        }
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
                    aria-label=text::show_password()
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
pub fn FormPage(title: &'static str, lead: &'static str, children: Children) -> impl IntoView {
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
