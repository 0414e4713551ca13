//! The client's files, as the server serves them.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::{fs, path::Path};

use anyhow::{Context, Result, anyhow, bail, ensure};

use crate::compile::{Compiler, Profile, Program};
use crate::{compress, languages};

/// How sources name the folder whose real name is a hash of the whole build.
pub const UNVERSIONED: &str = "assets/dev/";
pub const INDEX: &str = "index.html";

/// Contents by path, without a leading slash.
pub type Files = BTreeMap<String, Vec<u8>>;

pub struct Site {
    files: Files,
}

impl Site {
    pub fn assemble(client: &Path, compiler: &Compiler) -> Result<Self> {
        let mut files = Files::new();
        read_folder(&client.join("static"), "", &mut files)?;
        read_folder(&client.join("assets"), UNVERSIONED, &mut files)?;
        for program in Program::ALL {
            let output = compiler.output(program);
            if output.exists() {
                read_folder(&output, UNVERSIONED, &mut files)?;
            } else {
                eprintln!("note: `{}` is left out until it is compiled", program.name());
            }
        }
        // The books and the balanced openings beside them are small, and are in the worker itself.
        let mut weights = Files::new();
        read_folder(
            &client.join("../engine/weights"),
            &format!("{UNVERSIONED}weights/"),
            &mut weights,
        )?;
        weights.retain(|path, _| path.ends_with("-most.bin") || path.ends_with("-fewest.bin"));
        files.extend(weights);
        let mut sheets = Files::new();
        read_folder(&client.join("styles"), "", &mut sheets)?;
        sheets.retain(|path, _| path.ends_with(".css"));
        let (lazy, main) = sheets.into_iter().partition(|(path, _)| path.starts_with("areas/"));
        files.insert(format!("{UNVERSIONED}app.css"), stylesheet(main)?);
        files.insert(format!("{UNVERSIONED}areas.css"), stylesheet(lazy)?);
        languages::add(&mut files, compiler.profile)?;

        let paths: Vec<_> = files.keys().map(|path| format!("/{path}")).collect();
        let mut site = Self { files };
        site.replace("[/* files */]", &format!("{paths:?}"));
        Ok(site)
    }

    /// Replaces the folder `out` with the site, its assets under a name that changes with them.
    pub fn write(mut self, out: &Path, profile: Profile) -> Result<()> {
        let mut hasher = DefaultHasher::new();
        self.files.hash(&mut hasher);
        let versioned = format!("assets/{:016x}/", hasher.finish());
        self.replace(UNVERSIONED, &versioned);
        self.minify_scripts()?;

        if out.read_dir().is_ok_and(|mut entries| entries.next().is_some()) {
            let is_a_build = out.join("assets").is_dir() && !out.join("Cargo.toml").exists();
            ensure!(is_a_build, "{} holds something other than an earlier build", out.display());
            fs::remove_dir_all(out)?;
        }
        for (path, content) in &self.files {
            let path = path.replace(UNVERSIONED, &versioned);
            write_file(&out.join(&path), content)?;
            if profile == Profile::Release && !path.ends_with(".png") && !path.ends_with(".bin") {
                write_file(&out.join(format!("{path}.br")), &compress::brotli(content)?)?;
                write_file(&out.join(format!("{path}.gz")), &compress::gzip(content)?)?;
            }
        }
        Ok(())
    }

    /// Trunk writes `index.html` itself, to add its reload script, so the assets keep their names.
    pub fn write_for_trunk(mut self, staging: &Path) -> Result<()> {
        self.files.insert(INDEX.to_owned(), fs::read(staging.join(INDEX))?);
        languages::add(&mut self.files, Profile::Debug)?;
        // A service worker would answer from its cache, and hide every edit.
        self.files.remove("sw.js");
        self.files.iter().try_for_each(|(path, content)| write_file(&staging.join(path), content))
    }

    /// Debug builds are minified too, so that the browser tests run the scripts as they are shipped.
    fn minify_scripts(&mut self) -> Result<()> {
        // wasm-bindgen ends these imports without a semicolon, and the minifier joins lines.
        self.replace("from \"./areas.js\"\n", "from \"./areas.js\";\n");
        for (path, content) in self.files.iter_mut().filter(|(path, _)| path.ends_with(".js")) {
            let minified = minifier::js::minify(str::from_utf8(content)?)
                .map_err(|error| anyhow!("cannot minify {path}: {error}"))?;
            *content = minified.to_string().into_bytes();
        }
        Ok(())
    }

    fn replace(&mut self, placeholder: &str, value: &str) {
        for content in self.files.values_mut() {
            if let Ok(text) = str::from_utf8(content) {
                *content = text.replace(placeholder, value).into_bytes();
            }
        }
    }
}

fn read_folder(folder: &Path, prefix: &str, files: &mut Files) -> Result<()> {
    for entry in folder.read_dir().with_context(|| format!("cannot read {}", folder.display()))? {
        let entry = entry?;
        let path = format!("{prefix}{}", entry.file_name().display());
        if entry.path().is_dir() {
            read_folder(&entry.path(), &format!("{path}/"), files)?;
        } else {
            files.insert(path, fs::read(entry.path())?);
        }
    }
    Ok(())
}

/// The sheets in the order of their paths, so `base/` comes before `pages/`, and minified.
fn stylesheet(sheets: Files) -> Result<Vec<u8>> {
    let joined = String::from_utf8(sheets.into_values().flatten().collect())?;
    let minified = minifier::css::minify(&joined).map_err(|error| anyhow!("bad CSS: {error}"))?;
    let minified = minified.to_string();
    if let Some(sum) = broken_sum(&minified) {
        bail!("the minifier has broken `{sum}`: put the sum in calc()");
    }
    Ok(minified.into_bytes())
}

/// Outside `calc()` the minifier drops the spaces around a `+`, and a browser then drops the value.
fn broken_sum(minified: &str) -> Option<&str> {
    minified.split([';', '{', '}']).find(|part| {
        let has_math = ["min(", "max(", "clamp("].iter().any(|function| part.contains(function));
        has_math && part.matches('+').count() > part.matches(" + ").count()
    })
}

fn write_file(path: &Path, content: &[u8]) -> Result<()> {
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::write(path, content))
        .with_context(|| format!("cannot write {}", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sum_that_minifying_would_break_fails_the_build() {
        let sheet = |css: &str| stylesheet(Files::from([("a.css".to_owned(), css.into())]));
        assert!(sheet("p + p { width: min(calc(1em + 2px), 5vw); }").is_ok());
        let refusal = sheet("p { width: min(1em + 2px, 5vw); }").unwrap_err();
        assert!(refusal.to_string().contains("width:min(1em+2px,5vw)"), "{refusal}");
    }
}
