// How a cell looks. Styles differ in outline and pattern, not only in colour.

/** @typedef {CanvasRenderingContext2D} Pen */

const LIGHT = { card: "#fff", ink: "#1b1f24", soft: "#555d69", empty: "#f1f0eb", wall: "#b4b8bf", accent: "#1d5fd1", alert: "#c5221f", solid: 78, faint: 92 };
const DARK = { card: "#1d2128", ink: "#eceff3", soft: "#aab3c0", empty: "#272c35", wall: "#4b525e", accent: "#7fb0ff", alert: "#ff7a70", solid: 34, faint: 20 };
/** In pixels. A board starts out large enough for text of the first size, and shows none below the second. */
const [READABLE_TEXT, SMALLEST_TEXT] = [10, 7];

/** @type {() => typeof LIGHT} */
const palette = () => (isDark() ? DARK : LIGHT);

/** @type {(size: number, weight?: number) => string} */
const fontOf = (size, weight = 400) => `${weight} ${size}px system-ui, sans-serif`;

/** A bold digit's width, as a share of the font's size. Systems' fonts differ by a fifth. */
const DIGIT = Object.assign(penFor(element("canvas", ""), 1, 1), { font: fontOf(100, 700) }).measureText("0").width / 100;

/** A long number would run over its cell. The line under the board has it whole. @type {(text: string) => string} */
const brief = (text) => (text.length > 4 && Number(text) ? Number(text).toExponential(0).replace("+", "") : text);

/** The least side at which this cell can be read. @type {(look: Look) => number} */
const readableSide = ({ text, note }) =>
  Math.max(note ? 30 : 20, Math.max(brief(text).length, brief(note).length) * DIGIT * READABLE_TEXT / 0.86);

/** @type {(look: Look, colours: typeof LIGHT) => string} */
function fillOf({ style, group }, colours) {
  if (style === "wall") return colours.wall;
  if (style === "empty" || style === "candidate") return colours.empty;
  // Steps of the golden angle keep the hues of near numbers far apart.
  const hue = style === "alert" ? 5 : Math.round(group * 137.5 - 65) % 360;
  return `hsl(${hue} ${group || style === "alert" ? 55 : 0}% ${style === "faint" ? colours.faint : colours.solid}%)`;
}

/** @type {(pen: Pen, x: number, y: number, side: number, colour: string, isRound?: boolean) => void} */
function outline(pen, x, y, side, colour, isRound) {
  const width = (pen.lineWidth = clamp(side * 0.07, 1.5, 4));
  pen.strokeStyle = colour;
  pen.beginPath();
  pen.roundRect(x + width / 2, y + width / 2, side - width, side - width, isRound ? side * 0.35 : 0);
  pen.stroke();
}

/** @type {(pen: Pen, look: Look, x: number, y: number, side: number, colours: typeof LIGHT) => void} */
function paintShape(pen, look, x, y, side, colours) {
  const gap = side < 8 ? 0 : Math.ceil(side * 0.03);
  pen.fillStyle = fillOf(look, colours);
  pen.fillRect(x + gap, y + gap, side - gap, side - gap);
  if (look.style === "focus") outline(pen, x, y, side, colours.ink);
  if (look.style === "alert") outline(pen, x, y, side, colours.alert, true);
  if (look.style === "candidate") {
    pen.setLineDash([side / 7]);
    outline(pen, x + gap, y + gap, side - gap, colours.accent);
    pen.setLineDash([]);
  }
  if (look.style === "wall" && !look.text && side >= 8) {
    pen.fillStyle = colours.card;
    pen.fillRect(x + side * 0.46, y + side * 0.46, side * 0.12, side * 0.12);
  }
  if (look.facing) {
    // Eighths of a turn, clockwise from up. A diagonal arrow reaches into the corner.
    const angle = (look.facing - 1) * Math.PI / 4;
    const [down, right] = [-Math.cos(angle), Math.sin(angle)];
    const tip = look.facing % 2 ? 0.5 : 0.66;
    pen.fillStyle = colours.ink;
    pen.beginPath();
    for (const [out, across] of [[tip, 0], [tip - 0.14, 0.16], [tip - 0.14, -0.16]]) {
      pen.lineTo(x + side * (0.5 + right * out - down * across), y + side * (0.5 + down * out + right * across));
    }
    pen.fill();
  }
}

/** `corners` are the top left ones of its cells. @type {(pen: Pen, kind: Line[0], corners: number[][], side: number) => void} */
function paintLine(pen, kind, corners, side) {
  const colours = palette();
  if (corners.length < 2) return;
  pen.save();
  Object.assign(pen, { lineCap: "round", lineJoin: "round", strokeStyle: kind === "track" ? colours.soft : colours.accent });
  pen.beginPath();
  if (kind === "border") {
    const [[left, top], [right, bottom]] = corners;
    pen.lineWidth = clamp(side * 0.07, 1, 4);
    pen.rect(left, top, right + side - left, bottom + side - top);
  } else {
    // It is see-through, so that the numbers on it can be read.
    Object.assign(pen, kind === "path" ? { lineWidth: side * 0.13, globalAlpha: 0.55 } : { lineWidth: side * 0.2, globalAlpha: 0.2 });
    const middles = corners.map(([x, y]) => [x + side / 2, y + side / 2]);
    const [[fromX, fromY], [toX, toY]] = middles.slice(-2);
    const angle = Math.atan2(toY - fromY, toX - fromX);
    /** @type {(x: number, y: number, length: number, turn: number) => [number, number]} */
    const behind = (x, y, length, turn) => [x - side * length * Math.cos(angle + turn), y - side * length * Math.sin(angle + turn)];
    const tip = behind(toX, toY, kind === "path" ? 0.27 : 0, 0);
    for (const [x, y] of [...middles.slice(0, -1), tip]) pen.lineTo(x, y);
    for (const turn of kind === "path" ? [0.7, -0.7] : []) {
      pen.moveTo(...tip);
      pen.lineTo(...behind(...tip, 0.28, turn));
    }
  }
  pen.stroke();
  pen.restore();
}

/**
 * Texts come after all shapes and lines, a font at a time, since changing it is slow.
 * @type {(pen: Pen, cells: [look: Look, x: number, y: number][], side: number, paintLines?: () => void) => void}
 */
function paintCells(pen, cells, side, paintLines) {
  const colours = palette();
  /** @type {Map<string, [text: string, x: number, y: number, colour: string][]>} */
  const byFont = new Map();
  /** @type {(text: string, most: number, weight: number, x: number, y: number, colour: string) => void} */
  const write = (text, most, weight, x, y, colour) => {
    const size = Math.floor(Math.min(most, (side * 0.86) / (text.length * DIGIT)) + 0.01);
    const font = fontOf(size, weight);
    if (!text || size < SMALLEST_TEXT) return;
    if (!byFont.has(font)) byFont.set(font, []);
    byFont.get(font)?.push([text, x + side / 2, y, colour]);
  };
  for (const [look, x, y] of cells) {
    paintShape(pen, look, x, y, side, colours);
    const isStrong = ["solid", "focus", "alert"].includes(look.style);
    const [colour, hasBoth] = [isStrong ? colours.ink : colours.soft, look.text && look.note];
    write(brief(look.text), side * (hasBoth ? 0.38 : 0.5), isStrong ? 700 : 400, x, y + side * (hasBoth ? 0.37 : 0.54), colour);
    write(brief(look.note), side * (side < 50 ? 0.34 : 0.26), 400, x, y + side * (hasBoth ? 0.72 : 0.54), colour);
  }
  paintLines?.();
  Object.assign(pen, { textAlign: "center", textBaseline: "middle" });
  for (const [font, texts] of byFont) {
    pen.font = font;
    for (const [text, x, y, colour] of texts) {
      pen.fillStyle = colour;
      pen.fillText(text, x, y);
    }
  }
}

/** Clears `canvas` at this size, sharp on any screen. @type {(canvas: HTMLCanvasElement, width: number, height: number) => Pen} */
function penFor(canvas, width, height) {
  const [across, down] = [width, height].map((it) => Math.round(it * devicePixelRatio));
  if (canvas.width !== across || canvas.height !== down) {
    Object.assign(canvas, { width: across, height: down });
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
  }
  const pen = /** @type {Pen} */ (canvas.getContext("2d", { alpha: false }));
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  pen.fillStyle = palette().card;
  pen.fillRect(0, 0, width, height);
  return pen;
}
