// Draws the blocks that blocks.py describes.

const TONES = { good: "✓", even: "=", bad: "✕", unknown: "?" };
// A card's menu keeps its choice when the run changes.
const chosenViews = new Map();

function figuresElement({ figures, onClick }) {
  const panels = figures.map((figure) => h(".panel", figure.title && h("h4", figure.title), plot(figure, onClick)));
  return h(`.panels.of-${figures.length}`, panels);
}

function cardElement({ title, eyebrow, note, aside, views, isWide, empty }) {
  const body = h(".body");
  const foot = h(".foot");
  const show = (view, asTable = !view.figures) => {
    refill(body, asTable ? tableElement(view.table) : figuresElement(view));
    const flip = h("button.quiet", { onclick: () => show(view, !asTable) }, asTable ? "Chart" : "Table");
    const csv = view.table && csvButton(view.table, `${title} ${view.label ?? ""}`);
    refill(foot, h("", note && h("p.note", note), view.basis), view.figures && view.table && flip, csv);
  };
  const pick = (label) => {
    chosenViews.set(title, label);
    show(views.find((view) => view.label === label));
  };
  const start = views.find((view) => view.label === chosenViews.get(title)) ?? views[0];
  if (start) show(start);
  const choices = views.map(({ label }) => [label, label]);
  const picker = views.length > 1 ? menu(`${title}: view`, choices, start.label, pick) : h("span.only", start?.label);
  const reasons = aside && h("aside", h("h4", "Why they differ"), aside.map((text) => h("p", text)));
  return h(
    `section.card.${isWide ? "wide" : ""}`,
    h(".head", h("h3", eyebrow && h("span.eyebrow", eyebrow), title), picker),
    start ? [reasons ? h(".with-aside", body, reasons) : body, foot] : h("p.empty", empty),
  );
}

function tileElement({ metric, title, note, score, rivals }) {
  const rival = ([label, cell]) => h(".rival", h("span", label), h("small", cell.detail), h("b", cell.text));
  return h(
    "section.card.tile",
    { "data-metric": metric },
    h("h3", title),
    h(".score", h("strong", score.text), h("small", score.detail, score.n && ` · n = ${score.n.toLocaleString("en")}`)),
    rivals.map(rival),
    h("p.note", note),
  );
}

const BLOCKS = {
  card: cardElement,
  heading: ({ text, lead }) => h(".heading.wide", h("h2", text), lead && h("p", lead)),
  notice: ({ text }) => h("p.notice.wide", text),
  tiles: ({ tiles }) => tiles.length > 0 && h(".tiles.wide", tiles.map(tileElement)),
  verdict: ({ headline, evidence, findings }) =>
    h(
      "section.card.verdict.wide",
      h("", h("span.eyebrow", "How far to trust these twins"), h("h2", headline), h("p", evidence)),
      findings.length > 0 &&
        h(
          "ul",
          findings.map(({ tone, title, detail }) =>
            h(`li.${tone}`, h("i", { "aria-hidden": true }, TONES[tone]), h("", h("b", title), h("p", detail))),
          ),
        ),
    ),
};

const blocksElement = (blocks) => h(".grid", blocks.filter(Boolean).map((block) => BLOCKS[block.kind](block)));
