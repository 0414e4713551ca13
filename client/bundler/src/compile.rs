//! From Rust to the `.js` and `.wasm` files of the pages and of their workers.

use std::path::{Path, PathBuf};
use std::{env, fs, process::Command};

use anyhow::{Context, Result, anyhow, ensure};
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
const ERASE_COMPONENTS: &str = "--cfg\x1ferase_components";
/// LLVM inlines a function into its only caller. Left apart, functions with stack frames resemble
/// one another, so the module compresses better though it is larger.
const LESS_INLINING: &str = "-Cllvm-args=-inline-max-stacksize=16";
/// A move of more than two words becomes one `memory.copy`, and not a load and a store for each.
const SHORT_COPIES: &str = "-Cllvm-args=-max-store-memcpy=2";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Profile {
    Debug,
    Release,
}

/// One of the wasm programs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Program {
    /// The pages: built for size, and split into a main module and lazy areas.
    App,
    /// The engine, for a Web Worker: built for speed, with SIMD.
    Worker,
    /// The reader of game files, for a Web Worker: built with the pages, so it shares their libraries.
    Reader,
}

impl Program {
    pub const ALL: [Self; 3] = [Self::App, Self::Reader, Self::Worker];

    /// The binary's name, and that of its `.js` and `_bg.wasm` files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::App => "app",
            Self::Worker => "worker",
            Self::Reader => "reader",
        }
    }
}

pub struct Compiler {
    pub workspace: PathBuf,
    pub target_dir: PathBuf,
    pub profile: Profile,
}

impl Compiler {
    pub fn compile(&self, programs: &[Program]) -> Result<()> {
        ensure_target()?;
        for &program in programs {
            let wasm = self.build(program)?;
            self.finish(program, &wasm)
                .with_context(|| format!("cannot make the files of `{}`", program.name()))?;
        }
        Ok(())
    }

    /// The folder with a program's finished files.
    pub fn output(&self, program: Program) -> PathBuf {
        self.target_dir.join("bound").join(self.profile_folder()).join(program.name())
    }

    const fn profile_folder(&self) -> &'static str {
        match self.profile {
            Profile::Debug => "debug",
            Profile::Release => "wasm",
        }
    }

    /// Runs cargo, and returns the path of the module that it linked.
    fn build(&self, program: Program) -> Result<PathBuf> {
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.current_dir(&self.workspace);
        // Only `cargo rustc` takes a flag for one binary.
        cargo.arg(if program == Program::App { "rustc" } else { "build" });
        cargo.args(["--target", TARGET, "--bin", program.name()]);
        cargo.arg("--target-dir").arg(&self.target_dir);
        if self.profile == Profile::Release {
            cargo.args(["--profile", "wasm"]);
        }
        match program {
            Program::App => {
                cargo.args(["--package", "outflank-client", "--", LESS_INLINING, SHORT_COPIES]);
                cargo.env("CARGO_ENCODED_RUSTFLAGS", ERASE_COMPONENTS);
            }
            Program::Reader => {
                // With the pages selected too, the libraries are those of their build.
                cargo.args(["--package", "outflank-reader", "--package", "outflank-client"]);
                cargo.env("CARGO_ENCODED_RUSTFLAGS", ERASE_COMPONENTS);
            }
            Program::Worker => {
                cargo.args(["--package", "outflank-worker"]);
                // With the pages selected too, the macro crates have the same features as in their
                // build, and are not compiled again.
                cargo.args(["--package", "outflank-client"]);
                cargo.env("CARGO_ENCODED_RUSTFLAGS", "-Ctarget-feature=+simd128");
                // With a profile of its own, the worker would compile every macro crate again.
                cargo.env("CARGO_PROFILE_WASM_OPT_LEVEL", "3");
            }
        }
        let status = cargo.status().context("cannot run cargo")?;
        ensure!(status.success(), "the client did not compile");
        let folder = self.target_dir.join(TARGET).join(self.profile_folder());
        Ok(folder.join(program.name()).with_extension("wasm"))
    }

    fn finish(&self, program: Program, wasm: &Path) -> Result<()> {
        let output = self.output(program);
        let modified = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
        if modified(&output.join(program.name()).with_extension("js")) > modified(wasm) {
            return Ok(());
        }
        if output.exists() {
            fs::remove_dir_all(&output)?;
        }
        fs::create_dir_all(&output)?;

        let mut bindgen = Bindgen::new();
        match program {
            Program::App => {
                let main_module = split(wasm, &output)?;
                // The areas import the main module's table and memory, and name its functions.
                bindgen.input_bytes(program.name(), main_module);
                bindgen.keep_lld_exports(true).demangle(false);
            }
            Program::Worker | Program::Reader => {
                bindgen.input_path(wasm);
            }
        }
        bindgen
            .web(true)?
            .typescript(false)
            .omit_default_module_path(false)
            .remove_name_section(self.profile == Profile::Release)
            .remove_producers_section(true)
            .generate(&output)
    }
}

/// Writes the lazy areas and their loader into `output`, and returns the main module.
fn split(wasm: &Path, output: &Path) -> Result<Vec<u8>> {
    let linked = fs::read(wasm)?;
    let main_path = output.join("main.wasm");
    let mut options = wasm_split_cli_support::Options::new(&linked);
    options.output_dir = output;
    options.main_out_path = &main_path;
    options.link_name = "./areas.js";
    options.main_module = "./app.js";
    wasm_split_cli_support::transform(options).map_err(|error| anyhow!("{error:#}"))?;
    let main_module = fs::read(&main_path)?;
    fs::remove_file(main_path)?;
    Ok(main_module)
}

/// `rust-toolchain.toml` names the target, but `cargo install` and some rustup settings ignore it.
fn ensure_target() -> Result<()> {
    let rustc = env::var_os("RUSTC").unwrap_or("rustc".into());
    let printed = Command::new(rustc)
        .args(["--print", "target-libdir", "--target", TARGET])
        .output()
        .context("cannot run rustc")?;
    let libraries = PathBuf::from(String::from_utf8_lossy(&printed.stdout).trim());
    if !libraries.exists() {
        let added = Command::new("rustup").args(["target", "add", TARGET]).status();
        ensure!(
            added.is_ok_and(|status| status.success()) && libraries.exists(),
            "the client needs Rust's wasm target: run `rustup target add {TARGET}`"
        );
    }
    Ok(())
}
