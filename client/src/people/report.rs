//! The form that tells the moderators about a player.

use std::time::Duration;

use leptos::{html, prelude::*};
use outflank_shared::protocol::{NOTE_MAX_CHARS, NewReport, ReportReason};

use super::menu::Subject;
use crate::api::{self, Reply};
use crate::browser::scope;
use crate::identity;
use crate::page::form::{Form, Values};
use crate::text::people as text;
use crate::ui::{Choice, SLOT, toast, with_views};

#[component]
pub(super) fn ReportForm(subject: Subject, open: RwSignal<bool>) -> impl IntoView {
    // A first guess, from where the menu was opened.
    let reason = RwSignal::new(match subject.game {
        Some(_) => ReportReason::Cheating,
        None => ReportReason::Abuse,
    });
    let evidence = match (&subject.room, &subject.game) {
        (Some(_), _) => text::sends_room(),
        (None, Some(_)) => text::sends_game(),
        (None, None) => text::sends_note(),
    };
    let send = move |values: Values| {
        let report = subject.report(reason.get_untracked(), values.get("note"));
        // Someone who closes the dialog must still hear how it went.
        identity::to_its_end(async move {
            let sent = submit(report).await;
            match &sent {
                Ok(()) => {
                    if !reason.is_disposed() {
                        open.set(false);
                    }
                    // A screen reader hears the toast only once the dialog has closed.
                    scope::after_lasting(Duration::ZERO, || toast(text::reported()));
                }
                Err(failure) if reason.is_disposed() => toast(&failure.message),
                Err(_) => {}
            }
            sent
        })
    };
    // The button that led here has gone, and with it the focus.
    let form = NodeRef::<html::Div>::new();
    form.on_load(|form| scope::next_frame(move || _ = form.focus()));
    let reasons = vec![
        (ReportReason::Abuse, text::reason_abuse()),
        (ReportReason::Cheating, text::reason_cheating()),
        (ReportReason::Name, text::reason_name()),
        (ReportReason::Other, text::reason_other()),
    ];
    // In a tab of their own, so that the note and the game stay.
    let rules = view! {
        <a href="/rules" target="_blank">
            {text::the_rules()}
        </a>
    };
    view! {
        <div class="report-form" tabindex="-1" node_ref=form>
            <Form send action=text::send_report()>
                <Choice
                    label=text::reason()
                    options=reasons
                    value=reason
                    on_change=move |chosen| reason.set(chosen)
                />
                <label class="field">
                    {text::note()}
                    <textarea name="note" rows="2" maxlength=NOTE_MAX_CHARS.to_string()></textarea>
                </label>
                <p class="hint">
                    {evidence} " " {with_views(&text::see_rules(SLOT[0]), vec![rules.into_any()])}
                </p>
            </Form>
        </div>
    }
}

async fn submit(report: NewReport) -> Reply<()> {
    identity::ensure().await?;
    api::people::report(&report).await
}

impl Subject {
    fn report(&self, reason: ReportReason, note: String) -> NewReport {
        let mut report = NewReport::default();
        report.player.clone_from(&self.player.id);
        report.reason = reason;
        report.note = note;
        report.room.clone_from(&self.room);
        report.line = self.line.as_ref().map(|line| line.id.clone());
        report.game = self.game.clone().filter(|_| self.room.is_none());
        report
    }
}

#[cfg(test)]
mod tests {
    use outflank_shared::protocol::ChatLine;

    use super::*;

    #[test]
    fn a_report_names_its_line_and_never_both_a_room_and_a_game() {
        let mut line = ChatLine::default();
        line.id = "l1".to_owned();
        line.player = "ben".to_owned();
        let subject = Subject {
            player: line.speaker(),
            room: Some("room".to_owned()),
            game: Some("game".to_owned()),
            line: Some(line),
        };
        let report = subject.report(ReportReason::Abuse, String::new());
        assert_eq!(report.player, "ben");
        assert_eq!(report.line.as_deref(), Some("l1"));
        assert_eq!(report.game, None);
    }
}
