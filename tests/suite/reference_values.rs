//! Values that were published, or computed without this project's code. `docs/games.md` names their sources.

use skillratio::{Foresight, Method, Only, Verdict};

use crate::support::*;

#[test]
fn thirties_under_both_readings() {
    let clairvoyant =
        "345556977066239990578958190704906399046795588028037/10556714443828879617693714491135314434982743638016";
    let branching = shipped("thirties", &setting(&[]));
    assert_measure(&branching, ["1105476934729/37192366944", "332273594663/11019960576", clairvoyant, "0.142436150"]);
    let sequence = shipped("thirties", &options(|it| it.foresight = Some(Foresight::Sequence)));
    assert_measure(&sequence, ["", "", "115737891103305731/3656158440062976", "0.221879739"]);
    assert_eq!([branching.verdict, sequence.verdict], [Some(Verdict::Below), Some(Verdict::Above)]);
}

#[test]
fn thirties_with_fewer_dice() {
    for (dice, reading, expected) in [
        (2, Foresight::Branching, "203/24"),
        (3, Foresight::Branching, "330515/23328"),
        (3, Foresight::Sequence, "24067/1728"),
    ] {
        let mut options = setting(&[&format!("dice={dice}")]);
        options.foresight = Some(reading);
        assert_figure(&shipped("thirties", &options).clairvoyant, expected);
    }
}

#[test]
fn thirties_strategies_against_objectives() {
    let table = Desk::new().run("objectives thirties --format json").json();
    let expected = [
        ("optimal for points", "points", "30.151976713"),
        ("optimal for points", "reach-30", "0.621683"),
        ("optimal for points", "shortfall", "1.073471"),
        ("optimal for reach-30", "reach-30", "0.674411534"),
        ("optimal for shortfall", "shortfall", "1.000093554"),
        ("clairvoyant for each objective", "points", "32.733382996"),
        ("clairvoyant for each objective", "reach-30", "0.956117029"),
        ("clairvoyant for each objective", "shortfall", "0.066813485"),
        ("fives-and-sixes", "points", "29.723220799"),
        ("fives-and-sixes", "reach-30", "0.565443460"),
        ("fives-and-sixes", "shortfall", "1.221976418"),
        ("leave-5", "points", "29.643861905"),
        ("leave-5", "reach-30", "0.539318464"),
        ("leave-5", "shortfall", "1.301147474"),
        ("leave-6", "points", "29.815248074"),
        ("leave-6", "reach-30", "0.556946237"),
        ("leave-6", "shortfall", "1.291041802"),
    ];
    for (strategy, objective, value) in expected {
        let row = table["strategies"].as_array().unwrap().iter().find(|row| row["name"] == strategy).unwrap();
        assert_figure(&serde_json::from_value(row["values"][objective].clone()).unwrap(), value);
    }
    let heuristic = shipped("thirties", &options(|it| it.beginner = Some("heuristic".into())));
    assert_measure(&heuristic, ["30.14716", "", "", "0.0019"]);
}

#[test]
fn thirties_second_stage() {
    let doubling = ["2.957196425", "5.881257471", "8.805318358", "11.729369901", "14.652874523", "17.544366296"];
    let published = ["3.212283179", "6.387677375", "9.563071394", "12.738455011", "15.913229750", "19.052365198"];
    for d in 1..=6 {
        let options = setting(&[&format!("d={d}")]);
        let restart = shipped("thirties-restart", &options);
        assert_eq!(exact(&restart.optimal), format!("{}/606223864550", 1696453512627 * d).parse().unwrap());
        assert_eq!((restart.skill, restart.verdict), (None, Some(Verdict::Undefined)));
        assert_figure(&shipped("thirties-doubling", &options).optimal, doubling[d - 1]);
        assert_figure(&shipped("thirties-doubling-blog", &options).optimal, published[d - 1]);
    }
}

#[test]
fn the_whole_game_of_thirties() {
    assert_measure(
        &shipped("thirties-whole", &options(|it| it.samples = Some(500))),
        ["1.423058252", "2.384986587", "", ""],
    );
}

#[test]
fn small_games() {
    let cases: [(&str, &[&str], [&str; 4]); 10] = [
        ("bowled-craps", &["losers=[]"], ["2/9", "3/8", "941413/1048576", "0.226143"]),
        ("bowled-craps", &[], ["1/9", "5/16", "941413/1048576", "0.255995"]),
        (
            "bowled-craps",
            &["rolls=4", "winners=[14, 22]", "losers=[4, 6, 24]"],
            ["1/9", "29/128", "0.999939597", "0.129892"],
        ),
        ("roulette", &[], ["-1/37", "-1/37", "35", "0"]),
        ("roulette", &["zero_refund=1/2"], ["-1/37", "-1/74", "35", "1/2592"]),
        ("three-throws", &[], ["37/8", "14/3", "119/24", "1/8"]),
        ("pig", &[], ["26725/3888", "492303203/60466176", "19.796060346", "0.098131"]),
        ("red-dog", &[], ["-1523/16575", "-523/16575", "5149/16575", "125/834"]),
        ("bail", &[], ["128/6305", "8/125", "", ""]),
        ("five-of-a-kind", &[], ["", "347897/7558272", "", ""]),
    ];
    for (game, assignments, expected) in cases {
        assert_measure(&shipped(game, &setting(assignments)), expected);
    }
}

#[test]
fn bowled_craps_with_fifteen_rolls_has_a_bounded_clairvoyant() {
    let measure = shipped("bowled-craps", &setting(&["rolls=15", "winners=[50]", "losers=[]"]));
    assert_measure(&measure, ["0.055722673", "153314673/1073741824", "", ""]);
    let clairvoyant = measure.clairvoyant.unwrap();
    assert!(clairvoyant.method() == Method::Bounded && clairvoyant.high() - clairvoyant.low() < 1e-9);
}

#[test]
fn blackjack() {
    let without_splits = ["-0.056746302", "-0.010867423", "0.600512506", "0.069803"];
    assert_measure(&shipped("blackjack-no-split", &setting(&[])), without_splits);
    assert_measure(&shipped("blackjack", &setting(&["most_hands=1"])), without_splits);
    for (hands, expected) in [("most_hands=2", "-0.005703880"), ("most_hands=4", "-0.005117336")] {
        let mut options = setting(&[hands]);
        options.only = Some(Only::Optimal);
        assert_figure(&shipped("blackjack", &options).optimal, expected);
    }
}

#[test]
fn two_coins_as_storm_solves_it() {
    let mut options = setting(&["flips=300"]);
    options.only = Some(Only::Optimal);
    assert_figure(&measure(include_str!("../../benches/two-coins.toml"), &options).optimal, "0.651358486180");
}

#[test]
fn golden_ten_follows_its_closed_form() {
    for (q, skill, verdict) in
        [("1/10", "8/125", Verdict::Below), ("3/13", "1/5", Verdict::On), ("1/2", "12/25", Verdict::Above)]
    {
        let measure = shipped("golden-ten", &setting(&[&format!("q={q}")]));
        assert_figure(&measure.skill, skill);
        assert_eq!(measure.verdict, Some(verdict));
    }
}

#[test]
fn poker_as_openspiel_solves_it() {
    assert_measure(&shipped("kuhn-poker", &setting(&[])), ["0", "1/6", "1/6", "1"]);
    let random = outcome(&shipped_text("kuhn-poker"), &options(|it| it.beginner = Some("random".into())));
    assert_measure(&random.seats[0], ["1/8", "1/2", "", ""]);
    assert_measure(&random.seats[1], ["-1/8", "5/12", "", ""]);
    for (game, value) in [("kuhn-poker", "-1/18"), ("leduc-poker", "-0.085606424078")] {
        let outcome = outcome(&shipped_text(game), &options(|it| it.opponent = Some("equilibrium".into())));
        assert_figure(&outcome.seats[0].optimal, value);
        assert!((0.0..1e-9).contains(&outcome.equilibrium_gap.unwrap().value()));
    }
}

#[test]
#[ignore = "goes through 407 million deals"]
fn three_card_poker() {
    assert_measure(
        &shipped("three-card-poker", &setting(&[])),
        ["-0.076538", "-686689/20358520", "38556249/101792600", "0.0940"],
    );
}
