import { card } from "./cards.js";
import { isTyping } from "./composer.js";
import { controls } from "./controls.js";
import { announce, h, hasKeyboard, icon, spoken, words } from "./dom.js";
import { root } from "./server.js";

class ChatMessage extends HTMLElement {
  #drawn;

  /** Called on each of Chainlit's renders. Only whether a message is live ever changes. */
  show(message) {
    const identity = message.id ?? JSON.stringify(message);
    const isNew = this.#drawn !== identity;
    if (isNew) {
      this.#drawn = identity;
      this.replaceChildren(draw(message));
      if (message.fresh) announce(this.querySelector(".body")?.innerText ?? message.text);
    }
    this.classList.toggle("live", Boolean(message.live));
    const shown = this.querySelector(".controls");
    if (!message.live) shown?.remove();
    else if (!shown) this.querySelector(".body").append(controls(message));
    if (isNew && message.fresh && hasKeyboard && !isTyping()) {
      this.querySelector("input, textarea, select")?.focus({ preventScroll: true });
    }
  }
}
customElements.define("chat-message", ChatMessage);

function draw({ author, name, text, cards, photos }) {
  if (author === "customer") return h("div", { class: "photos" }, photos.map(photo));
  if (author === "refusal") return h("p", { class: "refusal" }, text);
  if (author === "system") {
    return h("div", { class: "notice body" }, h("p", {}, text), cards.map(card));
  }
  const isStaff = author === "staff";
  return h(
    "div",
    { class: `from from-${author}` },
    h("span", { class: "avatar", "aria-hidden": "true" }, isStaff ? [...name][0] : icon("bot")),
    h(
      "div",
      { class: "body" },
      isStaff
        ? h("p", { class: "byline" }, h("b", {}, name), ` · ${words.team}`)
        : spoken(`${words.assistant}: `),
      text && h("p", { class: "bubble", dir: "auto" }, text),
      cards.map(card),
    ),
  );
}

function photo(id) {
  const url = `${root}/photos/${id}`;
  return h("a", { href: url, target: "_blank" }, h("img", { src: url, alt: words.photo }));
}
