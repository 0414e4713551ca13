//! Each language's files: its pack, and its copies of what is shown before any wasm runs.

use anyhow::{Result, anyhow};
use outflank_catalogue::Translation;

use crate::compile::Profile;
use crate::site::{Files, INDEX, UNVERSIONED};

const MANIFEST: &str = "manifest.webmanifest";

/// English keeps the plain names. Japanese has `index.ja.html` and `manifest.ja.webmanifest`.
pub fn add(files: &mut Files, profile: Profile) -> Result<()> {
    let mut languages = outflank_catalogue::languages().map_err(|faults| anyhow!(faults))?;
    // `boot.js` and the pages read this list, so a new language changes no program.
    let mut listed =
        Vec::from_iter(languages.iter().map(|it| format!("{}={}", it.tag(), it.name())));
    if profile == Profile::Debug {
        let pseudo = outflank_catalogue::pseudo_language().map_err(|faults| anyhow!(faults))?;
        // Without a name it is not offered, and only a browser that asks for it gets it.
        listed.push(pseudo.tag().to_owned());
        languages.push(pseudo);
    }
    let listed = listed.join(";");

    for path in [INDEX, MANIFEST] {
        let template = String::from_utf8(files.remove(path).unwrap_or_default())?;
        for (place, language) in languages.iter().enumerate() {
            let infix = if place == 0 { ".".to_owned() } else { format!(".{}.", language.tag()) };
            let filled = filled_in(&template, language, &listed);
            let filled = filled.replace(MANIFEST, &MANIFEST.replace('.', &infix));
            files.insert(path.replace('.', &infix), filled.into_bytes());
        }
    }
    for language in &languages[1..] {
        let is_for_pages =
            |area: &str| !["boot", "mail", "notice", "player-name", "preview"].contains(&area);
        let path = format!("{UNVERSIONED}languages/{}.txt", language.tag());
        files.insert(path, language.pack(is_for_pages).into_bytes());
    }
    Ok(())
}

fn filled_in(template: &str, language: &Translation, listed: &str) -> String {
    let mut text = template.to_owned();
    for (id, words) in
        language.texts("boot").chain([("language", language.tag()), ("languages", listed)])
    {
        text = text.replace(&format!("{{{{{id}}}}}"), words);
    }
    text
}
