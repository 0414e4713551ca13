//! A list of players as people type it, or paste it from a spreadsheet.
//!
//! What each column holds is a guess, which the page shows and the organiser can change. A column of
//! figures is never taken for federation numbers without a heading: it could be ratings or ages.

use outflank_language::in_english;
use outflank_shared::protocol::ListedEntrant;

use super::discs::count;
use crate::text::tournament as text;
use crate::typed::folded;

/// A title may stand above the headings.
const HEADINGS_WITHIN: usize = 5;

/// Alone on a later line, these are what somebody calls themselves.
const NICKNAMES: [&str; 3] = ["player", "pupil", "student"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    /// The name, or its next part.
    Name,
    /// It comes first.
    FamilyName,
    Number,
    Unused,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct NameList {
    rows: Vec<Vec<String>>,
    pub columns: Vec<Column>,
    /// Whether names follow each other on a line, so that there are no columns.
    pub is_run_on: bool,
}

impl NameList {
    pub fn read(typed: &str) -> Self {
        let typed = &typed.replace(['、', '，'], ", ");
        let lines_with =
            |delimiter: &char| typed.lines().filter(|it| it.contains(*delimiter)).count();
        // Of equals the last is taken.
        let delimiter = [',', ';', '\t'].into_iter().max_by_key(lines_with).unwrap_or('\t');
        let mut rows = cells(typed, delimiter);
        if let Some(place) = place_of_headings(&rows) {
            let headings = rows.drain(..=place).next_back().unwrap_or_default();
            rows.retain(|row| *row != headings);
            let columns = headings.iter().map(|cell| by_heading(cell)).collect();
            return Self { rows, columns, is_run_on: false };
        }
        // People type a space after a comma, and programs do not.
        let is_typed = typed.contains(&format!("{delimiter} "));
        let mut list = Self { is_run_on: is_run_on(&rows, is_typed), rows, columns: Vec::new() };
        list.guess_columns(delimiter);
        list
    }

    /// The first column of words has the name, and one right after it the rest of the name.
    fn guess_columns(&mut self, delimiter: char) {
        let width = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        let has_names = |column: usize| {
            let (names, others): (Vec<_>, Vec<_>) =
                self.filled(column).partition(|cell| is_like_a_name(cell));
            names.len() > others.len()
        };
        let first = (0..width).find(|&column| has_names(column)).unwrap_or(0);
        let repeats_first = |row: &Vec<String>| match row.get(first..=first + 1) {
            Some([whole, part]) => whole.contains(' ') && whole.contains(part.as_str()),
            _ => true,
        };
        let is_gender = |cell: &String| {
            ["F", "M", "W", "X", "男", "女", "男性", "女性"].contains(&&*cell.to_uppercase())
        };
        let is_in_two = has_names(first + 1)
            && !self.rows.iter().all(repeats_first)
            && !self.filled(first + 1).all(is_gender);
        let guess = |column| match column {
            _ if column == first && is_in_two && delimiter == ',' => Column::FamilyName,
            _ if column == first || (column == first + 1 && is_in_two) => Column::Name,
            _ => Column::Unused,
        };
        self.columns = (0..width).map(guess).collect();
    }

    fn filled(&self, column: usize) -> impl Iterator<Item = &String> {
        self.rows.iter().filter_map(move |row| row.get(column)).filter(|cell| !cell.is_empty())
    }

    /// The first thing in a column, by which the organiser knows it.
    pub fn sample(&self, column: usize) -> Option<&String> {
        self.filled(column).next()
    }

    pub fn entrants(&self) -> Result<Vec<ListedEntrant>, String> {
        if !self.is_run_on {
            return self.rows.iter().map(|row| self.entrant(row)).collect();
        }
        let names = self.rows.iter().flatten().filter(|cell| !cell.is_empty());
        Ok(names.map(|name| named(name.clone())).collect())
    }

    fn entrant(&self, row: &[String]) -> Result<ListedEntrant, String> {
        let joined = |wanted: Column| {
            let cells = row.iter().zip(&self.columns).filter(|(_, column)| **column == wanted);
            cells.flat_map(|(cell, _)| cell.split_whitespace()).collect::<Vec<_>>().join(" ")
        };
        let mut entrant = named(match (joined(Column::FamilyName), joined(Column::Name)) {
            (family, given) if family.is_empty() || given.is_empty() => family + &given,
            (family, given) => text::full_name(family, given),
        });
        if entrant.name.is_empty() {
            return Err(text::line_without_name(row.join(" ").trim()));
        }
        entrant.number = federation_number(&joined(Column::Number))?;
        Ok(entrant)
    }
}

fn named(name: String) -> ListedEntrant {
    let mut entrant = ListedEntrant::default();
    entrant.name = name;
    entrant
}

fn place_of_headings(rows: &[Vec<String>]) -> Option<usize> {
    rows.iter().enumerate().take(HEADINGS_WITHIN).position(|(place, row)| match &row[..] {
        [cell] if place > 0 && NICKNAMES.contains(&&*cell.to_lowercase()) => false,
        _ => row.iter().any(|cell| matches!(by_heading(cell), Column::Name | Column::FamilyName)),
    })
}

/// Two words on a line are more often one player, as in `Ng, Ben`.
fn is_run_on(rows: &[Vec<String>], is_typed: bool) -> bool {
    let filled = || rows.iter().flatten().filter(|cell| !cell.is_empty());
    let has_several = rows.iter().any(|row| row.iter().filter(|it| !it.is_empty()).count() > 2)
        || (rows.len() == 1 && filled().count() == 2 && filled().all(|cell| cell.contains(' ')));
    let is_name = |cell: &String| cell.starts_with(char::is_alphabetic) && !cell.contains('@');
    has_several && (is_typed || rows.len() == 1) && filled().all(is_name)
}

/// Nothing typed is no number.
pub fn federation_number(typed: &str) -> Result<Option<u32>, String> {
    let typed = Some(typed.trim().trim_end_matches(".0")).filter(|typed| !typed.is_empty());
    typed.map(|typed| count(typed).ok_or_else(|| text::not_a_number(typed))).transpose()
}

fn cells(typed: &str, delimiter: char) -> Vec<Vec<String>> {
    let lines = typed.split(['\n', '\r']).filter(|line| !line.starts_with("```"));
    let lines = (1..).zip(lines.filter(|line| !line.is_empty()));
    let table =
        lines.map(|(place, line)| without_marker(line, place)).collect::<Vec<_>>().join("\n");
    // A stray quotation mark would swallow the rest of the list.
    let has_quoting = table.matches('"').count().is_multiple_of(2);
    let mut format = csv::ReaderBuilder::new();
    format.delimiter(delimiter as u8).has_headers(false).flexible(true).quoting(has_quoting);
    let records = format.from_reader(table.as_bytes()).into_records().flatten();
    let rows = records.map(|record| record.iter().map(without_address).collect());
    rows.filter(|row: &Vec<String>| row.iter().any(|cell| !cell.is_empty())).collect()
}

/// Without the `1.`, `1)` or bullet of a typed list. A bare figure counts only if it is the line's place.
fn without_marker(line: &str, place: usize) -> &str {
    let start = line.trim_start_matches(' ');
    let after_figures = start.trim_start_matches(char::is_numeric);
    let after_count =
        after_figures.strip_prefix(['.', ')', '．', '）']).filter(|_| after_figures != start);
    let after_bullet =
        ["- ", "* ", "• ", "– ", "・"].into_iter().find_map(|it| start.strip_prefix(it));
    let rest = after_count.filter(|rest| !rest.starts_with(|it: char| it.is_ascii_digit()));
    rest.or(after_bullet).or(start.strip_prefix(&format!("{place} "))).unwrap_or(line)
}

/// `Ada <ada@example.org>`, as a mail program gives it, is Ada.
fn without_address(cell: &str) -> String {
    let cell = cell.trim();
    let has_address = |(name, rest): &(&str, &str)| !name.is_empty() && rest.contains('@');
    cell.split_once('<').filter(has_address).map_or(cell, |(name, _)| name.trim()).to_owned()
}

fn by_heading(cell: &str) -> Column {
    let heading = folded(cell).trim_end_matches(':').replace(['_', '-', '\u{a0}'], " ");
    let is_among = |known: &str| known.split('|').any(|known| folded(known) == heading);
    let columns: [(fn() -> &'static str, _); 3] = [
        (text::name_headings, Column::Name),
        (text::family_name_headings, Column::FamilyName),
        (text::number_headings, Column::Number),
    ];
    columns
        .into_iter()
        .find(|&(known, _)| is_among(known()) || is_among(in_english(known)))
        .map_or(Column::Unused, |(_, column)| column)
}

fn is_like_a_name(cell: &str) -> bool {
    cell.contains(char::is_alphabetic) && !cell.contains(|it: char| it.is_numeric() || it == '@')
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(list: &NameList) -> String {
        let written = |entrant: ListedEntrant| match entrant.number {
            Some(number) => format!("{} #{number}", entrant.name),
            None => entrant.name,
        };
        let entrants = list.entrants();
        entrants.map_or_else(
            |why| why,
            |all| all.into_iter().map(written).collect::<Vec<_>>().join("|"),
        )
    }

    #[test]
    fn lists_are_read_as_they_were_meant() {
        for (typed, meant) in [
            ("", ""),
            ("Ada\r\n\r\n  Ben  Ng \rCy\n", "Ada|Ben Ng|Cy"),
            ("\u{feff}Name\nAda\nBen", "Ada|Ben"),
            ("1. Ada\n2) Ben\n- Cy\nR2 D2", "Ada|Ben|Cy|R2 D2"),
            ("Ada, Ben, Cy,", "Ada|Ben|Cy"),
            ("Ada, Ben, Cy\nDee, Eve", "Ada|Ben|Cy|Dee|Eve"),
            ("Sam 1, Sam 2, Ada", "Sam 1|Sam 2|Ada"),
            ("Ada Oz, Ben Ng", "Ada Oz|Ben Ng"),
            ("佐藤、鈴木、高橋", "佐藤|鈴木|高橋"),
            ("Ada Oz <ada@example.org>; Ben Ng <ben@example.org>", "Ada Oz|Ben Ng"),
            ("1.Ada\n2 Ben\n50 Pence", "Ada|Ben|50 Pence"),
            ("Ada\nPlayer\nBen", "Ada|Player|Ben"),
            ("Pupil name\tClass\nAda\tOak", "Ada"),
            ("１．佐藤\n２）鈴木\n・高橋", "佐藤|鈴木|高橋"),
            ("佐藤\t男\n鈴木\t女", "佐藤|鈴木"),
            ("Ada\tF\nBen\tM", "Ada|Ben"),
            ("Ada Oz\tAda\tOz\nBen Ng\tBen\tNg", "Ada Oz|Ben Ng"),
            ("Oz,Ada,York\nNg,Ben,Hull", "Oz, Ada|Ng, Ben"),
            ("Ng, Ben", "Ng, Ben"),
            ("Ng, Ben\nCy", "Ng, Ben|Cy"),
            ("\"Ada\nBen \"B\" Ng", "\"Ada|Ben \"B\" Ng"),
            (
                "```\nName,WOF ID\n\"Ada\nOz\",150.0\nBen\tNg,\nCy,7\n```",
                "Ada Oz #150|Ben Ng|Cy #7",
            ),
            ("1\tAda\tOz\t4B\t1500\n2\tBen\tNg\t4C\t1320", "Ada Oz|Ben Ng"),
            ("Ada\tada@example.org\nBen\t", "Ada|Ben"),
            ("Club night\t\t\n\t\t\nNo.\tName\tClub\n1\tNg, Ben\tYork", "Ng, Ben"),
            ("First name;Surname;WOF ID\nAda;Oz;150\nBen;Ng;", "Oz, Ada #150|Ng, Ben"),
            ("Name,Rating\n\"Ng, Ben\",1500\nName,Rating\nCy,900", "Ng, Ben|Cy"),
        ] {
            assert_eq!(read(&NameList::read(typed)), meant, "{typed:?}");
        }
    }

    #[test]
    fn the_organiser_says_what_a_column_is_and_is_told_of_a_cell_that_does_not_fit() {
        let mut list = NameList::read("Ada\tYork\t150\nBen\tHull\t7");
        list.columns = vec![Column::Name, Column::Unused, Column::Number];
        assert_eq!(read(&list), "Ada #150|Ben #7");
        list.columns = vec![Column::Name, Column::Number, Column::Unused];
        assert_eq!(read(&list), text::not_a_number("York"));
        let mut pair = NameList::read("Ada, Ben");
        pair.is_run_on = true;
        assert_eq!(read(&pair), "Ada|Ben");
        assert_eq!(read(&NameList::read("Name\tAge\nAda\t9\n\t10")), text::line_without_name("10"));
    }
}
