// What each style of cell means.

/** For a style of many colours, the legend takes that of group 1, which the data stores as 2. */
const SAMPLE_GROUP = 2;
const SAMPLE_SIDE = 30;

/** @type {(replay: Replay) => void} */
function showLegend({ legend, soleGroups, texts }) {
  const items = legend.map(({ style, sample, meaning, label, group: own }) => {
    // In a sample, as in the text format, ^ or ↑ stands for the arrow. Other signs are only for that format.
    const text = label ?? /[A-Z1-9]\w*/.exec(sample)?.[0] ?? "";
    const group = own === null ? (soleGroups[texts.indexOf(style)] ?? (text ? SAMPLE_GROUP : 0)) : own + 1;
    const look = { style, facing: Number(/[↑^]/.test(sample)), group, text, note: "" };
    const swatch = element("canvas", "");
    paintCells(penFor(swatch, SAMPLE_SIDE, SAMPLE_SIDE), [[look, 0, 0]], SAMPLE_SIDE);
    return element("li", "", swatch, meaning);
  });
  byId("legend").replaceChildren(...items);
}
