//! The rules as they read, with one function for each phase of a day.

use gridkit::rules::{Log, Phase, Rules};
use gridkit::{Grid, Pos, phases};

use crate::input::Input;

/// The two neighbours on either side of it.
pub(crate) type Border = [Pos; 2];
/// Two or more countries that open borders join.
pub(crate) type Union = Vec<Pos>;

#[derive(Clone)]
pub(crate) struct World {
    pub(crate) populations: Grid<u32>,
    /// L.
    pub(crate) low: u32,
    /// R.
    pub(crate) high: u32,
    /// Today's unions, until they have shared.
    pub(crate) unions: Vec<Union>,
    pub(crate) days: u32,
    pub(crate) unions_so_far: u32,
}

/// A day's unions are numbered from 1.
pub(crate) enum Event {
    Opened {
        border: Border,
        difference: u32,
    },
    Joined {
        number: usize,
        members: Union,
    },
    Shared {
        number: usize,
        members: Union,
        total: u64,
        each: u32,
    },
}

/// How long people move, and where they end up.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The days on which a border opened: the answer.
    pub days: u32,
    /// Of all days together.
    pub(crate) unions: u32,
    pub(crate) populations: Grid<u32>,
}

impl Rules for World {
    type Input = Input;
    type Event = Event;
    type Outcome = Outcome;

    const PHASES: &[Phase<Self, Event>] = phases![open, is_over?, share];

    fn start(input: &Input) -> Self {
        Self {
            populations: input.populations.clone(),
            low: input.low,
            high: input.high,
            unions: Vec::new(),
            days: 0,
            unions_so_far: 0,
        }
    }

    /// It ends on the first day on which no border opens. That day does not count.
    fn is_over(&self) -> bool {
        self.unions.is_empty()
    }

    fn score(&self) -> Outcome {
        Outcome {
            days: self.days,
            unions: self.unions_so_far,
            populations: self.populations.clone(),
        }
    }
}

/// Each border opens or stays shut, and the countries that open borders join form unions. Nobody
/// moves yet, so all is decided by the morning's populations.
pub(crate) fn open(world: &mut World, log: &mut Log<Event>) {
    let mut open_borders = Vec::new();
    world.for_each_border(|border| {
        if world.opens(border) {
            open_borders.push(border);
            let difference = world.difference(border);
            log.push(Event::Opened { border, difference });
        }
    });

    let mut is_in_a_union = world.populations.map(|_| false);
    for [country, _] in open_borders {
        if !is_in_a_union[country] {
            let members = world.union_of(country, &mut is_in_a_union);
            world.unions.push(members.clone());
            let number = world.unions.len();
            log.push(Event::Joined { number, members });
        }
    }
}

/// Each member gets its union's total over the number of members, rounded down. Then the unions
/// break up, and the day counts once, however many there were.
pub(crate) fn share(world: &mut World, log: &mut Log<Event>) {
    for (number, members) in (1..).zip(world.unions.drain(..)) {
        let mut total = 0;
        for &member in &members {
            total += u64::from(world.populations[member]);
        }
        let each = (total / members.len() as u64) as u32;
        for &member in &members {
            world.populations[member] = each;
        }
        world.unions_so_far += 1;
        log.push(Event::Shared {
            number,
            members,
            total,
            each,
        });
    }
    world.days += 1;
}

impl World {
    /// A border opens if the populations differ by L to R. Both ends count.
    pub(crate) fn opens(&self, border: Border) -> bool {
        let difference = self.difference(border);
        self.low <= difference && difference <= self.high
    }

    pub(crate) fn difference(&self, [one, other]: Border) -> u32 {
        self.populations[one].abs_diff(self.populations[other])
    }

    /// Each border comes once: as that to the right of a country, or that below it.
    pub(crate) fn for_each_border(&self, mut visit: impl FnMut(Border)) {
        let side = self.populations.height();
        for row in 0..side {
            for col in 0..side {
                if col + 1 < side {
                    visit([Pos::new(row, col), Pos::new(row, col + 1)]);
                }
                if row + 1 < side {
                    visit([Pos::new(row, col), Pos::new(row + 1, col)]);
                }
            }
        }
    }

    /// All countries that can be reached from `first` across open borders.
    fn union_of(&self, first: Pos, is_in_a_union: &mut Grid<bool>) -> Union {
        let mut members = vec![first];
        is_in_a_union[first] = true;
        let mut searched = 0;
        while let Some(&member) = members.get(searched) {
            for neighbour in self.populations.neighbours(member) {
                if !is_in_a_union[neighbour] && self.opens([member, neighbour]) {
                    is_in_a_union[neighbour] = true;
                    members.push(neighbour);
                }
            }
            searched += 1;
        }
        members
    }
}
