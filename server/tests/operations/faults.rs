use outflank_trials::faults::{self, Fault, Faults, Offence, Report};

const ONE_OF_EACH: Faults =
    Faults { count: Fault::ALL.len() as u16, longest_ms: 1_800, seed: 1, break_store: false };

async fn run(plan: Faults) -> Report {
    faults::run(crate::server(), &plan, |note| println!("{note}")).await.unwrap()
}

#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
async fn play_survives_one_fault_of_each_kind() {
    let report = run(ONE_OF_EACH).await;
    assert!(report.violations.is_empty(), "{report}");
    assert!(report.faults.len() == Fault::ALL.len() && report.games > 0, "{report}");
}

#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
async fn the_checker_catches_a_store_that_loses_confirmed_moves() {
    let report = run(Faults { count: 10, break_store: true, ..ONE_OF_EACH }).await;
    assert!(
        report.violations.iter().any(|found| found.offence == Offence::MovesChanged),
        "{report}"
    );
}
