// Makes the elements of a state. All text goes in as text, never as markup.

export const pictures = new Map();
export const suits = { signs: {} };

// The text in pieces, with a picture for each sign of a suit that no font has.
export function withSuits(text) {
  return text.split(/([♣♦♥♠])/).map((piece) => {
    if (!suits.signs.hasOwnProperty(piece)) return piece;
    const sign = image(suits.signs[piece].picture, ` ${suits.signs[piece].name}`);
    sign.className = "suit";
    return sign;
  });
}

export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  for (const child of children.filter(Boolean)) {
    made.append(...(typeof child === "string" ? withSuits(child) : [child]));
  }
  return made;
}

export function image(name, description = "") {
  const made = element("img", "");
  made.src = pictures.get(name);
  made.alt = description;
  made.draggable = false;
  return made;
}

// `page` has the words, says which thing is armed, and takes the taps.
export function pressable(page, thing, className, ...children) {
  const made = element("button", `${className} ${thing.mark ?? ""}`, ...children);
  const isKey = className === "key";
  const notes = [thing.name, thing.note, thing.move && !isKey && page.words.playable];
  made.setAttribute("aria-label", [...notes, thing.hinted && page.words.hinted].filter(Boolean).join(", "));
  made.dataset.id = thing.id ??= thing.spot || thing.move;
  made.classList.toggle("hinted", Boolean(thing.hinted));
  made.classList.toggle("armed", page.armed === thing.id);
  if (!isKey) made.setAttribute("aria-pressed", page.armed === thing.id || thing.mark === "picked");
  if (thing.move) made.dataset.move = thing.move;
  if (thing.card) made.dataset.card = thing.card;
  made.onclick = (event) => page.press(thing, isKey && !thing.note, event);
  return made;
}

export function piece(page, thing, className, always = false) {
  const note = thing.note && element("span", "note", thing.note);
  if (thing.spot || always) return pressable(page, thing, className, image(thing.picture), note);
  return element("span", className, image(thing.picture, thing.name), note);
}

function pile(page, { kind, things = [], button, caption }) {
  const className = kind === "dice" ? "die" : "card";
  // Inside a button nothing else can be pressed.
  const pieces = things.map((thing) => piece(page, button ? { ...thing, spot: "" } : thing, className));
  const inside = pieces.length ? pieces : [element("span", "card empty")];
  const row = button ? pressable(page, button, "row", ...inside) : element("div", "row", ...inside);
  row.style.setProperty("--count", Math.max(2, inside.length));
  return element("figure", kind, row, caption && element("figcaption", "", caption));
}

function sheet(page, given) {
  const cell = ({ text, things = [], button, lit }) => {
    const inside = [...things.map((thing) => image(thing.picture, thing.name)), text];
    const content = button ? [pressable(page, button, "cell", ...inside)] : inside;
    return element("td", lit ? "lit" : "", ...content);
  };
  const rows = (given.rows ?? []).map((row) => element("tr", "", ...row.map(cell)));
  const widest = Math.max(...rows.map((row) => row.children.length));
  for (const row of rows) if (row.lastChild) row.lastChild.colSpan = widest - row.children.length + 1;
  return element("table", "sheet", given.caption && element("caption", "", given.caption), ...rows);
}

function picture(page, given) {
  const spots = (given.things ?? []).map((thing) => {
    const spot = pressable(page, thing, "spot");
    ["left", "top", "width", "height"].forEach((side, at) => (spot.style[side] = `${100 * thing.box[at]}%`));
    return spot;
  });
  return element("div", spots.length > 30 ? "picture chart" : "picture", image(given.picture), ...spots);
}

export function block(page, given) {
  if (given.kind === "words") return element("p", "plaque", given.caption);
  return { sheet, picture, cards: pile, dice: pile }[given.kind](page, given);
}

export function drawer(page, given) {
  return element("details", "", element("summary", "", given.caption), sheet(page, { ...given, caption: "" }));
}
