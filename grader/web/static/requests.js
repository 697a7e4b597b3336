// Asking the service without leaving the page, so that a refusal costs nothing that was typed.

class Refusal extends Error {
  constructor({ reason, message }) {
    super(message);
    this.reason = reason;
  }
}

const offline = () => ({ reason: "offline", message: document.body.dataset.offline });

export async function request(url, { json, ...options } = {}) {
  const headers = { "X-From-Script": "1", ...(json && { "Content-Type": "application/json" }) };
  const body = json ? JSON.stringify(json) : options.body;
  const response = await fetch(url, { ...options, headers, body }).catch(() => null);
  if (response?.ok) return response;
  throw new Refusal(response ? await response.json().catch(offline) : offline());
}

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// Next to what was pressed, in place of any earlier one.
export function showRefusal(control, message) {
  document.querySelectorAll(".refusal").forEach((earlier) => earlier.remove());
  const notice = element("p", { className: "notice bad lines refusal", role: "alert" }, message);
  (control.closest(".row.apart") ?? control.closest(".row, p") ?? control).before(notice);
  notice.scrollIntoView({ block: "nearest" });
}

// What must end before a form is sent, such as the saving of a draft.
export const unfinished = new Set();
