// Fills the page, and keeps it fresh while it is looked at.

import { charts } from "./charts.js";
import { $, address, clock, h, kindOf, pill, setZone, titled, words } from "./elements.js";
import { follow } from "./feed.js";

const TONES = { complete: "good", live: "good", "in progress": "ask", incomplete: "warn", paused: "warn" };
const form = $("#try form");
const shown = new Map();
let days = "1";
let due = 0; // refreshes; a change takes two, as the first may get an overview that was made before it

async function ask(path, options) {
  const response = await fetch(address(path), options), answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

/** Only what has changed is drawn again, so that focus, scrolling and open routines stay as they are. */
function show(selector, data, draw) {
  const text = JSON.stringify(data);
  if (shown.get(selector) !== text) $(selector).replaceChildren(...draw(data));
  shown.set(selector, text);
}

const entry = (lead, note, mark) => h("li", h("div", words("bdi", lead), note && h("small", note)), mark);
const coded = (text) => text.split("`").map((part, index) => (index % 2 ? h("code", part) : part));
const verdict = (name) => pill(titled(name), TONES[name] ?? "quiet");

async function overview() {
  const wanted = days, data = await ask(`overview?days=${days}`);
  if (wanted !== days) return;
  document.title = `${($("#app").textContent = data.app)} · Bela`;
  $("#counting").hidden = !data.counting;
  if (data.counting) due = 2;
  show("#charts", { total: data.total, periods: data.periods }, charts);
  show("#alerts", data.alerts, (alerts) => alerts.map((text) => h("p", text)));
  show("#try select", data.roles, (roles) => [...roles.map((role) => new Option(`as ${role}`, role)), new Option("as any other role", "")]);
  show("#misses ol", data.misses, (misses) => misses.map(([text, count]) =>
    h("li", Object.assign(words("button", text), { title: "Try it", onclick: () => tryAgain(text) }), h("span.count", `${count}×`))));
  setZone(data.timezone);
  show("#waiting ul", [data.uncertain, data.approvals, data.more_waiting], ([uncertain, approvals, more]) => [
    ...uncertain.map((w) => entry(w.summary, `${w.name} · ${clock(w.at)} · ${w.detail}`, pill(`Uncertain ${w.code}`, "bad"))),
    ...approvals.map((w) => entry(w.summary, `${w.name} · for ${w.detail} until ${clock(w.at)}`, pill(`Approval ${w.code}`, "ask"))),
    ...(more ? [h("li.soft", `and ${more} more`)] : []),
  ]);
}

async function readiness() {
  const { stage, lines } = await ask("readiness");
  $("#state").replaceWith(Object.assign(verdict(stage), { id: "state" }));
  show("#readiness ul", lines, () => lines.map((line) => h("li.line", h("b", titled(line.name)), verdict(line.status),
    h("small", coded(line.detail)), line.next_step && h("small.next", "Next: ", coded(line.next_step)))));
}

function diagram({ kind, label, children = [] }) {
  if (kind === "chain") {
    const steps = h("div.sequence", children.map(diagram));
    return label.endsWith(":") ? steps : h("div.group", h("p", label), steps);
  }
  if (!children.length) {
    const [, name, rest] = label.match(/^([^(]*)(.*)$/s);
    return h(`div.box.${kind === "routine" ? "nested" : kind}`, h("b", name), h("small", rest));
  }
  const inner = kind === "if" && children.length === 1 ? children[0].children : children;
  const abreast = kind === "parallel" || (kind === "if" && children.length > 1);
  return h(`div.group.${kind}`, h("p", label), h(abreast ? "div.abreast" : "div.sequence", inner.map(diagram)));
}

async function routines() {
  show("#routines > div", await ask("routines"), (data) => data.routines.map((routine, index) => {
    const facts = h("ul.facts.soft", routine.facts.map((fact) => h("li", fact)));
    const body = h("div.routine", h("div", facts, h("div.diagram", diagram(routine.steps))), h("pre", data.sources[routine.source]));
    return Object.assign(h("details", h("summary", h("b", routine.name), h("span.soft", routine.goal)), body), { open: !index });
  }));
}

function explain(trial) {
  const chip = (name, ...value) => h("span.chip", h("span.soft", name), " ", value);
  const calls = (term, list) => list.map((call) => [term, h("code", call.tool),
    ...Object.entries(call.args).map(([name, value]) => chip(name, words("bdi", value))),
    ...Object.entries(call.gaps).map(([name, why]) => chip(name, h("em", why)))]);
  const values = trial.values.map((found) =>
    chip(found.kind, words("bdi", found.words), found.value !== found.words && words("bdi", ` → ${found.value}`)));
  const certainty = !trial.calls.length ? pill("No command", "quiet") : trial.certain ? pill("Certain", "good") : pill("Not certain", "warn");
  const [label, tone] = kindOf(trial.outcome);
  const rows = [
    ["Values", ...(values.length ? values : ["none found"])],
    ["Reader", trial.reader ?? "none understood it", trial.reader && certainty],
    ...calls("Call", trial.calls), ...calls("Runner-up", trial.runner_up),
    ["Outcome", h("code", trial.outcome), pill(trial.outcome === "executed" ? "Would run" : label, tone)],
  ];
  return [h("dl", rows.flatMap(([term, ...rest]) => [h("dt", term), h("dd", rest)])), words("p.reply", trial.reply)];
}

function tryAgain(text) {
  form.text.value = text;
  form.requestSubmit();
  $("#try").scrollIntoView({ block: "nearest" });
}

form.onsubmit = async (event) => {
  event.preventDefault();
  const body = JSON.stringify({ text: form.text.value, role: form.person.value }), button = $("#try button");
  button.disabled = true;
  const trial = ask("try", { method: "POST", headers: { "Content-Type": "application/json" }, body });
  $("#trial").replaceChildren(...await trial.then(explain, (error) => [h("p.reply", `It could not be tried: ${error.message}`)]));
  button.disabled = false;
};

$("#range").onclick = ({ target }) => {
  if (!target.value) return;
  days = target.value;
  for (const button of $("#range").children) button.setAttribute("aria-pressed", button === target);
  refresh(overview);
};

/** What cannot be fetched stays as it was. The feed says when the server is away. */
const refresh = (...parts) => Promise.allSettled(parts.map((part) => part()));

document.onvisibilitychange = () => document.hidden || refresh(overview, readiness, routines);
setInterval(document.onvisibilitychange, 30_000);
setInterval(() => {
  if (!due || document.hidden) return;
  due -= 1;
  refresh(overview);
}, 3000);

refresh(readiness, routines);
await refresh(overview); // first, for its time zone
follow(() => (due = 2));
