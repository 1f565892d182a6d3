//! The committed answers are the core's, and reach the cases that are easy to get wrong.

const VECTORS: &str = include_str!("../../vectors.txt");
const STORY: &str = include_str!("../../story.txt");

#[test]
fn the_committed_answers_are_fresh() {
    for (path, text) in detent_conformance::files() {
        let committed = std::fs::read_to_string(&path).unwrap();
        assert!(committed.lines().eq(text.lines()), "{path:?} is stale: run `cargo run -p detent-conformance`");
    }
}

#[test]
fn every_function_has_a_case_that_succeeds() {
    let cases = || VECTORS.lines().filter(|line| !line.starts_with('#'));
    let name = |line: &'static str| line.split(' ').next().unwrap();
    let succeeding: std::collections::BTreeSet<_> = cases().filter(|line| line.contains(" = ")).map(name).collect();
    cases().for_each(|line| assert!(succeeding.contains(name(line)), "{}", name(line)));
}

#[test]
fn products_meet_ties_and_both_ends_of_the_range() {
    for case in [
        "fix128_mul 0 1 0 8000000000000000 = 0 1",
        "fix128_mul ffffffffffffffff ffffffffffffffff 0 8000000000000000 = ffffffffffffffff ffffffffffffffff",
        "fix128_mul 8000000000000000 0 1 0 = 8000000000000000 0",
        "fix128_mul 8000000000000000 0 ffffffffffffffff 0 ! 4",
        "fix128_add 7fffffffffffffff ffffffffffffffff 0 1 ! 4",
        "fix128_neg 8000000000000000 0 ! 4",
        &format!("quat_dot{} ! 4", " 8000000000000000 0".repeat(8)),
        &format!("vec3_cross{} = 0 0 0 0 0 0", " 8000000000000000 0".repeat(6)),
    ] {
        assert!(VECTORS.lines().any(|line| line == case), "{case}");
    }
}

/// SDKs that agree on a scene in which nothing moves or breaks would prove little.
#[test]
fn everything_in_the_playground_does_its_part_with_each_solver() {
    for (name, expected) in [
        ("broken", 9.0..=9.0),
        ("door", 0.98..=1.02),
        // The spring sags by g / (2π · 3 Hz)², which is 28 mm.
        ("lift", 1.96..=1.98),
        ("walker", 3.0..=5.0),
        ("car", 1.0..=10.0),
        // The sine of half the head's angle.
        ("dancer", 0.23..=0.26),
    ] {
        let readings = STORY.lines().filter_map(|line| line.strip_prefix(name));
        let readings: Vec<f64> = readings.map(|text| text.trim().parse().unwrap()).collect();
        assert!(readings.len() == 2 && readings.iter().all(|value| expected.contains(value)), "{name}: {readings:?}");
    }
}
