// The playground: an answer that is out of date says so, and a constant has a slider.

function markStaleOnEdit(form) {
  const answer = document.getElementById("answer");
  form.addEventListener("input", () => {
    document.querySelector(".chips [aria-current]")?.removeAttribute("aria-current");
    const notice = answer.querySelector("[data-stale]");
    if (notice) {
      answer.classList.add("stale");
      notice.hidden = false;
    }
  });
}

// A slider beside a constant's menu. Either asks again, and swaps in the answer.
function addSlider(menu) {
  const slider = Object.assign(document.createElement("input"), { type: "range" });
  Object.assign(slider, { max: menu.length - 1, value: menu.selectedIndex });
  Object.assign(slider, { tabIndex: -1, ariaHidden: "true" }); // The menu serves the keyboard.
  menu.after(slider);
  let latest;
  async function ask() {
    slider.value = menu.selectedIndex;
    const request = (latest = fetch(menu.form.action, { method: "POST", body: new FormData(menu.form) }));
    const response = await request;
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    if (request !== latest) return;
    if (!page.querySelector(".answer")) return menu.form.requestSubmit(); // It shows what is wrong.
    document.getElementById("outcome").replaceWith(page.getElementById("outcome"));
    document.getElementById("answer").classList.remove("stale");
    history.replaceState(null, "", response.url);
  }
  slider.addEventListener("input", () => (menu.selectedIndex = slider.value));
  slider.addEventListener("change", ask);
  menu.addEventListener("change", ask);
}

// As many of the bad fields as fit, and in any case the first.
function showProblems() {
  [...document.querySelectorAll(".problem")].at(-1)?.scrollIntoView({ block: "nearest" });
  document.querySelector("[aria-invalid]")?.scrollIntoView({ block: "nearest" });
}

addEventListener("load", () => requestAnimationFrame(showProblems));
markStaleOnEdit(document.getElementById("playground"));
document.querySelectorAll(".constant select").forEach(addSlider);
