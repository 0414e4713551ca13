//! The menu for a new game. It opens as it was left.

use leptos::{ev::SubmitEvent, prelude::*};

use super::model::{DeviceModel, Session, Setup};
use super::state::{Device, stamp};
use crate::game::{ColorPicker, LevelPicker, VariantPicker, words};
use crate::page::build;
use crate::text::device as text;
use crate::ui::{Choice, Dialog, Switch, announce};

#[component]
pub fn SetupDialog(device: Device, open: RwSignal<bool>) -> impl IntoView {
    // Choices are stored when a game starts with them. Until then they outlast the dialog here.
    let draft = RwSignal::new(None);
    view! {
        <Dialog open title=text::new_game()>
            <SetupForm device draft open />
        </Dialog>
    }
}

#[component]
fn SetupForm(
    device: Device,
    draft: RwSignal<Option<Setup>>,
    open: RwSignal<bool>,
) -> impl IntoView {
    let setup = Signal::derive(move || draft.get().unwrap_or_else(|| device.setup.get()));
    let choose = move |setup: Setup| draft.set(Some(setup));
    let given_position =
        device.with(|model| model.session().opening().filter(|_| model.session().practice));
    let same_position = RwSignal::new(false);
    let same_position_switch = given_position.is_some().then(|| {
        let on_change = move |on| same_position.set(on);
        view! { <Switch label=text::same_position() on=same_position on_change /> }
    });
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let setup = setup.get_untracked();
        let session = match &given_position {
            Some(game) if same_position.get_untracked() => setup.start_from(game, stamp()),
            _ => setup.start(stamp()),
        };
        device.setup.set(setup);
        draft.set(None);
        open.set(false);
        start(device, session);
    };

    let two_players = Memo::new(move |_| setup.get().two_players);
    let opponents = vec![(false, text::computer()), (true, text::two_players())];
    let opponent_hint = Signal::derive(move || {
        if two_players.get() { text::two_players_hint() } else { text::computer_hint() }
    });
    let set_opponent = move |two_players| choose(Setup { two_players, ..setup.get_untracked() });
    let set_level = move |level| choose(Setup { level, ..setup.get_untracked() });
    let set_color = move |color| choose(Setup { color, ..setup.get_untracked() });
    let set_variant = move |variant| choose(Setup { variant, ..setup.get_untracked() });
    let computer_pickers = move || {
        view! {
            <LevelPicker value=Signal::derive(move || setup.get().level) on_change=set_level />
            <ColorPicker value=Signal::derive(move || setup.get().color) on_change=set_color />
        }
    };
    let variant = Signal::derive(move || setup.get().variant);
    let variant_picker = move || view! { <VariantPicker value=variant on_change=set_variant /> };
    let replaces = device
        .with(DeviceModel::is_under_way)
        .then(|| view! { <p class="hint">{text::replaces()}</p> });
    view! {
        <form class="stack setup" on:submit=submit>
            <Choice
                label=text::opponent()
                options=opponents
                value=two_players
                on_change=set_opponent
                hint=opponent_hint
            />
            {move || (!two_players.get()).then(computer_pickers)}
            {same_position_switch}
            {move || (!same_position.get()).then(variant_picker)}
            {replaces}
            <footer>
                <button class="button primary">{text::start()}</button>
            </footer>
        </form>
    }
}

fn start(device: Device, session: Session) {
    match session.you() {
        Some(you) => announce(&text::started_as(words::color(you))),
        None => announce(text::started()),
    }
    device.change(|model| model.start(session));
    // Between two games a new version can load unnoticed.
    if build::is_outdated() {
        build::reload();
    }
}
