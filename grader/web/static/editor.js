// Turns a text box into an Ace editor. The box stays the form's field, and holds the same text.

const editors = new WeakMap();
const FOCUSABLE = "a[href], button, select, input:not([type=hidden]), textarea";

export function editorOf(box) {
  if (!editors.has(box)) editors.set(box, attach(box));
  return editors.get(box);
}

function setFileName(editor, name) {
  editor.session.setMode(ace.require("ace/ext/modelist").getModeForPath(name).mode);
}

function attach(box) {
  ace.config.set("basePath", "/static/ace");
  const frame = Object.assign(document.createElement("div"), { className: "editor" });
  frame.style.height = `${box.rows * 1.25}rem`;
  box.after(frame);
  ace.config.set("useStrictCSP", true);
  const editor = ace.edit(frame, {
    value: box.value,
    newLineMode: "unix",
    showPrintMargin: false,
    showFoldWidgets: false,
    useWorker: false,
    tabSize: box.dataset.code.endsWith(".yaml") ? 2 : 4,
    wrap: true,
  });
  const input = editor.textInput.getElement();
  const [label] = box.labels;
  box.removeAttribute("id");
  box.hidden = true;
  [input.id, label.id] = [label.htmlFor, `${label.htmlFor}-label`];
  input.setAttribute("aria-labelledby", label.id); // Ace keeps rewriting `aria-label`.
  editor.on("change", () => {
    box.value = editor.getValue();
    box.dispatchEvent(new Event("input", { bubbles: true }));
  });
  editor.commands.bindKeys({
    "Ctrl-Enter|Command-Enter": () => box.form.requestSubmit(),
    Esc: () => focusAfter(input), // Tab indents.
    "Ctrl-F|Command-F|Ctrl-H|Ctrl-L|Command-L": null, // The browser's own.
  });
  new ResizeObserver(() => editor.resize()).observe(frame);
  setFileName(editor, box.dataset.code);
  if (box.name === "source" && box.form.elements.extension) followLanguage(editor, box);
  return editor;
}

function focusAfter(input) {
  const controls = [...document.querySelectorAll(FOCUSABLE)].filter((one) => one.offsetParent);
  controls[controls.indexOf(input) + 1]?.focus();
}

// Only for the colours: the service decides the language that is graded.
function followLanguage(editor, box) {
  const menu = box.form.elements.extension;
  const [, ...languages] = menu.options;
  const shows = ({ dataset }) => dataset.signature && new RegExp(dataset.signature, "m").test(box.value);
  const follow = () => {
    const extension = menu.value || languages.findLast(shows)?.value;
    setFileName(editor, extension ? `a${extension}` : box.dataset.code);
  };
  box.form.addEventListener("input", follow);
  follow();
}
