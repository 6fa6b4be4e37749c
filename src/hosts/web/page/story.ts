// What the stage says, for a screen reader.
import { byId, make, setAttribute, setText } from "./dom";
import { tr } from "./messages";
import type { Story } from "./program";

/** Nobody wants to hear sixteen decimals, so four figures are spoken. A script finds them all in `data-exact`. */
function tableCell(text: string): HTMLTableCellElement {
  const isLong = /^-?\d+\.\d{7,}(e[-+]\d+)?$/.test(text);
  const cell = make("td", isLong ? String(Number(Number(text).toPrecision(4))) : text);
  if (isLong) cell.dataset["exact"] = text;
  return cell;
}

function tableRow(cells: string[], isHeading: boolean): HTMLTableRowElement {
  const row = make("tr");
  row.append(...cells.map((text) => (isHeading ? Object.assign(make("th", text), { scope: "col" }) : tableCell(text))));
  return row;
}

export function tellStory({ headline, subline, sentences, counts }: Story): void {
  setText(byId("headline"), headline);
  setText(byId("subline"), subline);
  setAttribute(byId("sentences"), "aria-label", tr("On the stage"));
  byId("sentences").replaceChildren(...sentences.map((sentence) => make("li", sentence)));
  setText(byId("caption"), tr("The counts"));
  byId("counts").hidden = counts.length < 2;
  byId("headings").replaceChildren(tableRow(counts[0] ?? [], true));
  byId("rows").replaceChildren(...counts.slice(1).map((cells) => tableRow(cells, false)));
}
