//! The menu for a new online game. It opens as it was left.

use leptos::{ev::SubmitEvent, prelude::*};
use outflank_shared::protocol::{Opponent, QuickMatch, RoomOptions};

use super::clock_picker::ClockPicker;
use crate::api::{self, Reply};
use crate::browser::{scope::Tasks, storage::Slot};
use crate::game::{ColorPicker, LevelPicker, VariantPicker};
use crate::text::{self, home};
use crate::ui::Switch;
use crate::{identity, page};

static LAST_USED: Slot<RoomOptions> = Slot::new("online-setup", 1);

#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    Friend,
    Computer,
    QuickMatch,
}

impl Way {
    pub fn title(self) -> &'static str {
        match self {
            Self::Friend => home::friend(),
            Self::Computer => home::computer(),
            Self::QuickMatch => home::quick_match(),
        }
    }

    fn action(self) -> &'static str {
        match self {
            Self::Friend => home::create_link(),
            Self::Computer => home::start(),
            Self::QuickMatch => home::find_opponent(),
        }
    }
}

/// What the menu asks for, given the choices as they were left and who is asking.
#[derive(Clone, Copy, PartialEq)]
struct Request {
    way: Way,
    has_account: bool,
}

impl Request {
    fn may_rate(self) -> bool {
        self.way == Way::Friend && self.has_account
    }

    fn options(self, mut chosen: RoomOptions) -> RoomOptions {
        chosen.rated &= self.may_rate();
        chosen.opponent = match self.way {
            Way::Computer => Opponent::Computer,
            _ if chosen.rated || chosen.opponent == Opponent::Person => Opponent::Person,
            _ => Opponent::Either,
        };
        chosen
    }
}

#[component]
pub fn SetupForm(way: Way) -> impl IntoView {
    let chosen = LAST_USED.signal();
    let request = move || Request { way, has_account: identity::has_account() };
    let options = move || request().options(chosen.get());
    let busy = RwSignal::new(false);
    let problem = RwSignal::new(String::new());
    let tasks = Tasks::new();
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if busy.get_untracked() {
            return;
        }
        busy.set(true);
        let options = untrack(options);
        tasks.spawn(async move {
            match create(way, &options).await {
                Ok(url) => page::go_to(&url),
                Err(failure) => {
                    problem.set(failure.message);
                    busy.set(false);
                }
            }
        });
    };

    let level_picker = move |label| {
        let value = Signal::derive(move || chosen.get().level);
        view! {
            <LevelPicker
                label
                value
                on_change=move |level| chosen.change(|options| options.level = level)
            />
        }
    };
    let color_picker = move || {
        let value = Signal::derive(move || chosen.get().color);
        view! {
            <ColorPicker
                value
                on_change=move |color| chosen.change(|options| options.color = color)
            />
        }
    };
    let switch = move |label, is_on: fn(RoomOptions) -> bool, set: fn(&mut RoomOptions, bool)| {
        let on = Signal::derive(move || is_on(options()));
        view! { <Switch label on on_change=move |on| chosen.change(|options| set(options, on)) /> }
    };
    let rated_switch = move || {
        switch(text::game::rated(), |options| options.rated, |options, on| options.rated = on)
    };
    let private_switch = move || {
        switch(home::private(), |options| !options.public, |options, on| options.public = !on)
    };
    let stand_in_switch = move || {
        switch(home::stand_in(), has_stand_in, |options, on| {
            options.opponent = if on { Opponent::Either } else { Opponent::Person };
        })
    };
    let may_rate = Memo::new(move |_| request().may_rate());
    let may_have_stand_in = Memo::new(move |_| way == Way::Friend && !options().rated);
    let stand_in_label = Memo::new(move |_| match way {
        Way::Friend if has_stand_in(options()) => Some(home::stand_in_level()),
        Way::QuickMatch => Some(home::quick_match_level()),
        _ => None,
    });
    let device_instead = move || {
        (way == Way::Computer && !problem.read().is_empty()).then(|| {
            view! {
                <a class="button instead" href="/play">
                    {home::device_instead()}
                </a>
            }
        })
    };
    view! {
        <form class="stack setup" on:submit=submit>
            {(way == Way::Computer).then(|| level_picker(text::game::level()))}
            <ClockPicker
                value=Signal::derive(move || chosen.get().clock)
                on_change=move |clock| chosen.change(|options| options.clock = clock)
            />
            {(way != Way::QuickMatch).then(color_picker)}
            <VariantPicker
                value=Signal::derive(move || chosen.get().variant)
                on_change=move |variant| chosen.change(|options| options.variant = variant)
            />
            <div class="switches">
                {move || may_rate.get().then(rated_switch)}
                {(way != Way::QuickMatch).then(private_switch)}
                {move || may_have_stand_in.get().then(stand_in_switch)}
            </div>
            {move || stand_in_label.get().map(level_picker)}
            <footer>
                <p class="problem" role="alert">
                    {problem}
                </p>
                {device_instead}
                <button class="button primary" aria-busy=move || busy.get().to_string()>
                    {way.action()}
                </button>
            </footer>
        </form>
    }
}

fn has_stand_in(options: RoomOptions) -> bool {
    options.opponent == Opponent::Either
}

/// Returns the room's path. The reply's own URL is for other devices, where this one's cookie is not.
async fn create(way: Way, options: &RoomOptions) -> Reply<String> {
    identity::ensure().await?;
    if way == Way::QuickMatch {
        let mut wanted = QuickMatch::default();
        wanted.variant = options.variant;
        wanted.clock = options.clock;
        wanted.level = options.level;
        return Ok(format!("/r/{}?quick", api::quick_match(&wanted).await?.id));
    }
    Ok(format!("/r/{}", api::create_room(options).await?.id))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_remembered_rated_switch_applies_only_to_an_account_that_invites_a_friend() {
        let mut chosen = RoomOptions::default();
        chosen.rated = true;
        for (request, rated, opponent) in [
            (Request { way: Way::Friend, has_account: true }, true, Opponent::Person),
            (Request { way: Way::Friend, has_account: false }, false, Opponent::Either),
            (Request { way: Way::Computer, has_account: true }, false, Opponent::Computer),
        ] {
            let options = request.options(chosen.clone());
            assert_eq!(options.rated, rated);
            assert_eq!(options.opponent, opponent);
        }
    }
}
