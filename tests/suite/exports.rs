//! Exported games keep to the rules of their readers. tests/outside_solvers.py has those programs solve them.

use std::collections::{HashMap, HashSet};

use crate::support::*;

/// `game` is a shipped analysis with its options, or a file in tests/exports.
fn export(game: &str, format: &str) -> String {
    let arguments = format!("export {game} --format {format} --output -");
    finish(program(&root().join("tests/exports")).args(arguments.split(' ')), "").done()
}

/// The rule of `IsValidLabel` in Gambit 16.7.
fn is_gambit_label(label: &str) -> bool {
    label.bytes().all(|byte| (0x20..=0x7E).contains(&byte)) && label.trim() == label && !label.contains("  ")
}

#[test]
fn an_efg_file_has_only_labels_that_gambit_takes() {
    for game in ["awkward-labels.toml", "kuhn-poker", "three-throws", "golden-ten"] {
        let file = export(game, "efg");
        assert!(!file.contains('\\'));
        let mut numbers: HashMap<(&str, &str), &str> = HashMap::new();
        for line in file.lines() {
            let labels: Vec<&str> = line.split('"').skip(1).step_by(2).collect();
            assert!(labels.iter().all(|label| is_gambit_label(label)), "{line}");
            let (owner, number) = match line.split(' ').collect::<Vec<_>>()[..] {
                ["p", _, player, number, ..] => (player, number),
                ["c", _, number, ..] => ("chance", number),
                _ => continue,
            };
            let (set, actions) = (labels[1], &labels[2..]);
            assert!(set.is_empty() || *numbers.entry((owner, set)).or_insert(number) == number, "{line}");
            assert!(!actions.contains(&"") && HashSet::<&&str>::from_iter(actions).len() == actions.len(), "{line}");
        }
        assert!(!numbers.is_empty());
    }
}

#[test]
fn a_drn_file_advises_negative_rewards_only_with_exact_arithmetic() {
    for (game, rewards, best, formula, arithmetic) in [
        ("bail", "objective", "max", "result", "any"),
        ("thirties --objective shortfall --set dice=3", "objective", "min", "result", "any"),
        ("roulette", "shifted", "min", "35 - result", "any"),
        ("dawdling.toml", "shifted", "min", "6 - result", "any"),
        ("free-spins.toml", "shifted", "max", "-4 + result", "any"),
        ("ups-and-downs.toml", "cost", "min", "0 - result", "exact"),
    ] {
        let file = export(game, "drn");
        let advice = format!(
            "// Property: R{{\"{rewards}\"}}{best}=? [F \"end\"]\n// O = {formula}\n// Arithmetic: {arithmetic}"
        );
        assert!(file.contains(&advice), "{game}: {file:.400}");
        let names = file.lines().skip_while(|line| *line != "@reward_models").nth(1).unwrap();
        let place = names.split(' ').position(|name| name == rewards).unwrap();
        let mut actions = file.lines().filter(|line| line.starts_with("\taction"));
        let has_negative = actions.any(|line| line.split(['[', ',']).nth(place + 1).unwrap().contains('-'));
        assert_eq!(has_negative, arithmetic == "exact", "{game}");
    }
}
