//! The city, the taxi and the passengers, from text and back.

use gridkit::cli::{Field, Fields, Format};
use gridkit::lang::either;
use gridkit::{Grid, InputError, Pos, tr};

/// The fast solution keeps a row in one `u32`.
pub(crate) const MAX_SIDE: usize = 32;
pub(crate) const MOST_JUDGED_FUEL: i32 = 500_000;
/// All rides together add less than 1024 × 1024, so the fuel still fits an `i32`.
pub(crate) const MAX_FUEL: i32 = 1_000_000_000;

/// A square city. Nobody starts or ends on a wall, and no two passengers start on one cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    pub(crate) walls: Grid<bool>,
    pub(crate) taxi: Pos,
    pub(crate) fuel: i32,
    pub(crate) passengers: Vec<Passenger>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Passenger {
    /// From 1, in the order of the input.
    pub(crate) number: usize,
    pub(crate) start: Pos,
    pub(crate) destination: Pos,
}

/// A start and a destination.
pub(crate) type Ride = (Pos, Pos);

impl Passenger {
    pub(crate) fn ride(&self) -> Ride {
        (self.start, self.destination)
    }
}

impl Input {
    pub(crate) fn new(walls: Grid<bool>, taxi: Pos, fuel: i32, rides: &[Ride]) -> Self {
        let passenger = |(number, &(start, destination))| Passenger {
            number,
            start,
            destination,
        };
        Self {
            walls,
            taxi,
            fuel,
            passengers: (1..).zip(rides).map(passenger).collect(),
        }
    }
}

gridkit::from_str_and_display!(Input);

impl Format for Input {
    fn fields(text: &mut Fields<'_, Self>) -> Result<Self, InputError> {
        text.line("N M fuel");
        let side = text.number(Self::side, Field::new("N", 2..=20).or(1..=MAX_SIDE))?;
        let count = Field::new("M", 1..=side * side).or(0..=side * side);
        let count = text.number(|input| input.passengers.len(), count)?;
        let fuel = Field::new(either("the fuel", "연료"), 1..=MOST_JUDGED_FUEL).or(0..=MAX_FUEL);
        let fuel = text.number(|input| input.fuel, fuel)?;

        let cell = Field::new(either("the number", "값"), 0..=1);
        let numbers = |input: &Self| input.walls.map(|&is_wall| u8::from(is_wall));
        let walls = text.grid(numbers, side, side, cell)?.map(|&cell| cell == 1);

        let taxi = taxi(text, &walls)?;
        let rides = rides(text, &walls, count)?;
        Ok(Self::new(walls, taxi, fuel, &rides))
    }

    fn side(&self) -> usize {
        self.walls.height()
    }

    fn other_constraints(&self) -> Result<(), String> {
        match self.passengers.iter().find(|it| it.start == it.destination) {
            None => Ok(()),
            Some(Passenger { number, start, .. }) => Err(
                tr!("passenger {number} starts and ends at {start}, but the two must differ"
                "{number}번 승객의 출발지와 목적지가 모두 {start} 칸인데, 서로 달라야 합니다"),
            ),
        }
    }
}

fn taxi(text: &mut Fields<'_, Input>, walls: &Grid<bool>) -> Result<Pos, InputError> {
    let field = |english, korean| Field::new(either(english, korean), 1..=walls.height());
    text.line("row column");
    let row = text.number(|it| it.taxi.row + 1, field("the taxi's row", "택시의 행"))?;
    let col = text.number(
        |it| it.taxi.col + 1,
        field("the taxi's column", "택시의 열"),
    )?;
    let taxi = Pos::from_one_based([row, col]);
    if walls[taxi] {
        let why = tr!("the taxi is at {taxi}, which is a wall" "택시가 있는 {taxi} 칸이 벽입니다");
        return Err(text.error_at(0, why));
    }
    Ok(taxi)
}

fn rides(
    text: &mut Fields<'_, Input>,
    walls: &Grid<bool>,
    count: usize,
) -> Result<Vec<Ride>, InputError> {
    let fields = [
        either("the start's row", "출발지 행"),
        either("the start's column", "출발지 열"),
        either("the destination's row", "목적지 행"),
        either("the destination's column", "목적지 열"),
    ]
    .map(|name| Field::new(name, 1..=walls.height()));
    let record = |passenger: &Passenger| {
        let (from, to) = passenger.ride();
        [from.row, from.col, to.row, to.col].map(|index| index + 1)
    };
    let noun = either("passenger", "승객");
    let records = text.records(|it| it.passengers.iter().map(record), count, noun, fields)?;

    let (mut rides, mut waiting) = (Vec::new(), walls.map(|_| None));
    for (index, [row, col, to_row, to_col]) in records.into_iter().enumerate() {
        let (start, destination) = (
            Pos::from_one_based([row, col]),
            Pos::from_one_based([to_row, to_col]),
        );
        let number = index + 1;
        if walls[start] {
            let why = tr!("passenger {number} starts at {start}, which is a wall"
                "{number}번 승객의 출발지 {start} 칸이 벽입니다");
            return Err(text.error_at(4 * index, why));
        }
        if let Some(other) = waiting[start].replace(number) {
            let why = tr!("passengers {other} and {number} both start at {start}"
                "{other}번 승객과 {number}번 승객의 출발지가 모두 {start} 칸입니다");
            return Err(text.error_at(4 * index, why));
        }
        if walls[destination] {
            let why = tr!("passenger {number} wants to go to {destination}, which is a wall"
                "{number}번 승객의 목적지 {destination} 칸이 벽입니다");
            return Err(text.error_at(4 * index + 2, why));
        }
        rides.push((start, destination));
    }
    Ok(rides)
}
