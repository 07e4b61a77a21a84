//! The test that the events, and so the sentences, say just what each phase does.

use gridkit::{Grid, Pos};

use crate::rules::{Classroom, Event, FREE};

fn board(room: &Classroom) -> Grid<u32> {
    room.seating.clone()
}

fn apply(seating: &mut Grid<u32>, event: &Event) {
    let count_beside = |seat: Pos, numbers: &[u32]| {
        let around = seating.neighbours(seat);
        around
            .filter(|&next| numbers.contains(&seating[next]))
            .count()
    };
    for (seat, &number) in seating.iter() {
        let liked = count_beside(seat, &event.student.likes);
        let free = count_beside(seat, &[FREE]);
        let ties_on_liked = number == FREE && liked == event.liked;
        assert!(number != FREE || (liked, free) <= (event.liked, event.free));
        assert_eq!(event.most_liked.contains(&seat), ties_on_liked);
        assert_eq!(
            event.most_free.contains(&seat),
            ties_on_liked && free == event.free
        );
    }
    assert_eq!(event.most_free.iter().min(), Some(&event.seat));
    seating[event.seat] = event.student.number;
}

gridkit::events_account_for_each_change!(crate::Solver, Classroom, board, apply);
