//! `skillratio play`

use std::io::BufRead;

use super::arguments::{Game, PLAYERS, one_of};
use super::{Done, output, progress};
use crate::analysis::{Analysis, Contest, Error, Only};
use crate::engine::Seer;
use crate::fault::{Fault, Result};
use crate::report::{narration, one_line};
use crate::simulation::{Player, Seated, Simulator};

/// Play a game in the terminal, to hold the model against the real rules, or watch one being played
///
/// You see only what the player may see. At a choice, type an option, `?` for the best move, or `quit`.
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  skillratio play three-throws\n  skillratio play thirties --as clairvoyant --seed 7"
)]
pub struct Play {
    /// Narrate a game of this player instead of playing yourself
    #[arg(long = "as", value_name = "PLAYER", value_parser = one_of(PLAYERS))]
    role: Option<Only>,
    /// With two players, the seat to take
    #[arg(long, value_name = "1|2", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=2))]
    seat: u8,
    #[command(flatten)]
    game: Game,
}

impl Play {
    pub fn run(&self) -> Done {
        let (analysis, seat) = (self.game.load()?, usize::from(self.seat - 1));
        if seat >= analysis.game.players {
            return Err(Fault::input("a game for one player has no second seat").cure("leave out --seat").into());
        }
        let table = Table { analysis: &analysis, contest: &analysis.run(|| analysis.main_contest())?, seat };
        output::print(&narration::opening(&analysis, self.role, seat))?;
        match self.role {
            Some(role) => output::print(&table.run(|| table.narrated(role))?),
            None => table.interactive(),
        }
    }
}

struct Table<'a> {
    analysis: &'a Analysis,
    contest: &'a Contest<'a>,
    seat: usize,
}

impl Table<'_> {
    fn run<T: Send>(&self, work: impl FnOnce() -> Result<T> + Send) -> std::result::Result<T, Error> {
        progress::watch(self.analysis);
        self.analysis.run(work)
    }

    /// Starts the game of this run's seed, and hands it to `play`.
    fn deal<T>(&self, role: Only, solved: bool, play: impl FnOnce(&mut Seated) -> Result<T>) -> Result<T> {
        let Analysis { game, roles, calculation, .. } = self.analysis;
        let optimal = solved.then(|| self.contest.optimal(self.seat)).transpose()?;
        let seer = optimal
            .filter(|_| role == Only::Clairvoyant)
            .map(|optimal| Seer::new(optimal, roles.foresight, calculation));
        let blind = if role == Only::Beginner { Player::Strategy(roles.beginner) } else { Player::Optimal };
        let simulator = Simulator::new(game, self.contest.setting(self.seat).clone(), optimal);
        let mut seated = simulator.seat(seer.as_ref().map_or(blind, Player::Clairvoyant));
        seated.round.rules.trace = Some(Vec::new());
        seated.reseed(calculation.seed, 0);
        seated.begin()?;
        play(&mut seated)
    }

    fn narrated(&self, role: Only) -> Result<String> {
        let Analysis { game, roles, .. } = self.analysis;
        if role == Only::Beginner && game.hides_from(self.seat) {
            // One game would not show that the strategy peeks.
            self.contest.play(self.seat, roles.beginner)?;
        }
        let solved = role != Only::Beginner || game.strategies[roles.beginner].optimal_rule(game).is_some();
        self.deal(role, solved, |seated| {
            let mut story = narration::effects(&mut seated.round, true);
            while seated.round.turn.is_some() {
                let event = seated.advance()?;
                story +=
                    &(narration::event(&seated.round, &event, true) + &narration::effects(&mut seated.round, true));
            }
            Ok(story + &narration::ending(self.analysis, &seated.round))
        })
    }

    /// Plays the game again from its start with the user's picks. So the game is solved only if he asks for advice.
    fn replay<T>(
        &self,
        picks: &[usize],
        solved: bool,
        then: impl FnOnce(&mut Seated, String) -> Result<T>,
    ) -> Result<T> {
        self.deal(Only::Optimal, solved, |seated| {
            let (mut story, mut picks) = (narration::effects(&mut seated.round, false), picks.iter());
            while seated.round.turn.is_some() {
                let event = match seated.round.own_choice().map(|_| picks.next()) {
                    Some(None) => break,
                    Some(Some(option)) => {
                        story.clear();
                        seated.round.pick(*option)?
                    }
                    None => seated.advance()?,
                };
                story +=
                    &(narration::event(&seated.round, &event, false) + &narration::effects(&mut seated.round, false));
            }
            then(seated, story)
        })
    }

    fn interactive(&self) -> Done {
        let mut picks = Vec::new();
        loop {
            let (story, options) = self.run(|| {
                self.replay(&picks, false, |seated, story| {
                    let next = narration::question(&seated.round)
                        .unwrap_or_else(|| (narration::ending(self.analysis, &seated.round), Vec::new()));
                    Ok((story + &next.0, next.1))
                })
            })?;
            output::print(&story)?;
            if options.is_empty() {
                return Ok(());
            }
            let Some(pick) = self.ask(&picks, &options)? else {
                return output::print("\nStopped before the end of the game.\n");
            };
            picks.push(pick);
        }
    }

    /// `None` if the user stops.
    fn ask(&self, picks: &[usize], options: &[String]) -> std::result::Result<Option<usize>, Error> {
        let bare = |text: &str| {
            text.to_lowercase()
                .replace([',', '\'', '"', '[', ']'], " ")
                .split_whitespace()
                .collect::<Vec<_>>()
                .join(" ")
        };
        loop {
            output::print("> ")?;
            let mut line = Vec::new();
            let Ok(1..) = std::io::stdin().lock().read_until(b'\n', &mut line) else { return Ok(None) };
            let line = String::from_utf8_lossy(&line);
            let typed = line.trim();
            let exact = options.iter().position(|option| option == typed);
            let loose = || options.iter().position(|option| !typed.is_empty() && bare(option) == bare(typed));
            match (exact.or_else(loose), typed) {
                (Some(pick), _) => return Ok(Some(pick)),
                (_, "quit" | "q") => return Ok(None),
                (_, "?" | "best" | "hint") => {
                    let advice = |seated: &mut Seated, _| narration::advice(self.contest, self.seat, &seated.round);
                    output::print(
                        &self.run(|| self.replay(picks, true, advice)).unwrap_or_else(|error| format!("{error}\n")),
                    )?;
                }
                _ => output::print(&format!(
                    "`{}` is not an option. Type one as it is listed, `?` or `quit`.\n",
                    one_line(typed)
                ))?,
            }
        }
    }
}
