//! Going to and fro between two walls.

/// A point that moves along a line of cells at a steady speed, and turns round at both ends.
///
/// There and back is a lap of 2 × (cells − 1) steps, so the point only goes round a circle:
///
/// ```text
/// cell      0 1 2 3 2 1
/// in lap    0 1 2 3 4 5
/// ```
///
/// ```
/// let mut ball = gridkit::Bounce::new(4, 1, -3);
/// ball.advance(); // To cells 0, 1 and 2.
/// assert_eq!(ball.cell(), 2);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Bounce {
    lap: u16,
    in_lap: u16,
    stride: u16,
}

impl Bounce {
    /// A point on `cell` of a line of `len` cells. A negative `velocity` heads for cell 0.
    /// Panics unless `len` is from 2 to 16,384 and `cell` is less.
    #[inline]
    pub fn new(len: usize, cell: usize, velocity: i32) -> Self {
        assert!(
            (2..=1 << 14).contains(&len) && cell < len,
            "cell {cell} of {len}"
        );
        let lap = 2 * (len as u16 - 1);
        Self {
            lap,
            in_lap: cell as u16,
            stride: velocity.rem_euclid(lap.into()) as u16,
        }
    }

    /// Takes as many steps as its speed, in O(1).
    #[inline]
    pub fn advance(&mut self) {
        let ahead = self.in_lap + self.stride;
        self.in_lap = if ahead >= self.lap {
            ahead - self.lap
        } else {
            ahead
        };
    }

    /// Where it is, counted from 0.
    #[inline]
    pub fn cell(self) -> usize {
        self.in_lap.min(self.lap - self.in_lap).into()
    }
}
