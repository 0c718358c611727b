//! Prints S for Thirties with two to eight dice. Run it with `cargo run --release --example dice_sweep`.

use skillratio::{Analysis, Error, Options};

fn main() -> Result<(), Error> {
    for dice in 2..=8 {
        let mut options = Options::default();
        options.set.push(format!("dice={dice}"));
        let measure = Analysis::load("thirties", &options)?.analyze()?.measure;
        if let (Some(skill), Some(verdict)) = (measure.skill, measure.verdict) {
            println!("{dice} dice: S = {:.4} ({}), {}", skill.value(), skill.method().name(), verdict.name());
        }
    }
    Ok(())
}
