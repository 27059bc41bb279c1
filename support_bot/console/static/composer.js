// The reply box: its draft, saved replies, and how far down the transcript has been read.
const form = document.getElementById("composer");
const { text, mode, seen } = form.elements;
const scroller = document.getElementById("scroller");
const transcript = document.getElementById("transcript");
const unread = document.getElementById("unread");
const saved = document.getElementById("saved-replies");

// The draft outlives every other form on the page, a reload and signing in again.
const key = `draft:${form.dataset.draft}`;
const keep = () => sessionStorage.setItem(key, JSON.stringify({ text: text.value, mode: mode.value }));
if (location.hash === "#sent") {
  sessionStorage.removeItem(key);
  text.focus();
}
const kept = JSON.parse(sessionStorage.getItem(key));
if (kept?.text && !text.value) [text.value, mode.value] = [kept.text, kept.mode];
form.addEventListener("input", keep);
// After a refused reply, a reload would otherwise send it again.
history.replaceState(null, "", location.pathname + location.search);

const showMode = () => (text.placeholder = mode.value === "note" ? "Write a note for your team…" : "Write a reply…");
showMode();
form.addEventListener("change", showMode);
for (const radio of mode) radio.addEventListener("click", () => text.focus());
text.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
});

// A message counts as seen once it has been on the screen, not when it arrives below the fold.
function noteSeen() {
  const list = transcript.querySelector("[data-seen]");
  if (list.getBoundingClientRect().bottom < scroller.getBoundingClientRect().bottom + 40) {
    seen.value = list.dataset.seen;
  }
  for (const field of document.querySelectorAll("[name=seen]")) field.value = seen.value;
  unread.hidden = seen.value === list.dataset.seen;
}
document.addEventListener("redrawn", noteSeen);
scroller.addEventListener("scroll", noteSeen, { passive: true });
unread.addEventListener("click", () => scroller.scrollTo(0, 0));

const finder = saved.querySelector("input");
const replies = [...saved.querySelectorAll("button")];
finder.addEventListener("input", () => {
  const wanted = finder.value.toLowerCase();
  for (const reply of replies) reply.hidden = !reply.textContent.toLowerCase().includes(wanted);
});
finder.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  replies.find((reply) => !reply.hidden)?.click();
});
for (const reply of replies) {
  reply.addEventListener("click", () => {
    saved.hidePopover();
    text.setRangeText(reply.value, text.selectionStart, text.selectionEnd, "end");
    text.focus();
    keep();
  });
}
