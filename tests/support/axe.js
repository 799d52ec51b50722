import axe from "axe-core";

/** A line for each violation that axe finds: of the rules with one of `tags`, or else of its default rules. */
export async function violations(page, tags) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  return page.evaluate(async (runOnly) => {
    const { violations, passes } = await window.axe.run({ runOnly, resultTypes: ["violations"] });
    if (passes.length === 0) return ["axe checked nothing"];
    return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`));
  }, tags);
}
