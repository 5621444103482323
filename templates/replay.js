"use strict";
// Players' text reaches the page through textContent only.
const $ = (id) => document.getElementById(id);
const game = JSON.parse($("data").textContent);
const last = game.steps.length - 1;
const pieces = new Map();
let at = 0;
let timer = null;

function element(tag, className, text) {
  return Object.assign(document.createElement(tag), { className, textContent: text || "" });
}

function part(tag, id, properties, ...children) {
  const node = Object.assign(document.createElement(tag), { id }, properties);
  node.append(...children);
  return node;
}

function control(tag, id, properties, ...children) {
  const node = part(tag, id, properties, ...children);
  node.setAttribute("aria-label", game.labels[id]);
  return node;
}

function buildControls() {
  const felt = part("div", "felt", {}, part("b", "round"), part("span", "time"));
  const nav = part("nav", "controls", {},
    control("button", "back", {}, "←"),
    control("input", "step", { type: "range", min: 0, max: last }),
    control("button", "next", {}, "→"),
    part("button", "play", {}, game.labels.play),
  );
  const dock = part("div", "dock", {}, part("ol", "story", { ariaLive: "polite" }), nav);
  $("whole").replaceWith(part("main", "stage", {}, part("div", "table", {}, felt), dock));
  if (game.views) {
    const options = game.views.map(([value, label]) => new Option(label, value));
    document.querySelector("header").append(control("select", "view", {}, ...options));
  }
  document.querySelector("footer p").prepend(`${game.labels.legend} `);
  document.body.classList.add("stepping");
}

function piece(key) {
  if (!pieces.has(key)) pieces.set(key, $("table").appendChild(element("div", "")));
  return pieces.get(key);
}

const viewer = () => ($("view") ? $("view").value : "public");
const privateTo = (step, view) =>
  (step.private || []).filter(([seat]) => view === "truth" || String(seat) === view);

// Seats go clockwise round a rounded square, which leaves nine of them room on a phone.
function place(node, index, count) {
  const angle = (2 * Math.PI * index) / count;
  const stretch = (value) => Math.sign(value) * Math.abs(value) ** 0.9;
  node.style.left = `${50 + 38 * stretch(Math.sin(angle))}%`;
  node.style.top = `${50 - 42 * stretch(Math.cos(angle))}%`;
}

function drawTable() {
  const view = viewer();
  const step = game.steps[at];
  const table = game.tables[step.table];
  const seen = game.steps.slice(0, at + 1).flatMap((s) => privateTo(s, view).map((p) => p[2]));
  $("round").textContent = table.round;
  $("time").textContent = table.time;
  pieces.forEach((node) => (node.hidden = true));
  table.seats.forEach((seat, index) => {
    const box = piece(index);
    const known = view === "truth" || view === String(index + 1) ? game.roles[index] : "";
    box.className = "seat";
    box.classList.toggle("dead", seat.dead);
    box.classList.toggle("acting", (step.actors || []).includes(index + 1));
    box.replaceChildren(
      element("b", "", `${index + 1} ${seat.name}`),
      element("span", seat.role ? "" : "hidden-role", seat.role || known),
    );
    box.hidden = false;
    place(box, index, table.seats.length);
    [...seat.marks].forEach((mark, position) => {
      const card = piece(mark);
      const visible = mark in table.shown || view === "truth" || seen.join("").includes(mark);
      const face = table.shown[mark] || mark === game.sacrifice ? " sacrifice" : " blank";
      const gap = Math.min(21, 62 / (seat.marks.length - 1));
      card.className = `mark${visible ? face : ""}`;
      card.textContent = mark;
      card.hidden = false;
      card.style.zIndex = position + 1;
      card.style.margin = `6px 0 0 ${(position - (seat.marks.length - 1) / 2) * gap - 9.5}px`;
      place(card, index, table.seats.length);
    });
  });
}

function line(step, view) {
  const item = element("li", step.style, step.text);
  if (step.speaker) item.prepend(element("b", "", step.speaker));
  for (const [, text] of privateTo(step, view)) item.append(element("span", "private", text));
  if (view === "truth" && step.truth) {
    const truth = item.appendChild(element("span", "truth", step.truth));
    if (step.lie) truth.prepend(element("span", "lie", `${game.labels.lie} `));
  }
  return item;
}

function drawStory() {
  const story = $("story");
  story.lastChild?.removeAttribute("aria-current");
  while (story.children.length > at + 1) story.lastChild.remove();
  for (const step of game.steps.slice(story.children.length, at + 1)) {
    story.append(line(step, viewer()));
  }
  story.lastChild.setAttribute("aria-current", "step");
  // The foot of the story, or the start of the current step if that is too tall to show whole.
  story.scrollTop = Math.min(story.scrollHeight, story.lastChild.offsetTop - 6);
}

function go(step) {
  at = Math.max(0, Math.min(last, step));
  $("step").value = at;
  $("back").disabled = at === 0;
  $("next").disabled = at === last;
  if (at === last) play(false);
  drawTable();
  drawStory();
}

function play(on) {
  clearInterval(timer);
  timer = on ? setInterval(() => go(at + 1), 1200) : null;
  $("play").textContent = game.labels[on ? "stop" : "play"];
}

buildControls();
$("step").oninput = () => go(Number($("step").value));
$("back").onclick = () => go(at - 1);
$("next").onclick = () => go(at + 1);
$("play").onclick = () => {
  if (at === last) go(0);
  play(!timer);
};
$("view")?.addEventListener("change", () => {
  $("story").replaceChildren();
  go(at);
});
document.onkeydown = (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (by && !event.target.matches("input, select")) go(at + by);
};
go(game.steps.findIndex((step) => game.tables[step.table].seats.some((seat) => seat.marks)));
