//! The terms of a challenge.

use leptos::{ev::SubmitEvent, prelude::*};
use outflank_shared::protocol::{ChallengeOptions, Player, RoomOptions};

use crate::game::menu::{LAST_USED, Submission};
use crate::game::{ClockPicker, ColorPicker, Pace, VariantPicker};
use crate::people::PlayerName;
use crate::text::{game, home, lobby as text};
use crate::ui::{SLOT, Switch, announce, with_views};
use crate::{api, identity, lobby};

pub fn draw(player: Player, terms: Option<RoomOptions>) -> AnyView {
    let is_remembered = terms.is_none();
    let chosen = RwSignal::new(terms.or_else(|| LAST_USED.load()).unwrap_or_default());
    let change = move |edit: &dyn Fn(&mut RoomOptions)| {
        chosen.update(edit);
        if is_remembered {
            LAST_USED.change(edit);
        }
    };
    let name = view! { <PlayerName player=player.clone() no_link=true /> }.into_any();
    let player = StoredValue::new(player);
    let is_rateable =
        Memo::new(move |_| may_rate(identity::current().as_ref(), &player.read_value()));
    let submission = Submission::new();
    let submit = move |event: SubmitEvent| {
        let mut options = offer(&player.read_value(), &chosen.read_untracked());
        options.rated &= is_rateable.get_untracked();
        submission.send(&event, async move {
            identity::ensure().await?;
            lobby::note_request();
            api::lobby::create_challenge(&options).await?;
            announce(text::challenge_sent());
            super::close();
            Ok(())
        });
    };
    let rated_switch = move || {
        view! {
            <Switch
                label=game::rated()
                on=Signal::derive(move || chosen.read().rated)
                on_change=move |on| change(&|options| options.rated = on)
            />
        }
    };
    view! {
        <form class="stack setup" on:submit=submit>
            <p class="challenged">{with_views(&text::against(SLOT[0]), vec![name])}</p>
            <ClockPicker
                value=Signal::derive(move || Pace::of(&chosen.read()))
                on_change=move |pace: Pace| change(&|options| pace.apply_to(options))
                no_clock_hint=home::no_clock_hint()
            />
            <ColorPicker
                value=Signal::derive(move || chosen.read().color)
                on_change=move |color| change(&|options| options.color = color)
            />
            <VariantPicker
                value=Signal::derive(move || chosen.read().variant)
                on_change=move |variant| change(&|options| options.variant = variant)
            />
            <div class="switches">
                {move || is_rateable.get().then(rated_switch)}
                <Switch
                    label=text::private()
                    on=Signal::derive(move || !chosen.read().public)
                    on_change=move |on: bool| change(&|options| options.public = !on)
                />
            </div>
            {submission.footer(text::send_challenge(), ().into_any())}
        </form>
    }
    .into_any()
}

fn may_rate(challenger: Option<&Player>, challenged: &Player) -> bool {
    challenger.is_some_and(lobby::may_play_rated) && lobby::may_play_rated(challenged)
}

fn offer(to: &Player, chosen: &RoomOptions) -> ChallengeOptions {
    let mut options = ChallengeOptions::new(to.id.clone());
    options.variant = chosen.variant;
    options.color = chosen.color;
    options.clock = chosen.clock.filter(|_| chosen.days_per_move.is_none());
    options.days_per_move = chosen.days_per_move;
    options.public = chosen.public;
    options.rated = chosen.rated;
    options
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_two_people_with_accounts_are_offered_a_rated_game() {
        let player = |account| Player::new(String::new(), String::new(), account);
        let mut bot = player(true);
        bot.bot = true;
        assert!(may_rate(Some(&player(true)), &player(true)));
        for other in [player(false), bot] {
            assert!(!may_rate(Some(&player(true)), &other));
            assert!(!may_rate(Some(&other), &player(true)));
        }
        assert!(!may_rate(None, &player(true)));
    }
}
