//! The turrets and the number of rounds, from text and back.

use gridkit::cli::{Field, Fields, Format};
use gridkit::lang::either;
use gridkit::{Grid, InputError, tr};

/// On a shorter side, the eight cells around a target would not be eight different ones.
const MIN_SIDE: usize = 3;
pub(crate) const MAX_SIDE: usize = 30;
pub(crate) const MIN_JUDGED_SIDE: usize = 4;
pub(crate) const MAX_JUDGED_ROUNDS: u32 = 1000;
pub(crate) const MAX_JUDGED_POWER: i32 = 5000;

/// A grid in which at least one turret stands, and the most rounds to play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    /// 0 for a turret that is broken from the start.
    pub(crate) power: Grid<i32>,
    pub(crate) rounds: u32,
}

gridkit::from_str_and_display!(Input);

impl Format for Input {
    fn fields(text: &mut Fields<'_, Self>) -> Result<Self, InputError> {
        let side = |name| Field::new(name, MIN_JUDGED_SIDE..=10).or(MIN_SIDE..=MAX_SIDE);
        text.line("N M K");
        let height = text.number(|input| input.power.height(), side("N"))?;
        let width = text.number(|input| input.power.width(), side("M"))?;
        let rounds = Field::new("K", 1..=MAX_JUDGED_ROUNDS).or(0..=5000);
        let rounds = text.number(|input| input.rounds, rounds)?;
        let power = Field::new(either("the power", "공격력"), 0..=MAX_JUDGED_POWER).or(0..=100_000);
        let power = text.grid(|input| &input.power, height, width, power)?;
        if power.cells().iter().all(|&power| power == 0) {
            let why = either(
                "every power is 0, so no turret stands",
                "공격력이 모두 0이라 포탑이 전부 부서져 있습니다",
            );
            return Err(text.error_at(height * width - 1, why));
        }
        Ok(Self { power, rounds })
    }

    fn side(&self) -> usize {
        self.power.height().max(self.power.width())
    }

    fn other_constraints(&self) -> Result<(), String> {
        match self.power.find_all(|&power| power > 0).collect::<Vec<_>>()[..] {
            [only] => Err(
                tr!("only the turret at {only} stands, but at least two must"
                "부서지지 않은 포탑이 2개 이상이어야 하는데 {only} 칸에만 있습니다"),
            ),
            _ => Ok(()),
        }
    }
}
