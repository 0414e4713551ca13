//! `/puzzles`: today's puzzle, the player's own mistakes, second tries, the themes and the grades.

use leptos::prelude::*;
use outflank_course::puzzles::{self, GRADES};

use super::progress::{self, Progress, in_grade};
use super::{second_try, themes};
use crate::board::Board;
use crate::game::words;
use crate::pages::storage_note::StorageNote;
use crate::progress::ProgressNote;
use crate::text::puzzles as text;
use crate::ui::{Icon, icons};
use crate::{mistakes, page};

pub fn contents() -> AnyView {
    page::set_title(text::title());
    let progress = progress::follow();
    let today = progress::follow_today();
    let mistakes = mistakes::STORED.signal();
    let grades = move || {
        let progress = progress.get();
        (0..GRADES.len()).map(|grade| grade_link(&progress, grade)).collect_view()
    };
    view! {
        <div class="page narrow stack">
            <h1>{text::title()}</h1>
            {move || daily_card(&progress.get(), today.get())}
            {move || mistakes_link(mistakes.get().unsolved().count())}
            {move || second_try_link(&progress.read())}
            <h2>{text::themes()}</h2>
            <p class="muted">{text::themes_lead()}</p>
            <div class="ways themes">{move || themes::links(&progress.read().0)}</div>
            <h2>{text::endgames()}</h2>
            <p class="muted">{text::endgames_lead()}</p>
            <div class="ways">{grades}</div>
            <ProgressNote />
            <StorageNote />
        </div>
    }
    .into_any()
}

fn daily_card(progress: &Progress, day: u32) -> AnyView {
    let puzzle = puzzles::daily(day);
    let is_solved = progress.has_solved_day(day);
    let line = if is_solved {
        text::daily_solved().to_owned()
    } else {
        text::daily_task(words::color(puzzle.position.turn()))
    };
    let action = if is_solved { text::see_again() } else { text::solve_it() };
    let streak = match progress.streak(day) {
        0 | 1 => String::new(),
        days => text::streak(days),
    };
    view! {
        <section class="card daily" aria-labelledby="daily">
            <Board position=puzzle.position small=true label=text::daily_board() />
            <div>
                <h2 id="daily">{text::daily()}</h2>
                <p class="hint">{words::facts(&[GRADES[puzzle.grade()](), &streak])}</p>
                <p>{line}</p>
                <a class="button" class:primary=!is_solved href="/puzzles/daily">
                    {action}
                </a>
            </div>
        </section>
    }
    .into_any()
}

fn mistakes_link(count: usize) -> AnyView {
    let address = if count == 0 { "/play" } else { "/puzzles/mistakes" };
    let line = if count == 0 { text::no_mistakes().to_owned() } else { text::mistakes_left(count) };
    view! {
        <a class="way" href=address>
            <Icon icon=icons::REPEAT />
            <strong>{text::mistakes()}</strong>
            <span>{line}</span>
        </a>
    }
    .into_any()
}

fn second_try_link(progress: &Progress) -> Option<AnyView> {
    let waiting = second_try::waiting(&progress.0);
    let count = waiting.len();
    let (_, address) = waiting.into_iter().next()?;
    let link = view! {
        <a class="way" href=address>
            <Icon icon=icons::UNDO />
            <strong>{text::second_try()}</strong>
            <span>{text::second_tries_left(count)}</span>
        </a>
    };
    Some(link.into_any())
}

fn grade_link(progress: &Progress, grade: usize) -> Option<AnyView> {
    let first = progress.first_in_grade(grade)?;
    let solved = progress.solved_in_grade(grade);
    let total = in_grade(grade).count();
    let empties = in_grade(grade).next()?.position.empties().len();
    let link = view! {
        <a class="way grade" href=super::address(first)>
            <strong>{GRADES[grade]()}</strong>
            <span>{text::grade_progress(solved, total)}</span>
            <span>{text::grade_empties(empties, empties + 1)}</span>
            <progress value=solved.to_string() max=total.to_string() aria-hidden="true"></progress>
        </a>
    };
    Some(link.into_any())
}
