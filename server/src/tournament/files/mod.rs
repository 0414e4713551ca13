//! A tournament as a file: its standings, its games, or its results for a rating officer.

mod elo;

use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use outflank_shared::ByColor;
use outflank_shared::notation::{Export, Writer};
use outflank_shared::protocol::{ErrorCode, Tournament};
use serde::Deserialize;

use crate::database::Database;
use crate::id::GameId;
use crate::refusal::Refusal;
use crate::site::Site;
use crate::time::calendar_now;
use crate::{archive, text};

#[derive(Deserialize)]
pub struct Wanted {
    pub format: Option<String>,
    /// For an `.ELO` file.
    country: Option<String>,
}

pub async fn download(
    database: &Database,
    site: &Site,
    tournament: &Tournament,
    wanted: Wanted,
) -> Result<Response, Refusal> {
    let bad_request = |why| Refusal::new(ErrorCode::BadRequest, why);
    let format = wanted.format.unwrap_or_default().to_ascii_lowercase();
    if wanted.country.is_some() && format != "elo" {
        return Err(bad_request(text::refusal::country_invalid()));
    }
    let (extension, kind, text) = match format.as_str() {
        "csv" => ("csv", "text/csv", standings(tournament)),
        "pgn" => (
            "pgn",
            "text/plain",
            database.refusing_if_lost(games(database, site, tournament)).await?,
        ),
        "elo" => (
            "ELO",
            "text/plain",
            elo::write(tournament, wanted.country.as_deref(), calendar_now())
                .map_err(bad_request)?,
        ),
        _ => return Err(bad_request(text::refusal::tournament_format_unknown())),
    };
    let headers = [
        (CONTENT_TYPE, format!("{kind}; charset=utf-8")),
        (
            CONTENT_DISPOSITION,
            format!("attachment; filename=\"tournament-{}.{extension}\"", tournament.id),
        ),
    ];
    Ok((headers, text).into_response())
}

fn standings(tournament: &Tournament) -> String {
    // Without the mark, Excel reads the names in the computer's own code page.
    let marked = Vec::from("\u{feff}");
    let mut file = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(marked);
    let heading = ["place", "name", "points", "brightwell", "discs"].map(str::to_owned);
    let lines = tournament.standings.iter().map(|line| {
        [
            line.place.to_string(),
            as_text(&line.name),
            line.points.to_string(),
            line.brightwell.to_string(),
            line.discs.to_string(),
        ]
    });
    for line in [heading].into_iter().chain(lines) {
        file.write_record(line).expect("every line has five fields, and goes to memory");
    }
    String::from_utf8(file.into_inner().unwrap_or_default()).unwrap_or_default()
}

/// A cell that no spreadsheet takes for a formula. Where `;` separates cells, one begins after it.
fn as_text(name: &str) -> String {
    let begins_formula = |part: &str| {
        part.trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
    };
    let parts = name
        .split(';')
        .map(|part| if begins_formula(part) { format!("'{part}") } else { part.to_owned() });
    parts.collect::<Vec<_>>().join(";")
}

async fn games(
    database: &Database,
    site: &Site,
    tournament: &Tournament,
) -> Result<String, Refusal> {
    let mut writer = Writer::new(Export::Pgn);
    let mut file = String::new();
    let name = |id: &str| tournament.entrant(id).map(|entrant| entrant.name.clone());
    for round in &tournament.rounds {
        for pairing in &round.pairings {
            let Some(id) = pairing.game.as_deref().and_then(|id| GameId::from_stored(id).ok())
            else {
                continue;
            };
            let game = match archive::finished_game(database, id).await {
                // Both of its players have deleted their accounts.
                Err(refusal) if refusal.code() == ErrorCode::NotFound => continue,
                game => game?,
            };
            let mut record = archive::as_record(&game, site)?;
            record.players = ByColor {
                black: name(&pairing.black),
                white: pairing.white.as_deref().and_then(name),
            };
            record.set_tag("Event", &tournament.name);
            record.set_tag("Round", format!("{}.{}", round.number, pairing.board));
            file += &writer.next_part(&record);
        }
    }
    Ok(file)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_never_a_formula_whichever_sign_separates_the_cells() {
        for (name, cell) in [
            ("=1+1", "'=1+1"),
            ("@SUM(A1)", "'@SUM(A1)"),
            ("＝1", "'＝1"),
            ("x;=1+1", "x;'=1+1"),
            ("Anne-Marie", "Anne-Marie"),
        ] {
            assert_eq!(as_text(name), cell);
        }
    }
}
