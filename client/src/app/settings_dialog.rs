use leptos::prelude::*;

use crate::language::LanguagePicker;
use crate::page::NameField;
use crate::settings::{self, Settings, Theme};
use crate::text::app as text;
use crate::ui::{Choice, Dialog, SLOT, Switch, with_views};

#[component]
pub fn SettingsDialog(open: RwSignal<bool>) -> impl IntoView {
    let switch = |label, field: fn(&mut Settings) -> &mut bool| {
        view! {
            <Switch
                label
                on=Signal::derive(move || *field(&mut settings::current()))
                on_change=move |on| settings::change(|settings| *field(settings) = on)
            />
        }
    };
    let themes = || {
        vec![
            (Theme::System, text::theme_device()),
            (Theme::Light, text::theme_light()),
            (Theme::Dark, text::theme_dark()),
        ]
    };
    view! {
        <Dialog open title=text::settings()>
            <LanguagePicker />
            <NameField />
            <Choice
                label=text::theme()
                options=themes()
                value=Signal::derive(|| settings::current().theme)
                on_change=|theme| settings::change(|settings| settings.theme = theme)
            />
            <div>
                {switch(text::dots(), |settings| &mut settings.dots)}
                {switch(text::coordinates(), |settings| &mut settings.coordinates)}
                {switch(text::sound(), |settings| &mut settings.sound)}
                {switch(text::confirm_moves(), |settings| &mut settings.confirm_moves)}
            </div>
            <p class="hint keyboard-help">{keyboard_help()}</p>
        </Dialog>
    }
}

fn keyboard_help() -> AnyView {
    let keys = [text::arrow_keys(), "f5", text::enter_key(), "←", "→"];
    let keys = keys.into_iter().map(|key| view! { <kbd>{key}</kbd> }.into_any()).collect();
    with_views(&text::keyboard_help(SLOT[0], SLOT[1], SLOT[2], SLOT[3], SLOT[4]), keys)
}
