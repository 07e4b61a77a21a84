//! The board's side, the apples and the orders, from text and back.

use gridkit::cli::{Field, Fields, Format};
use gridkit::lang::either;
use gridkit::{Dir, InputError, Pos, tr};

pub(crate) const MAX_SIDE: usize = 200;
const MAX_COUNT: usize = 500;
const MAX_SECOND: usize = 1_000_000;

/// The most apples, and the most orders, that the judge allows.
pub(crate) const JUDGED_COUNT: usize = 100;
pub(crate) const JUDGED_SECOND: usize = 10_000;
pub(crate) const START: Pos = Pos::new(0, 0);

/// A square board with apples, and the orders to turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    pub(crate) side: usize,
    /// On different cells, and none on [`START`].
    pub(crate) apples: Vec<Pos>,
    /// Each is later than the one before.
    pub(crate) orders: Vec<Order>,
}

/// A turn at the end of a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Order {
    pub(crate) second: usize,
    pub(crate) turn: Turn,
}

/// As the snake sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    Right,
    Left,
}

impl Turn {
    pub(crate) const ALL: [Self; 2] = [Self::Right, Self::Left];
    /// In the order of [`Self::ALL`].
    const LETTERS: &str = "DL";

    pub(crate) fn applied_to(self, facing: Dir) -> Dir {
        match self {
            Self::Right => facing.turned(1),
            Self::Left => facing.turned(-1),
        }
    }

    pub(crate) fn letter(self) -> char {
        Self::LETTERS.as_bytes()[self as usize].into()
    }
}

gridkit::from_str_and_display!(Input);

impl Format for Input {
    fn fields(text: &mut Fields<'_, Self>) -> Result<Self, InputError> {
        let side = Field::new("N", 2..=100).or(1..=MAX_SIDE);
        let side = text.line("N").number(Self::side, side)?;
        Ok(Self {
            side,
            apples: apples(text, side)?,
            orders: orders(text)?,
        })
    }

    fn side(&self) -> usize {
        self.side
    }
}

fn apples(text: &mut Fields<'_, Input>, side: usize) -> Result<Vec<Pos>, InputError> {
    let count = Field::new("K", 0..=JUDGED_COUNT).or(0..=MAX_COUNT);
    let count = text.line("K").number(|input| input.apples.len(), count)?;
    let lines = text.records(
        |input| input.apples.iter().map(|at| at.one_based()),
        count,
        either("apple", "사과"),
        [either("the row", "행"), either("the column", "열")]
            .map(|name| Field::new(name, 1..=side)),
    )?;
    let mut apples = Vec::new();
    for (index, [row, col]) in lines.into_iter().enumerate() {
        let (number, at) = (index + 1, Pos::from_one_based([row, col]));
        if at == START {
            let why = tr!("apple {number} is at {at}, where the snake starts"
                "{number}번 사과가 뱀이 시작하는 {at} 칸에 있습니다");
            return Err(text.error_at(2 * index, why));
        }
        if let Some(earlier) = apples.iter().position(|&other| other == at) {
            let why = tr!("apples {} and {number} are both at {at}"
                "{}번 사과와 {number}번 사과가 모두 {at} 칸에 있습니다", earlier + 1);
            return Err(text.error_at(2 * index, why));
        }
        apples.push(at);
    }
    Ok(apples)
}

fn orders(text: &mut Fields<'_, Input>) -> Result<Vec<Order>, InputError> {
    let count = Field::new("L", 1..=JUDGED_COUNT).or(0..=MAX_COUNT);
    let count = text.line("L").number(|input| input.orders.len(), count)?;
    let line = |order: &Order| [order.second, order.turn as usize];
    let lines = text.records(
        |input| input.orders.iter().map(line),
        count,
        either("order", "방향 변환"),
        [
            Field::new(either("the time X", "시각 X"), 1..=JUDGED_SECOND).or(1..=MAX_SECOND),
            Field::letter(either("the turn C", "방향 C"), Turn::LETTERS),
        ],
    )?;
    let mut orders = Vec::<Order>::new();
    for (index, [second, letter]) in lines.into_iter().enumerate() {
        if let Some(before) = orders.last().filter(|before| before.second >= second) {
            let why = tr!("order {} has X = {second}, but must be later than the one before it, at {}"
                "{}번 방향 변환의 시각({second}초)은 바로 앞의 시각({}초)보다 늦어야 합니다",
                index + 1, before.second);
            return Err(text.error_at(2 * index, why));
        }
        let turn = Turn::ALL[letter];
        orders.push(Order { second, turn });
    }
    Ok(orders)
}
