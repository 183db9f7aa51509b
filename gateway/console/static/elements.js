// Building the page. Strings only ever become text nodes, so markup in a message stays text.

export const $ = (selector) => document.querySelector(selector);

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.flat().filter(Boolean));
  return node;
}

/** `h("p.soft", ...children)`. */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  return fill(document.createElement(tag), classes.length ? { class: classes.join(" ") } : {}, children);
}

export const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** A person's words, which may run from right to left. */
export const words = (selector, text) => Object.assign(h(selector, text), { dir: "auto" });

/** Without any password that the page's own address holds, which `fetch` refuses. */
export const address = (path) => `${location.origin}${location.pathname}/${path}`;

const KINDS = {
  executed: ["Done", "good"], recovered: ["Recovered", "good"],
  confirm: ["Read back", "ask"], need_slot: ["Asked", "ask"], ambiguous: ["Asked which", "ask"],
  awaiting_approval: ["Waiting", "ask"],
  unknown: ["Missed", "warn"], denied: ["Denied", "warn"], refused: ["Refused", "warn"],
  error: ["Failed", "bad"], uncertain: ["Uncertain", "bad"], undelivered: ["Undelivered", "bad"],
  set_aside: ["Set aside", "bad"], fault: ["Fault", "bad"], alert: ["Alert", "bad"],
};

export const titled = (name) => name[0].toUpperCase() + name.slice(1).replaceAll("_", " ");
export const kindOf = (kind) => KINDS[kind] ?? [titled(kind), "quiet"];
export const pill = (label, tone) => h(`span.pill.${tone}`, label);

export function duration(seconds) {
  if (seconds === null) return "–";
  if (seconds < 0.001) return "<1 ms";
  return seconds < 1 ? `${Math.round(seconds * 1000)} ms` : `${+seconds.toFixed(1)} s`;
}

let day, time;

/** Times are the app's, wherever the reader is. */
export function setZone(timeZone) {
  day = new Intl.DateTimeFormat("en-GB", { timeZone, day: "numeric", month: "short" });
  time = new Intl.DateTimeFormat("en-GB", { timeZone, hour: "2-digit", minute: "2-digit" });
}

export function clock(at) {
  const date = day.format(at * 1000);
  return (date === day.format(Date.now()) ? "" : `${date} `) + time.format(at * 1000);
}

setZone(undefined);
