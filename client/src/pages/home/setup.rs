//! The menu for a new online game. It opens as it was left.

use leptos::{ev::SubmitEvent, prelude::*};
use outflank_shared::protocol::{Opponent, RoomOptions};

use super::clocks::may_rate;
use crate::game::menu::{LAST_USED, Submission};
use crate::game::{ClockPicker, ColorPicker, LevelPicker, Pace, VariantPicker};
use crate::text::{self, home};
use crate::ui::Switch;
use crate::{api, identity, page};

#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    Friend,
    Computer,
}

impl Way {
    pub fn title(self) -> &'static str {
        match self {
            Self::Friend => home::friend(),
            Self::Computer => home::computer(),
        }
    }

    fn action(self) -> &'static str {
        match self {
            Self::Friend => home::create_link(),
            Self::Computer => home::start(),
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
        chosen.days_per_move.take_if(|_| self.way == Way::Computer);
        chosen.clock.take_if(|_| chosen.days_per_move.is_some());
        chosen.opponent = match self.way {
            Way::Computer => Opponent::Computer,
            _ if !may_have_stand_in(&chosen) || chosen.opponent == Opponent::Person => {
                Opponent::Person
            }
            _ => Opponent::Either,
        };
        chosen
    }
}

pub fn draw(way: Way) -> AnyView {
    let chosen = LAST_USED.signal();
    let request = move || Request { way, has_account: may_rate() };
    let options = move || request().options(chosen.get());
    let submission = Submission::new();
    let submit = move |event: SubmitEvent| {
        let options = untrack(options);
        submission.send(&event, async move {
            identity::ensure().await?;
            // The reply's own URL is for other devices, where this one's cookie is not.
            page::go_to(&format!("/r/{}", api::create_room(&options).await?.id));
            Ok(())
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
    let offers_rated = Memo::new(move |_| request().may_rate());
    let offers_stand_in = Memo::new(move |_| way == Way::Friend && may_have_stand_in(&options()));
    let stand_in_label = Memo::new(move |_| match way {
        Way::Friend if has_stand_in(options()) => Some(home::stand_in_level()),
        _ => None,
    });
    let device_instead = move || {
        (way == Way::Computer && !submission.problem.read().is_empty()).then(|| {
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
                value=Signal::derive(move || Pace::of(&options()))
                on_change=move |pace: Pace| chosen.change(|options| pace.apply_to(options))
                no_clock_hint=home::no_clock_hint()
                offers_days=way == Way::Friend
            />
            {color_picker()}
            <VariantPicker
                value=Signal::derive(move || chosen.get().variant)
                on_change=move |variant| chosen.change(|options| options.variant = variant)
            />
            <div class="switches">
                {move || offers_rated.get().then(rated_switch)} {private_switch()}
                {move || offers_stand_in.get().then(stand_in_switch)}
            </div>
            {move || stand_in_label.get().map(level_picker)}
            {submission.footer(way.action(), device_instead.into_any())}
        </form>
    }
    .into_any()
}

/// The friend in a slow game may not open the link for hours.
fn may_have_stand_in(options: &RoomOptions) -> bool {
    !options.rated && options.days_per_move.is_none()
}

fn has_stand_in(options: RoomOptions) -> bool {
    options.opponent == Opponent::Either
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

    #[test]
    fn days_for_each_move_wait_for_the_friend_and_are_not_for_the_computer() {
        let mut chosen = RoomOptions::default();
        chosen.days_per_move = Some(3);
        let options = |way| Request { way, has_account: false }.options(chosen.clone());
        assert_eq!(options(Way::Friend).opponent, Opponent::Person);
        assert_eq!(options(Way::Friend).days_per_move, Some(3));
        assert_eq!(options(Way::Computer).days_per_move, None);
    }
}
