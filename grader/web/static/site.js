// The pages work without a script. This adds what a server cannot do by itself.

import { editorOf } from "./editor.js";
import { downloadInPlace, forgetOnLeaving, keepTyping, sendInPlace, takeDroppedFiles } from "./forms.js";
import { element, request } from "./requests.js";

const pause = (seconds) => new Promise((resume) => setTimeout(resume, seconds * 1000));

// Follow a submission or a job, and show the finished page once it is over.
async function follow(panel) {
  for (let seen = 0; ; ) {
    try {
      const response = await fetch(`${panel.dataset.follow}&seen=${seen}`);
      const work = await response.json();
      if ([401, 404].includes(response.status) || ["done", "failed"].includes(work.state)) {
        return location.reload();
      }
      if (work.progress) showProgress(panel, work.progress);
      if (work.verdicts) seen = showVerdicts(panel.querySelector(".verdicts"), work.verdicts);
      await pause(response.ok ? 0.1 : 2);
    } catch {
      await pause(2); // The service is restarting, and has kept the work.
    }
  }
}

// Hints come after the grade. Only the report is replaced, since the student may be typing by then.
async function awaitHints(notice) {
  const report = notice.closest("#result");
  try {
    while ((await (await request(notice.dataset.hints)).json()).lacks_hints) await pause(1);
    const html = await (await request(location.pathname)).text();
    const hinted = new DOMParser().parseFromString(html, "text/html").getElementById("result");
    const cases = hinted.querySelectorAll("details");
    report.querySelectorAll("details").forEach(({ open }, at) => cases[at] && (cases[at].open = open));
    report.replaceWith(hinted);
  } catch {
    notice.remove(); // The report is whole without them.
  }
}

function showProgress(panel, { stage, done, total }) {
  Object.assign(panel.querySelector("progress"), { max: total || 1, value: done });
  panel.querySelector("[role=status]").textContent = `${stage}: ${done}/${total}`;
}

function showVerdicts(list, verdicts) {
  for (const { position, name, verdict } of verdicts.slice(list.children.length)) {
    const title = `${list.dataset.case.replace("#", position + 1)}${name && ` (${name})`} `;
    const className = `badge ${verdict === "passed" ? "good" : "bad"}`;
    list.append(element("li", {}, title, element("span", { className }, list.dataset[verdict])));
  }
  return verdicts.length;
}

function submitOnControlEnter(box) {
  box.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) box.form.requestSubmit();
  });
}

function showLocalTime(time) {
  const style = { dateStyle: "medium", timeStyle: "short" };
  time.textContent = new Date(time.dateTime).toLocaleString(document.documentElement.lang, style);
}

const each = (selector, use) => document.querySelectorAll(selector).forEach(use);
each("[data-follow]", follow);
each("[data-hints]", awaitHints);
each("[data-keep]", keepTyping);
each("[data-action]", sendInPlace);
each("[data-leave]", forgetOnLeaving);
each("[data-download]", downloadInPlace);
each("[data-drop]", takeDroppedFiles);
each("time", showLocalTime);
each("textarea", submitOnControlEnter);
// This module runs before the deferred scripts that follow it, Ace among those.
addEventListener("DOMContentLoaded", () => each("[data-code]", editorOf));
