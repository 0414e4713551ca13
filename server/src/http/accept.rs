//! What a request says that it accepts.

use axum::http::header::ACCEPT_LANGUAGE;
use axum::http::{HeaderMap, HeaderName};

use crate::language::{self, Language};

/// The names in a header such as `Accept-Encoding` that have a weight above zero, the highest first.
pub fn accepted(request: &HeaderMap, header: HeaderName) -> Vec<&str> {
    let lines = request.get_all(header).into_iter().filter_map(|line| line.to_str().ok());
    let weighed = lines.flat_map(|line| line.split(',')).filter_map(|item| {
        let (name, weight) = item.split_once(';').unwrap_or((item, "q=1"));
        let weight: f32 = weight.split_once('=')?.1.trim().parse().ok()?;
        (weight > 0.0).then_some((name.trim(), weight))
    });
    let mut weighed = Vec::from_iter(weighed);
    weighed.sort_by(|one, other| other.1.total_cmp(&one.1));
    weighed.into_iter().map(|(name, _)| name).collect()
}

/// The one of the site's languages that the request likes best.
pub fn accepted_language(request: &HeaderMap) -> Option<&'static Language> {
    accepted(request, ACCEPT_LANGUAGE).into_iter().find_map(language::find)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_language_with_the_highest_weight_is_taken() {
        for (header, tag) in [
            ("ja-JP,ja;q=0.9,en;q=0.8", Some("ja")),
            ("fr, en;q=0.3, ja; q=0.7", Some("ja")),
            ("en-US,ja", Some("en")),
            ("ja;q=0, fr", None),
            ("ja;q=NaN,;,=", None),
        ] {
            let request = HeaderMap::from_iter([(ACCEPT_LANGUAGE, header.parse().unwrap())]);
            assert_eq!(accepted_language(&request).map(Language::tag), tag, "{header}");
        }
    }
}
