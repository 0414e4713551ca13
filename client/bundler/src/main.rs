//! Builds the client into a folder of static files. `docs/client.md` describes the layout.

mod compile;
mod compress;
mod languages;
mod site;

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use crate::compile::{Compiler, Profile, Program};
use crate::site::Site;

const USAGE: &str = "\
Builds Outflank's client.

Usage: cargo bundle [OPTIONS] [app] [worker]

Compiles the pages with their reader of files (app), the engine (worker), or both.
The other is taken from the last build.

Options:
      --no-compile        Compile nothing: enough after a change to CSS, HTML or JavaScript
      --release           Optimise, and add brotli and gzip copies
      --out DIR           Where the files go [default: dist]
      --target-dir DIR    Cargo's target folder [default: target/client]
      --trunk             Write into Trunk's staging folder, beside its index.html
";

fn main() -> Result<()> {
    let mut arguments = pico_args::Arguments::from_env();
    if arguments.contains(["-h", "--help"]) {
        print!("{USAGE}");
        return Ok(());
    }
    // `cargo run` names the manifest's folder, which holds even for a binary built elsewhere.
    let workspace = match std::env::var_os("CARGO_MANIFEST_DIR") {
        Some(bundler) => Path::new(&bundler).join("../..").canonicalize()?,
        None => std::env::current_dir()?,
    };
    let profile = if arguments.contains("--release") { Profile::Release } else { Profile::Debug };
    let compile = !arguments.contains("--no-compile");
    let trunk = arguments.contains("--trunk");
    let out: Option<PathBuf> = arguments.opt_value_from_str("--out")?;
    let target_dir: Option<PathBuf> = arguments.opt_value_from_str("--target-dir")?;
    let target_dir = std::path::absolute(target_dir.unwrap_or(workspace.join("target/client")))?;

    let mut programs = Vec::new();
    for name in arguments.finish() {
        match Program::ALL.into_iter().find(|program| name == program.name()) {
            Some(Program::App) => programs.extend([Program::App, Program::Reader]),
            Some(program) => programs.push(program),
            None => bail!("{} is neither an option, nor `app` or `worker`", name.display()),
        }
    }
    if programs.is_empty() {
        programs.extend(Program::ALL);
    }

    let compiler = Compiler { workspace: workspace.clone(), target_dir, profile };
    if compile {
        compiler.compile(&programs)?;
    }
    let site = Site::assemble(&workspace.join("client"), &compiler)?;
    if trunk {
        let Some(staging) = std::env::var_os("TRUNK_STAGING_DIR") else {
            bail!("--trunk is for Trunk's hook: run `trunk serve`");
        };
        return site.write_for_trunk(Path::new(&staging));
    }
    site.write(&out.unwrap_or(workspace.join("dist")), profile)
}
