//! Real forms with named inputs, read only when they are sent: what password managers expect.

use leptos::{ev::SubmitEvent, prelude::*};
use web_sys::{FormData, HtmlFormElement};

use crate::api::Reply;
use crate::browser::scope::Tasks;
use crate::ui::toast;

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
