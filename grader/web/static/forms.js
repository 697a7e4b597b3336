// Forms are sent once, show a refusal in place, and keep what was typed.

import { element, request, showRefusal, unfinished } from "./requests.js";

const OWNER = `grader ${document.body.dataset.person} `;
const keyOf = (form) => `${OWNER}${location.pathname} ${form.getAttribute("action")}`;
const typedFields = (form) => [...form.querySelectorAll("textarea[name], select[name]")];

// Storage may be full or switched off, which must not stop a submission.
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

export function keepTyping(form) {
  const kept = withStorage((storage) => JSON.parse(storage.getItem(keyOf(form)))) ?? {};
  for (const field of typedFields(form)) field.value = kept[field.name] ?? field.value;
  form.addEventListener("input", () => {
    const typed = Object.fromEntries(typedFields(form).map(({ name, value }) => [name, value]));
    withStorage((storage) => storage.setItem(keyOf(form), JSON.stringify(typed)));
  });
}

// The computer may be shared.
export function forgetOnLeaving(form) {
  form.addEventListener("submit", () =>
    withStorage((storage) => {
      for (const key of Object.keys(storage)) if (key.startsWith(OWNER)) storage.removeItem(key);
    }),
  );
}

export function sendInPlace(form) {
  const renew = () => (form.elements.once.value = crypto.getRandomValues(new Uint32Array(2)).join());
  form.addEventListener("change", renew);
  addEventListener("pageshow", ({ persisted }) => {
    form.ariaBusy = null;
    if (persisted) renew();
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const { confirm: question, limit, tooLarge } = form.dataset;
    if (form.ariaBusy || (question && !confirm(question))) return;
    form.ariaBusy = "true";
    try {
      await Promise.all([...unfinished].map((finish) => finish()));
      const body = new FormData(form);
      const uploaded = [...body.values()].reduce((sum, value) => sum + (value.size ?? 0), 0);
      if (uploaded > Number(limit)) throw new Error(tooLarge);
      const response = await request(form.getAttribute("action"), { method: "POST", body });
      // With an upload, what is in the box was not sent.
      if (!uploaded) withStorage((storage) => storage.removeItem(keyOf(form)));
      location.assign(response.headers.get("Location"));
    } catch (refusal) {
      form.ariaBusy = null;
      if (form.elements.refused) form.elements.refused.value = refusal.reason;
      showRefusal(form.querySelector("button") ?? form, refusal.message);
    }
  });
}

export function downloadInPlace(link) {
  link.addEventListener("click", async (event) => {
    event.preventDefault();
    if (link.ariaBusy) return;
    link.ariaBusy = "true";
    try {
      const response = await request(link.href);
      const [, name] = response.headers.get("Content-Disposition").match(/(?:''|")([^"]+)/);
      const href = URL.createObjectURL(await response.blob());
      element("a", { href, download: decodeURIComponent(name) }).click();
    } catch (refusal) {
      showRefusal(link, refusal.message);
    }
    link.ariaBusy = null;
  });
}

export function takeDroppedFiles(area) {
  const input = area.querySelector("[type=file]");
  area.addEventListener("dragover", (event) => event.preventDefault());
  area.addEventListener("drop", (event) => {
    event.preventDefault();
    input.files = event.dataTransfer.files;
    input.form.requestSubmit();
  });
}
