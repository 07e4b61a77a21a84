//! The input, from text and back. Two of the judge's guarantees need the game to be played.

use gridkit::cli::{Field, Fields, Format};
use gridkit::lang::either;
use gridkit::{InputError, tr};

use crate::input::{Input, JUDGED_ROUNDS, JUDGED_WALL, KINDS, MAX_ROUNDS, MAX_WALL, SIDE};
use crate::rules::relics_of;
use crate::solve::{Shortage, solve, try_solve};

gridkit::from_str_and_display!(Input);

impl Format for Input {
    fn fields(text: &mut Fields<'_, Self>) -> Result<Self, InputError> {
        text.line("K M");
        let rounds = Field::new("K", JUDGED_ROUNDS).or(1..=MAX_ROUNDS);
        let rounds = text.number(|input| input.rounds, rounds)?;
        let length = Field::new("M", JUDGED_WALL).or(1..=MAX_WALL);
        let length = text.number(|input| input.wall.len(), length)?;
        let piece = Field::new(either("the piece", "조각"), KINDS);
        let pieces = text.grid(|input| &input.pieces, SIDE, SIDE, piece)?;
        let spare = Field::new(either("wall piece", "벽면 조각"), KINDS);
        let wall = text.list(|input| &input.wall, length, spare)?;
        let input = Self {
            rounds,
            pieces,
            wall,
        };
        match try_solve(&input) {
            Ok(_) => Ok(input),
            Err(Shortage { round, needed }) => Err(text.error_at(
                length - 1,
                tr!("the wall runs out in round {round}, so there is no answer: M is {length}, but the game needs at least {needed} pieces"
                    "{round}턴에서 벽면의 조각이 모자라서 답이 없습니다. 조각이 적어도 {needed}개 필요한데 {length}개뿐입니다"),
            )),
        }
    }

    fn side(&self) -> usize {
        SIDE
    }

    fn other_constraints(&self) -> Result<(), String> {
        if let Some(relic) = relics_of(&self.pieces).first() {
            let (at, size) = (relic.cells[0], relic.cells.len());
            return Err(
                tr!("the site starts with a relic of {size} pieces at {at}, but must have none"
                "처음에는 유물이 없어야 하는데 {at} 칸에 조각 {size}개짜리 유물이 있습니다"),
            );
        }
        if solve(self).scores.is_empty() {
            return Err(tr!("no move of round 1 makes a relic, but one must"
                "첫 턴에는 유물을 얻을 수 있어야 하는데 어떻게 회전해도 유물이 생기지 않습니다"));
        }
        Ok(())
    }
}
