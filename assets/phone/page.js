// A hand of cards, for any game: the table says what to show, and what each thing does.

import { drawHand } from "/hand.js";
import { Line } from "/line.js";
import { block, drawer, element, image, pictures, pressable, suits, withSuits } from "/parts.js";
import WORDS from "/words.js";

const UNSENT = "compendium-unsent";
const LONG_LOST = 8000;
const place = (id) => document.getElementById(id);
let lostAt = null;

const page = {
  lang: navigator.language.slice(0, 2),
  state: null,
  // The thing that has been tapped once, and that a second tap plays.
  armed: null,

  get words() {
    return WORDS[this.lang] ?? WORDS.en;
  },

  press(thing, atOnce, event) {
    // The second half of a double tap must not press whatever has come up in the button's place.
    if (atOnce && event.detail > 1) return;
    if (thing.move && (atOnce || this.armed === thing.id)) return this.play(thing.move);
    const armable = thing.move || (thing.card && !thing.spot);
    this.armed = armable && this.armed !== thing.id ? thing.id : null;
    if (thing.spot && !thing.move) this.ask({ type: "tap", spot: thing.spot });
    draw();
  },

  ask(message) {
    line.send({ ...message, at: this.state.at });
  },

  // The move is kept until the table has moved on, and sent again if the line was lost on its way.
  play(move) {
    sessionStorage.setItem(UNSENT, JSON.stringify({ type: "move", move, at: this.state.at }));
    this.armed = null;
    this.ask({ type: "move", move });
    draw();
  },

  shift(from, to) {
    const hand = this.state.hand;
    if (to !== from && hand[to]?.order && hand[from].order) {
      hand.splice(to, 0, ...hand.splice(from, 1));
      line.send({ type: "arrange", cards: hand.map((thing) => thing.order).filter(Boolean) });
    }
    draw();
  },
};

function key(label, action, name = label) {
  const made = element("button", "key", label);
  made.dataset.id = name;
  made.setAttribute("aria-label", name);
  made.onclick = action;
  return made;
}

function numberChoice(things) {
  const list = element("select", "", element("option", "", page.words.choose));
  list.append(...things.map((thing) => element("option", "", thing.name)));
  list.setAttribute("aria-label", page.words.choose);
  const both = element("span", "numbers", list);
  list.onchange = () => {
    const thing = things[list.selectedIndex - 1];
    both.querySelector("button")?.remove();
    if (thing) both.append(pressable(page, { ...thing, mark: "gold" }, "key", page.words.confirm));
  };
  list.selectedIndex = 1 + things.findIndex((thing) => thing.hinted);
  list.onchange();
  return both;
}

function buttons({ buttons = [], numbers = [], hand = [], may_claim }) {
  const made = buttons.map((thing) => pressable(page, thing, "key", thing.name));
  if (numbers.length) made.push(numberChoice(numbers));
  if (may_claim) made.push(key(page.words.claim, () => page.ask({ type: "claim" })));
  const armed = hand.findIndex((thing) => thing.id === page.armed && thing.order);
  if (armed >= 0) {
    made.unshift(key("‹", () => page.shift(armed, armed - 1), page.words.left));
    made.push(key("›", () => page.shift(armed, armed + 1), page.words.right));
  }
  return made;
}

function player({ name, picture, note, active }, isMe) {
  const made = element("li", `${active ? "active" : ""} ${isMe ? "me" : ""}`, image(picture));
  made.append(element("b", "", name), element("span", "", note));
  return made;
}

function draw() {
  const { state, words } = page;
  const [focused, scrolled] = [document.activeElement?.dataset.id, place("table").scrollTop];
  document.documentElement.lang = page.lang;
  document.documentElement.style.setProperty("--growth", Math.min(1.4, state.text_size / 100));
  document.title = state.my_turn ? `● ${words["your-turn"]}` : "Compendium";
  if (!state.title) return shut(words.idle);
  notify("");
  document.body.classList.toggle("my-turn", Boolean(state.my_turn));
  place("game").hidden = false;
  place("game").dataset.at = state.at;
  suits.signs = state.signs ?? {};
  place("title").replaceChildren(...withSuits(state.title));
  place("players").replaceChildren(...state.players.map((each, seat) => player(each, seat === (state.seat ?? 0))));
  place("hint").replaceChildren(state.may_hint ? key(words.hint, () => page.ask({ type: "hint" })) : "");
  const news = element("ul", "news", ...(state.news ?? []).map((text) => element("li", "", text)));
  news.setAttribute("aria-label", words.news);
  const blocks = (state.blocks ?? []).map((each) => block(page, each));
  place("table").replaceChildren(...blocks, news, ...(state.sheets ?? []).map((each) => drawer(page, each)));
  place("table").setAttribute("aria-label", words.table);
  place("hand").setAttribute("aria-label", words.hand);
  drawHand(page, place("hand"), state.hand ?? [], state.dominoes ?? false);
  place("buttons").replaceChildren(...buttons(state));
  drawSaying(state);
  place("table").scrollTop = scrolled;
  [...document.querySelectorAll("button")].find((each) => focused && each.dataset.id === focused)?.focus();
}

function drawSaying(state) {
  const warning = (state.buttons ?? []).find((thing) => thing.id === page.armed)?.note;
  const confirming = document.querySelector(".armed[data-move]") && `${warning ?? ""} ${page.words.again}`;
  // A screen reader says again whatever is written again.
  for (const [id, text] of [["sentence", state.sentence], ["detail", confirming || state.detail || ""]]) {
    if (place(id).dataset.said !== text) place(id).replaceChildren(...withSuits(text));
    place(id).dataset.said = text;
  }
  place("detail").className = confirming ? "hint" : (state.tone ?? "");
}

function notify(text, ...more) {
  place("notice").replaceChildren(...(text ? [element("p", "", text), ...more] : []));
}

function shut(text, ...more) {
  page.state = null;
  place("game").hidden = true;
  for (const id of ["table", "buttons", "hand"]) place(id).replaceChildren();
  notify(text, ...more);
}

function takeState(state) {
  for (const [name, address] of Object.entries(state.pictures ?? {})) pictures.set(name, address);
  const unsent = JSON.parse(sessionStorage.getItem(UNSENT));
  if (unsent?.at === state.at && state.my_turn) line.send(unsent);
  else sessionStorage.removeItem(UNSENT);
  // No card that was raised before is one tap from being played.
  if (state.my_turn && (state.at !== page.state?.at || !page.state.my_turn)) page.armed = null;
  if (state.my_turn && !page.state?.my_turn && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  Object.assign(page, { state, lang: state.lang });
  lostAt = null;
  draw();
  place("table").querySelector(".hinted")?.scrollIntoView({ block: "nearest" });
}

function receive(message) {
  if (message.type === "state") takeState(message);
  else if (message.type === "wait") shut(page.words.wait, element("strong", "", message.number));
  else if (message.why === "replaced") shut(page.words.replaced, key(page.words.here, () => line.open()));
  else if (message.why === "stale") sessionStorage.removeItem(UNSENT);
  else if (message.why in page.words) shut(page.words[message.why]);
}

function lose() {
  lostAt ??= performance.now();
  notify(performance.now() - lostAt > LONG_LOST ? page.words.lost : page.words.reconnecting);
}

notify(page.words.connecting);
const line = new Line(receive, lose);
addEventListener("resize", () => page.state && draw());
