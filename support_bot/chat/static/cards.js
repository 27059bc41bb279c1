import { h, icon, spoken, words } from "./dom.js";

export function card(content) {
  if (content.kind === "article") return source(content);
  const { kind, title, status, tone, steps, items, facts, note } = content;
  return h(
    "article",
    { class: `card card-${kind}`, "aria-label": title },
    h(
      "div",
      { class: "card-head" },
      h("span", { class: "card-icon" }, icon(kind)),
      h("h2", {}, title),
      status && h("span", { class: `pill pill-${tone}` }, status),
    ),
    steps.length && h("ol", { class: "progress" }, steps.map(step)),
    items.length && h("ul", { class: "items" }, items.map(item)),
    facts.length && h("dl", { class: "facts" }, facts.map(fact)),
    note && h("p", { class: "card-note" }, note),
  );
}

function step([label, reached]) {
  return h(
    "li",
    { class: reached && "reached" },
    h("span", { class: "dot" }, reached && icon("check")),
    label,
    spoken(`: ${reached ? words.reached : words.not_reached}`),
  );
}

function item({ name, detail, amount }) {
  return h(
    "li",
    {},
    h("span", {}, name, detail && h("small", {}, detail)),
    amount && h("span", { class: "amount" }, amount),
  );
}

function fact({ label, value, url }) {
  return h("div", {}, h("dt", {}, label), h("dd", {}, linked(value, url)));
}

function source({ title, facts }) {
  return h("p", { class: "source" }, icon("article"), linked(title, facts[0]?.url));
}

function linked(text, url) {
  if (!/^https?:\/\//i.test(url ?? "")) return text;
  const link = { href: url, target: "_blank", rel: "noopener noreferrer" };
  return h("a", link, text, icon("link"), spoken(` (${words.new_tab})`));
}
