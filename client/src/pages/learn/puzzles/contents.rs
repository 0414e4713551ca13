use leptos::{ev, prelude::*};
use crate::board::Board;
use crate::ui::{Icon, icons};
use crate::{mistakes, page};
use outflank_course::puzzles::{self, GRADES};

use super::progress::{Progress, in_grade, today};

#[component]
pub fn Contents() -> impl IntoView {
    page::set_title("Puzzles");
    // Going back from a puzzle restores this page as it was.
    let shown = Trigger::new();
    window_event_listener(ev::pageshow, move |event| {
        if event.persisted() {
            shown.notify();
        }
    });
    move || {
        shown.track();
        let progress = Progress::load();
        view! {
            <div class="page narrow stack">
                <h1>"Puzzles"</h1>
                {daily(&progress)}
                {own_mistakes()}
                <h2>"Endgames"</h2>
                <p class="muted">"Find the one move that wins, then keep the win against the best defence."</p>
                <div class="ways">{(0..GRADES.len()).map(|at| grade(&progress, at)).collect_view()}</div>
            </div>
        }
    }
}

fn daily(progress: &Progress) -> AnyView {
    let (puzzle, is_solved) = (puzzles::daily(today()), progress.has_solved_day(today()));
    let line = match is_solved {
        true => "Solved. There is a new one tomorrow.".to_owned(),
        false => format!("{} to play and win.", puzzle.position.turn()),
    };
    let streak = match progress.streak(today()) {
        0 | 1 => String::new(),
        days => format!(" · {days} days in a row"),
    };
    view! {
        <section class="card daily" aria-labelledby="daily">
            <Board position=puzzle.position small=true label="Today's position" />
            <div>
                <h2 id="daily">"Daily puzzle"</h2>
                <p class="hint">{GRADES[puzzle.grade()]}{streak}</p>
                <p>{line}</p>
                <a class="button" class:primary=!is_solved href="/puzzles/daily">{if is_solved { "See it again" } else { "Solve it" }}</a>
            </div>
        </section>
    }
    .into_any()
}

fn own_mistakes() -> AnyView {
    let (address, line) = match mistakes::unsolved().len() {
        0 => ("/play", "None to solve. Play a game and review it, and they come here.".to_owned()),
        count => ("/puzzles/mistakes", format!("{count} to solve, from games that you reviewed")),
    };
    view! { <a class="way" href=address><Icon icon=icons::REPEAT /><strong>"Your own mistakes"</strong><span>{line}</span></a> }
        .into_any()
}

fn grade(progress: &Progress, grade: usize) -> Option<AnyView> {
    let next = progress.next_in_grade(grade, 0).or(in_grade(grade).next())?;
    let (solved, total) =
        (in_grade(grade).filter(|it| progress.has_solved(it)).count(), in_grade(grade).count());
    let empties = in_grade(grade).next()?.position.empties().len();
    let link = view! {
        <a class="way grade" href=format!("/puzzles/{}", next.number)>
            <strong>{GRADES[grade]}</strong>
            <span>{format!("{solved} of {total} solved")}</span>
            <span>{format!("{empties} or {} empty squares", empties + 1)}</span>
            <progress value=solved.to_string() max=total.to_string() aria-hidden="true"></progress>
        </a>
    };
    Some(link.into_any())
}
