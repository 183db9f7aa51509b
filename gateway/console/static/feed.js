// The live feed. After a break it asks for everything past the last entry that it has.

import { $, address, clock, duration, h, kindOf, pill, titled, words } from "./elements.js";

const MAX_ROWS = 300;
const FIRST_PAUSE = 500, LONGEST_PAUSE = 15_000;
const SILENCE = 30_000; // three heartbeats

function row([seq, entry]) {
  const status = entry.calls?.map((call) => call.status).find((s) => s === "uncertain" || s === "refused");
  const [label, tone] = kindOf(entry.kind === "error" && status ? status : entry.kind);
  const tools = entry.calls?.map((call) => titled(call.tool.replace("bela.", ""))).join("; ");
  const done = entry.summary || tools, typed = !entry.step && entry.text;
  const lead = typed || done || entry.detail || label;
  const read = typed && done && done.toLowerCase() !== typed.toLowerCase() && done;
  const detail = entry.detail !== lead && entry.detail?.replace(/^[A-Z]\d+$/, "code $&");
  const meta = [entry.name || entry.user, entry.step ? "routine step" : entry.ref || entry.source, entry.reader,
    !entry.step && entry.seconds && duration(entry.seconds), clock(entry.at)];
  const item = h(`li.${tone}${entry.step ? ".step" : ""}`,
    entry.private ? h("p.said.private", "A note or reminder; its words are private") : words("p.said", lead),
    (read || detail) && h("p.more.soft", read && words("bdi", read), read && detail && " · ", h("span.detail", detail)),
    h("p.meta.soft", meta.filter(Boolean).join(" · ")),
    pill(label, tone));
  item.dataset.seq = seq;
  return item;
}

/** `changed` is called when entries have come. */
export function follow(changed) {
  const list = $("#feed");
  let last = "", pause = FIRST_PAUSE, arrived = [];

  function draw() {
    list.prepend(...arrived.slice(-MAX_ROWS).reverse().map(row));
    while (list.children.length > MAX_ROWS) list.lastChild.remove();
    arrived = [];
    changed();
  }

  function connect() {
    const source = new EventSource(address(`events?after=${last}`));
    let watchdog = setTimeout(lost, SILENCE);

    function heard(event) {
      last = event.lastEventId;
      pause = FIRST_PAUSE;
      clearTimeout(watchdog);
      watchdog = setTimeout(lost, SILENCE);
    }

    function lost() {
      source.close(); // its own retries have no back-off, and end at a proxy's 502
      clearTimeout(watchdog);
      Object.assign($("#connection"), { textContent: "Reconnecting", className: "warn" });
      setTimeout(connect, pause * (0.75 + Math.random() / 2));
      pause = Math.min(2 * pause, LONGEST_PAUSE);
    }

    source.onerror = lost;
    source.onopen = () => Object.assign($("#connection"), { textContent: "Connected", className: "good" });
    source.onmessage = (event) => {
      heard(event);
      if (arrived.push([last, JSON.parse(event.data)]) === 1) setTimeout(draw, 50);
    };
    source.addEventListener("beat", heard);
    source.addEventListener("start", (event) => {
      heard(event);
      list.replaceChildren();
    });
  }

  connect();
}
