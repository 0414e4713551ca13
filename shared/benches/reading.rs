//! Time and peak memory of `notation::read_packed`, for ordinary and awkward files at three sizes.
//!
//! `cargo bench -p outflank-shared --bench reading [WORD]` prints the shapes whose name has the word.
//! Each reading runs in a process of its own, and is measured through Linux's `/proc`.

mod shapes;

use std::process::Command;
use std::{env, fs};

use outflank_shared::notation::{self, MAX_BYTES, ReadOptions};
use shapes::Shape;

const SIZES: [usize; 3] = [MAX_BYTES / 32, MAX_BYTES / 4, MAX_BYTES];

fn main() {
    let arguments: Vec<String> = env::args().skip(1).filter(|word| word != "--bench").collect();
    match arguments.as_slice() {
        [flag, shape, size] if flag == "--one" => {
            measure(&shapes::all().swap_remove(shape.parse().unwrap()), size.parse().unwrap());
        }
        words => table(words.first().map_or("", String::as_str)),
    }
}

fn table(word: &str) {
    let heading = SIZES.map(|size| format!("{} KiB: CPU s | memory | games", size >> 10));
    println!("| Shape | {} |", heading.join(" | "));
    for (index, shape) in shapes::all().iter().enumerate().filter(|(_, it)| it.name.contains(word))
    {
        let figures = SIZES.map(|size| {
            let mut child = Command::new(env::current_exe().unwrap());
            let output =
                child.args(["--one", &index.to_string(), &size.to_string()]).output().unwrap();
            assert!(output.status.success(), "{}: {output:?}", shape.name);
            String::from_utf8(output.stdout).unwrap()
        });
        println!("| {} | {} |", shape.name, figures.join(" | "));
    }
}

/// Prints the CPU time, the peak memory as a multiple of the file, and the games and errors found.
/// The memory includes the file itself and the packed games.
fn measure(shape: &Shape, size: usize) {
    let memory_before = status_bytes("VmRSS:");
    let file = shape.file(size);
    let time_before = cpu_seconds();
    let reading = notation::read_packed(&file, &ReadOptions::default());
    let seconds = cpu_seconds() - time_before;
    let memory = (status_bytes("VmHWM:") - memory_before) / size as f64;
    let games = reading
        .map_or("refused".to_owned(), |it| (it.record_count() + it.error_count()).to_string());
    print!("{seconds:.2} | {memory:.1}× | {games}");
}

fn status_bytes(name: &str) -> f64 {
    let status = fs::read_to_string("/proc/self/status").expect("this benchmark needs Linux");
    let line = status.lines().find_map(|line| line.strip_prefix(name)).unwrap();
    line.trim_end_matches("kB").trim().parse::<f64>().unwrap() * 1024.0
}

/// User and system time. Its ticks are always 10 ms.
fn cpu_seconds() -> f64 {
    let stat = fs::read_to_string("/proc/self/stat").unwrap();
    let times = stat.rsplit_once(')').unwrap().1.split_whitespace().skip(11).take(2);
    times.map(|ticks| ticks.parse::<f64>().unwrap() / 100.0).sum()
}
