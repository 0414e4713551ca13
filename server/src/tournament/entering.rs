//! The routes by which people come to a tournament, and leave it.

use axum::Json;
use axum::extract::{Path, State};
use outflank_shared::protocol::{
    Created, ENTRANT_NAME_MAX_CHARS, EntrantChanges, ErrorCode, Link, LinkCode, ListedEntrant,
    NewEntrants,
};

use super::routes::{Changed, carry_out};
use super::service::{TournamentHandle, current};
use super::state::{Command, Edit, Entrant, EntrantId, Grant, no_such_entrant};
use super::{TournamentState, Tournaments, tables};
use crate::account::{self, Caller, PlayingCaller};
use crate::blocks::Feuds;
use crate::http::{Body, Visitor};
use crate::id::{PlayerId, TournamentId};
use crate::machine::Machine;
use crate::person::Person;
use crate::play::with_qr;
use crate::refusal::Refusal;
use crate::time::now;
use crate::{secret, text};

/// How much of a name that is refused is quoted.
const QUOTED_CHARS: usize = 40;

fn entrant_id(typed: &str) -> Result<EntrantId, Refusal> {
    typed.parse().map_err(|_| no_such_entrant())
}

fn check_name(typed: &str) -> Result<String, Refusal> {
    account::check_label(typed, ENTRANT_NAME_MAX_CHARS)
}

pub async fn enter(
    State(tournaments): TournamentState,
    visitor: Visitor,
    PlayingCaller(player): PlayingCaller,
    official: Result<Caller, Refusal>,
    Path(id): Path<String>,
    Body(body): Body<NewEntrants>,
) -> Result<Json<Created>, Refusal> {
    let (id, handle) = tournaments.find_to_change(&visitor, &id).await?;
    let entrant = if body == NewEntrants::default() {
        tournaments.join(id, &handle, player.person).await?
    } else {
        add(&handle, official?.person.id, body).await?
    };
    Ok(Json(Created { id: entrant.to_string() }))
}

impl Tournaments {
    /// Carries out a command by which a tournament learns of a player. One that is refused leaves no entry.
    async fn introduce(
        &self,
        id: TournamentId,
        handle: &TournamentHandle,
        player: PlayerId,
        command: Command,
    ) -> Result<(), Refusal> {
        current(handle).await?.tournament.decide(&command, &now())?;
        tables::add_entry(&self.database, player, id).await?;
        handle.command(command).await
    }

    async fn join(
        &self,
        id: TournamentId,
        handle: &TournamentHandle,
        person: Person,
    ) -> Result<EntrantId, Refusal> {
        let player = person.id;
        let organiser = current(handle).await?.tournament.organiser();
        if Feuds::among(&self.database, &[player, organiser]).await?.part(player, organiser) {
            return Err(Refusal::new(ErrorCode::Forbidden, text::refusal::entry_refused()));
        }
        self.introduce(id, handle, player, Command::Join(person)).await?;
        current(handle).await?.tournament.entrant_of(player).ok_or_else(no_such_entrant)
    }
}

/// Returns the first of those who are added.
async fn add(
    handle: &TournamentHandle,
    by: PlayerId,
    body: NewEntrants,
) -> Result<EntrantId, Refusal> {
    let tournament = &current(handle).await?.tournament;
    tournament.require_official(by)?;
    let entrants = match (body.name, body.list) {
        (Some(name), None) => vec![Entrant::named(check_name(&name)?, None)],
        (None, Some(list)) if !list.is_empty() => {
            tournament.require_room_for(list.len())?;
            let entrants =
                (1..).zip(&list).map(|(position, listed)| listed_entrant(position, listed));
            entrants.collect::<Result<_, _>>()?
        }
        _ => return Err(Refusal::new(ErrorCode::BadRequest, text::refusal::name_or_list())),
    };
    let mut next = tournament.next_entrant();
    loop {
        match handle.command(Command::Add { by, first: next, entrants: entrants.clone() }).await {
            // Somebody else has entered meanwhile, which the limit on entrants bounds.
            Err(refusal) if refusal.code() == ErrorCode::Stale => {
                next = current(handle).await?.tournament.next_entrant()
            }
            outcome => return outcome.map(|()| next),
        }
    }
}

fn listed_entrant(position: usize, listed: &ListedEntrant) -> Result<Entrant, Refusal> {
    let name = check_name(&listed.name).map_err(|why| {
        let quoted: String = listed.name.chars().take(QUOTED_CHARS).collect();
        let text = text::refusal::listed_name_refused(position, quoted, &why);
        Refusal::new(ErrorCode::BadRequest, text).because_of(why)
    })?;
    Ok(Entrant::named(name, listed.number))
}

pub async fn edit(
    State(tournaments): TournamentState,
    visitor: Visitor,
    Caller { person, .. }: Caller,
    Path((id, entrant)): Path<(String, String)>,
    Body(body): Body<EntrantChanges>,
) -> Changed {
    let (_, handle) = tournaments.find_to_change(&visitor, &id).await?;
    let name = body.name.as_deref().map(check_name).transpose()?;
    let changes = Edit { name, number: body.number, withdrawn: body.withdrawn };
    carry_out(&handle, Command::Edit { by: person.id, entrant: entrant_id(&entrant)?, changes })
        .await
}

pub async fn withdraw(
    State(tournaments): TournamentState,
    visitor: Visitor,
    PlayingCaller(caller): PlayingCaller,
    Path((id, entrant)): Path<(String, String)>,
) -> Changed {
    let (_, handle) = tournaments.find_to_change(&visitor, &id).await?;
    carry_out(&handle, Command::Withdraw { by: caller.person.id, entrant: entrant_id(&entrant)? })
        .await
}

pub async fn seat_link(
    State(tournaments): TournamentState,
    visitor: Visitor,
    Caller { person, .. }: Caller,
    Path((id, entrant)): Path<(String, String)>,
) -> Result<Json<Link>, Refusal> {
    tournaments.issue_link(&visitor, &id, person.id, Grant::Seat(entrant_id(&entrant)?)).await
}

pub async fn assistant_link(
    State(tournaments): TournamentState,
    visitor: Visitor,
    Caller { person, .. }: Caller,
    Path(id): Path<String>,
) -> Result<Json<Link>, Refusal> {
    tournaments.issue_link(&visitor, &id, person.id, Grant::Controls).await
}

impl Tournaments {
    /// The code is in the fragment, which browsers send to no server and no link preview.
    async fn issue_link(
        &self,
        visitor: &Visitor,
        typed_id: &str,
        by: PlayerId,
        grant: Grant,
    ) -> Result<Json<Link>, Refusal> {
        let (id, handle) = self.find_to_change(visitor, typed_id).await?;
        let code = secret::token();
        handle.command(Command::IssueLink { by, grant, code_hash: secret::hash(&code) }).await?;
        let kind = if grant == Grant::Controls { "assist" } else { "seat" };
        with_qr(visitor.link(&format!("/t/{id}#{kind}={code}")))
    }
}

pub async fn claim(
    State(tournaments): TournamentState,
    visitor: Visitor,
    Caller { person, .. }: Caller,
    Path(id): Path<String>,
    Body(LinkCode { code }): Body<LinkCode>,
) -> Changed {
    let (id, handle) = tournaments.find_to_change(&visitor, &id).await?;
    let player = person.id;
    let command = Command::Claim { person, code_hash: secret::hash(code.trim()) };
    tournaments.introduce(id, &handle, player, command).await?;
    Ok(Json(current(&handle).await?.shown()))
}
