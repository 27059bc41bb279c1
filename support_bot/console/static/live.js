// When the server says that something changed, fetch this page again and swap its data-live parts.
const eventsUrl = document.body.dataset.events;
const offline = document.getElementById("offline");
const drawn = new Map([...document.querySelectorAll("[data-live]")].map((part) => [part.id, part.innerHTML]));
let source, fetching, stale, retry;

function isEdited(field) {
  return field === document.activeElement || (!field.matches("select") && field.value !== field.defaultValue);
}

function isInUse(part) {
  const selection = getSelection();
  const fields = part.querySelectorAll("input:not([type=hidden]), textarea, select");
  return (
    [...fields].some(isEdited) ||
    part.matches(":active") ||
    // Another refund's Approve must not slide under the pointer.
    part.querySelector("[data-steady]:hover") ||
    (!selection.isCollapsed && part.contains(selection.anchorNode))
  );
}

function swap(part, fresh) {
  const focused = part.contains(document.activeElement) ? document.activeElement : null;
  const href = focused?.getAttribute("href");
  drawn.set(part.id, fresh.innerHTML);
  for (const old of part.querySelectorAll("details[id]")) {
    fresh.querySelector(`#${old.id}`)?.toggleAttribute("open", old.open);
  }
  part.replaceChildren(...fresh.childNodes);
  const same = focused?.id ? `#${focused.id}` : href && `[href="${CSS.escape(href)}"]`;
  if (same) part.querySelector(same)?.focus({ preventScroll: true });
  part.dispatchEvent(new Event("redrawn", { bubbles: true }));
}

function warn(text) {
  offline.textContent = text;
  offline.hidden = !text;
}

async function redraw() {
  const response = await fetch(location.href, { headers: { "X-Live": "1" } });
  if (response.status === 401) return warn("You have been signed out. Reload the page to sign in again.");
  if (!response.ok) throw new Error(response.statusText);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  warn("");
  document.title = page.title;
  for (const part of document.querySelectorAll("[data-live]")) {
    const fresh = page.getElementById(part.id);
    if (!fresh || fresh.innerHTML === drawn.get(part.id)) continue;
    if (isInUse(part)) refreshLater();
    else swap(part, fresh);
  }
}

function refreshLater() {
  clearTimeout(retry);
  retry = setTimeout(() => document.hidden || refresh(), 4000);
}

async function refresh() {
  stale = true;
  if (fetching) return;
  fetching = true;
  try {
    while (stale) {
      stale = false;
      await redraw();
    }
    if (source.readyState === EventSource.CLOSED && offline.hidden) connect();
  } catch {
    warn("Connection lost. This page may be out of date; trying again…");
    refreshLater();
  } finally {
    fetching = false;
  }
}

// Browsers allow six connections to a site, so a hidden tab gives its own up.
function connect() {
  source?.close();
  if (document.hidden) return;
  source = new EventSource(eventsUrl);
  source.onmessage = refresh;
  source.onerror = refreshLater;
}

if (eventsUrl) {
  document.addEventListener("visibilitychange", connect);
  connect();
}
