//! Which case is tried next, and when to stop.

use std::ops::Range;

use anyhow::Result;

use super::screen::Screened;

/// So many cases are held in memory at a time.
const WINDOW: usize = 500;

/// The cases, by index, and the program that is tried on them.
pub(super) trait Trials {
    /// How many cases there are, or fewer while those from `next` on are still being made.
    fn ready_len(&self, next: usize) -> usize;
    /// What a batch makes of these, up to the first that it does not pass.
    fn screen(&mut self, window: Range<usize>) -> Result<Vec<Screened>>;
    /// Gives an ordinary run to each case from `start` on that was not passed. Says whether all pass.
    fn confirm(&mut self, start: usize, screened: &[Screened]) -> Result<bool>;
    /// A batch has stopped at a case that then passed, having made this of it.
    fn note_false_alarm(&mut self, screened: Screened);
}

/// Tries each case from the index `start` on.
pub(super) fn until_failure(trials: &mut impl Trials, start: usize) -> Result<()> {
    let mut next = start;
    loop {
        let end = trials.ready_len(next).min(next + WINDOW);
        if next == end {
            return Ok(());
        }
        let screened = trials.screen(next..end)?;
        if !trials.confirm(next, &screened)? {
            return Ok(());
        }
        next += screened.len();
        if let Some(&last) = screened.last().filter(|_| next < end) {
            trials.note_false_alarm(last);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Default)]
    struct Scripted {
        len: usize,
        batch_stops_at: Option<usize>,
        fails_at: Option<usize>,
        windows: Vec<(usize, usize)>,
        false_alarms: usize,
    }

    impl Trials for Scripted {
        fn ready_len(&self, next: usize) -> usize {
            if next < 5 { 5 } else { self.len }
        }

        fn screen(&mut self, window: Range<usize>) -> Result<Vec<Screened>> {
            let stop = self.batch_stops_at.filter(|stop| window.contains(stop));
            Ok(vec![
                Screened::Open;
                stop.map_or(window.end, |stop| stop + 1) - window.start
            ])
        }

        fn confirm(&mut self, start: usize, screened: &[Screened]) -> Result<bool> {
            let end = start + screened.len();
            self.windows.push((start, end));
            Ok(!self
                .fails_at
                .is_some_and(|index| (start..end).contains(&index)))
        }

        fn note_false_alarm(&mut self, _: Screened) {
            self.false_alarms += 1;
        }
    }

    fn tried(
        batch_stops_at: Option<usize>,
        fails_at: Option<usize>,
    ) -> (Vec<(usize, usize)>, usize) {
        let mut script = Scripted {
            len: 700,
            batch_stops_at,
            fails_at,
            ..Scripted::default()
        };
        until_failure(&mut script, 0).unwrap();
        (script.windows, script.false_alarms)
    }

    #[test]
    fn what_is_ready_comes_first_and_every_case_once() {
        assert_eq!(tried(None, None), (vec![(0, 5), (5, 505), (505, 700)], 0));
    }

    #[test]
    fn nothing_follows_a_failure() {
        assert_eq!(tried(Some(9), Some(9)), (vec![(0, 5), (5, 10)], 0));
    }

    #[test]
    fn after_a_false_alarm_no_case_is_lost() {
        assert_eq!(
            tried(Some(9), None),
            (vec![(0, 5), (5, 10), (10, 510), (510, 700)], 1)
        );
    }
}
