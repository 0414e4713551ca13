use leptos::prelude::*;
use crate::page;

type Facts = &'static [(&'static str, &'static str)];

const KEPT: Facts = &[
    (
        "If you only look",
        "Nothing. There are no trackers and no adverts, and nothing is loaded from another site.",
    ),
    (
        "As a guest",
        "A name, the days of your first and latest visit, and the first two parts of your IP address, such as 203.0.•.•. A guest without games is deleted after 60 days away.",
    ),
    (
        "With an account",
        "Your email and a salted Argon2id hash of your password. The email is used to sign in and to reset the password, and for nothing else.",
    ),
    (
        "Your games",
        "The moves, result and time of each finished game, and your rating, until you delete them. A game's room, with the names that its players had, is deleted 30 days after its last use. Chat is held in memory only.",
    ),
    (
        "One cookie",
        "It says who you are, and lasts 90 days from your latest visit, or a year for a guest. The server keeps only its hash.",
    ),
    (
        "Never your full IP address",
        "It is held in memory to limit abuse. Wrong passwords and requests for a reset link are counted for about two hours, under a hash of the email and a short code that many addresses share.",
    ),
];

const SHOWN: Facts = &[
    (
        "Recent activity",
        "The result, score, variant and time of public games. An account appears as qu•••@e•••.org and a guest as 203.0.•.•. Each line leads to the game, which shows the names. Private games, and those played on your device, never appear.",
    ),
    (
        "Games",
        "Anyone who has a game's link can watch or replay it, and sees the players' names. Public games are listed while they are in play.",
    ),
    (
        "Profiles",
        "An account's name, public games, rating by day, and totals, in which private games are counted. Only you see the private games themselves, your best scores and your record against each person.",
    ),
];

pub fn page() -> AnyView {
    page::set_title("Privacy");
    let section = |title: &'static str, facts: Facts| {
        let fact = |&(subject, text): &(&'static str, &'static str)| view! { <dt>{subject}</dt><dd>{text}</dd> };
        view! {
            <section class="card stack">
                <h2>{title}</h2>
                <dl class="kept">{facts.iter().map(fact).collect_view()}</dl>
            </section>
        }
    };
    view! {
        <div class="page narrow stack account">
            <header>
                <h1>"Privacy"</h1>
                <p class="muted">"What Outflank keeps and shows. Whoever runs this site may also keep backups, and logs of their own."</p>
            </header>
            {section("What is kept", KEPT)}
            {section("What others see", SHOWN)}
            <section class="card stack">
                <h2>"Your choices"</h2>
                <p>
                    "On " <a href="/account">"your account page"</a> ", which guests have too, you can opt out of \
                     recent activity and the leaderboard, download all your data, or delete it. Your opponents then keep \
                     their games, without your name."
                </p>
            </section>
        </div>
    }
    .into_any()
}
