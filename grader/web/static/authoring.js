// Writing an exercise: the draft is saved, and its samples are shown, as it is typed.

import { editorOf } from "./editor.js";
import { element, request, unfinished } from "./requests.js";

const byId = (id) => document.getElementById(id);
const bench = byId("workbench");
const form = bench.querySelector("form.panes");
const menu = byId("file");
const panes = () => [...form.querySelectorAll("[data-file]")];
const fileNames = () => panes().map((pane) => pane.dataset.file);
const { version } = form.elements; // Of the texts that the service last gave or took.

const removed = new Set();
let isSaved = true;
let seed = 0;
let shownFile;

function texts() {
  const files = panes().map((pane) => [pane.dataset.file, pane.querySelector("[data-code]").value]);
  return {
    statement: form.querySelector("[name=statement]").value,
    description: form.querySelector("[name=description]").value,
    reference: Object.fromEntries([...[...removed].map((file) => [file, null]), ...files]),
  };
}

// Runs `work` one call at a time. However many calls come meanwhile, it then runs once more.
function coalesced(work) {
  let running, isWanted;
  return () => {
    isWanted = true;
    return (running ??= (async () => {
      await null; // One paste is several changes, which all end before this goes on.
      while (isWanted) {
        isWanted = false;
        await work();
      }
      running = null;
    })());
  };
}

const save = coalesced(async () => {
  const sent = texts();
  try {
    const json = { ...sent, version: version.value || null };
    const response = await request(bench.dataset.api, { method: "PUT", json });
    version.value = (await response.json()).version;
    isSaved = JSON.stringify(sent) === JSON.stringify(texts());
    byId("saving").textContent = isSaved ? bench.dataset.saved : bench.dataset.saving;
    [byId("draft").hidden, byId("conflict").hidden] = [false, true];
  } catch ({ reason, message }) {
    byId("saving").textContent = "";
    byId("conflict").hidden = false;
    byId("conflict").querySelector("p").textContent = message;
    byId("conflict").querySelector(".row").hidden = reason !== "changed_elsewhere";
    if (["offline", "storage"].includes(reason)) setTimeout(save, 2000);
  }
});

const preview = coalesced(async () => {
  try {
    const url = `${bench.dataset.api}/preview?seed=${seed}`;
    show(await (await request(url, { method: "POST", json: texts() })).json());
  } catch ({ message }) {
    showProblems([{ message }]);
  }
});

function show({ title, statement_html, samples, problems }) {
  byId("rendered").innerHTML = statement_html; // The service has escaped the author's own HTML.
  if (title) byId("rendered").prepend(element("h2", {}, title));
  const cell = (text) => element("td", {}, element("pre", { className: "short" }, text ?? ""));
  const rows = samples.map(({ input, output }) => element("tr", {}, cell(input), cell(output)));
  byId("samples").classList.toggle("faded", !rows.length); // The last ones stay while it is broken.
  if (rows.length) byId("samples").tBodies[0].replaceChildren(...rows);
  showProblems(problems);
}

function showProblems(problems) {
  const boxes = [...form.querySelectorAll("[data-code]")];
  const boxOf = ({ part, file }) => boxes.find(({ name }) => [part, `/${file}`].includes(name));
  for (const box of boxes) {
    const own = problems.filter((problem) => problem.line && boxOf(problem) === box);
    const marks = own.map(({ line, message }) => ({ row: line - 1, text: message, type: "error" }));
    editorOf(box).session.setAnnotations(marks);
  }
  const notices = problems.map((problem) => {
    const notice = element("pre", { className: "bad wrapped" }, problem.message);
    const box = boxOf(problem);
    if (box && problem.line) {
      const onclick = () => {
        if (problem.file) showFile(problem.file);
        editorOf(box).gotoLine(problem.line);
        editorOf(box).focus();
      };
      const place = bench.dataset.line.replace("#", problem.line);
      notice.prepend(element("button", { className: "small", onclick }, place), " ");
    }
    return notice;
  });
  byId("problems").replaceChildren(...notices);
}

function changed() {
  isSaved = false;
  byId("saving").textContent = bench.dataset.saving;
  preview();
  save();
}

function showFile(file) {
  menu.value = shownFile = file;
  for (const pane of panes()) pane.hidden = pane.dataset.file !== file;
}

function addFile(file, text = "") {
  const id = `file-${crypto.getRandomValues(new Uint32Array(1))}`;
  const box = element("textarea", { id, name: `/${file}`, value: text, rows: 16 });
  const pane = element("div", {}, element("label", { className: "unseen", htmlFor: id }, file), box);
  pane.dataset.file = box.dataset.code = file;
  byId("reference").append(pane);
  menu.querySelector("optgroup").before(element("option", { value: file }, file));
  removed.delete(file);
  editorOf(box);
}

function removeFile(file) {
  panes().find((pane) => pane.dataset.file === file).remove();
  [...menu.options].find((option) => option.value === file).remove();
  removed.add(file);
}

function onMenu() {
  const { extension, add, remove } = menu.selectedOptions[0].dataset;
  const files = fileNames();
  const entry = files.find((file) => file.replace(/\.[^.]*$/, "") === bench.dataset.name);
  let next = extension || add || remove ? shownFile : menu.value;
  if (extension && entry !== bench.dataset.name + extension) {
    addFile((next = bench.dataset.name + extension), entry && texts().reference[entry]);
    if (entry) removeFile(entry);
  } else if (add) {
    next = prompt(add)?.trim() || shownFile;
    if (!files.includes(next)) addFile(next);
  } else if (remove && files.length > 1 && confirm(`${remove} ${shownFile}`)) {
    removeFile(shownFile);
    [next] = fileNames();
  }
  showFile(next);
  if (files.join() !== fileNames().join()) changed();
}

async function finishSaving() {
  if (!isSaved) await save();
  if (!isSaved) throw new Error(byId("conflict").querySelector("p").textContent);
}

addEventListener("DOMContentLoaded", () => {
  form.addEventListener("input", ({ target }) => target.dataset.code && changed());
  menu.addEventListener("change", onMenu);
  byId("reroll").onclick = () => (seed++, preview());
  byId("keep-mine").onclick = () => ((version.value = ""), save());
  byId("load-theirs").onclick = () => ((isSaved = true), location.reload());
  addEventListener("beforeunload", (event) => isSaved || event.preventDefault());
  unfinished.add(finishSaving);
  showFile(fileNames()[0]);
  preview();
});
