//! Giving one address of the client a title and a description of its own.

use html_escape::encode_double_quoted_attribute;

/// What a chat app or a search engine shows for a link. All of it is plain text.
pub struct Preview {
    /// For the browser's tab.
    pub page_title: String,
    pub title: String,
    pub description: String,
}

impl Preview {
    /// `index.html`, with these in place of its own.
    pub(super) fn put_in(&self, mut html: String) -> String {
        for (opening, closing, text) in [
            ("<title>", '<', &self.page_title),
            (r#"<meta name="description" content=""#, '"', &self.description),
            (r#"<meta property="og:title" content=""#, '"', &self.title),
            (r#"<meta property="og:description" content=""#, '"', &self.description),
        ] {
            let start = html.find(opening).map(|at| at + opening.len());
            match start.and_then(|start| Some(start..start + html[start..].find(closing)?)) {
                Some(old) => html.replace_range(old, &encode_double_quoted_attribute(text)),
                None => tracing::warn!(tag = opening, "index.html lacks a tag for link previews"),
            }
        }
        html
    }
}

#[cfg(test)]
mod tests {
    use super::Preview;

    #[test]
    fn the_clients_page_takes_every_part_as_text() {
        let page = include_str!("../../../client/static/index.html");
        let preview = Preview {
            page_title: "</title><b>".to_owned(),
            title: r#""><i>"#.to_owned(),
            description: "8×8 & more".to_owned(),
        };
        let html = preview.put_in(page.to_owned());
        assert!(html.contains("<title>&lt;/title&gt;&lt;b&gt;</title>"));
        assert!(html.contains(r#""og:title" content="&quot;&gt;&lt;i&gt;""#));
        assert_eq!(html.matches(r#"description" content="8×8 &amp; more""#).count(), 2);
    }
}
