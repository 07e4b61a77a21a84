//! A replay against a learner's own grids: what to compare, and why a step goes as it does.

use std::collections::HashMap;

use itertools::Itertools;

use super::definition::Replay;
use super::followed::{Followed, Holds};
use super::frame::Frame;
use crate::Pos;
use crate::protocol::{Branch, Comparison, FollowedGrid, Move, PhaseName, Reasons, Steps};

/// As far as `most_cells` go, over all steps, and as far again over their phases.
pub(crate) fn steps(replay: &mut dyn Replay, most_cells: usize) -> Steps {
    let last = replay.last_step();
    let (height, width) = size(&replay.frame(0));
    let cells = |followed: &Followed<'_>| {
        let places = (0..height).cartesian_product(0..width);
        places
            .map(|(row, col)| (followed.value)(Pos::new(row, col)))
            .collect_vec()
    };
    let most_boards = most_cells / (height * width).max(1);
    let (mut grids, mut phases, mut phase_count) = (Vec::<FollowedGrid>::new(), Vec::new(), 0);
    let mut scores = Vec::new();
    for step in 0..=last.min(most_boards) {
        let frame = replay.frame(step);
        let is_ordered = frame.is_ordered;
        for (index, followed) in frame.followed.iter().enumerate() {
            if index == grids.len() {
                grids.push(FollowedGrid {
                    holds: followed.holds,
                    by_step: Vec::new(),
                    by_phase: Vec::new(),
                    branches: Vec::new(),
                });
            }
            match is_ordered {
                true => grids[index].by_step.push(cells(followed)),
                false => grids[index].branches.push(Branch {
                    step,
                    cells: cells(followed),
                }),
            }
        }
        scores.extend(frame.score.filter(|_| is_ordered));
        drop(frame);
        if is_ordered && phase_count < most_boards {
            let own = replay.phases(step);
            for (index, grid) in grids.iter_mut().enumerate() {
                grid.by_phase.push(
                    own.iter()
                        .filter_map(|it| it.frame.followed.get(index))
                        .map(cells)
                        .collect(),
                );
            }
            let is_whole = grids
                .iter()
                .all(|grid| grid.by_phase[step].len() == own.len());
            let names = own.into_iter().filter(|_| is_whole).map(|it| PhaseName {
                name: it.name,
                title: it.frame.title,
            });
            phase_count += phases.push_mut(names.collect_vec()).len();
        }
    }
    let facings = grids
        .iter()
        .position(|it| it.holds == Holds::Facings)
        .map(|at| grids.remove(at).by_step);
    let moves = match grids.is_empty() {
        true => Vec::new(),
        false => moves(replay, &cells, most_boards),
    };
    Steps {
        height,
        width,
        last,
        grids,
        facings: facings.unwrap_or_default(),
        scores,
        phases,
        moves,
    }
}

/// Each once, at its least depth, or none if there are more than `most`.
fn moves(
    replay: &dyn Replay,
    cells: &dyn Fn(&Followed<'_>) -> Vec<Option<i64>>,
    most: usize,
) -> Vec<Move> {
    let (mut moves, mut places) = (Vec::<Move>::new(), HashMap::new());
    replay.for_each_move(&mut |depth, choice, [before, after]| {
        let main = |frame: &Frame<'_>| -> Option<Vec<i64>> {
            cells(frame.followed.first()?).into_iter().collect()
        };
        let Some(boards) = main(&before)
            .zip(main(&after))
            .filter(|_| moves.len() <= most)
        else {
            return;
        };
        let place = *places
            .entry((boards.0.clone(), choice))
            .or_insert(moves.len());
        let own = Move {
            depth,
            choice,
            title: after.title,
            before: boards.0,
            after: boards.1,
        };
        match moves.get_mut(place) {
            Some(known) if depth < known.depth => *known = own,
            Some(_) => {}
            None => moves.push(own),
        }
    });
    if moves.len() > most {
        Vec::new()
    } else {
        moves
    }
}

/// What the step says of the cells that differ, or else what it says first.
pub(crate) fn reasons(replay: &mut dyn Replay, comparison: &Comparison, most: usize) -> Reasons {
    let frame = replay.frame(comparison.step);
    let pos = |index: usize| Pos::new(index / comparison.width, index % comparison.width);
    let places = comparison
        .differing()
        .map(|index| pos(index).to_string())
        .collect_vec();
    let mut captions = frame
        .captions
        .iter()
        .map(|caption| caption.text.clone())
        .collect_vec();
    let is_about_them = |caption: &String| places.iter().any(|place| caption.contains(place));
    if captions.len() > most && !captions[..most].iter().any(is_about_them) {
        captions.sort_by_key(|caption| !is_about_them(caption));
    }
    captions.truncate(most);
    let at = pos(comparison.cell);
    let detail = (frame.panels[0].cell)(at).detail;
    captions.extend((!detail.is_empty()).then(|| format!("{at}: {detail}.")));
    Reasons {
        title: frame.title,
        sentences: captions,
    }
}

fn size(frame: &Frame<'_>) -> (usize, usize) {
    frame
        .panels
        .first()
        .map_or((0, 0), |panel| (panel.height, panel.width))
}
