// Keyboard shortcuts. An element names its own with data-key; j and k walk the data-row elements.
const toggle = document.getElementById("use-shortcuts");
toggle.checked = localStorage.getItem("shortcuts") !== "off";
toggle.addEventListener("change", () => localStorage.setItem("shortcuts", toggle.checked ? "on" : "off"));

const FIELDS = "input:not([type=radio], [type=checkbox]), textarea, select";
const isAutomatic = (element) => element.matches("[data-submit]");
let prefix = "";

function moveBy(step) {
  const rows = [...document.querySelectorAll("[data-row]")];
  const at = rows.indexOf(document.activeElement.closest("[data-row]"));
  rows[at < 0 ? 0 : at + step]?.focus();
}

document.addEventListener("keydown", (event) => {
  if (event.isComposing) return;
  if (event.target.matches(FIELDS)) {
    if (event.key !== "Escape") return;
    if (isAutomatic(event.target)) event.target.form.reset();
    return event.target.blur();
  }
  if (!toggle.checked || event.ctrlKey || event.metaKey || event.altKey) return;
  const keys = prefix + event.key;
  prefix = keys === "g" ? "g " : "";
  if (keys === "j" || keys === "k") return moveBy(keys === "j" ? 1 : -1);
  const target = document.querySelector(`[data-key="${CSS.escape(keys)}"]`);
  if (!target) return;
  event.preventDefault();
  target.focus();
  // A stray key must not do what a customer would see, so a form's button waits for Enter.
  if (!target.matches(`${FIELDS}, form button:not([type=button])`)) target.click();
});

// One press sends a form once. A page restored by Back starts afresh.
const sent = new Set();
addEventListener("pageshow", () => sent.clear());
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.method !== "post") return;
  const question = event.submitter?.dataset.confirm;
  if (sent.has(form) || (question && !confirm(question))) return event.preventDefault();
  sent.add(form);
  setTimeout(() => sent.delete(form), 3000);
});

// A closed select changes with every arrow key, so from the keyboard it is sent with Enter or on leaving.
let byKeyboard = false;
const submitIfChanged = (select) => select.selectedOptions[0].defaultSelected || select.form.requestSubmit();
document.addEventListener("pointerdown", () => (byKeyboard = false));
document.addEventListener("keydown", ({ key, altKey, target }) => {
  byKeyboard = !altKey && key !== "Enter" && key !== " ";
  if (key === "Enter" && isAutomatic(target)) submitIfChanged(target);
});
document.addEventListener("change", ({ target }) => isAutomatic(target) && !byKeyboard && submitIfChanged(target));
document.addEventListener("focusout", ({ target }) => isAutomatic(target) && byKeyboard && submitIfChanged(target));
