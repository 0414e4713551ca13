//! Making the account a bot's, and the tokens with which its program plays.

use leptos::prelude::*;
use outflank_shared::protocol::{Account, ApiToken, ErrorCode, NAME_MAX_CHARS, NewApiToken};

use super::changed;
use crate::api::{self, Load};
use crate::browser::clipboard;
use crate::browser::scope::Tasks;
use crate::game::past;
use crate::identity;
use crate::page;
use crate::pages::account::form::{Form, HiddenEmail, PasswordField, Values};
use crate::text::account as text;
use crate::ui::{Confirm, Dialog, Each, Icon, icons, toast};

#[component]
pub fn Bot(account: RwSignal<Account>) -> impl IntoView {
    let is_bot = Memo::new(move |_| account.read().player.bot);
    let content = move || match is_bot.get() {
        true => view! { <Tokens /> }.into_any(),
        false => view! { <BecomeBot account /> }.into_any(),
    };
    view! {
        <section class="card stack">
            <h2>{text::bot()}</h2>
            {content}
        </section>
    }
}

#[component]
fn BecomeBot(account: RwSignal<Account>) -> impl IntoView {
    let open = RwSignal::new(false);
    let tasks = Tasks::new();
    let send = move |values: Values| async move {
        let bot = api::people::become_bot(values.get("password")).await?;
        identity::learn(Some(bot.player.clone()));
        changed(account, bot);
        toast(text::is_bot_now());
        Ok(())
    };
    view! {
        <p class="muted">{text::bot_lead()}</p>
        <div class="buttons">
            <button class="button" on:click=move |_| open.set(true)>
                {text::become_bot()}
            </button>
        </div>
        <Dialog open title=text::become_bot_question()>
            <Form send tasks action=text::become_bot_action() button_class="button danger">
                <p>
                    <strong>{text::become_bot_warning()}</strong>
                </p>
                <p class="muted">{text::become_bot_explanation()}</p>
                <HiddenEmail email=account.read_untracked().email.clone().unwrap_or_default() />
                <PasswordField label=text::password() />
            </Form>
        </Dialog>
    }
}

#[component]
fn Tokens() -> impl IntoView {
    // One that was made on this page has its secret, until the page is left.
    let tokens = page::kept_signal("tokens", Vec::<ApiToken>::new());
    let load = Load::new(move || {
        identity::track_changes_elsewhere();
        async move {
            let listed = api::people::tokens().await?;
            tokens.update(|tokens| *tokens = with_secrets(listed, tokens));
            Ok(())
        }
    });
    let tasks = Tasks::new();
    let making = RwSignal::new(false);
    let make = move |values: Values| async move {
        let mut form = NewApiToken::default();
        form.label = values.get("label");
        let token = api::people::create_token(&form).await?;
        tokens.write().push(token);
        making.set(false);
        identity::tell_other_tabs();
        Ok(())
    };
    let confirming = RwSignal::new(false);
    let doomed = StoredValue::new(String::new());
    let ask = move |id| {
        doomed.set_value(id);
        confirming.set(true);
    };
    let revoke = move || {
        let id = doomed.get_value();
        tasks.spawn(async move {
            match api::people::revoke_token(&id).await {
                Err(failure) if failure.code != ErrorCode::NotFound => toast(&failure.message),
                _ => {
                    tokens.write().retain(|token| token.id != id);
                    identity::tell_other_tabs();
                    toast(text::token_revoked());
                }
            }
        });
    };
    view! {
        <p class="muted">{text::tokens_lead()}</p>
        <ul class="people-rows tokens">
            <Each
                each=move || tokens.get()
                key=|token: &ApiToken| (token.id.clone(), token.token.is_some())
                children=move |token| row(token, ask)
            />
        </ul>
        {move || load.failure().map(|failure| view! { <p class="problem">{failure.message}</p> })}
        <div class="buttons">
            <button class="button" on:click=move |_| making.set(true)>
                <Icon icon=icons::PLUS />
                {text::new_token()}
            </button>
        </div>
        <Dialog open=making title=text::new_token()>
            <Form send=make tasks action=text::make_token()>
                <label class="field">
                    {text::token_label()}
                    <input name="label" autocomplete="off" maxlength=NAME_MAX_CHARS.to_string() />
                </label>
            </Form>
        </Dialog>
        <Confirm
            open=confirming
            title=text::revoke_question()
            explanation=text::revoke_explanation()
            action=text::revoke()
            on_confirm=revoke
            danger=true
        />
    }
}

/// The server's list, with the secrets that the page has. They must outlast a visit to another app.
fn with_secrets(mut listed: Vec<ApiToken>, shown: &[ApiToken]) -> Vec<ApiToken> {
    for token in &mut listed {
        token.token = shown.iter().find(|it| it.id == token.id).and_then(|it| it.token.clone());
    }
    listed
}

fn row(token: ApiToken, ask_to_revoke: impl Fn(String) + 'static) -> AnyView {
    let ApiToken { id, label, created_at, token, .. } = token;
    let label = if label.is_empty() { text::unnamed_token().to_owned() } else { label };
    let revoke_label = text::revoke_token(&label);
    let secret = token.map(|secret| {
        let copied = secret.clone();
        view! {
            <div class="good-news secret" role="status">
                <p>{text::token_shown_once()}</p>
                <code>{secret}</code>
                <button
                    class="button compact"
                    on:click=move |_| clipboard::copy(copied.clone(), text::token_copied())
                >
                    <Icon icon=icons::COPY />
                    {text::copy_token()}
                </button>
            </div>
        }
    });
    view! {
        <li>
            <div>
                <bdi>{label}</bdi>
                <p class="hint">{text::token_made(past::date(created_at))}</p>
            </div>
            <button
                class="button compact warning"
                aria-label=revoke_label
                on:click=move |_| ask_to_revoke(id.clone())
            >
                {text::revoke()}
            </button>
            {secret}
        </li>
    }
    .into_any()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn token(id: &str, secret: Option<&str>) -> ApiToken {
        let mut token = ApiToken::default();
        token.id = id.to_owned();
        token.token = secret.map(str::to_owned);
        token
    }

    #[test]
    fn a_secret_stays_on_the_page_for_as_long_as_its_token_is_listed() {
        let shown = [token("revoked", Some("x")), token("new", Some("y"))];
        let merged = with_secrets(vec![token("old", None), token("new", None)], &shown);
        assert!(merged == [token("old", None), token("new", Some("y"))]);
    }
}
