//! Dates as people and spreadsheets write them, turned into PGN's `2026.01.31`.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;

use super::error::excerpt;
use super::fold::fold;
use super::{Record, messages};

/// Anything longer is a remark, and is kept as it is.
const LONGEST: usize = 60;

const MONTHS: &str =
    "january february march april may june july august september october november december";
/// Any other word may be a month in another language, in which `mar.` is Tuesday.
const OTHER_WORDS: &str =
    "monday tuesday wednesday thursday friday saturday sunday the of at st nd rd th";

/// Gives the record its `Date`, and its `Time` if one follows. What is not certainly a whole date
/// is kept as it was written.
pub fn describe(record: &mut Record, text: &str) {
    let (day, time) = split_time(text);
    let folded = if day.len() <= LONGEST { fold(&day) } else { String::new() };
    let numbers: Vec<&str> =
        folded.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).collect();
    if let Some(date) = parse(&folded, &numbers).filter(|it| (1000..3000).contains(&it.year())) {
        record.set_tag("Date", format!("{}.{:02}.{:02}", date.year(), date.month(), date.day()));
    } else {
        if is_ambiguous(&numbers) {
            record.notes.push(messages::ambiguous_date(excerpt(&day)));
        } else if numbers.len() > 1 && !day.contains('?') {
            record.notes.push(messages::unclear_date(excerpt(&day)));
        }
        record.set_tag("Date", day);
    }
    if let Some(time) = time {
        record.set_tag("Time", time);
    }
}

/// GGF puts `_` before the time, ISO 8601 `T`, and spreadsheets a space. C puts the year after it.
fn split_time(text: &str) -> (String, Option<&str>) {
    let clock = || {
        let (before, _) = text.split_once(':')?;
        let day = before.trim_end_matches(|c: char| c.is_ascii_digit());
        let time = &text[day.len()..];
        Some((day.strip_suffix(['T', ' '])?.trim_end_matches([',', ' ']), time))
    };
    let Some((day, time)) = text.split_once('_').or_else(clock) else {
        return (text.to_owned(), None);
    };
    let is_year = |word: &str| word.len() == 4 && word.bytes().all(|byte| byte.is_ascii_digit());
    match time.rsplit_once(' ').filter(|(_, last)| is_year(last)) {
        Some((time, year)) => (format!("{day} {year}"), Some(time)),
        None => (day.to_owned(), Some(time)),
    }
}

/// Whether the day and the month could be each other's.
fn is_ambiguous(numbers: &[&str]) -> bool {
    let month = |digits: &str| digits.parse::<u8>().ok().filter(|month| (1..=12).contains(month));
    let [first, second, _] = numbers else { return false };
    month(first).zip(month(second)).is_some_and(|(first, second)| first != second)
}

fn parse(text: &str, numbers: &[&str]) -> Option<Date> {
    let number = |digits: &str| digits.parse::<i8>().ok();
    let date = |year: &str, month, day| Date::new(year.parse().ok()?, month, day).ok();
    match *numbers {
        [all] if all.len() == 8 => date(&all[..4], number(&all[4..6])?, number(&all[6..])?),
        [all] if all == text => counted(all),
        [year, day] | [day, year] if year.len() == 4 => {
            date(year, named_month(text)?, number(day)?)
        }
        [year, month, day] if year.len() == 4 => date(year, number(month)?, number(day)?),
        [first, second, year] if !is_ambiguous(numbers) => {
            let first = number(first)?;
            let second = number(second)?;
            date(year, first.min(second), first.max(second))
        }
        _ => None,
    }
}

/// The month, from 1, if the text is in English and names one, in full or shortened.
fn named_month(text: &str) -> Option<i8> {
    let mut words = text
        .split(|c: char| !c.is_alphabetic())
        .filter(|word| !OTHER_WORDS.split(' ').any(|other| other.starts_with(word)));
    let word = words.next().filter(|word| word.len() >= 3 && words.next().is_none())?;
    (1..).zip(MONTHS.split(' ')).find(|(_, name)| name.starts_with(word)).map(|(month, _)| month)
}

/// A spreadsheet's count of days, or Unix time in seconds or milliseconds.
fn counted(digits: &str) -> Option<Date> {
    const SPREADSHEET_DAYS_TO_1970: i64 = 25_569;
    let count: i64 = digits.parse().ok()?;
    let seconds = match digits.len() {
        5 if count >= SPREADSHEET_DAYS_TO_1970 => (count - SPREADSHEET_DAYS_TO_1970) * 86_400,
        9 | 10 => count,
        13 => count / 1000,
        _ => return None,
    };
    Some(Offset::UTC.to_datetime(Timestamp::from_second(seconds).ok()?).date())
}
