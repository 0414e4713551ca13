//! Turns the catalogue into the server's text, builds the client with `client/bundler`, and lists
//! the client's files for `src/assets` to embed.

use std::path::{Path, PathBuf};
use std::{env, error::Error, fs, io, process::Command};

use outflank_catalogue::Area;

/// The areas that the server says in its reader's language. Pages translate its refusals.
const TRANSLATED: [&str; 4] = ["mail", "notice", "player-name", "preview"];

fn main() -> Result<(), Box<dyn Error>> {
    let mut areas = vec![Area::keyed("refusal")];
    areas.extend(TRANSLATED.map(Area::plain));
    outflank_catalogue::generate(&areas)?;
    let workspace = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("..");
    let out_dir = PathBuf::from(env::var("OUT_DIR")?);
    write_packs(&out_dir)?;
    let site = out_dir.join("client");
    let mut entries = String::new();

    println!("cargo::rerun-if-env-changed=OUTFLANK_SKIP_CLIENT");
    if env::var("OUTFLANK_SKIP_CLIENT").is_ok_and(|skip| !skip.is_empty() && skip != "0") {
        println!("cargo::rerun-if-changed=build.rs");
    } else {
        for source in ["client", "engine", "shared", "Cargo.toml", "Cargo.lock"] {
            let source = workspace.join(source);
            if source.exists() {
                println!("cargo::rerun-if-changed={}", source.display());
            }
        }
        build_client(&workspace, &out_dir, &site)?;
        list(&site, "", &mut entries)?;
    }
    Ok(fs::write(out_dir.join("client_files.rs"), format!("&[{entries}]"))?)
}

/// Lists each language's pack for `src/language.rs`. A faulty translation stops the build here.
fn write_packs(out_dir: &Path) -> io::Result<()> {
    println!("cargo::rerun-if-changed=../catalogue");
    let languages = outflank_catalogue::languages().unwrap_or_else(|faults| {
        eprintln!("{faults}");
        std::process::exit(1)
    });
    let packs = languages.iter().map(|language| language.pack(|area| TRANSLATED.contains(&area)));
    fs::write(out_dir.join("packs.rs"), format!("&{:?}", Vec::from_iter(packs)))
}

fn build_client(workspace: &Path, out_dir: &Path, site: &Path) -> Result<(), Box<dyn Error>> {
    // The outer cargo holds the lock on its own folder: OUT_DIR is TARGET/PROFILE/build/CRATE/out.
    let target_dir = out_dir.ancestors().nth(4).unwrap_or(out_dir).join("client");
    let mut cargo = Command::new(env::var("CARGO")?);
    cargo.current_dir(workspace);
    // These are meant for the server's build: its flags, its target, and clippy as the compiler.
    for leaked in
        ["CARGO_ENCODED_RUSTFLAGS", "RUSTFLAGS", "CARGO_BUILD_TARGET", "RUSTC_WORKSPACE_WRAPPER"]
    {
        cargo.env_remove(leaked);
    }
    cargo.args(["run", "--package", "outflank-bundler", "--profile", "bundler"]);
    cargo.arg("--target-dir").arg(&target_dir);
    cargo.arg("--").arg("--target-dir").arg(&target_dir).arg("--out").arg(site);
    if env::var("PROFILE")? == "release" {
        cargo.arg("--release");
    }
    if cargo.status()?.success() {
        Ok(())
    } else {
        Err("the client did not build; OUTFLANK_SKIP_CLIENT=1 builds the server without it".into())
    }
}

fn list(folder: &Path, prefix: &str, entries: &mut String) -> io::Result<()> {
    for entry in folder.read_dir()? {
        let entry = entry?;
        let file = entry.path();
        let path = format!("{prefix}/{}", entry.file_name().display());
        if file.is_dir() {
            list(&file, &path, entries)?;
        } else {
            *entries += &format!("({path:?}, include_bytes!({file:?})),\n");
        }
    }
    Ok(())
}
