// The pages work without this script. It adds what a server cannot do by itself.

const pause = (seconds) => new Promise((resume) => setTimeout(resume, seconds * 1000));

// Follow a submission or a job, and show the finished page once it is over.
async function follow(panel) {
  for (;;) {
    try {
      const response = await fetch(panel.dataset.follow);
      const work = await response.json();
      if (response.status === 401 || ["done", "failed"].includes(work.state)) {
        return location.reload();
      }
      if (work.progress) showProgress(panel, work.progress);
      await pause(response.ok ? 0.1 : 2);
    } catch {
      await pause(2); // The service is restarting, and has kept the work.
    }
  }
}

function showProgress(panel, { stage, done, total }) {
  Object.assign(panel.querySelector("progress"), { max: total || 1, value: done });
  panel.querySelector("[role=status]").textContent = `${stage}: ${done}/${total}`;
}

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

function submitOnControlEnter(box) {
  box.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) box.form.requestSubmit();
  });
}

function confirmFirst(form) {
  form.addEventListener("submit", (event) => {
    if (!confirm(form.dataset.confirm)) event.preventDefault();
  });
}

function showLocalTime(time) {
  const style = { dateStyle: "short", timeStyle: "short" };
  time.textContent = new Date(time.dateTime).toLocaleString(document.documentElement.lang, style);
}

document.querySelectorAll("[data-follow]").forEach(follow);
document.querySelectorAll("#playground").forEach(markStaleOnEdit);
document.querySelectorAll(".constant select").forEach(addSlider);
document.querySelectorAll("textarea").forEach(submitOnControlEnter);
document.querySelectorAll("[data-confirm]").forEach(confirmFirst);
document.querySelectorAll("time").forEach(showLocalTime);
