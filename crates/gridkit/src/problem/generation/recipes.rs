//! From the arguments of `gen` to an input.

use itertools::Itertools;

use super::generator::Generator;
use crate::problem::definition::Problem;
use crate::protocol::{Offer, Recipe};
use crate::tr;

pub(crate) fn make<P: Problem>(
    generator: &Generator<P::Input>,
    Recipe { seed, size, kind }: &Recipe,
) -> Result<P::Input, String> {
    let Some(name) = kind.as_deref() else {
        return generator.generate(*seed, *size, None);
    };
    let kinds = generator.kinds.iter().map(|kind| kind.name);
    let mut names = kinds.chain(P::EXTREMES.iter().map(|extreme| extreme.name));
    if !names.clone().contains(&name) {
        return Err(tr!("there is no kind `{name}`; the kinds are {}"
            "`{name}` 종류는 없습니다. 쓸 수 있는 종류: {}", names.join(", ")));
    }
    match (
        P::EXTREMES.iter().find(|extreme| extreme.name == name),
        size,
    ) {
        (Some(extreme), None) => Ok((extreme.make)()),
        (Some(_), Some(_)) => Err(tr!("`{name}` is one fixed input, and takes no --size"
            "`{name}` 종류는 입력이 하나로 정해져 있어서 --size 옵션을 쓸 수 없습니다")),
        (None, _) => generator.generate(*seed, *size, Some(name)),
    }
}

/// What can be asked of the generator.
pub(crate) fn offer<P: Problem>(generator: &Generator<P::Input>) -> Offer {
    let judged = *generator.sizes.start()..=generator.largest_judged_size();
    let heaviest = generator.kinds.iter().find(|kind| kind.is_heaviest);
    Offer {
        judged_sizes: judged.filter(|&size| generator.size.allows(size)).collect(),
        small_sizes: generator.smallest_sizes(usize::from(u8::MAX)),
        heaviest_kind: heaviest.map(|kind| kind.name.into()),
        extremes: P::EXTREMES
            .iter()
            .map(|extreme| extreme.name.into())
            .collect(),
    }
}
