//! From the arguments of `gen` to an input, and the arguments that `judge` uses whatever its seed.

use itertools::Itertools;

use super::protocol::Recipe;
use super::{Generator, Problem};
use crate::tr;

/// The sizes between the usual small ones and the largest, in eighths of that.
const SPREAD: [usize; 4] = [1, 2, 4, 6];

pub(crate) fn make<P: Problem>(
    generator: &Generator<P::Input>,
    Recipe { seed, size, kind }: &Recipe,
) -> Result<P::Input, String> {
    let Some(name) = kind.as_deref() else { return generator.generate(*seed, *size, None) };
    let kinds = generator.kinds.iter().map(|kind| kind.name);
    let mut names = kinds.chain(P::EXTREMES.iter().map(|extreme| extreme.name));
    if !names.clone().contains(&name) {
        return Err(tr!("there is no kind `{name}`; the kinds are {}"
            "`{name}` 종류는 없습니다. 쓸 수 있는 종류: {}", names.join(", ")));
    }
    match (P::EXTREMES.iter().find(|extreme| extreme.name == name), size) {
        (Some(extreme), None) => Ok((extreme.make)()),
        (Some(_), Some(_)) => Err(tr!("`{name}` is one fixed input, and takes no --size"
            "`{name}` 종류는 입력이 하나로 정해져 있어서 --size 옵션을 쓸 수 없습니다")),
        (None, _) => generator.generate(*seed, *size, Some(name)),
    }
}

/// A spread of sizes up to the judge's largest, and then the extremes. All have the seed 0.
pub(crate) fn always_judged<P: Problem>() -> Vec<Recipe> {
    let Some(generator) = P::GENERATOR else { return Vec::new() };
    let largest = generator.largest_judged_size();
    let below = SPREAD.iter().map(|eighths| largest * eighths / 8);
    let below = below.map(|size| size + usize::from(!generator.size().allows(size)));
    let below = below.filter(|size| (*generator.sizes.start()..largest).contains(size)).dedup();

    let recipe = |size, kind: Option<&str>| Recipe { seed: 0, size, kind: kind.map(Into::into) };
    let heaviest = generator.kinds.iter().map(|kind| kind.name).find(|&name| name == "largest");
    below
        .map(|size| recipe(Some(size), None))
        .chain([recipe(Some(largest), heaviest)])
        .chain(P::EXTREMES.iter().map(|extreme| recipe(None, Some(extreme.name))))
        .collect()
}
