// The seat's own cards, as large as the room allows, and dragging them into another order.

import { element, piece } from "/parts.js";

const ASPECT = 200 / 290, LEAST_STEP = 44, WIDEST = 112, ROW_SHOWN = 0.56, LIFT = 32, LEAST_DRAG = 14;
const WIDEST_DOMINO = 72;

function layOut(count, width, height) {
  for (let rows = 1; ; rows++) {
    const across = Math.ceil(count / rows);
    const card = Math.min(WIDEST, ((height - LIFT) / (1 + (rows - 1) * ROW_SHOWN)) * ASPECT);
    const step = Math.min(card + 4, (width - card) / Math.max(1, across - 1));
    if (step >= Math.min(LEAST_STEP, card * 0.45) || across === 1) return { across, card, step };
  }
}

// No domino covers another, and rows of them stand clear.
function layOutDominoes(count, width, height) {
  const fitting = (rows) => Math.min(WIDEST_DOMINO, width / Math.ceil(count / rows) - 4, (height / rows - LIFT / 2) / 2);
  const rows = [1, 2, 3].reduce((best, each) => (fitting(each) > fitting(best) ? each : best));
  return { across: Math.ceil(count / rows), card: fitting(rows), step: fitting(rows) + 4 };
}

export function drawHand(page, place, things, dominoes) {
  place.replaceChildren();
  if (!things.length) return;
  place.classList.toggle("dominoes", dominoes);
  const { across, card, step } = (dominoes ? layOutDominoes : layOut)(things.length, innerWidth - 24, innerHeight * 0.42);
  place.style.setProperty("--card", `${card}px`);
  place.style.setProperty("--step", `${step}px`);
  const cards = things.map((thing) => {
    thing.id = `hand ${thing.order || thing.spot || thing.name}`;
    return piece(page, thing, "card", true);
  });
  for (let start = 0; start < cards.length; start += across) {
    place.append(element("div", "fan", ...cards.slice(start, start + across)));
  }
  cards.forEach((each, at) => (each.onpointerdown = (down) => drag(page, cards, at, down)));
}

// A drag only ever arranges: it cannot play a card.
function drag(page, cards, from, down) {
  const card = cards[from];
  let dragged = false;
  card.setPointerCapture(down.pointerId);
  card.onpointermove = ({ clientX, clientY }) => {
    const [dx, dy] = [clientX - down.clientX, clientY - down.clientY];
    dragged ||= Math.hypot(dx, dy) > LEAST_DRAG;
    card.classList.toggle("dragged", dragged);
    if (dragged) card.style.translate = `${dx}px ${dy}px`;
  };
  card.onpointerup = card.onpointercancel = ({ clientX, clientY }) => {
    card.onpointermove = card.onpointerup = card.onpointercancel = null;
    if (!dragged) return;
    card.onclick = null;
    const others = document.elementsFromPoint(clientX, clientY).filter((each) => each !== card);
    const under = others.find((each) => cards.includes(each));
    page.shift(from, under ? cards.indexOf(under) : from);
  };
}
