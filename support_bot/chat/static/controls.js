// A live message's form and buttons. They send only its id and what the customer chose.
import { focusComposer } from "./composer.js";
import { h, icon, words } from "./dom.js";
import { act } from "./server.js";

export function controls({ id, form, buttons }) {
  const problem = h("p", { class: "problem", role: "alert" });
  const isRating = buttons.length > 0 && buttons.every((each) => each.stars);

  async function send(name, payload) {
    const focused = document.activeElement;
    group.disabled = true;
    problem.textContent = "";
    try {
      await act(name, { message: id, ...payload });
      // Unless the reply has come first, with a form that took the focus.
      if (!document.activeElement.closest(".controls:enabled")) focusComposer();
      // Usually gone by then, but a proposal stays open when its other choice is pressed.
      setTimeout(() => (group.disabled = false), 1500);
    } catch (error) {
      problem.textContent = error.message;
      group.disabled = false;
      focused.focus();
    }
  }

  const button = ({ label, primary, stars }, index) =>
    h(
      "button",
      { type: "button", class: primary ? "choice primary" : "choice", click: () => send("press", { index }) },
      stars && h("span", { class: "stars" }, Array.from({ length: stars }, () => icon("star"))),
      label,
    );

  const group = h(
    "fieldset",
    { class: "controls" },
    form && formOf(form, (values) => send("form", { values })),
    problem,
    buttons.length && h("div", { class: isRating ? "choices rating" : "choices" }, buttons.map(button)),
  );
  return group;
}

function formOf({ fields, submit: label }, send) {
  const submit = (event) => {
    event.preventDefault();
    send(Object.fromEntries(new FormData(event.target)));
  };
  const isOneLine = fields.length === 1 && fields[0].kind !== "textarea";
  return h(
    "form",
    { class: isOneLine ? "form one-line" : "form", submit },
    fields.map(field),
    h("button", { class: "choice primary" }, label),
  );
}

function field({ name, label, kind, required, value, options, autocomplete }) {
  const common = { name, autocomplete, required: required && kind !== "select" };
  const option = ([key, text]) => h("option", { value: key, selected: key === value }, text);
  const input = {
    select: () => h("select", common, options.map(option)),
    textarea: () => h("textarea", { ...common, rows: 3 }, value),
    code: () => h("input", { ...common, class: "code", inputmode: "numeric" }),
    // Not type="email": browsers refuse addresses that the server accepts.
    email: () => h("input", { ...common, value, inputmode: "email", autocapitalize: "off", spellcheck: "false" }),
    text: () => h("input", { ...common, value }),
  }[kind]();
  const hint = !required && kind !== "select" && h("small", {}, ` (${words.optional})`);
  return h("label", { class: "field" }, h("span", {}, label, hint), input);
}
