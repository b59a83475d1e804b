// Follows the address: picks the run, loads the page's data and draws it.

/** Returns the page's element. A page with scripts of its own replaces this. */
let drawPage = async (blocks) => blocksElement(blocks);

const runMenu = document.getElementById("run");
const content = document.getElementById("content");
const warning = document.getElementById("warning");
const warn = (text) => warning.append(h("p.notice", text));
let latestRender = 0;

function chooseRun(wanted) {
  const runs = [...runMenu.options];
  const named = runs.find((option) => option.value === wanted);
  if (wanted && !named) warn(`This site has no run “${wanted}”, so it shows another.`);
  const run = (runMenu.value = (named ?? runs.find((option) => option.defaultSelected)).value);
  document.querySelectorAll("[data-run]").forEach((element) => (element.hidden = element.dataset.run !== run));
  document.querySelectorAll("header [data-keeps-run]").forEach((link) => (link.hash = hashOf({ run })));
  return run;
}

async function render() {
  const ticket = ++latestRender;
  document.body.dataset.state = "loading";
  warning.replaceChildren();
  const state = { ...address(), run: chooseRun(address().run) };
  try {
    const data = await load(state.run, document.body.dataset.page);
    const page = await drawPage(data, state);
    if (ticket !== latestRender) return;
    const focused = document.activeElement?.getAttribute("aria-label");
    refill(content, page);
    // The page is drawn afresh, so someone at the keyboard must be put back where they were.
    [...content.querySelectorAll("[aria-label]")]
      .find((element) => element.getAttribute("aria-label") === focused)
      ?.focus({ preventScroll: true });
    page.dispatchEvent(new Event("shown"));
    await drawing;
    if (ticket === latestRender) document.body.dataset.state = "ready";
  } catch (error) {
    refill(content);
    warn(error.message);
    document.body.dataset.state = "failed";
    throw error;
  }
}

runMenu.onchange = () => {
  // The same date in another run is worth comparing; in another cohort it is not the same date.
  const cohortOf = (selector) => document.querySelector(selector).parentElement;
  const shown = document.querySelector("dl[data-run]:not([hidden])").dataset.run;
  const isSameCohort = cohortOf(`option[value="${shown}"]`) === cohortOf("#run option:checked");
  location.hash = hashOf({ ...(isSameCohort ? address() : {}), run: runMenu.value });
};
addEventListener("hashchange", render);
addEventListener("DOMContentLoaded", render);
