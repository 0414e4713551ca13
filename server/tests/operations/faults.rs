use outflank_trials::faults::{self, Fault, Faults, Offence, Report, Topology};

fn one_of_each(redis: Topology) -> Faults {
    let count = Fault::kinds_for(redis).len() as u16;
    Faults { redis, count, longest_ms: 1_800, seed: 1, break_store: false }
}

async fn run(plan: Faults) -> Report {
    faults::run(crate::server(), &plan, |note| println!("{note}")).await.unwrap()
}

async fn play_survives_one_fault_of_each_kind(redis: Topology) {
    let report = run(one_of_each(redis)).await;
    assert!(report.violations.is_empty(), "{report}");
    assert!(report.faults.len() == Fault::kinds_for(redis).len() && report.games > 0, "{report}");
    assert!(report.tournaments > 0, "{report}");
}

#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
async fn play_survives_faults_on_one_redis() {
    play_survives_one_fault_of_each_kind(Topology::Single).await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
async fn play_survives_faults_with_sentinels() {
    play_survives_one_fault_of_each_kind(Topology::Sentinel).await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
async fn play_survives_faults_on_a_cluster() {
    play_survives_one_fault_of_each_kind(Topology::Cluster).await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
async fn the_checker_catches_a_store_that_loses_confirmed_moves() {
    let report =
        run(Faults { count: 10, break_store: true, ..one_of_each(Topology::Single) }).await;
    assert!(
        report.violations.iter().any(|found| found.offence == Offence::MovesChanged),
        "{report}"
    );
}
