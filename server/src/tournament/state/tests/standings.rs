use super::*;

fn figures(bench: &Bench) -> Vec<(u32, String, f64, u32, u32)> {
    let lines = bench.shown().standings.into_iter();
    lines.map(|line| (line.place, line.name, line.points, line.brightwell, line.discs)).collect()
}

#[test]
#[ignore = "needs OUTFLANK_TEST_DATA"]
fn three_real_events_come_out_as_they_were_published() {
    let folder = std::env::var("OUTFLANK_TEST_DATA").unwrap();
    for players in [11, 14, 17] {
        let file =
            std::fs::read(format!("{folder}/data/tournaments/{players}-players.json")).unwrap();
        let event: Value = serde_json::from_slice(&file).unwrap();
        let rounds = event["rounds"].as_array().unwrap();
        let mut bench =
            Bench::with_names(json!({"rounds": rounds.len(), "play": "board"}), players);
        let entrant = |name: &Value| Some(name.as_str()?[1..].parse::<usize>().unwrap() - 1);
        for games in rounds.iter().map(|round| round.as_array().unwrap()) {
            let pairs: Vec<_> = games
                .iter()
                .map(|it| (entrant(&it["black"]).unwrap(), entrant(&it["white"])))
                .collect();
            bench.pair_by_hand(&pairs).unwrap();
            let mut discs = games.iter().filter_map(|game| game["discs"][0].as_u64());
            bench.score_all(|| discs.next().unwrap() as u32);
        }
        let published = event["standings"].as_array().unwrap().iter();
        let published = published.map(|it| {
            (
                it["player"].as_str().unwrap().to_owned(),
                it["points"].as_f64().unwrap(),
                it["brightwell"].as_u64().unwrap() as u32,
            )
        });
        let ours = figures(&bench)
            .into_iter()
            .map(|(_, name, points, brightwell, _)| (name, points, brightwell));
        assert_eq!(ours.collect::<Vec<_>>(), published.collect::<Vec<_>>());
    }
}

#[test]
fn a_bye_a_missed_round_and_a_game_against_someone_who_left_count_as_half_the_board() {
    let mut bench = Bench::with_names(json!({"rounds": 2, "brightwell": 5}), 3);
    bench.pair_by_hand(&[(0, Some(1)), (2, None)]).unwrap();
    bench.score_all(|| 50);
    bench.set_withdrawn(EntrantId(1), true).unwrap();
    assert_eq!(
        figures(&bench)[0],
        (1, "P1".to_owned(), 1.0, 50, 50),
        "nobody has missed a round yet"
    );
    bench.pair_by_hand(&[(0, Some(2))]).unwrap();
    bench.set_withdrawn(EntrantId(1), false).unwrap();
    bench.score_all(|| 32);
    // Each winner has 32 + 32 + 5 × (1½ + 1½). The other has 14 + 32 + 5 × 1½, which is 53½.
    let expected = [(1, "P1", 1.5, 79, 82), (2, "P3", 1.5, 79, 72), (3, "P2", 0.0, 54, 14)];
    assert_eq!(figures(&bench), expected.map(|(a, name, b, c, d)| (a, name.to_owned(), b, c, d)));
}

#[test]
fn those_whom_nothing_separates_share_a_place() {
    let mut bench = Bench::with_names(json!({"rounds": 1, "variant": {"goal": "fewest"}}), 4);
    bench.pair_by_hand(&[(0, Some(1)), (2, Some(3))]).unwrap();
    bench.score_all(|| 20);
    let places: Vec<_> = figures(&bench)
        .into_iter()
        .map(|(place, name, _, _, discs)| format!("{place} {name} {discs}"))
        .collect();
    assert_eq!(places, ["1 P1 44", "1 P3 44", "3 P2 20", "3 P4 20"]);
}
