//! The `.ELO` file that federations' rating officers take, in the layout that PAPP writes.

use std::collections::HashMap;
use std::fmt::Write;

use jiff::Timestamp;
use outflank_shared::protocol::{Decided, Tournament};
use outflank_shared::{Color, Goal, Size};

use crate::text::{self, Keyed};
use crate::time::Moment;

/// Above every federation's own range.
const FIRST_NEW_NUMBER: u32 = 900_001;
const UNKNOWN: &str = "??";

pub fn write(tournament: &Tournament, country: Option<&str>, now: Moment) -> Result<String, Keyed> {
    if (tournament.variant.size, tournament.variant.goal) != (Size::Eight, Goal::Most) {
        return Err(text::refusal::elo_needs_standard_game());
    }
    let is_code = |code: &str| {
        (1..=3).contains(&code.len()) && code.bytes().all(|byte| byte.is_ascii_alphabetic())
    };
    if !country.is_none_or(is_code) {
        return Err(text::refusal::country_invalid());
    }
    let country = country.unwrap_or(UNKNOWN).to_ascii_uppercase();
    let numbers = numbers(tournament);
    let mut file = heading(tournament, &country, now);
    file += "\n%        ID, NAME, Firstname, COUNTRY, score, disc-count, rating\n";
    for line in &tournament.standings {
        let is_new =
            tournament.entrant(&line.player).is_some_and(|entrant| entrant.number.is_none());
        let mark = if is_new { '+' } else { ' ' };
        let (family, given) = split_name(&line.name);
        let half = if line.points.fract() > 0.0 { ".5" } else { "" };
        let number = numbers[line.player.as_str()];
        let _ = writeln!(
            file,
            "%_% {mark}{number:6}, {family}, {given}, {country}, {:2}{half}, {}, 0",
            line.points.trunc(),
            line.discs
        );
    }
    file += "\n\n";
    for round in &tournament.rounds {
        let _ = write!(file, "\n%Round: {}\n\n", round.number);
        for pairing in &round.pairings {
            let played = pairing.result.filter(|result| result.decided != Decided::NoShow);
            let Some((white, result)) = pairing.white.as_deref().zip(played) else { continue };
            let sign = match result.winner {
                Some(Color::Black) => '>',
                Some(Color::White) => '<',
                None => '=',
            };
            let black = numbers[pairing.black.as_str()];
            let _ = writeln!(
                file,
                "{black:6} ({:02}){sign}({:02}) {:6} B",
                result.discs.black, result.discs.white, numbers[white]
            );
        }
    }
    Ok(file)
}

fn heading(tournament: &Tournament, country: &str, now: Moment) -> String {
    let time = |unix_millis: u64| {
        Timestamp::from_millisecond(unix_millis.cast_signed()).unwrap_or_default()
    };
    format!(
        "%%Tournament: {}\n%%Country: {country}\n%%Date: {}\n%%Sender: {}\n\n%%Creator: Outflank\n%%CreationDate: {}\n",
        tournament.name,
        time(tournament.rounds.first().map_or(tournament.created_at, |round| round.paired_at))
            .strftime("%d/%m/%Y"),
        tournament.organiser.as_ref().map_or(UNKNOWN, |organiser| &organiser.name),
        time(now.unix_millis()).strftime("%Y/%m/%d %H:%M"),
    )
}

/// Each entrant's number, by their id.
fn numbers(tournament: &Tournament) -> HashMap<&str, u32> {
    let is_free =
        |&number: &u32| tournament.entrants.iter().all(|entrant| entrant.number != Some(number));
    let mut new = (FIRST_NEW_NUMBER..).filter(is_free);
    let entrants = tournament.entrants.iter();
    entrants
        .map(|entrant| {
            (entrant.id.as_str(), entrant.number.or_else(|| new.next()).unwrap_or_default())
        })
        .collect()
}

/// The family name in capitals, and the given name. Neither has a comma, which ends a field.
fn split_name(name: &str) -> (String, String) {
    // A namesake's number is not a family name.
    let is_between_names = |(at, _): &(usize, &str)| !name[at + 1..].starts_with('(');
    let last_space = name.rmatch_indices(' ').find(is_between_names);
    let (family, given) = match (name.split_once(','), last_space) {
        (Some(parts), _) => parts,
        (None, Some((at, _))) => (&name[at..], &name[..at]),
        (None, None) => (name, ""),
    };
    (family.trim().to_uppercase(), given.replace(',', "").trim().to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_split_at_its_comma_or_before_its_last_word() {
        for (name, family, given) in [
            ("Anne Marie Dupont", "DUPONT", "Anne Marie"),
            ("van Dijk, Piet, Jr", "VAN DIJK", "Piet Jr"),
            ("Sam Lee (2)", "LEE (2)", "Sam"),
            ("たろう", "たろう", ""),
        ] {
            assert_eq!(split_name(name), (family.to_owned(), given.to_owned()));
        }
    }
}
