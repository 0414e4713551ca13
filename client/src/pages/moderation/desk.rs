//! The buttons for a moderator's acts, and the one dialog in which a page has them confirmed.

use std::time::Duration;

use leptos::prelude::*;
use outflank_shared::protocol::{ActOptions, Conduct, NAME_MAX_CHARS, NOTE_MAX_CHARS, Player};

use super::acts::Step;
use crate::api::{self, Reply};
use crate::browser::scope::{self, Tasks};
use crate::game::{past, words};
use crate::page::form::{Form, Values};
use crate::people::{PlayerName, name_in_text};
use crate::text::moderation as text;
use crate::ui::{Choice, Dialog, Switch, toast};

const USUAL_DAYS: u32 = 7;

#[derive(Clone, Copy)]
pub struct Desk {
    asked: RwSignal<Option<(Step, Player)>>,
    /// Notified after each act, for the page to ask again for what it shows.
    acted: Trigger,
    tasks: Tasks,
}

impl Desk {
    pub fn new() -> Self {
        Self { asked: RwSignal::new(None), acted: Trigger::new(), tasks: Tasks::new() }
    }

    /// Has the calling effect run again after each act.
    pub fn track(self) {
        scope::rerun_on(&self.acted);
    }

    pub fn button(self, step: Step, player: Player) -> AnyView {
        let class = if step == Step::Ban { "button compact warning" } else { "button compact" };
        let label = step.label();
        let ask = move |_| self.asked.set(Some((step.clone(), player.clone())));
        view! {
            <button class=class on:click=ask>
                {label}
            </button>
        }
        .into_any()
    }

    /// A button for each act that is open.
    pub fn buttons(self, conduct: &Conduct) -> Vec<AnyView> {
        let steps = Step::open_for(conduct).into_iter();
        steps.map(|step| self.button(step, conduct.player.clone())).collect()
    }

    pub fn dialog(self) -> AnyView {
        let content = move || {
            let (step, player) = self.asked.get()?;
            Some(untrack(|| self.question(step, player)))
        };
        content.into_any()
    }

    fn question(self, step: Step, player: Player) -> AnyView {
        let open = RwSignal::new(true);
        let days = RwSignal::new(USUAL_DAYS);
        let is_cheat = RwSignal::new(false);
        let label = step.label();
        let button_class = if step == Step::Ban { "button danger" } else { "button primary" };
        let step = StoredValue::new(step);
        let player = StoredValue::new(player);
        let send = move |values: Values| {
            let step = step.get_value();
            let mut options = ActOptions::default();
            options.reason = values.get("reason");
            options.name = Some(values.get("name")).filter(|name| !name.trim().is_empty());
            options.days = (step == Step::Silence).then(|| days.get_untracked());
            options.cheat = is_cheat.get_untracked();
            let player = player.get_value();
            async move {
                let done = take(&step, player, &options).await?;
                open.try_set(false);
                self.acted.notify();
                // A screen reader hears the toast only once the dialog has closed.
                scope::after_lasting(Duration::ZERO, move || toast(&done));
                Ok(())
            }
        };
        view! {
            <Dialog open title=label>
                <Form send tasks=self.tasks action=label button_class>
                    <div>
                        <p class="menu-subject">
                            <PlayerName player=player.get_value() no_link=true />
                        </p>
                        <p class="muted">{step.read_value().explanation()}</p>
                    </div>
                    {fields(&step.read_value(), days, is_cheat)}
                    <label class="field">
                        {text::reason()}
                        <input
                            name="reason"
                            autocomplete="off"
                            maxlength=NOTE_MAX_CHARS.to_string()
                        />
                    </label>
                </Form>
            </Dialog>
        }
        .into_any()
    }
}

/// Gives the sentence that says what was done.
async fn take(step: &Step, mut player: Player, options: &ActOptions) -> Reply<String> {
    match step {
        Step::Close(report) => api::people::close_report(report, options).await?,
        _ => player = api::people::act_on(&player.id, step.route(), options).await?.player,
    }
    Ok(step.done(&name_in_text(&player)))
}

/// What an act asks for, beside its reason.
fn fields(step: &Step, days: RwSignal<u32>, is_cheat: RwSignal<bool>) -> AnyView {
    match step {
        Step::Rename => view! {
            <label class="field">
                {text::new_name()}
                <input
                    name="name"
                    autocomplete="off"
                    placeholder=text::name_made_up()
                    maxlength=NAME_MAX_CHARS.to_string()
                />
            </label>
        }
        .into_any(),
        Step::Silence => {
            let options = vec![
                (1, text::a_day()),
                (USUAL_DAYS, text::a_week()),
                (30, text::a_month()),
                (365, text::a_year()),
            ];
            view! {
                <Choice
                    label=text::how_long()
                    options
                    value=days
                    on_change=move |chosen| days.set(chosen)
                />
            }
            .into_any()
        }
        Step::Ban => view! {
            <div>
                <Switch label=text::give_back() on=is_cheat on_change=move |on| is_cheat.set(on) />
                <p class="hint">{text::give_back_hint()}</p>
            </div>
        }
        .into_any(),
        _ => ().into_any(),
    }
}

/// Since when a player is here, and what holds against them.
pub fn standing(conduct: &Conduct) -> AnyView {
    let against = words::facts(&[
        if conduct.banned { text::is_banned() } else { "" },
        &conduct.silenced_until.map(|it| text::silenced_until(past::date(it))).unwrap_or_default(),
    ]);
    view! {
        <p class="hint">{text::here_since(past::date(conduct.joined_at))}</p>
        {conduct.moderator.then(|| view! { <p class="hint">{text::is_moderator()}</p> })}
        {(!against.is_empty()).then(|| view! { <p class="problem">{against}</p> })}
    }
    .into_any()
}

/// A name that leads to the player's page here, which guests and banned players have too.
pub fn name(player: &Player) -> AnyView {
    view! {
        <a class="to-player" href=format!("/moderation/players/{}", player.id)>
            <PlayerName player=player.clone() no_link=true />
        </a>
    }
    .into_any()
}
