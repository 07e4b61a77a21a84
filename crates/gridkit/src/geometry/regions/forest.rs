//! Union-find in which a parent never has a higher number than its child.

pub(super) struct Forest {
    parents: Vec<u32>,
}

impl Forest {
    pub(super) fn new(count: u32) -> Self {
        Self {
            parents: (0..count).collect(),
        }
    }

    /// Rem's method: climb both paths at once, and hang each node passed under the lower parent.
    #[inline]
    pub(super) fn join(&mut self, mut low: u32, mut high: u32) {
        loop {
            let (low_parent, high_parent) =
                (self.parents[low as usize], self.parents[high as usize]);
            if low_parent == high_parent {
                return;
            }
            if low_parent > high_parent {
                (low, high) = (high, low);
            }
            self.parents[high as usize] = low_parent.min(high_parent);
            let above = low_parent.max(high_parent);
            if above == high {
                return;
            }
            high = above;
        }
    }

    /// For each node, the number of its tree, from 1 in order of first nodes; and how many trees.
    pub(super) fn into_labels(self) -> (Vec<u32>, usize) {
        let mut labels = self.parents;
        let mut trees = 0;
        for node in 0..labels.len() {
            // An earlier entry already holds a label. A root writes its own first, to spare a branch.
            let parent = labels[node] as usize;
            trees += u32::from(parent == node);
            labels[node] = trees;
            labels[node] = labels[parent];
        }
        (labels, trees as usize)
    }
}
