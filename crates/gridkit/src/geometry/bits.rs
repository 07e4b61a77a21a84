//! Sets of up to 64 things, as the bits of a word.

/// Which of up to 64 `cells` are `chosen`, the first cell in the lowest bit.
#[inline]
pub(crate) fn pack<T>(cells: &[T], chosen: impl Fn(&T) -> bool) -> u64 {
    // Multiplying by this gathers the low bits of eight bytes in the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let mut flags = [0; 64];
    for (flag, cell) in flags.iter_mut().zip(cells) {
        *flag = u8::from(chosen(cell));
    }
    let (eights, _) = flags.as_chunks::<8>();
    let byte = |index| (u64::from_le_bytes(eights[index]).wrapping_mul(GATHER) >> 56) as u8;
    u64::from_le_bytes(std::array::from_fn(byte))
}

/// The places of the set bits, lowest first.
#[inline]
pub(crate) fn ones(mut bits: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(lowest)
    })
}
