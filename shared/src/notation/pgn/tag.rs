/// The name and value of the tag that starts a line, `[Black "Ann"]`, and the rest of the line.
/// Word processors curl the quotes, spreadsheets double them, and not every program escapes them.
pub fn leading_tag(line: &str) -> Option<(&str, String, &str)> {
    let line = line.trim_start_matches(|c: char| c.is_whitespace() || matches!(c, '>' | '"'));
    let line = line.strip_prefix('[')?.trim_start();
    let (name, rest) = line.split_at(line.find(|c: char| !c.is_ascii_alphanumeric() && c != '_')?);
    if name.len() < 3 || !name.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return None;
    }
    let is_quote = |c: char| matches!(c, '"' | '“' | '”' | '„');
    let rest = rest.trim_start().strip_prefix(is_quote)?;
    let curled = !line[name.len()..].trim_start().starts_with('"');
    let mut value = String::new();
    let mut characters = rest.chars();
    while let Some(character) = characters.next() {
        let after = characters.as_str();
        if (character == '"' || curled && is_quote(character))
            && let Some(rest) = after.trim_start().strip_prefix(']')
        {
            let doubled = rest.starts_with('"').then(|| value.trim_matches('"').to_owned());
            return Some((name, doubled.unwrap_or(value), rest));
        }
        let escapes = character == '\\' && after.starts_with(['"', '\\']);
        value.extend(if escapes { characters.next() } else { Some(character) });
    }
    None
}

/// Whether a line that holds no tag starts like one.
pub fn is_broken_tag(line: &str) -> bool {
    let name = line.trim_start().strip_prefix('[').and_then(|tag| tag.split([' ', '"']).next());
    name.is_some_and(|name| name.len() > 2 && name.chars().all(|c| c.is_ascii_alphabetic()))
}
