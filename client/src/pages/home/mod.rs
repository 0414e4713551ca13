//! The home page: ways to play, who is waiting, your games, today's puzzle and the games in play.

mod activity;
mod clocks;
mod custom_seek;
mod live_games;
mod puzzle;
mod seek_rows;
mod seeks;
mod setup;
mod your_games;

use leptos::prelude::*;

use self::setup::Way;
use crate::text::{home as text, lobby};
use crate::ui::{Dialog, Icon, icons};
use crate::{challenge, identity, lists, outbox, page};

pub fn page() -> AnyView {
    page::set_title(text::title());
    let with_menu = move |way: Way, icon, line| {
        let open = RwSignal::new(false);
        let class = if way == Way::Friend { "way primary" } else { "way" };
        view! {
            <button class=class on:click=move |_| open.set(true)>
                {way_label(icon, way.title(), line)}
            </button>
            <Dialog open title=way.title()>
                {setup::draw(way)}
            </Dialog>
        }
    };
    let seeks = lists::seeks();
    // The server may count this page a moment after it has sent the list.
    let online = move || seeks.read().as_ref().map(|list| lobby::online(list.online.max(1)));
    view! {
        <div class="page home">
            <section class="hero">
                <header>
                    <h1>{text::title()}</h1>
                    <p class="online">{online}</p>
                    <p class="muted lead">{text::lead()}</p>
                </header>
                <clocks::Clocks />
                <div class="ways">
                    {with_menu(Way::Friend, icons::PEOPLE, text::friend_line())}
                    {with_menu(Way::Computer, icons::COMPUTER, text::computer_line())}
                    <button
                        class="way"
                        hidden=identity::is_banned
                        on:click=|_| challenge::choose_player()
                    >
                        {way_label(icons::BOLT, lobby::challenge_title(), text::challenge_line())}
                    </button> <a class="way" href="/play">
                        {way_label(icons::PHONE, text::device(), text::device_line())}
                    </a>
                </div>
            </section>
            <seeks::Seeks />
            <your_games::YourGames />
            {outbox::waiting_list()}
            <puzzle::TodaysPuzzle />
            <live_games::LiveGames />
            <activity::RecentActivity />
        </div>
    }
    .into_any()
}

fn way_label(icon: &'static str, title: &'static str, line: &'static str) -> AnyView {
    view! {
        <Icon icon />
        <strong>{title}</strong>
        <span>{line}</span>
    }
    .into_any()
}
