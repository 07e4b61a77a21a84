//! Inputs that take a quantity as far as the judge's constraints let it go. A search found the sites.

use std::iter::repeat_n;

use gridkit::Grid;
use gridkit::cli::Extreme;

use crate::input::{Input, JUDGED_ROUNDS, JUDGED_WALL, KINDS};

const ROUNDS: usize = *JUDGED_ROUNDS.end();
const WALL: usize = *JUDGED_WALL.end();

/// Its best move makes one relic of three. It has no 1, so three of those make that relic again.
const SMALL_RELIC: &str = "42674 25267 74324 36465 73622";

pub(crate) const EXTREMES: &[Extreme<Input>] = &[
    Extreme {
        name: "longest-chain",
        about: [
            "one round with 100 links, which scores 300",
            "한 턴에 유물을 100번 얻어 가치의 합이 300",
        ],
        make: longest_chain,
    },
    Extreme {
        name: "last-piece",
        about: [
            "the tenth round takes the wall's 300th piece",
            "10턴에서 벽면의 300번째 조각을 씀",
        ],
        make: last_piece,
    },
    Extreme {
        name: "whole-site",
        about: [
            "a move of value 25, then one relic of 25 pieces, then eight relics at once",
            "가치가 25인 회전 뒤에 25조각 유물, 이어서 유물 8개가 동시에 생김",
        ],
        make: whole_site,
    },
    Extreme {
        name: "widest-tie",
        about: [
            "25 of the 27 moves share the greatest value",
            "27가지 회전 중 25가지가 동점",
        ],
        make: widest_tie,
    },
];

fn longest_chain() -> Input {
    game(1, SMALL_RELIC, after_a_chain("171"))
}

fn last_piece() -> Input {
    let ten_rounds = "627453652556757634245545473435225475647367476653442477663424556";
    game(ROUNDS, SMALL_RELIC, after_a_chain(ten_rounds))
}

/// The longest wall that has only 1s before its `end`.
fn after_a_chain(end: &str) -> impl Iterator<Item = u8> {
    repeat_n(1, WALL - end.len()).chain(digits(end))
}

fn whole_site() -> Input {
    let one_relic = repeat_n(7, 25);
    let eight_relics = digits("11166 22267 33377 44466 55566");
    let wall = one_relic.chain(eight_relics).chain(KINDS.cycle());
    game(3, "21144 24313 31123 32341 44221", wall)
}

fn widest_tie() -> Input {
    game(ROUNDS, "23322 32651 66242 32424 62132", KINDS.cycle())
}

fn game(rounds: usize, rows: &str, wall: impl Iterator<Item = u8>) -> Input {
    Input {
        rounds,
        pieces: Grid::from_rows(rows.split(' ').map(digits)).expect("rows of one length"),
        wall: wall.take(WALL).collect(),
    }
}

fn digits(text: &str) -> impl Iterator<Item = u8> {
    text.bytes().filter(u8::is_ascii_digit).map(|it| it - b'0')
}

#[cfg(test)]
mod tests {
    use gridkit::rules::Rules;
    use gridkit::testing::{Most, Quantity, extremes_are_reached};

    use super::*;
    use crate::rules::{Event, Site};

    /// The greatest `amount` of any event of the game.
    fn most(input: &Input, amount: fn(&Event) -> Option<usize>) -> u64 {
        let mut amounts = Vec::new();
        Site::watch(input, |played| {
            amounts.extend(played.events.iter().filter_map(amount));
        });
        amounts.into_iter().max().unwrap_or(0) as u64
    }

    fn score(event: &Event) -> Option<usize> {
        let Event::Printed { score } = event else {
            return None;
        };
        Some(*score)
    }

    fn link(event: &Event) -> Option<usize> {
        let Event::Collected { link, .. } = event else {
            return None;
        };
        Some(*link)
    }

    fn value(event: &Event) -> Option<usize> {
        let Event::Turned(chosen) = event else {
            return None;
        };
        Some(chosen.value)
    }

    fn tied_moves(event: &Event) -> Option<usize> {
        let Event::Chose { chosen, among } = event else {
            return None;
        };
        Some(among.iter().filter(|it| it.value == chosen.value).count())
    }

    fn relics(event: &Event) -> Option<usize> {
        let Event::Collected { relics, .. } = event else {
            return None;
        };
        Some(relics.len())
    }

    fn largest_relic(event: &Event) -> Option<usize> {
        let Event::Collected { relics, .. } = event else {
            return None;
        };
        relics.iter().map(|relic| relic.cells.len()).max()
    }

    fn pieces_taken_by_ten_rounds(input: &Input) -> u64 {
        let outcome = Site::play(input);
        if outcome.scores.len() == ROUNDS {
            outcome.pieces_taken() as u64
        } else {
            0
        }
    }

    #[test]
    fn the_judged_cases_reach_each_extreme() {
        extremes_are_reached::<crate::Solver>(&[
            Quantity {
                name: "a round's score",
                measure: |input| most(input, score),
                most: Most::Legal(300),
            },
            Quantity {
                name: "the links of a chain",
                measure: |input| most(input, link),
                most: Most::Legal(100),
            },
            Quantity {
                name: "a move's value",
                measure: |input| most(input, value),
                most: Most::Legal(25),
            },
            Quantity {
                name: "the moves in a tie",
                measure: |input| most(input, tied_moves),
                most: Most::Found(25),
            },
            Quantity {
                name: "the relics at once",
                measure: |input| most(input, relics),
                most: Most::Legal(8),
            },
            Quantity {
                name: "the pieces of a relic",
                measure: |input| most(input, largest_relic),
                most: Most::Legal(25),
            },
            Quantity {
                name: "the pieces taken by ten rounds",
                measure: pieces_taken_by_ten_rounds,
                most: Most::Legal(300),
            },
        ]);
    }
}
