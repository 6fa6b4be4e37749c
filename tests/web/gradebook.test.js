// Returns that come into the page, and marks that outlast a reload.
import { after, test } from "node:test";
import { readFileSync, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { data, launch, scratch, serve, User } from "./support.js";

const [browser, site] = await Promise.all([launch(), serve()]);
after(() => browser.close().then(site.close));

const returned = (name) =>
  readFileSync(path.join(data, "release-8f27d20/returns/doors.txt"), "utf8").replace("Student 1", name);

test("a dropped folder and a pasted column make one gradebook, whose marks are kept", async () => {
  const folder = path.join(scratch, "returns");
  for (let number = 0; number < 110; ++number) {
    mkdirSync(path.join(folder, String(number % 2)), { recursive: true });
    writeFileSync(path.join(folder, String(number % 2), `${number}.txt`), returned(`B${number}`));
  }
  const user = await User.visit(browser, site.url);
  // Only the browser's own dragging can bring a folder.
  const session = await user.page.context().newCDPSession(user.page);
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    const dragged = { items: [], files: [folder], dragOperationsMask: 1 };
    await session.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data: dragged });
  }
  await user.told(/Added 110 returns/);
  await user.paste(`Your answers\n"${returned("A")}"\n"${returned("B1")}"\n`);
  await user.told(/Added 1 return .* 1 had come before/);
  await user.scope.getByRole("tab", { name: "Marking" }).or(user.button("Marking")).click();
  await user.press(/^Right: A,/);
  await user.reload();
  await user.press("More", "Gradebook…");
  await user.button(/^A has 2 of/).waitFor();
  await user.close();
});
