use futures::channel::oneshot;
use leptos::prelude::*;

use super::browser::{self, Support};
use super::{ASKED, has_asked, subscription};
use crate::browser::scope::{self, Tasks};
use crate::browser::time;
use crate::owners;
use crate::text::lobby as text;
use crate::ui::{Switch, toast};

pub fn draw() -> AnyView {
    let changed = Trigger::new();
    ASKED.follow(move || changed.notify());
    // The permission is changed in the browser's own settings.
    time::on_waking(move || changed.notify());
    let support = Memo::new(move |_| {
        scope::rerun_on(&changed);
        browser::support()
    });
    // What the switch is being turned to.
    let pending = RwSignal::new(None::<bool>);
    let on = Signal::derive(move || {
        scope::rerun_on(&changed);
        let is_on = has_asked(&ASKED.load().unwrap_or_default(), &owners::now());
        pending.get().unwrap_or(is_on && support.get() == Support::Allowed)
    });
    let problem = RwSignal::new(None::<String>);
    let tasks = Tasks::new();
    let turn = move |on: bool| {
        if pending.get_untracked().is_some() {
            return changed.notify();
        }
        pending.set(Some(on));
        problem.set(None);
        // It goes on when the switch has gone, as it does when a friend joins meanwhile.
        let (answer, answered) = oneshot::channel();
        scope::spawn_lasting(async move {
            let reply =
                if on { subscription::turn_on().await } else { subscription::turn_off().await };
            if let Err(failure) = &reply
                && problem.is_disposed()
            {
                toast(&failure.message);
            }
            _ = answer.send(reply);
        });
        tasks.spawn(async move {
            problem.set(answered.await.ok().and_then(Result::err).map(|failure| failure.message));
            pending.set(None);
            changed.notify();
        });
    };
    let obstacle = move || match support.get() {
        Support::Allowed | Support::NotAsked => None,
        Support::Blocked => Some(text::push_blocked()),
        Support::NeedsHttps => Some(text::push_needs_https()),
        Support::Missing => Some(text::push_missing()),
    };
    let note = move || match (obstacle(), problem.get()) {
        (Some(obstacle), _) => obstacle.to_owned(),
        (None, Some(problem)) => problem,
        _ if pending.get() == Some(true) => text::push_pending().to_owned(),
        _ => text::push_hint().to_owned(),
    };
    view! {
        <div hidden=move || obstacle().is_some()>
            <Switch label=text::push() on on_change=turn />
        </div>
        <p class=move || if problem.read().is_some() { "problem" } else { "hint" } role="status">
            {note}
        </p>
    }
    .into_any()
}
